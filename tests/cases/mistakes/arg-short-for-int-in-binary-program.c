// A short is passed for an int parameter of a kernel that was loaded from a binary.
// rule: arg.size
// says: rotate_bits | 2 | 4
#include "tests/support/case.h"

static const char *source = "kernel void rotate_bits(global int *words, int turns)\n"
                            "{\n"
                            "    size_t i = get_global_id(0);\n"
                            "    words[i] = rotate(words[i], turns);\n"
                            "}\n";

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
    OK(clBuildProgram(program, 1, &e.device, NULL, NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "rotate_bits", &status);
    OK(status);
#ifdef FIXED
    cl_int turns = 3;
#else
    cl_short turns = 3;
#endif

    clSetKernelArg(kernel, 1, sizeof turns, &turns); // HERE

    clReleaseKernel(kernel);
    clReleaseProgram(program);
    free(cache);
    env_close(e);
    return 0;
}
