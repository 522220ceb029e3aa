/* A box of bytes in a linear space: a range, a rectangle, or an image region. */
#ifndef CLDIAG_REGION_H
#define CLDIAG_REGION_H

#include <stdbool.h>
#include <stddef.h>

/* Rows and slices ascend without overlapping, and the end does not wrap around. */
struct region {
    size_t start;
    size_t end; /* Past the last byte. */
    size_t width;
    size_t rows; /* 0 for a plain range, which uses nothing but `start` and `end`. */
    size_t row_pitch;
    size_t slice_pitch;
};

static inline struct region region_range(size_t start, size_t size)
{
    return (struct region){.start = start, .end = start + size};
}

/* `origin[0]` and `extent[0]` are in bytes. A pitch of 0 means packed. False on overflow. */
bool region_box(struct region *region, size_t base, const size_t origin[3], const size_t extent[3],
                size_t row_pitch, size_t slice_pitch);
size_t region_bytes(const struct region *region);
/* Moves `row` to the next run of bytes. Start with all zeros. */
bool region_next_row(const struct region *region, struct region *row);
bool regions_overlap(const struct region *a, const struct region *b);

/* May miss that one box covers another, never the other way round. */
static inline bool region_covers(const struct region *outer, const struct region *inner)
{
    if (!outer->rows)
        return outer->start <= inner->start && inner->end <= outer->end;
    return outer->start == inner->start && outer->end == inner->end &&
           outer->width == inner->width && outer->rows == inner->rows &&
           outer->row_pitch == inner->row_pitch && outer->slice_pitch == inner->slice_pitch;
}

/* Arithmetic that sticks at SIZE_MAX. */
static inline size_t add_sizes(size_t a, size_t b)
{
    size_t sum;
    return __builtin_add_overflow(a, b, &sum) ? (size_t)-1 : sum;
}

static inline size_t multiply_sizes(size_t a, size_t b)
{
    size_t product;
    return __builtin_mul_overflow(a, b, &product) ? (size_t)-1 : product;
}

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

#endif
