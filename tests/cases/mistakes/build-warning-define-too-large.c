// A value given with -D does not fit the kernel's uchar, and the warning in the log is never read.
// rule: build.warning
// says: 300 | 44
#include "tests/support/case.h"

static const char *source = "kernel void paint(global uchar *pixels)\n"
                            "{\n"
                            "    uchar shade = SHADE;\n"
                            "    pixels[get_global_id(0)] = shade;\n"
                            "}\n";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);

    clBuildProgram(program, 1, &e.device, PICK("-DSHADE=300", "-DSHADE=200"), NULL, NULL); // HERE

    clReleaseProgram(program);
    env_close(e);
    return 0;
}
