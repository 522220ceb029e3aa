// Making images and samplers, and every command on an image.
#include "table.h"

#define ZERO XYZ(0, 0, 0)
#define ONE XYZ(1, 1, 1)

static cl_mem picture, line, volume, layers, hidden, bytes;

static cl_mem make(cl_mem_flags flags, cl_image_desc description, void *pointer)
{
    return clCreateImage(ctx, flags, &rgba, &description, pointer, &err);
}

static cl_mem with_format(cl_channel_order order, cl_channel_type type)
{
    cl_image_desc description = flat(4, 4);
    return clCreateImage(ctx, 0, &(cl_image_format){order, type}, &description, NULL, &err);
}

static cl_mem with_pitch(size_t row, size_t slice, void *pointer)
{
    cl_image_desc description = shape(CL_MEM_OBJECT_IMAGE3D, 10, 4, 2, 0);
    description.image_row_pitch = row;
    description.image_slice_pitch = slice;
    return make(pointer ? CL_MEM_COPY_HOST_PTR : 0, description, pointer);
}

static cl_mem over(cl_mem buffer, cl_mem_flags flags, size_t width)
{
    cl_image_desc description = shape(CL_MEM_OBJECT_IMAGE1D_BUFFER, width, 0, 0, 0);
    description.buffer = buffer;
    return make(flags, description, NULL);
}

