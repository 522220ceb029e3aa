// Each work-item reads its right neighbour, which the last one lacks.
// rule: kernel.image
// says: shift | line | 16
#include "tests/support/case.h"

static const char *source = "uint pixel(read_only image1d_buffer_t from, int x)\n"
                            "{\n"
                            "    return read_imageui(from, x).x; /* THERE */\n"
                            "}\n"
                            "kernel void shift(read_only image1d_buffer_t line, global uint *out)\n"
                            "{\n"
                            "    out[get_global_id(0)] = pixel(line, get_global_id(0) + 1);\n"
                            "}\n";

int main(void)
{
    struct env e = env_open();
    cl_bool has_images = CL_FALSE;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_IMAGE_SUPPORT, sizeof has_images, &has_images, NULL));
    if (!has_images) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    cl_int status;
    cl_mem storage = env_buffer(e, 128), out = env_buffer(e, 64);
    cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
    cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 16, .buffer = storage};
    cl_mem line = clCreateImage(e.context, CL_MEM_READ_ONLY, &format, &shape, NULL, &status);
    OK(status);
    cl_kernel kernel = env_kernel(e, source, "shift");
    OK(clSetKernelArg(kernel, 0, sizeof line, &line));
    OK(clSetKernelArg(kernel, 1, sizeof out, &out));
    size_t global = PICK(16, 15);

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL); // HERE

    OK(clFinish(e.queue));
    clReleaseKernel(kernel);
    clReleaseMemObject(line);
    clReleaseMemObject(storage);
    clReleaseMemObject(out);
    env_close(e);
    return 0;
}
