/* The layout of a parameter's type: which numbers lie where. Bytes of no field are padding. */
#ifndef CLDIAG_ELEMENTS_H
#define CLDIAG_ELEMENTS_H

#include "text/text.h"

enum scalar {
    SCALAR_NONE,
    SCALAR_CHAR, /* Each signed type is followed by its unsigned one. */
    SCALAR_UCHAR,
    SCALAR_SHORT,
    SCALAR_USHORT,
    SCALAR_INT,
    SCALAR_UINT,
    SCALAR_LONG,
    SCALAR_ULONG,
    SCALAR_HALF,
    SCALAR_FLOAT,
    SCALAR_DOUBLE,
    SCALAR_COUNT
};

struct scalar_entry {
    const char *name;
    uint8_t size;
    bool is_signed, is_real;
};
extern const struct scalar_entry scalar_table[SCALAR_COUNT];

enum { MOST_FIELDS = 256 };

/* So many scalars back to back. */
struct field {
    char name[52]; /* ".position.x", or empty for a type that is no struct. */
    enum scalar scalar;
    uint32_t offset, count;
};

struct element {
    size_t size;
    size_t field_count;
    struct field fields[];
};

static inline size_t element_bytes(size_t field_count)
{
    return sizeof(struct element) + field_count * sizeof(struct field);
}

/* A scalar or a vector. A width of 0 is neither. */
struct vector_type {
    enum scalar scalar;
    unsigned width;
};

/* Of "float4", "unsigned int" or "uchar*", as drivers name types. Takes NULL. */
struct vector_type vector_type_named(const char *name);

static inline size_t vector_type_size(struct vector_type type)
{
    return (size_t)scalar_table[type.scalar].size * (type.width == 3 ? 4 : type.width);
}

/* `element` has room for one field. */
void element_set_number(struct element *element, struct vector_type type);

/* An integer's bits, extended by its sign. */
uint64_t scalar_bits(enum scalar scalar, const unsigned char *bytes);
double scalar_value(enum scalar scalar, const unsigned char *bytes);
/* With the fewest digits that tell it from its neighbours, and a point in any locale. */
void text_add_scalar(struct text *text, enum scalar scalar, const unsigned char *bytes);

#endif
