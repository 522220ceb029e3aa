// A macro passes sizeof of a size_t variable for a parameter that is an int.
// rule: arg.size
// says: pitch | int | 4 | 8
#include "tests/support/case.h"

#define VALUE(variable) sizeof(variable), &(variable)

static const char *source = "kernel void first_column(global float *rows, int pitch) { "
                            "rows[get_global_id(0) * pitch] = 1; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "first_column");
    cl_mem rows = env_buffer(e, 16 * 16 * sizeof(cl_float));
#ifdef FIXED
    cl_int pitch = 16;
#else
    size_t pitch = 16;
#endif

    OK(clSetKernelArg(kernel, 0, VALUE(rows)));
    clSetKernelArg(kernel, 1, VALUE(pitch)); // HERE

    clReleaseMemObject(rows);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
