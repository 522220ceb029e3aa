/* Builds $SOURCE with $OPTIONS in several ways. */
#include "tests/layer/scenes.h"

#include <semaphore.h>

static struct env e;
static cl_program program;
static sem_t built;

static void renew(void)
{
    const char *source = getenv("SOURCE");
    if (program)
        OK(clReleaseProgram(program));
    program = clCreateProgramWithSource(e.context, 1, &source, NULL, NULL);
}

static void build(void)
{
    printf("build gave %d\n",
           clBuildProgram(program, 0, NULL, getenv("OPTIONS"), NULL, NULL)); // build
}

static void CL_CALLBACK on_built(cl_program which, void *user)
{
    cl_build_status status;
    REQUIRE(user == &built);
    OK(clGetProgramBuildInfo(which, e.device, CL_PROGRAM_BUILD_STATUS, sizeof status, &status,
                             NULL));
    printf("callback saw %d\n", status);
    sem_post(&built);
}

static void build_with_callback(void)
{
    clBuildProgram(program, 0, NULL, getenv("OPTIONS"), on_built, &built);
    sem_wait(&built);
}

static void compile_with_callback(void)
{
    clCompileProgram(program, 0, NULL, getenv("OPTIONS"), 0, NULL, NULL, on_built, &built);
    sem_wait(&built);
}

static void link_with_callback(void)
{
    cl_program linked =
        clLinkProgram(e.context, 0, NULL, NULL, 1, &program, on_built, &built, NULL);
    sem_wait(&built);
    OK(clReleaseProgram(program));
    program = linked;
}

static void build_two_broken(void)
{
    const char *sources[] = {"#error one\n", "#error two\n", "#error one\n"};
    for (int i = 0; i < 3; i++) {
        cl_program broken = clCreateProgramWithSource(e.context, 1, &sources[i], NULL, NULL);
        clBuildProgram(broken, 0, NULL, NULL, NULL, NULL);
        OK(clReleaseProgram(broken));
    }
}

static void on_both_devices(void)
{
    const char *source = getenv("SOURCE");
    cl_context context = clCreateContextFromType(NULL, CL_DEVICE_TYPE_ALL, NULL, NULL, NULL);
    OK(clReleaseProgram(program));
    program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    OK(clReleaseContext(context));
}

static void reload(void)
{
    static unsigned char bytes[1 << 20];
    const unsigned char *binary = bytes;
    size_t size;
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    REQUIRE(size <= sizeof bytes);
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    OK(clReleaseProgram(program));
    program = clCreateProgramWithBinary(e.context, 1, &e.device, &size, &binary, NULL, NULL);
    printf("binary has %zu bytes\n", size);
}

static void print_answers(void)
{
    char text[256];
    size_t size;
    OK(clGetProgramBuildInfo(program, e.device, CL_PROGRAM_BUILD_OPTIONS, sizeof text, text,
                             &size));
    printf("options [%s] %zu\n", text, size);
    OK(clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, sizeof text, text, NULL));
    printf("kernels [%s]\n", text);
    cl_kernel kernel = clCreateKernel(program, "scale", NULL);
    printf("name gave %d\n",
           clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, sizeof text, text, NULL));
    OK(clReleaseKernel(kernel));
}

/* Gives every parameter of three kernels `size` bytes. */
static void set_all(size_t size)
{
    for (int round = 0; round < 3; round++) {
        cl_kernel kernel = clCreateKernel(program, "scale", NULL);
        cl_uint count;
        OK(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL));
        for (cl_uint i = 0; i < count; i++)
            clSetKernelArg(kernel, i, size, &(cl_long){0});
        OK(clReleaseKernel(kernel));
    }
}

static void set_4(void)
{
    set_all(4);
}

static void set_8(void)
{
    set_all(8);
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {SCENE(build),
                                          SCENE(build_with_callback),
                                          SCENE(compile_with_callback),
                                          SCENE(link_with_callback),
                                          SCENE(build_two_broken),
                                          SCENE(on_both_devices),
                                          SCENE(renew),
                                          SCENE(reload),
                                          SCENE(print_answers),
                                          SCENE(set_4),
                                          SCENE(set_8)};
    sem_init(&built, 0, 0);
    e = env_open();
    renew();
    PLAY(scenes, argc, argv);
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
