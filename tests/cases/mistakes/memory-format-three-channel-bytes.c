// An image is created with three 8-bit channels, a format that the device does not list.
// rule: memory.format
// says: CL_RGB | CL_UNORM_INT8
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_bool images;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_IMAGE_SUPPORT, sizeof images, &images, NULL));
    SKIP_UNLESS(images);
    cl_image_format known[512];
    cl_uint count;
    OK(clGetSupportedImageFormats(e.context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 512, known,
                                  &count));
    for (cl_uint i = 0; i < count && i < 512; i++)
        SKIP_UNLESS(known[i].image_channel_order != CL_RGB ||
                    known[i].image_channel_data_type != CL_UNORM_INT8);
    cl_image_format format = {PICK(CL_RGB, CL_RGBA), CL_UNORM_INT8};
    cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 32, .image_height = 20};

    cl_mem photo = clCreateImage(e.context, CL_MEM_READ_ONLY, &format, &shape, NULL, NULL); // HERE

    REQUIRE(PICK(1, photo != NULL));
    if (photo)
        clReleaseMemObject(photo);
    env_close(e);
    return 0;
}
