// A build option of one vendor's extension is passed to a device that lacks the extension.
// rule: build.options
// says: clBuildProgram | -cl-nv-verbose
#include "tests/support/case.h"

static const char *source = "kernel void clear(global int *cells) { cells[get_global_id(0)] = 0; }";

int main(void)
{
    struct env e = env_open();
    static char extensions[65536];
    OK(clGetDeviceInfo(e.device, CL_DEVICE_EXTENSIONS, sizeof extensions, extensions, NULL));
    SKIP_UNLESS(!strstr(extensions, "cl_nv_compiler_options"));
    cl_int status;
    cl_program program = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    const char *options = PICK("-cl-mad-enable -cl-nv-verbose", "-cl-mad-enable");

    clBuildProgram(program, 1, &e.device, options, NULL, NULL); // HERE

    clReleaseProgram(program);
    env_close(e);
    return 0;
}
