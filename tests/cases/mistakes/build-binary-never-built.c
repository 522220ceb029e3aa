// A kernel is asked of a program loaded from a binary, as if that needed no clBuildProgram.
// rule: build.missing
// says: clear | clBuildProgram
#include "tests/support/case.h"

static const char *source = "kernel void clear(global int *cells) { cells[get_global_id(0)] = 0; }";

int main(void)
{
    struct env e = env_open();
    cl_program original = env_program(e, source, NULL);
    size_t size;
    OK(clGetProgramInfo(original, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    SKIP_UNLESS(size > 0);
    unsigned char *cache = malloc(size);
    REQUIRE(cache);
    OK(clGetProgramInfo(original, CL_PROGRAM_BINARIES, sizeof cache, &cache, NULL));
    OK(clReleaseProgram(original));

    cl_int status;
    const unsigned char *binary = cache;
    cl_program program =
        clCreateProgramWithBinary(e.context, 1, &e.device, &size, &binary, NULL, &status);
    OK(status);
#ifdef FIXED
    OK(clBuildProgram(program, 1, &e.device, NULL, NULL, NULL));
#endif
    cl_kernel kernel = clCreateKernel(program, "clear", NULL); // HERE

    if (kernel)
        clReleaseKernel(kernel);
    clReleaseProgram(program);
    free(cache);
    env_close(e);
    return 0;
}
