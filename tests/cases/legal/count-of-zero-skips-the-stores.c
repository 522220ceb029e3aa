// A kernel that is told to work on no element stores nothing, so another queue may read meanwhile.
#include "tests/support/case.h"

static const char *source =
    "#define I get_global_id(0)\n"
    "kernel void loop(global float *p, int n) { for (int i = 0; i < n; i++) p[I] += 1; }\n"
    "kernel void down(global float *p, int n) { while (n--) p[I] += 1; }\n"
    "kernel void edge(global float *p, int n) { if (I >= n) return; p[I] = 1; }\n"
    "kernel void copy(global float *p, int n)\n"
    "{ local float l[4]; event_t done = async_work_group_copy(p, l, n, 0); wait_group_events(1, "
    "&done); }\n";

int main(void)
{
    struct env e = env_open();
    cl_program program = env_program(e, source, NULL);
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, NULL);
    cl_mem data = env_buffer(e, 64 * sizeof(float));
    cl_kernel kernels[4];
    float first = 1;
    OK(clCreateKernelsInProgram(program, 4, kernels, NULL));
    for (int i = 0; i < 4; i++) {
        OK(clSetKernelArg(kernels[i], 0, sizeof data, &data));
        OK(clSetKernelArg(kernels[i], 1, sizeof(int), &(int){0}));
        OK(clEnqueueNDRangeKernel(e.queue, kernels[i], 1, NULL, &(size_t){64}, NULL, 0, NULL,
                                  NULL));
        OK(clEnqueueReadBuffer(other, data, CL_TRUE, 0, sizeof first, &first, 0, NULL, NULL));
        OK(clFinish(e.queue));
        REQUIRE(first == 0);
        clReleaseKernel(kernels[i]);
    }
    clReleaseMemObject(data);
    clReleaseProgram(program);
    clReleaseCommandQueue(other);
    env_close(e);
    return 0;
}