static void creation(void)
{
    size_t wide = device_number(CL_DEVICE_IMAGE2D_MAX_WIDTH);
    size_t high = device_number(CL_DEVICE_IMAGE2D_MAX_HEIGHT);
    size_t deep = device_number(CL_DEVICE_IMAGE3D_MAX_DEPTH);
    size_t many = device_number(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE);
    cl_image_desc small = flat(4, 4), mipmapped = small;
    mipmapped.num_samples = 2;
    GOOD(make(0, flat(wide, 1), NULL));
    BAD("memory.size", say("%zu|%zu|CL_DEVICE_IMAGE2D_MAX_WIDTH", wide, wide + 1),
        make(0, flat(wide + 1, 1), NULL));
    BAD("memory.size", "CL_DEVICE_IMAGE2D_MAX_HEIGHT", make(0, flat(1, high + 1), NULL));
    BAD("memory.size", "CL_DEVICE_IMAGE3D_MAX_DEPTH",
        make(0, shape(CL_MEM_OBJECT_IMAGE3D, 1, 1, deep + 1, 0), NULL));
    GOOD(make(0, shape(CL_MEM_OBJECT_IMAGE1D_ARRAY, 1, 0, 0, many), NULL));
    BAD("memory.size", "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
        make(0, shape(CL_MEM_OBJECT_IMAGE1D_ARRAY, 1, 0, 0, many + 1), NULL));
    BAD("memory.size|memory.format", "image_height|0", make(0, flat(4, 0), NULL));
    /* Fields that the type does not use may hold anything. */
    GOOD(make(0, shape(CL_MEM_OBJECT_IMAGE2D, 4, 4, 1, 1), NULL));
    BAD("memory.format|api.parameter", "image_type",
        make(0, shape(CL_MEM_OBJECT_BUFFER, 4, 4, 0, 0), NULL));
    BAD("memory.format|api.parameter", "num_samples", make(0, mipmapped, NULL));
    BAD("memory.flags", "CL_MEM_READ_ONLY|CL_MEM_WRITE_ONLY",
        make(CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, small, NULL));
    BAD("memory.flags", "host_ptr", make(CL_MEM_USE_HOST_PTR, small, NULL));
    BAD("memory.flags", "host_ptr", make(0, small, host));
    BAD("memory.format|api.parameter", "image_format",
        clCreateImage(ctx, 0, NULL, &small, NULL, &err));
    BAD("memory.format|api.parameter", "image_desc",
        clCreateImage(ctx, 0, &rgba, NULL, NULL, &err));
    REFUSED("api.parameter", "properties",
            clCreateImageWithProperties(ctx, LIST(cl_mem_properties, 0x7777, 1, 0), 0, &rgba,
                                        &small, NULL, &err));

    GOOD(with_format(CL_RGBA, CL_FLOAT));
    BAD("memory.format", "image_format/image_channel_order", with_format(CL_FLOAT, CL_RGBA));
    BAD("memory.format", "image_format/image_channel_data_type", with_format(CL_RGBA, 0));
    BAD("memory.format", "CL_RGB|CL_FLOAT", with_format(CL_RGB, CL_FLOAT));
    BAD("memory.format", "CL_RGBA|CL_UNORM_SHORT_565", with_format(CL_RGBA, CL_UNORM_SHORT_565));
    BAD("memory.format", "CL_INTENSITY|CL_SIGNED_INT8", with_format(CL_INTENSITY, CL_SIGNED_INT8));

    GOOD(with_pitch(40, 160, host));
    GOOD(with_pitch(44, 220, host));
    BAD("memory.format", "image_row_pitch|10|40", with_pitch(10, 0, host));
    BAD("memory.format", "image_row_pitch|42", with_pitch(42, 0, host));
    BAD("memory.format", "image_slice_pitch|120|160", with_pitch(40, 120, host));
    BAD("memory.format", "image_slice_pitch|170", with_pitch(40, 170, host));
    BAD("memory.format", "image_row_pitch|host_ptr", with_pitch(40, 0, NULL));

    GOOD(over(bytes, 0, 64));
    BAD("memory.size|memory.bounds|memory.format", "260|256", over(bytes, 0, 65));
    BAD("memory.flags", "CL_MEM_READ_ONLY",
        over(new_buffer(CL_MEM_READ_ONLY, 64), CL_MEM_READ_WRITE, 4));
    BAD("memory.flags", "CL_MEM_ALLOC_HOST_PTR", over(bytes, CL_MEM_ALLOC_HOST_PTR, 4));
    BAD("memory.format|object.invalid", "buffer/mem_object", over(NULL, 0, 4));

    GOOD(clCreateImage2D(ctx, 0, &rgba, 4, 4, 0, NULL, &err));
    BAD("memory.size|memory.format", "image_width|0",
        clCreateImage2D(ctx, 0, &rgba, 0, 4, 0, NULL, &err));
    BAD("memory.format", "image_row_pitch|4|16",
        clCreateImage2D(ctx, CL_MEM_COPY_HOST_PTR, &rgba, 4, 4, 4, host, &err));
    GOOD(clCreateImage3D(ctx, 0, &rgba, 4, 4, 2, 0, 0, NULL, &err));
    BAD("memory.size|memory.format", "image_depth|1",
        clCreateImage3D(ctx, 0, &rgba, 4, 4, 1, 0, 0, NULL, &err));

    cl_uint count;
    cl_image_format format;
    GOOD(clGetSupportedImageFormats(ctx, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 0, NULL, &count));
    BAD("api.parameter", "num_entries",
        clGetSupportedImageFormats(ctx, 0, CL_MEM_OBJECT_IMAGE2D, 0, &format, NULL));
    BAD("api.parameter|memory.format", "image_type",
        clGetSupportedImageFormats(ctx, 0, CL_MEM_OBJECT_BUFFER, 0, NULL, &count));
    BAD("api.parameter|memory.flags", "flags/CL_MEM_READ_ONLY",
        clGetSupportedImageFormats(ctx, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, CL_MEM_OBJECT_IMAGE2D,
                                   0, NULL, &count));
}

static cl_int get(cl_mem image, const size_t *origin, const size_t *region, size_t row,
                  size_t slice)
{
    return clEnqueueReadImage(q, image, CL_TRUE, origin, region, row, slice, host, NO_EVENTS);
}

