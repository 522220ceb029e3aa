#include "layer/source/builtin_types.h"

#include "text/text.h"

/* In the order of enum scalar. */
static const struct {
    const char *name;
    uint8_t size;
    bool is_real;
} scalars[] = {
    {"char", 1, false}, {"uchar", 1, false}, {"short", 2, false}, {"ushort", 2, false},
    {"int", 4, false},  {"uint", 4, false},  {"long", 8, false},  {"ulong", 8, false},
    {"half", 2, false}, {"float", 4, true},  {"double", 8, true},
};

/* The device decides how large these are. */
static const struct {
    const char *name;
    enum type_kind kind;
} unsized[] = {
    {"void", TYPE_VOID},           {"bool", TYPE_NUMBER},        {"_Bool", TYPE_NUMBER},
    {"size_t", TYPE_NUMBER},       {"ptrdiff_t", TYPE_NUMBER},   {"intptr_t", TYPE_NUMBER},
    {"uintptr_t", TYPE_NUMBER},    {"atomic_flag", TYPE_NUMBER}, {"sampler_t", TYPE_HANDLE},
    {"event_t", TYPE_HANDLE},      {"queue_t", TYPE_HANDLE},     {"clk_event_t", TYPE_HANDLE},
    {"reserve_id_t", TYPE_HANDLE}, {"ndrange_t", TYPE_HANDLE},
};

static bool is_image(struct span name)
{
    if (!span_take(&name, "image1d") && !span_take(&name, "image2d") &&
        !span_take(&name, "image3d"))
        return false;
    static const char *const parts[] = {"_buffer", "_array", "_msaa", "_depth"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        span_take(&name, parts[i]);
    return span_is(name, "_t");
}

/* 0 unless `suffix` is empty or a vector's width. */
static unsigned width_of(struct span suffix)
{
    static const char *const suffixes[] = {"", "2", "3", "4", "8", "16"};
    static const unsigned widths[] = {1, 2, 3, 4, 8, 16};
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        if (span_is(suffix, suffixes[i]))
            return widths[i];
    return 0;
}

struct type builtin_type(struct span name)
{
    struct span scalar = name;
    bool atomic = span_take(&scalar, "atomic_");
    for (size_t i = 0; scalar.length && i < COUNT_OF(scalars); i++) {
        struct span suffix = scalar;
        if (*scalar.start != *scalars[i].name || !span_take(&suffix, scalars[i].name))
            continue;
        unsigned width = width_of(suffix), size = scalars[i].size * (width == 3 ? 4 : width);
        if (width && (!atomic || (width == 1 && size >= 4)))
            return (struct type){size,
                                 size,
                                 TYPE_NUMBER,
                                 .dense = width != 3,
                                 .number = {SCALAR_CHAR + i, width},
                                 .real_size = scalars[i].is_real ? scalars[i].size : 0};
    }
    for (size_t i = 0; name.length && i < COUNT_OF(unsized); i++)
        if (*name.start == *unsized[i].name && span_is(name, unsized[i].name))
            return (struct type){.kind = (uint8_t)unsized[i].kind,
                                 .dense = unsized[i].kind == TYPE_NUMBER};
    return (struct type){.kind = is_image(name) ? TYPE_IMAGE : TYPE_UNKNOWN};
}

size_t builtin_type_size(const char *type_name)
{
    struct span name = span_trim(span_of(type_name ? type_name : ""));
    if (span_is(name, "unsigned") || span_is(name, "signed"))
        return 4;
    bool has_sign = span_take(&name, "unsigned ") || span_take(&name, "signed ");
    if (span_is(name, "short int") || span_is(name, "long int"))
        name.length -= strlen(" int");
    struct type type = builtin_type(name);
    return has_sign && type.real_size ? 0 : type.size;
}

struct number_type builtin_number_type(const char *type_name)
{
    struct span name = span_trim(span_of(type_name ? type_name : ""));
    name.length -= span_ends(name, "*");
    name = span_trim(name);
    bool is_unsigned = span_take(&name, "unsigned ");
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        struct span suffix = name;
        if (span_take(&suffix, scalars[i].name) && width_of(suffix))
            return (struct number_type){scalars[i].size, (uint8_t)width_of(suffix),
                                        scalars[i].is_real, is_unsigned || *name.start == 'u'};
    }
    return (struct number_type){0};
}
