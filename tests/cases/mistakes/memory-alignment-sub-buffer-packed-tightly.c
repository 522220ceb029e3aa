// A sub-buffer starts right behind the previous array of a pool, ignoring the device's base
// alignment.
// rule: memory.alignment
// says: origin | 404 | CL_DEVICE_MEM_BASE_ADDR_ALIGN
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_uint bits;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
    size_t align = bits / 8, used = 101 * sizeof(cl_float);
    cl_mem pool = env_buffer(e, align + 8192);
    cl_buffer_region next = {PICK(used, (used + align - 1) / align * align), 1024};

    cl_mem part = clCreateSubBuffer(pool, 0, CL_BUFFER_CREATE_TYPE_REGION, &next, NULL); // HERE

    REQUIRE(PICK(1, part != NULL));
    if (part)
        clReleaseMemObject(part);
    clReleaseMemObject(pool);
    env_close(e);
    return 0;
}
