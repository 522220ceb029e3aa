// Making buffers and sub-buffers, and reading, writing, copying, filling and mapping them.
#include "table.h"

enum {
    RO = CL_MEM_READ_ONLY,
    WO = CL_MEM_WRITE_ONLY,
    RW = CL_MEM_READ_WRITE,
    USE = CL_MEM_USE_HOST_PTR,
    COPY = CL_MEM_COPY_HOST_PTR,
    ALLOC = CL_MEM_ALLOC_HOST_PTR,
    HOST_RO = CL_MEM_HOST_READ_ONLY,
    HOST_WO = CL_MEM_HOST_WRITE_ONLY,
    HOST_NONE = CL_MEM_HOST_NO_ACCESS,
};

static cl_mem plain, other, host_reads, host_writes, hidden;
static size_t align;

static void creation(void)
{
    size_t most = device_number(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    GOOD(clCreateBuffer(ctx, 0, 1, NULL, &err));
    BAD("memory.size", "size|0", clCreateBuffer(ctx, 0, 0, NULL, &err));
    BAD("memory.size", say("%zu|%zu|CL_DEVICE_MAX_MEM_ALLOC_SIZE", most, most + 1),
        clCreateBuffer(ctx, 0, most + 1, NULL, &err));
    BAD("memory.size", "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
        clCreateBuffer(ctx, 0, SIZE_MAX, NULL, NULL));
    BAD("memory.flags", "CL_MEM_READ_ONLY|CL_MEM_WRITE_ONLY",
        clCreateBuffer(ctx, RO | WO, 8, NULL, &err));
    BAD("memory.flags", "CL_MEM_READ_ONLY|CL_MEM_READ_WRITE",
        clCreateBuffer(ctx, RO | RW, 8, NULL, &err));
    BAD("memory.flags", "CL_MEM_USE_HOST_PTR|CL_MEM_COPY_HOST_PTR",
        clCreateBuffer(ctx, USE | COPY, 8, host, &err));
    BAD("memory.flags", "CL_MEM_USE_HOST_PTR|CL_MEM_ALLOC_HOST_PTR",
        clCreateBuffer(ctx, USE | ALLOC, 8, host, &err));
    GOOD(clCreateBuffer(ctx, ALLOC | COPY | RO | HOST_NONE, 8, host, &err));
    BAD("memory.flags", "CL_MEM_HOST_READ_ONLY|CL_MEM_HOST_WRITE_ONLY",
        clCreateBuffer(ctx, HOST_RO | HOST_WO, 8, NULL, &err));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS",
        clCreateBuffer(ctx, HOST_RO | HOST_NONE, 8, NULL, &err));
    REFUSED("memory.flags|api.parameter", "flags", clCreateBuffer(ctx, 1 << 14, 8, NULL, &err));
    BAD("memory.flags", "host_ptr|CL_MEM_USE_HOST_PTR", clCreateBuffer(ctx, USE, 8, NULL, &err));
    BAD("memory.flags", "host_ptr|CL_MEM_COPY_HOST_PTR", clCreateBuffer(ctx, COPY, 8, NULL, &err));
    BAD("memory.flags", "host_ptr|CL_MEM_COPY_HOST_PTR", clCreateBuffer(ctx, ALLOC, 8, host, &err));
    GOOD(clCreateBufferWithProperties(ctx, LIST(cl_mem_properties, 0), 0, 8, NULL, &err));
    REFUSED(
        "api.parameter", "properties",
        clCreateBufferWithProperties(ctx, LIST(cl_mem_properties, 0x7777, 1, 0), 0, 8, NULL, &err));
    BAD("memory.size", "0", clCreateBufferWithProperties(ctx, NULL, 0, 0, NULL, &err));

    cl_mem first = clCreateBuffer(ctx, USE, 4096, host, NULL);
    GOOD(clCreateBuffer(ctx, USE, 4096, host + 4096, &err));
    cl_mem second = clCreateBuffer(ctx, USE, 4096, host + 4000, NULL);
    GOOD(clEnqueueCopyBuffer(q, first, second, 0, 0, 96, NO_EVENTS));
    WARN("memory.alias", "CL_MEM_USE_HOST_PTR|96",
         clEnqueueCopyBuffer(q, first, second, 4000, 0, 8, NO_EVENTS));
    OK(clReleaseMemObject(second));
    GOOD(clCreateBuffer(ctx, COPY, 4096, host, &err));
    OK(clReleaseMemObject(first));
    GOOD(clCreateBuffer(ctx, USE, 4096, host, &err));
    BAD("api.parameter", "pfn_notify", clSetMemObjectDestructorCallback(plain, NULL, NULL));
}

