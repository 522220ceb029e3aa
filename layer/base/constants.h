/* The names of OpenCL's constants and the types of its queries, made from the API's description. */
#ifndef CLDIAG_CONSTANTS_H
#define CLDIAG_CONSTANTS_H

#include "common/catalogue.h"
#include "layer/base/generated/forms.h"
#include "layer/base/opencl.h"

/* Nearly all of the core's enumerators lie in this range. No two share a value. */
enum { FIRST_CONSTANT = 0x900, CONSTANT_RANGE = 0xa00 };

struct constant {
    const char *name;
    const char *type; /* This and the rest are for the name of a query or of a property. */
    uint32_t value;
    uint16_t function; /* The core function that answers it, or API_NONE. */
    uint8_t form;      /* Of its value, or of each element. */
    uint8_t size;      /* Of the value, or of each element. */
    bool is_array;
};

struct named_value {
    const char *name;
    int64_t value;
};

/* The names of one form's values. They are bits where `is_flags`. */
struct value_names {
    const struct named_value *items;
    size_t count;
    bool is_flags;
};

/* Sorted by value. */
extern const struct constant constants[];
extern const size_t constant_count;
extern const struct value_names value_names[FORM_COUNT];
/* The size of each core query's scalar answer, by `name - FIRST_CONSTANT`; else 0. */
extern const uint8_t scalar_query_sizes[CONSTANT_RANGE];

const struct constant *constant_with_value(uint64_t value);

/* A short string returned by value, which lasts to the end of the expression. */
struct label {
    char text[160];
};

/* By name where there is one, else in hexadecimal. Flags are joined with `|`. */
void text_add_named(struct text *text, enum form form, uint64_t value);
OUT_OF_LINE struct label named_label(enum form form, uint64_t value);
#define NAMED(form, value) (named_label((form), (value)).text)
/* "64 x 32" */
OUT_OF_LINE struct label sizes_label(const size_t *sizes, size_t count);
#define SIZES(sizes, count) (sizes_label((sizes), (count)).text)

#endif
