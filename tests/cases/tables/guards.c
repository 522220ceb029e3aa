// What kernels do to their buffers, and that the red zones around those stay hidden.
// checks: all,-kernel.*
// drivers: visible
#include "table.h"

#include <math.h>

static const char *source =
    "kernel void poke(global int *spare, global int *out, int at) { out[at] = 7; }\n"
    "kernel void divide(global float *out, float by) { out[3] = by / by; }\n"
    "kernel void pull(global int *in, global int *out) { out[0] = in[0]; }\n"
    "kernel void mark(global float *out, int at) { out[at] = NAN; }\n"
    "kernel void spread(global float *out, float4 by) { *out = by.z; }\n"
    "typedef struct { int id; float weight; } item;\n"
    "kernel void weigh(global item *in, global float *out) { *out = in->weight; }\n"
    "kernel void number(global int *length) { length[get_global_id(0)] = 1; }\n"
    "kernel void plane(global int *out) { out[get_global_id(1)] = 1; }\n";

static cl_program program;

static cl_int poke(cl_mem buffer, cl_int at)
{
    cl_kernel kernel = new_kernel(program, "poke");
    OK(set_memory(kernel, 0, new_buffer(0, 4)) || set_memory(kernel, 1, buffer));
    OK(clSetKernelArg(kernel, 2, sizeof at, &at));
    return launch_on(q, kernel, 1) || clFinish(q);
}

static cl_int divide(cl_mem buffer, cl_float by)
{
    cl_kernel kernel = new_kernel(program, "divide");
    OK(set_memory(kernel, 0, buffer) || clSetKernelArg(kernel, 1, sizeof by, &by));
    return launch_on(q, kernel, 1) || clFinish(q);
}

static cl_int pull(cl_mem_flags in, cl_mem_flags out)
{
    cl_kernel kernel = new_kernel(program, "pull");
    OK(set_memory(kernel, 0, new_buffer(in, 4)) || set_memory(kernel, 1, new_buffer(out, 4)));
    return launch_on(q, kernel, 1) || clFinish(q);
}

static cl_int with_value(const char *name, size_t size, const void *value)
{
    cl_kernel kernel = new_kernel(program, name);
    OK(set_memory(kernel, 0, new_buffer(0, 64)) || clSetKernelArg(kernel, 1, size, value));
    return launch_on(q, kernel, 1) || clFinish(q);
}

static cl_int weigh_missing_item(void)
{
    cl_kernel kernel = new_kernel(program, "weigh");
    cl_mem items =
        own_memory(clCreateBuffer(ctx, CL_MEM_COPY_HOST_PTR, 8, LIST(cl_float, 0, NAN), NULL));
    OK(set_memory(kernel, 0, items) || set_memory(kernel, 1, new_buffer(0, 4)));
    return launch_on(q, kernel, 1) || clFinish(q);
}

static cl_int number(size_t bytes, size_t count)
{
    cl_kernel kernel = new_kernel(program, "number");
    OK(set_memory(kernel, 0, new_buffer(0, bytes)));
    return launch_on(q, kernel, count) || clFinish(q);
}

/* So many are alive that the last one gets small zones. */
static cl_int poke_last_of_many(cl_int at)
{
    static cl_mem buffers[5000];
    for (size_t i = 0; i < 5000; i++)
        buffers[i] = clCreateBuffer(ctx, 0, 64, NULL, NULL);
    cl_int status = poke(buffers[4999], at);
    for (size_t i = 0; i < 5000; i++)
        OK(clReleaseMemObject(buffers[i]));
    return status;
}

static cl_mem large_empty_buffer(void)
{
    return own_memory(clCreateBuffer(ctx, 0, 3 << 20, NULL, NULL));
}

static cl_int read_end_of_large_buffer(cl_int at, size_t size)
{
    cl_mem buffer = large_empty_buffer();
    OK(poke(buffer, at));
    return clEnqueueReadBuffer(q, buffer, CL_TRUE, (3 << 20) - size, size, host + 4096, NO_EVENTS);
}

static cl_int plane(cl_uint dimensions)
{
    cl_kernel kernel = new_kernel(program, "plane");
    OK(set_memory(kernel, 0, new_buffer(0, 8)));
    return clEnqueueNDRangeKernel(q, kernel, dimensions, NULL, XYZ(1, 2, 1), NULL, NO_EVENTS);
}

