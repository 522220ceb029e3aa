/* Plays the loader's part: opens the layer itself and hands it dispatch tables. */
#include "tests/layer/scenes.h"

#include <CL/cl_layer.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#define SLOT(name) (offsetof(cl_icd_dispatch, name) / sizeof(void *))

enum { SLOTS = 150, DEBIAN_12_SLOTS = 149, LONGER = 200 };

static cl_int (*get_info)(cl_uint, size_t, void *, size_t *);
static cl_int (*init)(cl_uint, const void *, cl_uint *, const void *);
static cl_int (*init_with)(cl_uint, const void *, cl_uint *, const void *, const cl_properties *);
static cl_int (*deinit)(void);

static void *symbol(const char *library, const char *name)
{
    void *handle = dlopen(library, RTLD_NOW);
    REQUIRE(handle && dlsym(handle, name));
    return dlsym(handle, name);
}

/* Returns the mock driver's table, cut or padded to `count` entries and ending at a page that
 * can't be read. */
static void **mock_table(size_t count)
{
    void *(*find)(const char *) = symbol(getenv("ENTRY_MOCK"), "clGetExtensionFunctionAddress");
    cl_int (*list)(cl_uint, void *, cl_uint *) = find("clIcdGetPlatformIDsKHR");
    void ***platform;
    size_t page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(pages != MAP_FAILED && mprotect(pages + page, page, PROT_NONE) == 0);
    OK(list(1, &platform, NULL));
    void **table = (void **)(pages + page) - count;
    for (size_t i = 0; i < count; i++)
        table[i] = i < DEBIAN_12_SLOTS ? (*platform)[i] : (void *)abort;
    return table;
}

/* Fills the gaps in the layer's table from the target's, as a loader does. */
static const cl_icd_dispatch *install(void **target, cl_uint count, bool with_properties)
{
    static void *merged[LONGER];
    void **layer = NULL;
    cl_uint given = 0;
    OK(with_properties ? init_with(count, target, &given, &layer, NULL)
                       : init(count, target, &given, &layer));
    REQUIRE(layer && given > 0 && given <= SLOTS);
    for (cl_uint i = 0; i < count; i++)
        merged[i] = i < given && layer[i] ? layer[i] : target[i];
    return (const cl_icd_dispatch *)merged;
}

/* OpenCL 1.0 calls only, with one mistake. */
static void work(const cl_icd_dispatch *cl)
{
    const char *source = "kernel void k(global int *out, int value) {}";
    cl_platform_id platform;
    cl_device_id device;
    char bytes[9] = "01234567", copy[9] = "";
    OK(cl->clGetPlatformIDs(1, &platform, NULL));
    OK(cl->clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    cl_context context = cl->clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = cl->clCreateCommandQueue(context, device, 0, NULL);
    cl_mem buffer = cl->clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 8, bytes, NULL);
    cl_program program = cl->clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    OK(cl->clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    cl_kernel kernel = cl->clCreateKernel(program, "k", NULL);
    OK(cl->clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    OK(cl->clSetKernelArg(kernel, 1, sizeof(cl_int), bytes));
    OK(cl->clEnqueueTask(queue, kernel, 0, NULL, NULL));
    REQUIRE(cl->clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, 9, copy, 0, NULL, NULL) ==
            CL_INVALID_VALUE);
    OK(cl->clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, 8, copy, 0, NULL, NULL));
    REQUIRE(!strcmp(bytes, copy));
    OK(cl->clReleaseKernel(kernel) || cl->clReleaseProgram(program));
    OK(cl->clReleaseMemObject(buffer) || cl->clReleaseCommandQueue(queue));
    OK(cl->clReleaseContext(context));
}

static void information(void)
{
    enum { NAME = 0x4241 };
    cl_uint version = 0;
    size_t size = 0;
    char name[256];
    OK(get_info(CL_LAYER_API_VERSION, sizeof version, &version, &size));
    REQUIRE(version == CL_LAYER_API_VERSION_100 && size == sizeof version);
    OK(get_info(CL_LAYER_API_VERSION, 0, NULL, NULL));
    REQUIRE(get_info(CL_LAYER_API_VERSION, 3, &version, NULL) == CL_INVALID_VALUE);
    REQUIRE(get_info(0, sizeof name, name, NULL) == CL_INVALID_VALUE);
    OK(get_info(NAME, 0, NULL, &size));
    REQUIRE(size <= sizeof name && get_info(NAME, size - 1, name, NULL) == CL_INVALID_VALUE);
    OK(get_info(NAME, size, name, NULL));
    REQUIRE(strlen(name) == size - 1 && strstr(name, "cldiag"));
}

