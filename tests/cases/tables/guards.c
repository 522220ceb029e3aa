// What kernels do to their buffers, and that the red zones around those stay hidden.
// checks: all
// drivers: visible
#include "table.h"

static const char *source =
    "kernel void poke(global int *spare, global int *out, int at) { out[at] = 7; }\n"
    "kernel void divide(global float *out, float by) { out[3] = by / by; }\n"
    "kernel void pull(global int *in, global int *out) { out[0] = in[0]; }\n"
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

static cl_int plane(cl_uint dimensions)
{
    cl_kernel kernel = new_kernel(program, "plane");
    OK(set_memory(kernel, 0, new_buffer(0, 4)));
    return clEnqueueNDRangeKernel(q, kernel, dimensions, NULL, XYZ(1, 1, 1), NULL, NO_EVENTS);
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
    GOOD(plane(2));
    WARN("launch.dimensions", "plane|work_dim", plane(1));
    GOOD(looks_unchanged());
    GOOD(launch_behind_gate());
    /* A NaN that was there before is not the kernel's. */
    memset(host, 0xff, 64);
    GOOD(divide(new_buffer(0, 64), 2));
    return table_close();
}
