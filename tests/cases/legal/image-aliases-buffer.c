/* An image that was never written itself is read through the buffer it aliases, and a 2D image is
 * written with a padded pitch. */
#include "tests/support/case.h"

static const char *source =
    "kernel void k(read_only image1d_buffer_t line, read_only image2d_t plane, sampler_t s, global "
    "uint *out)\n"
    "{ *out = read_imageui(line, 15).w + read_imageui(plane, s, (int2)(1, 1)).x; }\n";

int main(void)
{
    struct env e = env_open();
    cl_bool images = CL_FALSE;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_IMAGE_SUPPORT, sizeof images, &images, NULL));
    if (!images) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    cl_int status;
    cl_uchar bytes[64];
    for (int i = 0; i < 64; i++)
        bytes[i] = i;
    cl_mem storage = clCreateBuffer(e.context, 0, sizeof bytes, NULL, &status);
    OK(status);
    cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
    cl_image_desc line_shape = {
        .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 16, .buffer = storage};
    cl_mem line = clCreateImage(e.context, CL_MEM_READ_ONLY, &format, &line_shape, NULL, &status);
    OK(status);
    OK(clEnqueueWriteBuffer(e.queue, storage, CL_TRUE, 0, sizeof bytes, bytes, 0, NULL, NULL));

    /* Depth and array size mean nothing for a 2D image. */
    cl_image_desc plane_shape = {.image_type = CL_MEM_OBJECT_IMAGE2D,
                                 .image_width = 2,
                                 .image_height = 2,
                                 .image_depth = 99,
                                 .image_array_size = 99};
    cl_mem plane = clCreateImage(e.context, CL_MEM_READ_ONLY, &format, &plane_shape, NULL, &status);
    OK(status);
    /* CL_MEM_READ_ONLY restricts kernels, not commands. */
    size_t origin[3] = {0, 0, 0}, region[3] = {2, 2, 1};
    OK(clEnqueueWriteImage(e.queue, plane, CL_TRUE, origin, region, 32, 0, bytes, 0, NULL, NULL));

    cl_sampler sampler =
        clCreateSampler(e.context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, &status);
    OK(status);
    cl_kernel kernel = env_kernel(e, source, "k");
    cl_mem out = env_buffer(e, 4);
    cl_uint result = 0;
    OK(clSetKernelArg(kernel, 0, sizeof line, &line));
    OK(clSetKernelArg(kernel, 1, sizeof plane, &plane));
    OK(clSetKernelArg(kernel, 2, sizeof sampler, &sampler));
    OK(clSetKernelArg(kernel, 3, sizeof out, &out));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 63 + 36);

    cl_uchar pixel[4];
    size_t last[3] = {15, 0, 0}, one[3] = {1, 1, 1};
    OK(clEnqueueReadImage(e.queue, line, CL_TRUE, last, one, 0, 0, pixel, 0, NULL, NULL));
    REQUIRE(pixel[0] == 60);
    OK(clReleaseKernel(kernel));
    OK(clReleaseSampler(sampler));
    OK(clReleaseMemObject(out));
    OK(clReleaseMemObject(plane));
    OK(clReleaseMemObject(storage));
    OK(clReleaseMemObject(line));
    env_close(e);
    return 0;
}
