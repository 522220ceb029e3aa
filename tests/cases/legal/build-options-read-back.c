/* Build options and source read back exactly as given, into buffers of exactly the right size. */
#include "tests/support/case.h"

static const char *source = "kernel void k(global int *p) { *p = 1; }";

static void expect_options(struct env e, cl_program program, const char *want)
{
    size_t size = 0;
    char got[64];
    OK(clGetProgramBuildInfo(program, e.device, CL_PROGRAM_BUILD_OPTIONS, 0, NULL, &size));
    REQUIRE(size == strlen(want) + 1);
    OK(clGetProgramBuildInfo(program, e.device, CL_PROGRAM_BUILD_OPTIONS, size, got, NULL));
    REQUIRE(!strcmp(got, want));
}

int main(void)
{
    struct env e = env_open();
    const char *options[] = {NULL, "-DA=1 -cl-mad-enable", "-DA=2 -cl-kernel-arg-info"};
    for (int i = 0; i < 3; i++) {
        cl_program program = env_program(e, source, options[i]);
        expect_options(e, program, options[i] ? options[i] : "");
        char text[64];
        OK(clGetProgramInfo(program, CL_PROGRAM_SOURCE, strlen(source) + 1, text, NULL));
        REQUIRE(!strcmp(text, source));
        OK(clReleaseProgram(program));
    }

    cl_int status;
    cl_program object = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    OK(clCompileProgram(object, 0, NULL, "-DB=3", 0, NULL, NULL, NULL, NULL));
    expect_options(e, object, "-DB=3");
    OK(clReleaseProgram(object));
    env_close(e);
    return 0;
}
