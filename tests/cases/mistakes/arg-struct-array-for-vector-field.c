// The host's copy of a struct has a float array where the kernel has a 16-byte-aligned float4.
// rule: arg.size
// says: brush | brush_t | 20 | 32
#include "tests/support/case.h"

typedef struct {
    cl_float opacity;
#ifdef FIXED
    cl_float4 colour;
#else
    cl_float colour[4];
#endif
} brush_t;

static const char *source = "typedef struct { float opacity; float4 colour; } brush_t;\n"
                            "kernel void coat(global float4 *pixels, brush_t brush)\n"
                            "{\n"
                            "    pixels[get_global_id(0)] = brush.colour * brush.opacity;\n"
                            "}\n";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "coat");
    cl_mem pixels = env_buffer(e, 64 * sizeof(cl_float4));
    static const brush_t brush = {.opacity = 0.5f};

    OK(clSetKernelArg(kernel, 0, sizeof pixels, &pixels));
    clSetKernelArg(kernel, 1, sizeof brush, &brush); // HERE

    clReleaseMemObject(pixels);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
