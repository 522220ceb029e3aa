// The local size differs from the one that a build option wrote into reqd_work_group_size.
// rule: launch.work-group
// says: sweep | reqd_work_group_size | 32 | 64
#include "tests/support/case.h"

static const char *source =
    "__attribute__((reqd_work_group_size(GROUP, 1, 1)))\n"
    "kernel void sweep(global int *cells) { cells[get_global_id(0)] = get_local_id(0); }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = env_program(e, source, "-DGROUP=32");
    cl_kernel kernel = clCreateKernel(program, "sweep", &status);
    OK(status);
    size_t global = 256, local = PICK(64, 32);
    cl_mem cells = env_buffer(e, global * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof cells, &cells));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
