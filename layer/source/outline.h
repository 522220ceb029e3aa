/* What can be read from OpenCL C source without a compiler. Every answer is either certain or
 * marked unknown: text under a condition that the reader can't decide is no evidence. */
#ifndef CLDIAG_OUTLINE_H
#define CLDIAG_OUTLINE_H

#include "layer/source/need.h"
#include "layer/source/unit.h"

struct outline_parameter {
    const char *name;
    const char *declaration; /* "global const float *in", macros expanded. */
    size_t size;         /* Of a value parameter, typedefs and structs included; 0 if unknown. */
    size_t element_size; /* 4 or 8 if it points to float or double, or their vectors; else 0. */
    bool padded_element; /* It points to a struct, union, 3-vector or unknown type. */
    bool stored;         /* Every launch stores through it, or writes it; see conditions.h. */
    bool loaded;         /* Every launch loads through it. */
    bool only_loaded;    /* Every use of it was understood, and none can store. */
    /* Of its value or of what it points to; NULL if unknown. See outlines_keep_elements. */
    const struct element *element;
    size_t real_size; /* As element_size, for a value. */
    /* Of the value, or of the elements that it points to: */
    bool computed;      /* The kernel does more with one than store it again. */
    bool copied;        /* It stores an element again, unchanged. */
    bool strided;       /* A work-item may take other elements than one of its own. */
    bool reinterpreted; /* It may take their bits for another type. */
    bool beside_bit_operations;
    bool is_count; /* If it is 0, the kernel may skip the stores and loads named above. */
};

struct outline_kernel {
    const char *name;
    const struct outline_parameter *parameters;
    size_t parameter_count;
    /* 1 + the highest constant that it gives to get_global_id, if it never asks for
     * get_work_dim, get_global_size or get_num_groups, and so can't adapt to the range; else 0. */
    unsigned dimensions;
    /* A bit for each dimension in which it can't tell work-items apart, if it reads a global id. */
    unsigned ignored_dimensions;
    bool may_mean_nan;        /* It names NaN, or makes floats from other bits. */
    bool may_follow_pointers; /* Ones that it finds in memory or makes from numbers. */
};

struct outline;

/* Before the first outline is read. */
void outlines_keep_elements(void);

/* NULL if memory ran out or the unit is past the limits on size and nesting. */
struct outline *outline_read(const struct source_unit *unit);
/* These two take NULL. An outline goes when it has been freed once more than it was shared. */
struct outline *outline_share(struct outline *outline);
void outline_free(struct outline *outline);

/* Files may change after a build, so a unit that can include any is read at once. */
void source_unit_read_now(struct source_unit *unit);
/* Whether compiling the unit again would include other text than it did then. */
bool source_unit_has_changed(const struct source_unit *unit);

/* These take NULL for an outline that knows nothing. */
const struct outline_kernel *outline_kernel(const struct outline *outline, const char *name);
/* One per extension. Uses under a test of the device's own macros are not needs. */
const struct outline_need *outline_needs(const struct outline *outline, size_t *count);

#endif
