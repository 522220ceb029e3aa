// The rules about host memory and unwritten bytes, which are off by default.
// checks: all
// drivers: visible
#include "table.h"

#include <sys/mman.h>

enum { PAGE = 4096 };

static cl_mem data;

static cl_int change_source(cl_bool blocking, size_t changed)
{
    cl_event gate = clCreateUserEvent(ctx, NULL);
    OK(clEnqueueWriteBuffer(q, data, blocking, 0, 100, host, !blocking, blocking ? NULL : &gate,
                            NULL));
    host[changed]++;
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    return clFinish(q) || clReleaseEvent(gate);
}

static cl_int read_result(bool wait)
{
    volatile char *target = host + PAGE;
    OK(clEnqueueReadBuffer(q, data, CL_FALSE, 0, PAGE, host + PAGE, NO_EVENTS));
    if (wait)
        OK(clFinish(q));
    (void)target[10];
    return clFinish(q);
}

static cl_int change_storage(bool mapped)
{
    char *storage = host + 4 * PAGE;
    cl_mem buffer = clCreateBuffer(ctx, CL_MEM_USE_HOST_PTR, PAGE, storage, NULL);
    OK(clEnqueueCopyBuffer(q, buffer, data, 0, 0, PAGE, NO_EVENTS) || clFinish(q));
    void *view =
        mapped ? clEnqueueMapBuffer(q, buffer, CL_TRUE, CL_MAP_WRITE, 0, PAGE, NO_EVENTS, NULL)
               : NULL;
    storage[7]++;
    unmap(buffer, view);
    OK(clEnqueueCopyBuffer(q, buffer, data, 0, 0, PAGE, NO_EVENTS) || clFinish(q));
    return clReleaseMemObject(buffer);
}

/* The read of the second parameter must not fix the bytes that the first is about to change. */
static cl_int update_storage_in_place(void)
{
    cl_mem buffer = clCreateBuffer(ctx, CL_MEM_USE_HOST_PTR, PAGE, host + 8 * PAGE, NULL);
    cl_kernel next =
        new_kernel(new_program("kernel void next(global int *out, global const int *in)"
                               "{ out[get_global_id(0)] = in[get_global_id(0)] + 1; }",
                               NULL),
                   "next");
    OK(set_memory(next, 0, buffer) || set_memory(next, 1, buffer));
    for (int i = 0; i < 20; i++) {
        OK(launch_on(q, next, 64) || clFlush(q));
        usleep(20000);
    }
    return clFinish(q) || clReleaseMemObject(buffer);
}

static void absent_memory(void)
{
    char *pages = mmap(NULL, 3 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(pages != MAP_FAILED && munmap(pages + PAGE, PAGE) == 0);
    GOOD(clEnqueueReadBuffer(q, data, CL_TRUE, 0, 100, pages + PAGE - 100, NO_EVENTS));
    BLOCK("memory.host", "ptr|101", CL_INVALID_VALUE,
          clEnqueueReadBuffer(q, data, CL_TRUE, 0, 101, pages + PAGE - 100, NO_EVENTS));
    BLOCK("memory.host", "ptr", CL_INVALID_VALUE,
          clEnqueueWriteBuffer(q, data, CL_TRUE, 0, 8, (void *)64, NO_EVENTS));
    BAD("memory.host", "host_ptr", clCreateBuffer(ctx, CL_MEM_COPY_HOST_PTR, 8, (void *)64, &err));
}

static cl_int get(cl_mem buffer, size_t offset, size_t size)
{
    return clEnqueueReadBuffer(q, buffer, CL_TRUE, offset, size, host, NO_EVENTS);
}

static cl_mem fresh(void)
{
    return own_memory(clCreateBuffer(ctx, 0, 256, NULL, NULL));
}

static void unwritten_bytes(void)
{
    cl_mem never = fresh(), half = fresh(), mapped = fresh(), copied = fresh(), computed = fresh();
    WARN("memory.uninitialized", "256", get(never, 0, 256));
    OK(clEnqueueFillBuffer(q, half, host, 1, 0, 128, NO_EVENTS));
    GOOD(get(half, 0, 128));
    WARN("memory.uninitialized", "128", get(half, 128, 128));
    unmap(mapped, clEnqueueMapBuffer(q, mapped, CL_TRUE, CL_MAP_WRITE, 0, 256, NO_EVENTS, NULL));
    GOOD(get(mapped, 0, 256));
    GOOD(clEnqueueCopyBuffer(q, half, copied, 64, 0, 128, NO_EVENTS));
    GOOD(get(copied, 0, 64));
    WARN("memory.uninitialized", "64", get(copied, 64, 64));

    cl_kernel zero = new_kernel(
        new_program("kernel void zero(global int *out) { out[get_global_id(0)] = 0; }", NULL),
        "zero");
    OK(set_memory(zero, 0, computed) || launch_on(q, zero, 64));
    GOOD(get(computed, 0, 256));
}

int main(void)
{
    table_open();
    data = new_buffer(0, PAGE);
    GOOD(change_source(CL_TRUE, 99));
    GOOD(change_source(CL_FALSE, 100));
    BAD("sync.host-write", "clEnqueueWriteBuffer", change_source(CL_FALSE, 99));
    GOOD(read_result(true));
    BAD("sync.host-read", "clEnqueueReadBuffer", read_result(false));
    GOOD(change_storage(true));
    BAD("sync.host-ptr", "CL_MEM_USE_HOST_PTR", change_storage(false));
    GOOD(update_storage_in_place());
    absent_memory();
    unwritten_bytes();
    return table_close();
}