static void refusals(void)
{
    void **target = mock_table(SLOTS), **layer;
    cl_uint count;
    REQUIRE(init(0, target, &count, &layer) == CL_INVALID_VALUE);
    REQUIRE(init(SLOTS, NULL, &count, &layer) == CL_INVALID_VALUE);
    REQUIRE(init(SLOTS, target, NULL, &layer) == CL_INVALID_VALUE);
    REQUIRE(init(SLOTS, target, &count, NULL) == CL_INVALID_VALUE);
    REQUIRE(init_with(0, target, &count, &layer, NULL) == CL_INVALID_VALUE);
    REQUIRE(init_with(SLOTS, NULL, &count, &layer, NULL) == CL_INVALID_VALUE);
    REQUIRE(init_with(SLOTS, target, NULL, &layer, NULL) == CL_INVALID_VALUE);
    REQUIRE(init_with(SLOTS, target, &count, NULL, NULL) == CL_INVALID_VALUE);
    REQUIRE(init_with(SLOTS, target, &count, &layer, (cl_properties[]){7, 1, 0}) ==
            CL_INVALID_PROPERTY);
    OK(init_with(SLOTS, target, &count, &layer, (cl_properties[]){0}));
    OK(deinit());
}

static void sized_table(void)
{
    cl_uint count = strtoul(getenv("ENTRY_COUNT"), NULL, 10);
    work(install(mock_table(count), count, false));
}

static void null_slots(void)
{
    void **target = mock_table(SLOTS);
    size_t absent[] = {SLOT(clGetKernelArgInfo),
                       SLOT(clGetKernelWorkGroupInfo),
                       SLOT(clGetKernelInfo),
                       SLOT(clGetMemObjectInfo),
                       SLOT(clGetContextInfo),
                       SLOT(clGetProgramBuildInfo),
                       SLOT(clSetMemObjectDestructorCallback),
                       SLOT(clSetEventCallback)};
    for (size_t i = 0; i < sizeof absent / sizeof *absent; i++)
        target[absent[i]] = NULL;
    const cl_icd_dispatch *cl = install(target, SLOTS, false);
    work(cl);
    REQUIRE(!cl->clGetKernelArgInfo);
}

static void initialise(void)
{
    work(install(mock_table(DEBIAN_12_SLOTS), DEBIAN_12_SLOTS, false));
}

static void initialise_with_properties(void)
{
    work(install(mock_table(SLOTS), SLOTS, true));
    OK(deinit());
}

/* A layer named twice in OPENCL_LAYERS is handed its own table as the target. */
static void on_top_of_itself(void)
{
    static void *first[SLOTS], **layer;
    cl_uint count;
    memcpy(first, install(mock_table(SLOTS), SLOTS, false), sizeof first);
    bool accepted = init(SLOTS, first, &count, &layer) == CL_SUCCESS;
    work(accepted ? install(first, SLOTS, false) : (const cl_icd_dispatch *)first);
}

static bool reached[SLOTS];

/* ENTRY_POINTERS has a 1 for each slot whose function returns a pointer. */
static intptr_t reach(int slot)
{
    reached[slot] = true;
    return getenv("ENTRY_POINTERS")[slot] == '1' ? 0 : CL_INVALID_VALUE;
}

/* clang-format off */
#define TEN(X, t) X(t, 0) X(t, 1) X(t, 2) X(t, 3) X(t, 4) X(t, 5) X(t, 6) X(t, 7) X(t, 8) X(t, 9)
#define ALL(X) TEN(X, 0) TEN(X, 1) TEN(X, 2) TEN(X, 3) TEN(X, 4) TEN(X, 5) TEN(X, 6) TEN(X, 7) \
    TEN(X, 8) TEN(X, 9) TEN(X, 10) TEN(X, 11) TEN(X, 12) TEN(X, 13) TEN(X, 14)
#define DEFINE_STUB(tens, ones) static intptr_t stub_##tens##_##ones(void) { return reach(tens * 10 + ones); }
#define NAME_STUB(tens, ones) (void *)stub_##tens##_##ones,
ALL(DEFINE_STUB)
/* clang-format on */

/* Prints each slot that has a wrapper which, given all zeros, calls the same slot of the target. */
static void every_slot(void)
{
    typedef intptr_t word;
    typedef word (*function)(word, word, word, word, word, word, word, word, word, word, word, word,
                             word, word);
    static void *target[SLOTS] = {ALL(NAME_STUB)}, **layer;
    cl_uint count;
    OK(init(SLOTS, target, &count, &layer));
    for (cl_uint i = 0; i < count; i++) {
        if (!layer[i] || layer[i] == target[i])
            continue;
        reached[i] = false;
        ((function)layer[i])(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        if (reached[i])
            printf("%u\n", i);
    }
}

int main(int argc, char **argv)
{
    const char *layer = getenv("ENTRY_LAYER");
    get_info = symbol(layer, "clGetLayerInfo");
    init = symbol(layer, "clInitLayer");
    init_with = symbol(layer, "clInitLayerWithProperties");
    deinit = symbol(layer, "clDeinitLayer");
    static const struct scene scenes[] = {
        SCENE(information),      SCENE(refusals),   SCENE(sized_table),
        SCENE(null_slots),       SCENE(initialise), SCENE(initialise_with_properties),
        SCENE(on_top_of_itself), SCENE(every_slot)};
    PLAY(scenes, argc, argv);
    return 0;
}
