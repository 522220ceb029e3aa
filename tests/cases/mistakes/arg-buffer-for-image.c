// A buffer is passed for an image2d_t parameter.
// rule: arg.kind
// says: canvas | image2d_t | buffer
#include "tests/support/case.h"

static const char *source =
    "kernel void whiten(write_only image2d_t canvas)\n"
    "{\n"
    "    write_imagef(canvas, (int2)(get_global_id(0), get_global_id(1)), (float4)(1));\n"
    "}\n";

int main(void)
{
    struct env e = env_open();
    cl_bool images;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_IMAGE_SUPPORT, sizeof images, &images, NULL));
    SKIP_UNLESS(images);
    cl_kernel kernel = env_kernel(e, source, "whiten");
#ifdef FIXED
    cl_int status;
    cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 16, .image_height = 16};
    cl_mem canvas = clCreateImage(e.context, CL_MEM_WRITE_ONLY, &format, &shape, NULL, &status);
    OK(status);
#else
    cl_mem canvas = env_buffer(e, 16 * 16 * 4);
#endif

    clSetKernelArg(kernel, 0, sizeof canvas, &canvas); // HERE

    clReleaseMemObject(canvas);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
