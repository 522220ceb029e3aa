// An output buffer is created read-only because the host only reads it.
// rule: guard.read-only
// says: square | answers | CL_MEM_READ_ONLY
#include "tests/support/case.h"

static const char *source =
    "kernel void square(global int *answers) { int i = get_global_id(0); answers[i] = i * i; }";

int main(void)
{
    struct env e = env_open();
    cl_int status, result[100];
    size_t count = 100;
    cl_kernel kernel = env_kernel(e, source, "square");
    cl_mem answers = clCreateBuffer(e.context, PICK(CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY),
                                    sizeof result, NULL, &status);
    OK(status);
    OK(clSetKernelArg(kernel, 0, sizeof answers, &answers));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE

    OK(clEnqueueReadBuffer(e.queue, answers, CL_TRUE, 0, sizeof result, result, 0, NULL, NULL));
    printf("%d\n", result[9]);
    REQUIRE(PICK(1, result[9] == 81));
    clReleaseMemObject(answers);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
