// A ulong parameter is set with the right size from an int, so its upper half is the next field.
// rule: arg.type
// says: gather | stride
#include "tests/support/case.h"

static const char *source =
    "kernel void gather(global const char *table, ulong stride, global int *picked)\n"
    "{\n"
    "    size_t row = get_global_id(0);\n"
    "    picked[row] = *(global const int *)(table + row * stride);\n"
    "}\n";

int main(void)
{
    enum { ROWS = 16, COLUMNS = 8 };
    struct env e = env_open();
    struct {
#ifdef FIXED
        cl_ulong stride;
#else
        cl_int stride;
#endif
        cl_int rows;
    } shape = {COLUMNS * sizeof(cl_int), ROWS};
    cl_int values[ROWS * COLUMNS], got[ROWS];
    for (int i = 0; i < ROWS * COLUMNS; i++)
        values[i] = i;
    size_t global = shape.rows;
    cl_kernel kernel = env_kernel(e, source, "gather");
    cl_mem table = env_buffer(e, sizeof values), picked = env_buffer(e, sizeof got);
    OK(clEnqueueWriteBuffer(e.queue, table, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof table, &table));
    OK(clSetKernelArg(kernel, 1, sizeof(cl_ulong), &shape.stride)); // HERE
    OK(clSetKernelArg(kernel, 2, sizeof picked, &picked));

    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL));

    OK(clEnqueueReadBuffer(e.queue, picked, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < PICK(0, ROWS); i++)
        REQUIRE(got[i] == i * COLUMNS);
    clReleaseMemObject(table);
    clReleaseMemObject(picked);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
