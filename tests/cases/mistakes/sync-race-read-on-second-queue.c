// A buffer is read on a second queue with no event tying the read to the kernel that fills it on
// the first.
// rule: sync.race
// says: produce | clEnqueueReadBuffer
#include "tests/support/case.h"

static const char *source =
    "kernel void produce(global int *items) { items[get_global_id(0)] = 7; }";

int main(void)
{
    struct env e = env_open();
    cl_int status, result[4096];
    size_t count = 4096;
    cl_event produced;
    cl_command_queue transfers = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_kernel kernel = env_kernel(e, source, "produce");
    cl_mem items = env_buffer(e, sizeof result);
    OK(clSetKernelArg(kernel, 0, sizeof items, &items));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, &produced));
    OK(clFlush(e.queue));
    const cl_event *after = PICK(NULL, &produced);

    clEnqueueReadBuffer(transfers, items, CL_TRUE, 0, sizeof result, result, after ? 1 : 0, after,
                        NULL); // HERE

    printf("%d\n", result[4095]);
    REQUIRE(PICK(1, result[4095] == 7));
    OK(clFinish(e.queue));
    clReleaseEvent(produced);
    clReleaseMemObject(items);
    clReleaseKernel(kernel);
    clReleaseCommandQueue(transfers);
    env_close(e);
    return 0;
}