static void sub_buffers(void)
{
    cl_mem whole = new_buffer(0, 4 * align), part = own_memory(sub_buffer(whole, 0, align, align));
    cl_mem input = new_buffer(RO, 64), output = new_buffer(WO, 64);
    GOOD(sub_buffer(whole, RO | HOST_NONE, 3 * align, align));
    BAD("memory.bounds", say("%zu|%zu", align + 1, 4 * align),
        sub_buffer(whole, 0, 3 * align, align + 1));
    BAD("memory.bounds", "", sub_buffer(whole, 0, align, SIZE_MAX - align + 2));
    BAD("memory.size", "0", sub_buffer(whole, 0, 0, 0));
    BAD("memory.alignment", say("4|%zu|CL_DEVICE_MEM_BASE_ADDR_ALIGN", align),
        sub_buffer(whole, 0, 4, 8));
    BAD("object.invalid|api.parameter", "sub-buffer", sub_buffer(part, 0, 0, 8));
    GOOD(sub_buffer(input, RO, 0, 8));
    BAD("memory.flags", "CL_MEM_READ_ONLY|CL_MEM_READ_WRITE", sub_buffer(input, RW, 0, 8));
    BAD("memory.flags", "CL_MEM_READ_ONLY|CL_MEM_WRITE_ONLY", sub_buffer(input, WO, 0, 8));
    BAD("memory.flags", "CL_MEM_READ_ONLY|CL_MEM_WRITE_ONLY", sub_buffer(output, RO, 0, 8));
    GOOD(sub_buffer(host_reads, HOST_NONE, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_WRITE_ONLY", sub_buffer(host_reads, HOST_WO, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_READ_ONLY", sub_buffer(host_writes, HOST_RO, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS", sub_buffer(hidden, HOST_RO, 0, 8));
    BAD("memory.flags", "CL_MEM_ALLOC_HOST_PTR", sub_buffer(whole, ALLOC, 0, 8));
    BAD("api.parameter", "buffer_create_type", clCreateSubBuffer(whole, 0, 7, XYZ(0, 8, 0), &err));
    BAD("api.parameter", "buffer_create_info",
        clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, NULL, &err));

    GOOD(clEnqueueReadBuffer(q, part, CL_TRUE, 0, align, host, NO_EVENTS));
    BAD("memory.bounds", say("%zu", align),
        clEnqueueReadBuffer(q, part, CL_TRUE, 1, align, host, NO_EVENTS));
    cl_mem inherits = own_memory(sub_buffer(hidden, 0, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS",
        clEnqueueReadBuffer(q, inherits, CL_TRUE, 0, 8, host, NO_EVENTS));
    cl_mem front = own_memory(sub_buffer(whole, 0, 0, 2 * align));
    GOOD(clEnqueueCopyBuffer(q, front, part, 0, 0, align, NO_EVENTS));
    BAD("memory.overlap", "", clEnqueueCopyBuffer(q, front, part, 1, 0, align, NO_EVENTS));
    BAD("memory.overlap", "", clEnqueueCopyBuffer(q, whole, part, align, 0, 8, NO_EVENTS));
}

static void transfers(void)
{
    GOOD(clEnqueueReadBuffer(q, plain, CL_TRUE, 999, 1, host, NO_EVENTS));
    BAD("memory.bounds", "999|2|1000|buffer#1",
        clEnqueueReadBuffer(q, plain, CL_TRUE, 999, 2, host, NO_EVENTS));
    BAD("memory.bounds", "1001|1000",
        clEnqueueWriteBuffer(q, plain, CL_TRUE, 0, 1001, host, NO_EVENTS));
    BAD("memory.bounds", "1000",
        clEnqueueReadBuffer(q, plain, CL_TRUE, SIZE_MAX, 2, host, NO_EVENTS));
    BAD("api.parameter", "ptr", clEnqueueReadBuffer(q, plain, CL_TRUE, 0, 8, NULL, NO_EVENTS));
    BAD("api.parameter", "ptr", clEnqueueWriteBuffer(q, plain, CL_TRUE, 0, 8, NULL, NO_EVENTS));
    GOOD(clEnqueueReadBuffer(q, host_reads, CL_TRUE, 0, 8, host, NO_EVENTS));
    GOOD(clEnqueueWriteBuffer(q, host_writes, CL_TRUE, 0, 8, host, NO_EVENTS));
    BAD("memory.flags", "CL_MEM_HOST_WRITE_ONLY",
        clEnqueueReadBuffer(q, host_writes, CL_TRUE, 0, 8, host, NO_EVENTS));
    BAD("memory.flags", "CL_MEM_HOST_READ_ONLY",
        clEnqueueWriteBuffer(q, host_reads, CL_TRUE, 0, 8, host, NO_EVENTS));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS",
        clEnqueueWriteBuffer(q, hidden, CL_TRUE, 0, 8, host, NO_EVENTS));
    /* Read-only and write-only bind kernels, not the host. */
    GOOD(clEnqueueWriteBuffer(q, new_buffer(RO, 8), CL_TRUE, 0, 8, host, NO_EVENTS));
    GOOD(clEnqueueReadBuffer(q, new_buffer(WO, 8), CL_TRUE, 0, 8, host, NO_EVENTS));

    GOOD(clEnqueueCopyBuffer(q, plain, other, 500, 0, 500, NO_EVENTS));
    GOOD(clEnqueueCopyBuffer(q, hidden, host_reads, 0, 0, 8, NO_EVENTS));
    BAD("memory.bounds", "501|1000|buffer#1",
        clEnqueueCopyBuffer(q, plain, other, 501, 0, 500, NO_EVENTS));
    BAD("memory.bounds", "501|500|buffer#2",
        clEnqueueCopyBuffer(q, plain, other, 0, 0, 501, NO_EVENTS));
    GOOD(clEnqueueCopyBuffer(q, plain, plain, 0, 100, 100, NO_EVENTS));
    BAD("memory.overlap", "99|100", clEnqueueCopyBuffer(q, plain, plain, 0, 99, 100, NO_EVENTS));
    BAD("memory.overlap", "99|100", clEnqueueCopyBuffer(q, plain, plain, 99, 0, 100, NO_EVENTS));

    GOOD(clEnqueueFillBuffer(q, plain, host, 128, 128, 768, NO_EVENTS));
    GOOD(clEnqueueFillBuffer(q, hidden, host, 1, 1, 7, NO_EVENTS));
    BAD("memory.bounds", "1000", clEnqueueFillBuffer(q, plain, host, 4, 4, 1000, NO_EVENTS));
    BAD("api.parameter", "pattern", clEnqueueFillBuffer(q, plain, NULL, 4, 0, 8, NO_EVENTS));
    BAD("memory.alignment|api.parameter", "pattern_size|0",
        clEnqueueFillBuffer(q, plain, host, 0, 0, 8, NO_EVENTS));
    BAD("memory.alignment|api.parameter", "pattern_size|12",
        clEnqueueFillBuffer(q, plain, host, 12, 0, 24, NO_EVENTS));
    BAD("memory.alignment|api.parameter", "pattern_size|256",
        clEnqueueFillBuffer(q, plain, host, 256, 0, 256, NO_EVENTS));
    BAD("memory.alignment", "offset|6|4", clEnqueueFillBuffer(q, plain, host, 4, 6, 8, NO_EVENTS));
    BAD("memory.alignment", "size|10|4", clEnqueueFillBuffer(q, plain, host, 4, 0, 10, NO_EVENTS));

    GOOD(clEnqueueMigrateMemObjects(q, 1, &plain, CL_MIGRATE_MEM_OBJECT_HOST, NO_EVENTS));
    BAD("api.parameter", "num_mem_objects", clEnqueueMigrateMemObjects(q, 0, &plain, 0, NO_EVENTS));
    BAD("api.parameter", "mem_objects", clEnqueueMigrateMemObjects(q, 1, NULL, 0, NO_EVENTS));
    BAD("api.parameter", "flags", clEnqueueMigrateMemObjects(q, 1, &plain, 64, NO_EVENTS));
}

static void *start_map(cl_mem buffer, cl_map_flags flags, size_t offset, size_t size)
{
    return clEnqueueMapBuffer(q, buffer, CL_TRUE, flags, offset, size, NO_EVENTS, &err);
}

static cl_int map(cl_mem buffer, cl_map_flags flags, size_t offset, size_t size)
{
    return unmap(buffer, start_map(buffer, flags, offset, size));
}

static void maps(void)
{
    enum { READ = CL_MAP_READ, WRITE = CL_MAP_WRITE, DISCARD = CL_MAP_WRITE_INVALIDATE_REGION };
    GOOD(map(plain, READ | WRITE, 999, 1));
    BAD("memory.bounds", "999|2|1000", map(plain, READ, 999, 2));
    BAD("memory.size|api.parameter", "size|0", map(plain, READ, 0, 0));
    BAD("api.parameter|memory.flags", "map_flags", map(plain, 64, 0, 8));
    BAD("api.parameter|memory.flags", "CL_MAP_WRITE_INVALIDATE_REGION",
        map(plain, READ | DISCARD, 0, 8));
    GOOD(map(host_reads, READ, 0, 8));
    GOOD(map(host_writes, DISCARD, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_WRITE_ONLY", map(host_writes, READ, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_READ_ONLY", map(host_reads, WRITE, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_READ_ONLY", map(host_reads, DISCARD, 0, 8));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS", map(hidden, READ, 0, 8));

    char *held = start_map(plain, WRITE, 0, 100);
    GOOD(map(plain, WRITE, 100, 100));
    BAD("memory.map|sync.mapped", "buffer#1", map(plain, WRITE, 99, 100));
    BAD("memory.map", "mapped_ptr", clEnqueueUnmapMemObject(q, plain, held + 1, NO_EVENTS));
    BAD("memory.map", "buffer#2", clEnqueueUnmapMemObject(q, other, held, NO_EVENTS));
    BAD("memory.map|api.parameter", "mapped_ptr",
        clEnqueueUnmapMemObject(q, plain, NULL, NO_EVENTS));
    GOOD(clEnqueueUnmapMemObject(q, plain, held, NO_EVENTS));
    BAD("memory.map", "buffer#1", clEnqueueUnmapMemObject(q, plain, held, NO_EVENTS));
}

int main(void)
{
    table_open();
    align = device_number(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
    plain = new_buffer(0, 1000);
    other = new_buffer(0, 500);
    host_reads = new_buffer(HOST_RO, 64);
    host_writes = new_buffer(HOST_WO, 64);
    hidden = new_buffer(HOST_NONE, 64);
    creation();
    sub_buffers();
    transfers();
    maps();
    return table_close();
}
