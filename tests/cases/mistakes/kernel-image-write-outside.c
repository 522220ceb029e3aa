// The launch is rounded up to whole groups, and the guard tests the image's height but not its
// width.
// rule: kernel.image
// says: checker | board
#include "tests/support/case.h"

static const char *source =
    "kernel void checker(write_only image2d_t board)\n"
    "{\n"
    "    int2 at = (int2)(get_global_id(0), get_global_id(1));\n"
#ifdef FIXED
    "    if (all(at < get_image_dim(board)))\n"
#else
    "    if (at.y < get_image_height(board))\n"
#endif
    "        write_imagei(board, at, (int4)((at.x + at.y) & 1)); /* THERE */\n"
    "}\n";

/* Four signed 32-bit channels per pixel. */
static cl_mem int_image(struct env e, size_t width, size_t height, cl_int *pixels)
{
    cl_int status;
    cl_image_format format = {CL_RGBA, CL_SIGNED_INT32};
    cl_image_desc desc = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = width, .image_height = height};
    cl_mem image = clCreateImage(e.context, CL_MEM_COPY_HOST_PTR, &format, &desc, pixels, &status);
    OK(status);
    return image;
}

static cl_uint device_uint(struct env e, cl_device_info name)
{
    cl_uint value;
    OK(clGetDeviceInfo(e.device, name, sizeof value, &value, NULL));
    return value;
}

int main(void)
{
    struct env e = env_open();
    if (!(device_uint(e, CL_DEVICE_IMAGE_SUPPORT))) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    cl_int pixels[7 * 6 * 4] = {0};
    cl_kernel kernel = env_kernel(e, source, "checker");
    cl_mem board = int_image(e, 7, 6, pixels);
    OK(clSetKernelArg(kernel, 0, sizeof board, &board));
    size_t global[] = {8, 8}, local[] = {4, 4};

    clEnqueueNDRangeKernel(e.queue, kernel, 2, NULL, global, local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadImage(e.queue, board, CL_TRUE, (size_t[]){0, 0, 0}, (size_t[]){7, 6, 1}, 0, 0,
                          pixels, 0, NULL, NULL));
    for (int i = 0; i < 42; i++)
        REQUIRE(pixels[4 * i] == (i % 7 + i / 7) % 2);
#endif
    clReleaseMemObject(board);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
