// What only the driver knows.
// drivers: mock
// env: MOCK_FAIL=clCreateBuffer:2:-4,clFlush:2:-9999 | MOCK_MESSAGE=clEnqueueBarrier:running hot
#include "table.h"

static void CL_CALLBACK on_message(const char *message, const void *data, size_t size, void *user)
{
    (void)message, (void)data, (void)size, (void)user;
}

int main(void)
{
    table_open();
    cl_context context = clCreateContext(NULL, 1, &dev, on_message, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, dev, 0, NULL);
    GOOD(clCreateBuffer(ctx, 0, 8, NULL, &err));
    BAD("api.failed", "clCreateBuffer|CL_MEM_OBJECT_ALLOCATION_FAILURE",
        clCreateBuffer(ctx, 0, 8, NULL, NULL));
    GOOD(clFlush(queue));
    BAD("api.failed", "clFlush|-9999", clFlush(queue));
    WARN("api.message", "running hot", clEnqueueBarrier(queue));
    OK(clReleaseCommandQueue(queue) || clReleaseContext(context));
    return table_close();
}
