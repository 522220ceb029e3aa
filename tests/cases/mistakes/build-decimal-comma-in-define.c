// A float is printed into the build options under a locale that writes a decimal comma.
// rule: build.failed
// says: CL_BUILD_PROGRAM_FAILURE | -DDECAY=0,085f
#include "tests/support/case.h"

static const char *source =
    "kernel void fade(global float *levels) { levels[get_global_id(0)] *= DECAY; }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    char options[32];
    snprintf(options, sizeof options, "-DDECAY=0%c085f", PICK(',', '.'));

    clBuildProgram(program, 1, &e.device, options, NULL, NULL); // HERE

    clReleaseProgram(program);
    env_close(e);
    return 0;
}
