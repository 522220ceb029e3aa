#include "common/capture/words.h"

const struct word access_words[] = {
    {"CL_MEM_READ_WRITE", .value = 0x1},
    {"CL_MEM_WRITE_ONLY", .value = 0x2},
    {"CL_MEM_READ_ONLY", .value = 0x4},
    {0},
};

const struct word image_type_words[] = {
    {"CL_MEM_OBJECT_IMAGE2D", .value = 0x10f1},
    {"CL_MEM_OBJECT_IMAGE3D", .value = 0x10f2},
    {"CL_MEM_OBJECT_IMAGE2D_ARRAY", .value = 0x10f3},
    {"CL_MEM_OBJECT_IMAGE1D", .value = 0x10f4},
    {"CL_MEM_OBJECT_IMAGE1D_ARRAY", .value = 0x10f5},
    {"CL_MEM_OBJECT_IMAGE1D_BUFFER", .value = 0x10f6},
    {0},
};

const struct word channel_order_words[] = {
    {"CL_R", .value = 0x10b0, .pixel.width = 1},
    {"CL_A", .value = 0x10b1, .pixel.width = 1},
    {"CL_RG", .value = 0x10b2, .pixel.width = 2},
    {"CL_RA", .value = 0x10b3, .pixel.width = 2},
    {"CL_RGB", .value = 0x10b4, .pixel.width = 3},
    {"CL_RGBA", .value = 0x10b5, .pixel.width = 4},
    {"CL_BGRA", .value = 0x10b6, .pixel.width = 4},
    {"CL_ARGB", .value = 0x10b7, .pixel.width = 4},
    {"CL_INTENSITY", .value = 0x10b8, .pixel.width = 1},
    {"CL_LUMINANCE", .value = 0x10b9, .pixel.width = 1},
    {"CL_DEPTH", .value = 0x10bd, .pixel.width = 1},
    {"CL_sRGB", .value = 0x10bf, .pixel.width = 3},
    {"CL_sRGBA", .value = 0x10c1, .pixel.width = 4},
    {"CL_sBGRA", .value = 0x10c2, .pixel.width = 4},
    {"CL_ABGR", .value = 0x10c3, .pixel.width = 4},
    {0},
};

const struct word channel_type_words[] = {
    {"CL_SNORM_INT8", .value = 0x10d0, .pixel = {SCALAR_CHAR, 0}, .is_normalized = true},
    {"CL_SNORM_INT16", .value = 0x10d1, .pixel = {SCALAR_SHORT, 0}, .is_normalized = true},
    {"CL_UNORM_INT8", .value = 0x10d2, .pixel = {SCALAR_UCHAR, 0}, .is_normalized = true},
    {"CL_UNORM_INT16", .value = 0x10d3, .pixel = {SCALAR_USHORT, 0}, .is_normalized = true},
    {"CL_UNORM_SHORT_565", .value = 0x10d4, .pixel = {SCALAR_USHORT, 1}},
    {"CL_UNORM_SHORT_555", .value = 0x10d5, .pixel = {SCALAR_USHORT, 1}},
    {"CL_UNORM_INT_101010", .value = 0x10d6, .pixel = {SCALAR_UINT, 1}},
    {"CL_SIGNED_INT8", .value = 0x10d7, .pixel = {SCALAR_CHAR, 0}},
    {"CL_SIGNED_INT16", .value = 0x10d8, .pixel = {SCALAR_SHORT, 0}},
    {"CL_SIGNED_INT32", .value = 0x10d9, .pixel = {SCALAR_INT, 0}},
    {"CL_UNSIGNED_INT8", .value = 0x10da, .pixel = {SCALAR_UCHAR, 0}},
    {"CL_UNSIGNED_INT16", .value = 0x10db, .pixel = {SCALAR_USHORT, 0}},
    {"CL_UNSIGNED_INT32", .value = 0x10dc, .pixel = {SCALAR_UINT, 0}},
    {"CL_HALF_FLOAT", .value = 0x10dd, .pixel = {SCALAR_HALF, 0}},
    {"CL_FLOAT", .value = 0x10de, .pixel = {SCALAR_FLOAT, 0}},
    {"CL_UNORM_INT_101010_2", .value = 0x10e0, .pixel = {SCALAR_UINT, 1}},
    {0},
};

const struct word addressing_words[] = {
    {"CL_ADDRESS_NONE", .value = 0x1130},
    {"CL_ADDRESS_CLAMP_TO_EDGE", .value = 0x1131},
    {"CL_ADDRESS_CLAMP", .value = 0x1132},
    {"CL_ADDRESS_REPEAT", .value = 0x1133},
    {"CL_ADDRESS_MIRRORED_REPEAT", .value = 0x1134},
    {0},
};

const struct word filter_words[] = {
    {"CL_FILTER_NEAREST", .value = 0x1140},
    {"CL_FILTER_LINEAR", .value = 0x1141},
    {0},
};

const struct word *word_with_value(const struct word *list, uint64_t value)
{
    while (list->name && list->value != value)
        list++;
    return list->name ? list : NULL;
}

const struct word *word_named(const struct word *list, const char *name)
{
    while (list->name && strcmp(list->name, name) != 0)
        list++;
    return list->name ? list : NULL;
}
