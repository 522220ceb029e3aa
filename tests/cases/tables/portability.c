// Calls that are legal here, but not on the least that OpenCL 1.2 allows a device to be.
// env: CLDIAG_PORTABLE_TO=minimum-1.2
#include "table.h"

static cl_mem image(cl_image_desc description)
{
    return clCreateImage(ctx, 0, &rgba, &description, NULL, &err);
}

static cl_int launch_with(cl_kernel kernel, size_t local, size_t constant)
{
    OK(clSetKernelArg(kernel, 0, local, NULL));
    OK(set_memory(kernel, 1, own_memory(env_buffer(e, constant))));
    return launch_on(q, kernel, 1);
}

int main(void)
{
    table_open();
    size_t most = 128 << 20;
    if (device_number(CL_DEVICE_MAX_MEM_ALLOC_SIZE) > most) {
        GOOD(clCreateBuffer(ctx, 0, most, NULL, &err));
        BAD("portability.limit", "134217729|134217728|CL_DEVICE_MAX_MEM_ALLOC_SIZE|minimum-1.2",
            clCreateBuffer(ctx, 0, most + 1, NULL, &err));
    }
    cl_kernel kernel = new_kernel(
        new_program("kernel void k(local int *l, constant int *c) { l[0] = c[0]; }", NULL), "k");
    GOOD(launch_with(kernel, 16384, 65536));
    if (device_number(CL_DEVICE_LOCAL_MEM_SIZE) > 40000) {
        BAD("portability.limit", "32768|CL_DEVICE_LOCAL_MEM_SIZE", launch_with(kernel, 40000, 4));
    }
    BAD("portability.limit", "65540|65536|CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
        launch_with(kernel, 4, 65540));
    GOOD(clCreateCommandQueue(ctx, dev, 0, &err));
    BAD("portability.feature", "2.0|1.2", clCreateCommandQueueWithProperties(ctx, dev, NULL, &err));
    BAD("portability.feature", "2.1|1.2", clCloneKernel(kernel, &err));
    if (device_number(CL_DEVICE_IMAGE_SUPPORT)) {
        BAD("portability.feature", "CL_DEVICE_IMAGE_SUPPORT/images", image(flat(4, 4)));
    }
    if (device_says(CL_DEVICE_EXTENSIONS, "cl_khr_fp64")) {
        const char *words =
            "/* not a double */ kernel void f(global float *doubled) { *doubled *= 2.0f; }";
        const char *doubles = "kernel void d(global double *x) { *x *= 2; }";
        GOOD(clBuildProgram(from_source(words), 0, NULL, NULL, NULL, NULL));
        EITHER("portability.feature", "double/cl_khr_fp64",
               clCreateKernel(new_program(doubles, NULL), "d", &err));
    }
    if (device_version() >= 21) {
        BAD("portability.feature", "empty|2.1|minimum-1.2", launch_on(q, kernel, 0));
    }
    const char *narrow = "kernel void n(global int *p) { atom_add(p, 1); }";
    const char *wide = "kernel void w(global long *p) { atom_add(p, 1); }";
    GOOD(clBuildProgram(from_source(narrow), 0, NULL, NULL, NULL, NULL));
    if (device_says(CL_DEVICE_EXTENSIONS, "cl_khr_int64_base_atomics")) {
        BAD("portability.feature", "atom_add|cl_khr_int64_base_atomics",
            clBuildProgram(from_source(wide), 0, NULL, NULL, NULL, NULL));
    }
    return table_close();
}
