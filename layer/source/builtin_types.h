/* The types that OpenCL C names itself. */
#ifndef CLDIAG_SOURCE_BUILTIN_TYPES_H
#define CLDIAG_SOURCE_BUILTIN_TYPES_H

#include "common/span.h"
#include "layer/source/type.h"

/* TYPE_UNKNOWN if `name` is none. */
struct type builtin_type(struct span name);

/* The size of a built-in scalar or vector type by the name that drivers give it, or 0. */
size_t builtin_type_size(const char *type_name);

/* A built-in scalar or vector type. */
struct number_type {
    uint8_t size; /* Of one lane. */
    uint8_t lanes;
    bool is_real, is_unsigned;
};

/* The same for the type, or for what it points to; zeros if that is none. Takes NULL. */
struct number_type builtin_number_type(const char *type_name);

#endif
