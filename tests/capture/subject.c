/* Correct programs to capture and record: subject SCENES [VARIANT [pause]]. A variant stands for
 * what another driver, or another run of the host, would do differently. */
#include "tests/support/case.h"

#include <pthread.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

#define SET(kernel, index, value) OK(clSetKernelArg(kernel, index, sizeof(value), &(value)))

static const char source[] =
    "typedef struct { char tag; float weight; float3 place; } item;\n"
    "typedef struct node { global struct node *next; long value; } node;\n"
    "typedef float real;\n"
    "kernel void values(global item *out, item seed, float3 shift, char step, long big,\n"
    "                   local int *scratch, global int *absent, constant real *table) {\n"
    "    size_t i = get_global_id(0) - get_global_offset(0);\n"
    "    scratch[get_local_id(0)] = step;\n"
    "    out[i].tag = seed.tag + scratch[get_local_id(0)] + (absent ? 1 : 0) + (big >> 40);\n"
    "    out[i].weight = seed.weight * table[i];\n"
    "    out[i].place.x = shift.x; out[i].place.y = shift.y; out[i].place.z = seed.place.z;\n"
    "}\n"
    "kernel void aliases(global int *a, global int *same, global int *overlapping) {\n"
    "    a[256] += 1; same[256] *= 2; overlapping[0] += 5; overlapping[511] = a[256];\n"
    "}\n"
    "kernel void add(global const int *in, global int *out, int amount) {\n"
    "    out[get_global_id(0)] = in[get_global_id(0)] + amount;\n"
    "}\n"
    "kernel void images(read_only image2d_t flat, sampler_t how, read_only image3d_t solid,\n"
    "                   read_only image1d_t row, read_only image1d_array_t rows,\n"
    "                   read_only image2d_array_t flats, read_only image1d_buffer_t line,\n"
    "                   write_only image2d_t out, int spot) {\n"
    "    int x = get_global_id(0), y = get_global_id(1);\n"
    "    float4 sum = read_imagef(flat, how, (int2)(x + 1, y)) + read_imagef(solid, (int4)(x, y, "
    "1, 0)) +\n"
    "                 read_imagef(row, x) + read_imagef(rows, (int2)(x, 1)) +\n"
    "                 read_imagef(flats, (int4)(x, y, 1, 0)) + read_imagef(line, x);\n"
    "    write_imagef(out, (int2)(x, y), sum + (float4)(0, x == 5 && y == 2 ? spot * WAY : 0, 0, "
    "0));\n"
    "}\n"
    "kernel void walk(global node *first, global long *sum) {\n"
    "    *sum = 0;\n"
    "    for (global node *at = first; at; at = at->next) *sum += at->value++;\n"
    "    first->next = first->next->next;\n"
    "}\n"
    "kernel void make(global real *out, global const int *in) {\n"
    "    out[get_global_id(0)] = in[get_global_id(0)];\n"
    "}\n"
    "kernel void bend(global real *data, global const int *way) {\n"
    "    size_t i = get_global_id(0) + get_global_id(1) * get_global_size(0);\n"
    "    data[i] = i == 3 ? (WAY == 2 ? -0.0f : 0.0f) : i == 4 ? as_float(0x7fc00000 + WAY)\n"
    "            : data[i] * (WAY == 2 ? 1.000001f : 1) + (WAY == 1 && i >= 21 && i < 24 ? 8 : "
    "0);\n"
    "}\n";

static struct env e;
static cl_program program;
static const char *variant;
static bool pauses;

static bool is(const char *name)
{
    return !strcmp(variant, name);
}

static cl_kernel kernel_of(cl_program owner, const char *name)
{
    cl_kernel kernel = clCreateKernel(owner, name, NULL);
    REQUIRE(kernel);
    return kernel;
}

static void launch(cl_command_queue queue, cl_kernel kernel, size_t width, size_t height)
{
    OK(clEnqueueNDRangeKernel(queue, kernel, height ? 2 : 1, NULL, (size_t[]){width, height}, NULL,
                              0, NULL, NULL));
    OK(clReleaseKernel(kernel));
}

