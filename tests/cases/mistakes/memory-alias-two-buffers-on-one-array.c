// Two live CL_MEM_USE_HOST_PTR buffers are created on the same host array and used together.
// rule: memory.alias
// says: CL_MEM_USE_HOST_PTR | host_ptr
#include "tests/support/case.h"

static const char *source = "kernel void negate(global const int *in, global int *out)"
                            "{ out[get_global_id(0)] = ~in[get_global_id(0)]; }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    size_t count = 2048, bytes = count * sizeof(cl_int);
    cl_kernel kernel = env_kernel(e, source, "negate");
    cl_int *first = calloc(1, bytes), *second = calloc(1, bytes);
    REQUIRE(first && second);
    cl_mem in = clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, bytes, first, &status);
    OK(status);

    cl_mem out =
        clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, bytes, PICK(first, second), NULL); // HERE

    if (out) {
        OK(clSetKernelArg(kernel, 0, sizeof in, &in));
        OK(clSetKernelArg(kernel, 1, sizeof out, &out));
        OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL));
        OK(clFinish(e.queue));
        clReleaseMemObject(out);
    }
    clReleaseMemObject(in);
    clReleaseKernel(kernel);
    free(second);
    free(first);
    env_close(e);
    return 0;
}
