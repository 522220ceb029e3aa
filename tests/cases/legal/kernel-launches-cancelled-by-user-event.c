/* Launches are cancelled through a user event, and the same kernel and buffers are used again. */
// env: CLDIAG_CHECKS=all,-event.failed
#include "tests/support/case.h"

enum { ITEMS = 256, MOST_LAUNCHES = 100 };

static const char source[] = "kernel void add_one(global float *out, global const float *in) {\n"
                             "    out[get_global_id(0)] = in[get_global_id(0)] + 1;\n"
                             "}\n";

/* It keeps every event until the end, as PoCL 3 needs. */
static void cancel_launches(cl_context context, cl_command_queue queue, cl_kernel kernel, int count)
{
    cl_event events[MOST_LAUNCHES + 1] = {clCreateUserEvent(context, NULL)};
    for (int i = 0; i < count; i++)
        OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){ITEMS}, NULL, 1, &events[i],
                                  &events[i + 1]));
    OK(clSetUserEventStatus(events[0], -1));
    clFinish(queue);
    for (int i = 0; i <= count; i++)
        OK(clReleaseEvent(events[i]));
}

static void use_queue(struct env e, cl_command_queue queue)
{
    float data[ITEMS] = {[3] = 6};
    cl_mem out = env_buffer(e, sizeof data);
    cl_mem in =
        clCreateBuffer(e.context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, sizeof data, data, NULL);
    cl_kernel kernel = env_kernel(e, source, "add_one");
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &out));
    OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &in));
    for (int count = 1; count <= MOST_LAUNCHES; count *= 10)
        cancel_launches(e.context, queue, kernel, count);

    cl_event done;
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){ITEMS}, NULL, 0, NULL, &done));
    OK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, sizeof data, data, 1, &done, NULL));
    REQUIRE(data[3] == 7);
    OK(clReleaseEvent(done));
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(in));
    OK(clReleaseMemObject(out));
}

int main(void)
{
    struct env e = env_open();
    use_queue(e, e.queue);
    cl_command_queue_properties offered;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_QUEUE_PROPERTIES, sizeof offered, &offered, NULL));
    if (offered & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) {
        cl_command_queue loose =
            clCreateCommandQueue(e.context, e.device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
        use_queue(e, loose);
        OK(clReleaseCommandQueue(loose));
    }
    env_close(e);
    return 0;
}
