#include "layer/base/region.h"

#include <stdint.h>

static size_t offset_of(size_t x, size_t y, size_t z, size_t row_pitch, size_t slice_pitch)
{
    return add_sizes(x, add_sizes(multiply_sizes(y, row_pitch), multiply_sizes(z, slice_pitch)));
}

bool region_box(struct region *region, size_t base, const size_t origin[3], const size_t extent[3],
                size_t row_pitch, size_t slice_pitch)
{
    row_pitch = row_pitch ? row_pitch : extent[0];
    slice_pitch = slice_pitch ? slice_pitch : multiply_sizes(row_pitch, extent[1]);
    size_t start =
        add_sizes(base, offset_of(origin[0], origin[1], origin[2], row_pitch, slice_pitch));
    size_t span = offset_of(extent[0], extent[1] - 1, extent[2] - 1, row_pitch, slice_pitch);
    *region = (struct region){.start = start, .end = add_sizes(start, span)};
    if (region->end == SIZE_MAX)
        return false;
    if (span > multiply_sizes(extent[0], multiply_sizes(extent[1], extent[2]))) {
        region->width = extent[0];
        region->rows = extent[1];
        region->row_pitch = row_pitch;
        region->slice_pitch = larger(slice_pitch, row_pitch * (extent[1] - 1) + extent[0]);
    }
    return true;
}

static size_t row_count(const struct region *region)
{
    if (!region->rows)
        return 1;
    return region->rows * ((region->end - region->start - 1) / region->slice_pitch + 1);
}

size_t region_bytes(const struct region *region)
{
    return region->rows ? region->width * row_count(region) : region->end - region->start;
}

/* What is left of the first row that ends after `position`. Empty if there is none. */
static struct region row_from(const struct region *region, size_t position)
{
    position = larger(position, region->start);
    if (position >= region->end)
        return region_range(region->end, 0);
    if (!region->rows)
        return region_range(position, region->end - position);
    size_t slice = (position - region->start) / region->slice_pitch;
    size_t in_slice = (position - region->start) % region->slice_pitch;
    size_t row = in_slice / region->row_pitch + (in_slice % region->row_pitch >= region->width);
    if (row >= region->rows) {
        slice++;
        row = 0;
    }
    size_t start = region->start + slice * region->slice_pitch + row * region->row_pitch;
    return (struct region){.start = larger(start, position), .end = start + region->width};
}

bool region_next_row(const struct region *region, struct region *row)
{
    *row = row_from(region, row->end);
    return row->start < row->end;
}

static size_t common_divisor(size_t a, size_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* Whether runs that start a multiple of `period` after each region's start can never meet. */
static bool are_out_of_step(const struct region *a, size_t a_run, const struct region *b,
                            size_t b_run, size_t period)
{
    if (!period)
        return false;
    size_t a_phase = a->start % period, b_phase = b->start % period;
    size_t lead = b_phase >= a_phase ? b_phase - a_phase : period - (a_phase - b_phase);
    return lead >= a_run && period - lead >= b_run;
}

static size_t slice_bytes(const struct region *region)
{
    return region->row_pitch * (region->rows - 1) + region->width;
}

/* 0 if there is one slice. */
static size_t slice_step(const struct region *region)
{
    return region->end - region->start > slice_bytes(region) ? region->slice_pitch : 0;
}

/* Tells apart the columns, and the bands of rows, of one array without walking along them. */
static bool are_side_by_side(const struct region *a, const struct region *b)
{
    size_t slices = common_divisor(slice_step(a), slice_step(b));
    size_t rows = common_divisor(a->rows > 1 ? a->row_pitch : 0, b->rows > 1 ? b->row_pitch : 0);
    return are_out_of_step(a, a->width, b, b->width, common_divisor(rows, slices)) ||
           are_out_of_step(a, slice_bytes(a), b, slice_bytes(b), slices);
}

bool regions_overlap(const struct region *a, const struct region *b)
{
    if (a->end <= b->start || b->end <= a->start || (a->rows && b->rows && are_side_by_side(a, b)))
        return false;
    /* Each skips to where the other's row starts, until two rows meet. */
    for (size_t position = 0;;) {
        struct region in_a = row_from(a, position), in_b = row_from(b, in_a.start);
        if (in_a.start == in_a.end || in_b.start == in_b.end)
            return false;
        if (in_b.start < in_a.end)
            return true;
        position = in_b.start;
    }
}