static cl_int looks_unchanged(void)
{
    size_t align = device_number(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8, size, offset;
    cl_mem whole = new_buffer(CL_MEM_READ_WRITE, 2 * align), parent;
    cl_mem part = own_memory(sub_buffer(whole, 0, align, 8));
    cl_mem_flags flags;
    OK(clGetMemObjectInfo(whole, CL_MEM_SIZE, sizeof size, &size, NULL));
    OK(clGetMemObjectInfo(whole, CL_MEM_FLAGS, sizeof flags, &flags, NULL));
    OK(clGetMemObjectInfo(whole, CL_MEM_OFFSET, sizeof offset, &offset, NULL));
    OK(clGetMemObjectInfo(whole, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &parent, NULL));
    REQUIRE(size == 2 * align && flags == (CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR) && !offset &&
            !parent);
    OK(clGetMemObjectInfo(part, CL_MEM_OFFSET, sizeof offset, &offset, NULL));
    OK(clGetMemObjectInfo(part, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &parent, NULL));
    REQUIRE(offset == align && parent == whole);
    OK(poke(part, 1));
    cl_int *view = clEnqueueMapBuffer(q, whole, CL_TRUE, CL_MAP_READ, align, 8, NO_EVENTS, &err);
    REQUIRE(view[0] == 0 && view[1] == 7);
    return unmap(whole, view);
}

/* A launch that blocked would never let the gate open. */
static cl_int launch_behind_gate(void)
{
    cl_event gate = clCreateUserEvent(ctx, NULL);
    cl_kernel kernel = new_kernel(program, "plane");
    OK(set_memory(kernel, 0, new_buffer(0, 4)));
    OK(clEnqueueNDRangeKernel(q, kernel, 2, NULL, XYZ(1, 1, 1), NULL, 1, &gate, NULL));
    return clSetUserEventStatus(gate, CL_COMPLETE) || clReleaseEvent(gate);
}

int main(void)
{
    table_open();
    program = new_program(source, NULL);
    GOOD(poke(new_buffer(0, 100), 24));
    GOOD(poke(new_buffer(0, 100), 0));
    BAD("guard.overflow", "poke|out|100|4|past/after", poke(new_buffer(0, 100), 25));
    BAD("guard.overflow", "poke|out|4|before", poke(new_buffer(0, 100), -1));
    BAD("guard.overflow", "out|102", poke(new_buffer(0, 102), 25));
    BAD("guard.read-only", "poke|out|CL_MEM_READ_ONLY", poke(new_buffer(CL_MEM_READ_ONLY, 100), 3));
    GOOD(pull(CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY));
    EITHER("guard.write-only", "pull|in|CL_MEM_WRITE_ONLY", pull(CL_MEM_WRITE_ONLY, 0));
    GOOD(divide(new_buffer(0, 64), 2));
    WARN("guard.nan", "divide|out|3", divide(new_buffer(0, 64), 0));
    GOOD(with_value("divide", sizeof(cl_float), LIST(cl_float, NAN)));
    GOOD(with_value("spread", sizeof(cl_float4), LIST(cl_float, 0, 0, NAN, 0)));
    GOOD(with_value("mark", sizeof(cl_int), LIST(cl_int, 1)));
    GOOD(weigh_missing_item());
    BAD("guard.overflow", "'length'|multiply", number(100, 100));
    BAD("guard.overflow", "'length'|skip", number(400, 128));
    GOOD(poke_last_of_many(15));
    BAD("guard.overflow", "poke|64|past", poke_last_of_many(16));
    BAD("guard.overflow", "poke|past", poke(large_empty_buffer(), 3 << 18));
    GOOD(read_end_of_large_buffer((3 << 18) - 1, 4));
    WARN("memory.uninitialized", "60", read_end_of_large_buffer((3 << 18) - 1, 64));
    GOOD(plane(2));
    WARN("launch.dimensions", "plane|work_dim", plane(1));
    GOOD(looks_unchanged());
    GOOD(launch_behind_gate());
    /* A NaN that was there before is not the kernel's. */
    memset(host, 0xff, 64);
    GOOD(divide(new_buffer(0, 64), 2));
    return table_close();
}