static cl_mem counting(size_t count, int first, cl_mem_flags flags)
{
    int numbers[1024];
    for (size_t i = 0; i < count; i++)
        numbers[i] = first + (int)i;
    cl_mem buffer =
        clCreateBuffer(e.context, flags | CL_MEM_COPY_HOST_PTR, count * sizeof(int), numbers, NULL);
    REQUIRE(buffer);
    return buffer;
}

static cl_mem unwritten(size_t size)
{
    /* Leaves other bytes for the allocator to hand out again. */
    cl_mem earlier = counting(size / sizeof(int), (int)strlen(variant) * 1000, 0);
    OK(clReleaseMemObject(earlier));
    return clCreateBuffer(e.context, 0, size, NULL, NULL);
}

static cl_kernel adder(cl_mem in, cl_mem out, int amount)
{
    cl_kernel kernel = kernel_of(program, "add");
    SET(kernel, 0, in);
    SET(kernel, 1, out);
    SET(kernel, 2, amount);
    return kernel;
}

static int first_of(cl_command_queue queue, cl_mem buffer)
{
    int first;
    OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof first, &first, 0, NULL, NULL));
    return first;
}

static void values(void)
{
    struct {
        char tag;
        float weight;
        cl_float3 place;
    } seed, items[8];
    memset(&seed, *variant, sizeof seed);
    memset(items, *variant, sizeof items);
    seed.tag = 3;
    seed.weight = is("heavy") ? 9 : 0.1f;
    seed.place.x = seed.place.y = seed.place.z = 2;
    for (size_t i = 0; i < 8; i++)
        items[i].tag = 0,
        items[i].weight = items[i].place.x = items[i].place.y = items[i].place.z = 0;
    float table[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    cl_mem out = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof items, items, NULL);
    cl_mem constants = clCreateBuffer(e.context, CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR,
                                      sizeof table, table, NULL);
    cl_kernel kernel = kernel_of(program, "values");
    SET(kernel, 0, out);
    SET(kernel, 1, seed);
    SET(kernel, 2, ((cl_float3){{1.5f, -2, 1e-20f}}));
    SET(kernel, 3, (cl_char){-4});
    SET(kernel, 4, (cl_long){-((cl_long)1 << 42)});
    OK(clSetKernelArg(kernel, 5, 4 * sizeof(int), NULL));
    SET(kernel, 6, (cl_mem){NULL});
    SET(kernel, 7, constants);
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, &(size_t){16}, &(size_t){8}, &(size_t){4}, 0,
                              NULL, NULL));
    OK(clFinish(e.queue));
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(out));
    OK(clReleaseMemObject(constants));
}

static void aliases(void)
{
    cl_mem whole = counting(1024, 0, 0), parts[2];
    for (size_t i = 0; i < 2; i++)
        parts[i] = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                     &(cl_buffer_region){1024 + 1024 * i, 2048}, NULL);
    OK(clReleaseMemObject(whole));
    cl_kernel kernel = kernel_of(program, "aliases");
    SET(kernel, 0, parts[0]);
    SET(kernel, 1, parts[0]);
    SET(kernel, 2, parts[1]);
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    REQUIRE(first_of(e.queue, parts[1]) == 1031);
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(parts[0]));
    OK(clReleaseMemObject(parts[1]));
}

/* One buffer is closed to the host, and the other is mapped for reading meanwhile. */
static void hidden(void)
{
    cl_mem in = counting(16, 7, CL_MEM_READ_ONLY), out = counting(16, 0, CL_MEM_HOST_NO_ACCESS);
    void *mapped =
        clEnqueueMapBuffer(e.queue, in, CL_TRUE, CL_MAP_READ, 0, 64, 0, NULL, NULL, NULL);
    launch(e.queue, adder(in, out, 1), 16, 0);
    OK(clEnqueueUnmapMemObject(e.queue, in, mapped, 0, NULL, NULL));
    OK(clReleaseMemObject(in));
    OK(clReleaseMemObject(out));
}

