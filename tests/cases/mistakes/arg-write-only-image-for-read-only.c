// An image is created CL_MEM_WRITE_ONLY because the host only writes it, and the kernel reads it.
// rule: arg.access
// says: photo | read_only | CL_MEM_WRITE_ONLY
#include "tests/support/case.h"

static const char *source = "kernel void top_row(read_only image2d_t photo, global float4 *row)\n"
                            "{\n"
                            "    int x = get_global_id(0);\n"
                            "    row[x] = read_imagef(photo, (int2)(x, 0));\n"
                            "}\n";

int main(void)
{
    struct env e = env_open();
    cl_bool images;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_IMAGE_SUPPORT, sizeof images, &images, NULL));
    SKIP_UNLESS(images);
    cl_kernel kernel = env_kernel(e, source, "top_row");
    static cl_uchar pixels[16 * 16 * 4];
    cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 16, .image_height = 16};
    cl_mem_flags flags = PICK(CL_MEM_WRITE_ONLY, CL_MEM_READ_ONLY) | CL_MEM_COPY_HOST_PTR;
    cl_int status;
    cl_mem photo = clCreateImage(e.context, flags, &format, &shape, pixels, &status);
    OK(status);

    clSetKernelArg(kernel, 0, sizeof photo, &photo); // HERE

    clReleaseMemObject(photo);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
