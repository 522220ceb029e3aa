// A sampler is given no value. The program must get the code that the specification names.
// rule: arg.kind | api.parameter | object.invalid
// says: picker
// ends: 0
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_sampler sampler =
        clCreateSampler(e.context, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, &status);
    SKIP_UNLESS(status == CL_SUCCESS);
    cl_kernel kernel =
        env_kernel(e, "kernel void look(sampler_t picker, read_only image2d_t image) {}", "look");

    status = clSetKernelArg(kernel, 0, sizeof sampler, PICK(NULL, &sampler)); // HERE

    REQUIRE(status == PICK(CL_INVALID_SAMPLER, CL_SUCCESS));
    clReleaseKernel(kernel);
    clReleaseSampler(sampler);
    env_close(e);
    return 0;
}