static void images(void)
{
    float pixels[8 * 4 * 2 * 4];
    for (size_t i = 0; i < sizeof pixels / sizeof *pixels; i++)
        pixels[i] = (float)i;
    cl_mem line = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, 8 * 16, pixels, NULL), made[7];
    const cl_image_desc shapes[] = {
        {CL_MEM_OBJECT_IMAGE2D, 8, .image_height = 4, .image_row_pitch = 256},
        {CL_MEM_OBJECT_IMAGE3D, 8, 4, .image_depth = 2},
        {CL_MEM_OBJECT_IMAGE1D, .image_width = 8},
        {CL_MEM_OBJECT_IMAGE1D_ARRAY, 8, .image_array_size = 2},
        {CL_MEM_OBJECT_IMAGE2D_ARRAY, 8, 4, .image_array_size = 2},
        {CL_MEM_OBJECT_IMAGE1D_BUFFER, 8, .buffer = line},
        {CL_MEM_OBJECT_IMAGE2D, 8, .image_height = 4}};
    cl_kernel kernel = kernel_of(program, "images");
    for (cl_uint i = 0; i < 7; i++) {
        cl_mem_flags flags = i == 6   ? CL_MEM_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS
                             : i == 5 ? 0
                                      : CL_MEM_COPY_HOST_PTR;
        made[i] = clCreateImage(e.context, flags, &(cl_image_format){CL_RGBA, CL_FLOAT}, &shapes[i],
                                i < 5 ? pixels : NULL, NULL);
        SET(kernel, i + (i > 0), made[i]);
    }
    cl_sampler sampler =
        clCreateSampler(e.context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, NULL);
    SET(kernel, 1, sampler);
    SET(kernel, 8, (int){100});
    launch(e.queue, kernel, 8, 4);
    OK(clFinish(e.queue));
    for (size_t i = 0; i < 7; i++)
        OK(clReleaseMemObject(made[i]));
    OK(clReleaseMemObject(line));
    OK(clReleaseSampler(sampler));
}

static void shared(void)
{
    struct node {
        struct node *next;
        cl_long value;
    } *near = clSVMAlloc(e.context, CL_MEM_READ_WRITE, 4 * sizeof *near, 0),
      *far = clSVMAlloc(e.context, CL_MEM_READ_WRITE, sizeof *far, 0);
    SKIP_UNLESS(near && far);
    struct node nodes[] = {{NULL, 0}, {far, 1}, {NULL, 20}, {NULL, 0}, {&near[2], 300}};
    OK(clEnqueueSVMMemcpy(e.queue, CL_TRUE, near, nodes, 4 * sizeof *near, 0, NULL, NULL));
    OK(clEnqueueSVMMemcpy(e.queue, CL_TRUE, far, &nodes[4], sizeof *far, 0, NULL, NULL));
    cl_mem sum = unwritten(8);
    cl_kernel kernel = kernel_of(program, "walk");
    OK(clSetKernelArgSVMPointer(kernel, 0, &near[1]));
    SET(kernel, 1, sum);
    OK(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, sizeof far, &far));
    launch(e.queue, kernel, 1, 0);
    REQUIRE(first_of(e.queue, sum) == 321);
    OK(clReleaseMemObject(sum));
    clSVMFree(e.context, near);
    clSVMFree(e.context, far);
}

