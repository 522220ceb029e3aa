// Two dependent kernels go to an out-of-order queue with no event between them.
// rule: sync.race
// says: prepare | consume | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
#include "tests/support/case.h"

static const char *source =
    "kernel void prepare(global int *middle) { middle[get_global_id(0)] = 5; }"
    "kernel void consume(global const int *middle, global int *out)"
    "{ size_t i = get_global_id(0); out[i] = middle[i] * middle[i]; }";

int main(void)
{
    struct env e = env_open();
    cl_command_queue_properties offered;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_QUEUE_PROPERTIES, sizeof offered, &offered, NULL));
    SKIP_UNLESS(offered & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_int status, result[4096];
    size_t count = 4096;
    cl_event prepared;
    cl_command_queue queue =
        clCreateCommandQueue(e.context, e.device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, &status);
    OK(status);
    cl_program program = env_program(e, source, NULL);
    cl_kernel prepare = clCreateKernel(program, "prepare", &status);
    OK(status);
    cl_kernel consume = clCreateKernel(program, "consume", &status);
    OK(status);
    cl_mem middle = env_buffer(e, sizeof result), out = env_buffer(e, sizeof result);
    OK(clSetKernelArg(prepare, 0, sizeof middle, &middle));
    OK(clSetKernelArg(consume, 0, sizeof middle, &middle));
    OK(clSetKernelArg(consume, 1, sizeof out, &out));
    OK(clEnqueueNDRangeKernel(queue, prepare, 1, NULL, &count, NULL, 0, NULL, &prepared));

    clEnqueueNDRangeKernel(queue, consume, 1, NULL, &count, NULL, PICK(0, 1), PICK(NULL, &prepared),
                           NULL); // HERE

    OK(clFinish(queue));
    OK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, sizeof result, result, 0, NULL, NULL));
    printf("%d\n", result[4095]);
    REQUIRE(PICK(1, result[4095] == 25));
    clReleaseEvent(prepared);
    clReleaseMemObject(out);
    clReleaseMemObject(middle);
    clReleaseKernel(consume);
    clReleaseKernel(prepare);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    env_close(e);
    return 0;
}
