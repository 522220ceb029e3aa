// Ranges of another shape than the kernel reads, and images that are bound twice.
// drivers: visible
// checks: all
#include "table.h"

static const char *source =
    "#define X get_global_id(0)\n"
    "#define Y get_global_id(1)\n"
    "kernel void fixed(global int *out) { out[Y * 8 + X] = 1; }\n"
    "kernel void shaped(global int *out) { out[Y * get_global_size(0) + X] = 1; }\n"
    "kernel void sized(global int *out, int w, int h) { if (X < w && Y < h) out[Y * w + X] = 1; }\n"
    "kernel void row(global int *out) { out[X] = 0; }\n"
    "kernel void tally(global int *out) { atomic_inc(&out[X]); }\n"
    "kernel void lanes(global int *out) { if (!get_local_id(1) && !get_group_id(1)) out[X] = 1; }\n"
    "#ifdef __IMAGE_SUPPORT__\n"
    "kernel void blend(read_only image2d_t a, read_only image2d_t b, write_only image2d_t to)\n"
    "{ write_imagef(to, (int2)0, read_imagef(a, (int2)0) + read_imagef(b, (int2)0)); }\n"
    "#endif\n";

static cl_program program;

static cl_int launch(const char *name, size_t elements, cl_uint dimensions, size_t x, size_t y)
{
    cl_kernel kernel = new_kernel(program, name);
    OK(set_memory(kernel, 0, new_buffer(0, elements * sizeof(cl_int))));
    return clEnqueueNDRangeKernel(q, kernel, dimensions, NULL, XYZ(x, y, 1), NULL, NO_EVENTS);
}

static cl_int launch_sized(cl_int height, size_t items)
{
    cl_kernel kernel = new_kernel(program, "sized");
    OK(set_memory(kernel, 0, new_buffer(0, 32 * sizeof(cl_int))));
    OK(clSetKernelArg(kernel, 1, sizeof(cl_int), &(cl_int){8}));
    OK(clSetKernelArg(kernel, 2, sizeof height, &height));
    return launch_on(q, kernel, items);
}

static cl_int blend(cl_mem a, cl_mem b, cl_mem to)
{
    cl_kernel kernel = new_kernel(program, "blend");
    OK(set_memory(kernel, 0, a) || set_memory(kernel, 1, b) || set_memory(kernel, 2, to));
    return launch_on(q, kernel, 1);
}

int main(void)
{
    table_open();
    program = new_program(source, NULL);
    GOOD(launch("fixed", 32, 2, 8, 4));
    GOOD(launch("fixed", 32, 1, 32, 0));
    WARN("launch.dimensions", "fixed|get_global_id(1)|work_dim", launch("fixed", 32, 1, 8, 0));
    GOOD(launch("shaped", 32, 1, 8, 0));
    GOOD(launch_sized(1, 8));
    WARN("launch.dimensions", "sized|work_dim", launch_sized(4, 32));

    GOOD(launch("row", 32, 2, 32, 1));
    GOOD(launch("row", 8, 2, 8, 4));
    WARN("launch.dimensions", "row|get_global_id(1)|32", launch("row", 32, 2, 8, 4));
    GOOD(launch("tally", 32, 2, 8, 4));
    GOOD(launch("lanes", 32, 2, 8, 4));

    if (device_number(CL_DEVICE_IMAGE_SUPPORT)) {
        cl_mem one = new_image(0, flat(1, 1)), other = new_image(0, flat(1, 1));
        GOOD(blend(one, one, other));
        BAD("arg.access", "blend|image#1|b|to", blend(other, one, one));
    }
    return table_close();
}