static void unified(void)
{
    void *(*allocate)(cl_context, cl_device_id, const cl_ulong *, size_t, cl_uint, cl_int *) =
        clGetExtensionFunctionAddressForPlatform(e.platform, "clDeviceMemAllocINTEL");
    cl_int (*set)(cl_kernel, cl_uint, const void *) =
        clGetExtensionFunctionAddressForPlatform(e.platform, "clSetKernelArgMemPointerINTEL");
    cl_int (*release)(cl_context, void *) =
        clGetExtensionFunctionAddressForPlatform(e.platform, "clMemBlockingFreeINTEL");
    SKIP_UNLESS(allocate && set && release);
    int *block = allocate(e.context, e.device, NULL, 256, 0, NULL);
    cl_mem in = counting(16, 1, 0);
    cl_kernel kernel = adder(in, in, 2);
    OK(set(kernel, 1, block + 4));
    launch(e.queue, kernel, 16, 0);
    OK(clFinish(e.queue));
    OK(release(e.context, block));
    OK(clReleaseMemObject(in));
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void run_alone(cl_program own, const char *name)
{
    cl_mem out = counting(4, 0, 0);
    cl_kernel kernel = kernel_of(own, name);
    SET(kernel, 0, out);
    launch(e.queue, kernel, 1, 0);
    printf("%d\n", first_of(e.queue, out));
    OK(clReleaseMemObject(out));
    OK(clReleaseProgram(own));
}

/* Headers by every kind of name, and words that would end a comment or a string in C. */
static void headers(void)
{
    char here[2048], text[4096];
    mkdir("lib", 0777);
    mkdir("lib/inner", 0777);
    mkdir("lib/Jo's own", 0777);
    mkdir("lib/empty", 0777);
    write_file("lib/inner/first.h",
               "#include \"../empty/../Jo's own/second one.h\"\n#define FIRST 1\n");
    write_file("lib/Jo's own/second one.h", "#define SECOND 20\n");
    write_file("third.h", "#define THIRD 300\n");
    REQUIRE(getcwd(here, sizeof here));
    snprintf(
        text, sizeof text,
        "#include \"first.h\"\n#include \"%s/third.h\"\n"
        "kernel void $na\xc3\xafve(global int *main) { *main = FIRST + SECOND + THIRD + MORE; }\n",
        here);
    run_alone(env_program(e, text, "-I lib/inner -D MORE=(1?4000:0) -DODD=*/%s%n?\?/x"),
              "$na\xc3\xafve");
}

static cl_program from_source(const char *text)
{
    return clCreateProgramWithSource(e.context, 1, &text, NULL, NULL);
}

static void linked(void)
{
    cl_program
        header = from_source("int helper(void);\n"),
        parts[] = {
            from_source("int helper(void) { return N; }\n"),
            from_source(
                "#include \"own.h\"\nkernel void joined(global int *out) { *out = helper(); }\n")};
    OK(clCompileProgram(parts[0], 0, NULL, "-DN=42", 0, NULL, NULL, NULL, NULL));
    OK(clCompileProgram(parts[1], 0, NULL, NULL, 1, &header, &(const char *){"own.h"}, NULL, NULL));
    run_alone(clLinkProgram(e.context, 0, NULL, NULL, 2, parts, NULL, NULL, NULL), "joined");
    OK(clReleaseProgram(header));
    OK(clReleaseProgram(parts[0]));
    OK(clReleaseProgram(parts[1]));
}

static void plain(void)
{
    run_alone(env_program(e, "kernel void answer(global int *out) { *out = 42; }\n", NULL),
              "answer");
}

static void chain(void)
{
    cl_mem in = counting(64, is("input") ? 2 : 1, 0), data = unwritten(80 * sizeof(float)),
           out = unwritten(80 * sizeof(int));
    cl_kernel make = kernel_of(program, "make"), bend = kernel_of(program, "bend");
    SET(make, 0, data);
    SET(make, 1, in);
    launch(e.queue, make, is("range") ? 32 : 64, 0);
    if (is("extra"))
        launch(e.queue, adder(in, out, 0), 1, 0);
    SET(bend, 0, data);
    SET(bend, 1, in);
    launch(e.queue, bend, 16, 4);
    /* It works through a tail that nothing wrote. */
    cl_mem part = unwritten(80 * sizeof(int));
    OK(clEnqueueCopyBuffer(e.queue, in, part, 0, 0, 64 * sizeof(int), 0, NULL, NULL));
    if (!is("short"))
        launch(e.queue, adder(part, out, is("value") ? 6 : 5), 80, 0);
    OK(clFinish(e.queue));
    OK(clReleaseMemObject(in));
    OK(clReleaseMemObject(data));
    OK(clReleaseMemObject(part));
    OK(clReleaseMemObject(out));
}

enum { JOBS = 12 };
static _Atomic int next_job;

static void *work(void *unused)
{
    cl_command_queue queue = clCreateCommandQueue(e.context, e.device, 0, NULL);
    for (int turn; (turn = next_job++) < JOBS;) {
        int job = *variant ? JOBS - 1 - turn : turn;
        cl_mem in = counting(64, job * 100, 0), data = unwritten(64 * sizeof(float));
        cl_kernel make = kernel_of(program, "make"), bend = kernel_of(program, "bend");
        SET(make, 0, data);
        SET(make, 1, in);
        launch(queue, make, 64, 0);
        SET(bend, 0, data);
        SET(bend, 1, in);
        launch(queue, bend, 16, 4);
        OK(clFinish(queue));
        OK(clReleaseMemObject(in));
        OK(clReleaseMemObject(data));
    }
    OK(clReleaseCommandQueue(queue));
    return unused;
}

static void threads(void)
{
    pthread_t workers[3];
    for (size_t i = 0; i < 3; i++)
        REQUIRE(pthread_create(&workers[i], NULL, work, NULL) == 0);
    for (size_t i = 0; i < 3; i++)
        pthread_join(workers[i], NULL);
}

/* Each job has a queue of its own, so only its contents tell which it is. */
static void jobs(void)
{
    for (const char *amount = variant; *amount; amount++) {
        cl_command_queue queue = clCreateCommandQueue(e.context, e.device, 0, NULL);
        cl_mem data = counting(16, 0, 0);
        launch(queue, adder(data, data, *amount - '0'), 16, 0);
        OK(clFinish(queue));
        OK(clReleaseMemObject(data));
        OK(clReleaseCommandQueue(queue));
    }
}

/* The input arrives after the launch was enqueued, and the output is overwritten right behind it.
 */
static void gated(void)
{
    cl_command_queue loose =
        clCreateCommandQueue(e.context, e.device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
    SKIP_UNLESS(loose);
    cl_mem in = counting(16, 0, 0), out = counting(16, 0, 0);
    cl_event gate = clCreateUserEvent(e.context, NULL), done;
    cl_kernel kernel = adder(in, out, 1);
    OK(clEnqueueNDRangeKernel(loose, kernel, 1, NULL, &(size_t){16}, NULL, 1, &gate, &done));
    OK(clEnqueueWriteBuffer(e.queue, in, CL_TRUE, 0, sizeof(int), &(int){70}, 0, NULL, NULL));
    OK(clFinish(e.queue));
    OK(clEnqueueFillBuffer(e.queue, out, &(int){-1}, sizeof(int), 0, 64, 1, &done, NULL));
    OK(clFlush(loose));
    OK(clSetUserEventStatus(gate, is("cancel") ? -1 : CL_COMPLETE));
    clFinish(e.queue);
    clFinish(loose);
    OK(clReleaseEvent(gate));
    OK(clReleaseEvent(done));
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(in));
    OK(clReleaseMemObject(out));
    OK(clReleaseCommandQueue(loose));
}

static void many(void)
{
    cl_mem data = counting(1024, 0, 0);
    for (long i = 0; i < strtol(variant, NULL, 10); i++) {
        launch(e.queue, adder(data, data, 1), 1024, 0);
        if (!i && pauses)
            REQUIRE(puts("paused") >= 0 && !fflush(stdout) && getchar() != EOF);
    }
    printf("%d\n", first_of(e.queue, data));
    OK(clReleaseMemObject(data));
}

/* Only the second launch reaches past the end. */
static void mistake(void)
{
    cl_program own = env_program(
        e,
        "kernel void spill(global int *out) { out[get_global_id(0) + 1] = 1; }\n"
        "kernel void crash(global int *out) { *(global volatile int *)(ulong)out[0] = 1; }\n",
        NULL);
    cl_mem out = counting(16, 8, 0);
    for (size_t width = 15; width <= 16; width++) {
        cl_kernel kernel = kernel_of(own, is("crash") ? "crash" : "spill");
        SET(kernel, 0, out);
        launch(e.queue, kernel, width, 0);
    }
    OK(clFinish(e.queue));
    OK(clReleaseMemObject(out));
    OK(clReleaseProgram(own));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*play)(void);
    } scenes[] = {{"values", values},   {"aliases", aliases}, {"hidden", hidden},
                  {"images", images},   {"shared", shared},   {"unified", unified},
                  {"headers", headers}, {"linked", linked},   {"plain", plain},
                  {"chain", chain},     {"threads", threads}, {"gated", gated},
                  {"many", many},       {"mistake", mistake}, {"jobs", jobs}};
    REQUIRE(argc > 1);
    variant = argc > 2 ? argv[2] : "";
    pauses = argc > 3;
    e = env_open();
    program = env_program(e, source,
                          is("fault")      ? "-DWAY=1"
                          : is("rounding") ? "-DWAY=2"
                                           : "-DWAY=0");
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        if (strstr(argv[1], scenes[i].name))
            scenes[i].play();
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
