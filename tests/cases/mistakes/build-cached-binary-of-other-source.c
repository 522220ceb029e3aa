// A binary cache hands back the binary of another source, which lacks the kernel asked for.
// rule: build.kernel-name
// says: halve | negate
#include "tests/support/case.h"

static const char *sources[] = {
    "kernel void negate(global int *cells) { cells[get_global_id(0)] *= -1; }",
    "kernel void halve(global int *cells) { cells[get_global_id(0)] /= 2; }",
};

int main(void)
{
    struct env e = env_open();
    cl_program original = env_program(e, sources[PICK(0, 1)], NULL);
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
    OK(clBuildProgram(program, 1, &e.device, NULL, NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "halve", NULL); // HERE

    if (kernel)
        clReleaseKernel(kernel);
    clReleaseProgram(program);
    free(cache);
    env_close(e);
    return 0;
}