static void reads_and_writes(void)
{
    GOOD(get(picture, XYZ(19, 9, 0), ONE, 0, 0));
    BAD("memory.bounds", "20|image#1", get(picture, XYZ(19, 0, 0), XYZ(2, 1, 1), 0, 0));
    BAD("memory.bounds", "11|10", get(picture, ZERO, XYZ(20, 11, 1), 0, 0));
    BAD("memory.bounds", "20", get(picture, XYZ(SIZE_MAX, 0, 0), XYZ(2, 1, 1), 0, 0));
    BAD("memory.bounds|api.parameter", "origin[2]", get(picture, XYZ(0, 0, 1), ONE, 0, 0));
    BAD("memory.bounds|api.parameter|memory.size", "region[2]",
        get(picture, ZERO, XYZ(4, 4, 0), 0, 0));
    BAD("memory.bounds|api.parameter", "region[1]", get(line, ZERO, XYZ(4, 2, 1), 0, 0));
    GOOD(get(volume, XYZ(0, 0, 2), XYZ(4, 4, 1), 16, 64));
    BAD("memory.bounds", "3", get(volume, XYZ(0, 0, 2), XYZ(4, 4, 2), 0, 0));
    GOOD(get(layers, XYZ(0, 4, 0), XYZ(8, 1, 1), 0, 0));
    BAD("memory.bounds", "5", get(layers, XYZ(0, 5, 0), XYZ(8, 1, 1), 0, 0));
    BAD("api.parameter", "origin", get(picture, NULL, ONE, 0, 0));
    BAD("api.parameter", "region", get(picture, ZERO, NULL, 0, 0));
    GOOD(get(picture, ZERO, XYZ(20, 10, 1), 80, 0));
    BAD("memory.format", "row_pitch|20|80", get(picture, ZERO, XYZ(20, 10, 1), 20, 0));
    BAD("memory.format|api.parameter", "slice_pitch|800",
        get(picture, ZERO, XYZ(20, 10, 1), 80, 800));
    BAD("memory.format", "slice_pitch|48|64", get(volume, ZERO, XYZ(4, 4, 2), 16, 48));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS", get(hidden, ZERO, ONE, 0, 0));
    BAD("object.invalid", "image|buffer#1", get(bytes, ZERO, ONE, 0, 0));
    BAD("object.invalid", "buffer|image#1",
        clEnqueueReadBuffer(q, picture, CL_TRUE, 0, 4, host, NO_EVENTS));
    GOOD(clEnqueueWriteImage(q, picture, CL_TRUE, ZERO, XYZ(20, 10, 1), 0, 0, host, NO_EVENTS));
    BAD("api.parameter", "ptr",
        clEnqueueWriteImage(q, picture, CL_TRUE, ZERO, ONE, 0, 0, NULL, NO_EVENTS));
    BAD("memory.format", "input_row_pitch|3",
        clEnqueueWriteImage(q, picture, CL_TRUE, ZERO, ONE, 3, 0, host, NO_EVENTS));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS",
        clEnqueueWriteImage(q, hidden, CL_TRUE, ZERO, ONE, 0, 0, host, NO_EVENTS));
    GOOD(clEnqueueFillImage(q, hidden, host, ZERO, XYZ(4, 4, 1), NO_EVENTS));
    BAD("memory.bounds", "5|4", clEnqueueFillImage(q, hidden, host, ZERO, XYZ(5, 4, 1), NO_EVENTS));
    BAD("api.parameter", "fill_color", clEnqueueFillImage(q, picture, NULL, ZERO, ONE, NO_EVENTS));
}

static void copies(void)
{
    cl_mem floats = own_memory(with_format(CL_RGBA, CL_FLOAT)),
           view = own_memory(over(bytes, 0, 64));
    GOOD(clEnqueueCopyImage(q, picture, volume, ZERO, XYZ(0, 0, 2), XYZ(4, 4, 1), NO_EVENTS));
    BAD("memory.bounds", "image#3",
        clEnqueueCopyImage(q, picture, volume, ZERO, ZERO, XYZ(5, 4, 1), NO_EVENTS));
    BAD("memory.bounds", "image#1",
        clEnqueueCopyImage(q, picture, volume, XYZ(17, 0, 0), ZERO, XYZ(4, 4, 1), NO_EVENTS));
    BAD("memory.format", "CL_UNORM_INT8|CL_FLOAT",
        clEnqueueCopyImage(q, picture, floats, ZERO, ZERO, ONE, NO_EVENTS));
    GOOD(clEnqueueCopyImage(q, picture, picture, ZERO, XYZ(10, 0, 0), XYZ(10, 10, 1), NO_EVENTS));
    BAD("memory.overlap", "image#1",
        clEnqueueCopyImage(q, picture, picture, ZERO, XYZ(9, 0, 0), XYZ(10, 10, 1), NO_EVENTS));
    BAD("api.parameter", "src_origin",
        clEnqueueCopyImage(q, picture, volume, NULL, ZERO, ONE, NO_EVENTS));
    GOOD(clEnqueueCopyImageToBuffer(q, picture, bytes, ZERO, XYZ(8, 7, 1), 32, NO_EVENTS));
    BAD("memory.bounds", "224|36|256",
        clEnqueueCopyImageToBuffer(q, picture, bytes, ZERO, XYZ(8, 7, 1), 36, NO_EVENTS));
    BAD("memory.bounds", "21|20",
        clEnqueueCopyImageToBuffer(q, picture, bytes, ZERO, XYZ(21, 1, 1), 0, NO_EVENTS));
    BAD("memory.overlap|object.invalid|api.parameter", "buffer#1",
        clEnqueueCopyImageToBuffer(q, view, bytes, ZERO, ONE, 128, NO_EVENTS));
    GOOD(clEnqueueCopyBufferToImage(q, bytes, picture, 0, ZERO, XYZ(8, 8, 1), NO_EVENTS));
    BAD("memory.bounds", "288|256",
        clEnqueueCopyBufferToImage(q, bytes, picture, 0, ZERO, XYZ(9, 8, 1), NO_EVENTS));
    BAD("memory.bounds", "10",
        clEnqueueCopyBufferToImage(q, bytes, picture, 0, XYZ(0, 10, 0), ONE, NO_EVENTS));
    BAD("memory.overlap|object.invalid|api.parameter", "buffer#1",
        clEnqueueCopyBufferToImage(q, bytes, view, 128, ZERO, ONE, NO_EVENTS));
}

