/* Sizes, flags, offsets, parents, alignment and queue properties read back as created, so padding
 * or extra flags would show. */
#include "tests/support/case.h"
#include <stdint.h>

#define EXPECT(object, name, type, want)                                                           \
    do {                                                                                           \
        type got;                                                                                  \
        OK(clGetMemObjectInfo(object, name, sizeof got, &got, NULL));                              \
        REQUIRE(got == (type)(want));                                                              \
    } while (0)

static _Alignas(4096) char host[8192];

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_uint bits;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
    size_t align = bits / 8, size = 2 * align + 3;
    cl_mem_flags flags[] = {CL_MEM_READ_WRITE, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                            CL_MEM_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS,
                            CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR,
                            CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR};
    for (int i = 0; i < 5; i++) {
        int used = !!(flags[i] & CL_MEM_USE_HOST_PTR), copied = !!(flags[i] & CL_MEM_COPY_HOST_PTR);
        cl_mem buffer =
            clCreateBuffer(e.context, flags[i], size, used || copied ? host : NULL, &status);
        OK(status);
        EXPECT(buffer, CL_MEM_SIZE, size_t, size);
        EXPECT(buffer, CL_MEM_FLAGS, cl_mem_flags, flags[i]);
        EXPECT(buffer, CL_MEM_OFFSET, size_t, 0);
        EXPECT(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem, NULL);
        EXPECT(buffer, CL_MEM_HOST_PTR, void *, used ? host : NULL);
        EXPECT(buffer, CL_MEM_MAP_COUNT, cl_uint, 0);

        /* Origin equals size because Intel 2026.2 adds the size, not the origin, to
         * CL_MEM_HOST_PTR. */
        cl_buffer_region region = {align, align};
        cl_mem sub = clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
        OK(status);
        EXPECT(sub, CL_MEM_SIZE, size_t, region.size);
        EXPECT(sub, CL_MEM_OFFSET, size_t, align);
        EXPECT(sub, CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem, buffer);
        EXPECT(sub, CL_MEM_HOST_PTR, void *, used ? host + align : NULL);
        OK(clReleaseMemObject(sub));
        OK(clReleaseMemObject(buffer));
    }

    cl_command_queue_properties properties;
    OK(clGetCommandQueueInfo(e.queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL));
    REQUIRE(properties == 0);

    cl_kernel kernel = env_kernel(e, "kernel void k(global ulong *p) { *p = (size_t)p; }", "k");
    cl_mem out = env_buffer(e, sizeof(cl_ulong));
    cl_ulong address = 1;
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof address, &address, 0, NULL, NULL));
    REQUIRE(address % align == 0);
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