static cl_int map(cl_mem image, const size_t *region, size_t *row, size_t *slice)
{
    return unmap(image, clEnqueueMapImage(q, image, CL_TRUE, CL_MAP_READ, ZERO, region, row, slice,
                                          NO_EVENTS, &err));
}

static void maps(void)
{
    size_t row, slice;
    GOOD(map(picture, XYZ(20, 10, 1), &row, NULL));
    GOOD(map(volume, XYZ(4, 4, 3), &row, &slice));
    BAD("memory.bounds", "21|20", map(picture, XYZ(21, 10, 1), &row, NULL));
    BAD("api.parameter", "image_row_pitch", map(picture, ONE, NULL, NULL));
    BAD("api.parameter", "image_slice_pitch", map(volume, ONE, &row, NULL));
    BAD("api.parameter", "image_slice_pitch", map(layers, ONE, &row, NULL));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS", map(hidden, ONE, &row, NULL));
}

#define SAMPLER(...)                                                                               \
    clCreateSamplerWithProperties(ctx, LIST(cl_sampler_properties, __VA_ARGS__), &err)

static void samplers(void)
{
    enum { FILTER = CL_SAMPLER_FILTER_MODE };
    GOOD(clCreateSampler(ctx, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR, &err));
    BAD("api.parameter", "addressing_mode",
        clCreateSampler(ctx, CL_TRUE, CL_FILTER_LINEAR, CL_FILTER_LINEAR, &err));
    BAD("api.parameter", "filter_mode", clCreateSampler(ctx, CL_TRUE, CL_ADDRESS_NONE, 0, &err));
    EITHER("api.parameter", "CL_ADDRESS_REPEAT",
           clCreateSampler(ctx, CL_FALSE, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR, &err));
    GOOD(SAMPLER(FILTER, CL_FILTER_LINEAR, 0));
    REFUSED("api.parameter", "sampler_properties", SAMPLER(0x7777, 1, 0));
    BAD("api.parameter", "CL_SAMPLER_FILTER_MODE/filter_mode", SAMPLER(FILTER, 7, 0));
    BAD("api.parameter", "CL_SAMPLER_FILTER_MODE",
        SAMPLER(FILTER, CL_FILTER_LINEAR, FILTER, CL_FILTER_LINEAR, 0));
}

int main(void)
{
    table_open();
    SKIP_UNLESS(device_number(CL_DEVICE_IMAGE_SUPPORT));
    bytes = new_buffer(0, 256);
    picture = new_image(0, flat(20, 10));
    line = new_image(0, shape(CL_MEM_OBJECT_IMAGE1D, 8, 0, 0, 0));
    volume = new_image(0, shape(CL_MEM_OBJECT_IMAGE3D, 4, 4, 3, 0));
    layers = new_image(0, shape(CL_MEM_OBJECT_IMAGE1D_ARRAY, 8, 0, 0, 5));
    hidden = new_image(CL_MEM_HOST_NO_ACCESS, flat(4, 4));
    creation();
    reads_and_writes();
    copies();
    maps();
    samplers();
    return table_close();
}
