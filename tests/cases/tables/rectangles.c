// Rectangular reads, writes and copies of buffers.
#include "table.h"

#define ZERO XYZ(0, 0, 0)

static cl_mem grid, copy;

static cl_int get(const size_t *origin, const size_t *region, size_t row, size_t slice)
{
    return clEnqueueReadBufferRect(q, grid, CL_TRUE, origin, ZERO, region, row, slice, 0, 0, host,
                                   NO_EVENTS);
}

static cl_int put(cl_mem buffer, const size_t *host_origin, size_t row, size_t slice, void *from)
{
    return clEnqueueWriteBufferRect(q, buffer, CL_TRUE, ZERO, host_origin, XYZ(10, 4, 2), 0, 0, row,
                                    slice, from, NO_EVENTS);
}

static cl_int shift(const size_t *from, const size_t *to, const size_t *region)
{
    return clEnqueueCopyBufferRect(q, grid, grid, from, to, region, 10, 100, 10, 100, NO_EVENTS);
}

static cl_int across(cl_mem to, size_t src_row, size_t src_slice, size_t dst_row, size_t dst_slice)
{
    return clEnqueueCopyBufferRect(q, grid, to, XYZ(0, 0, 4), ZERO, XYZ(5, 4, 2), src_row,
                                   src_slice, dst_row, dst_slice, NO_EVENTS);
}

int main(void)
{
    table_open();
    grid = new_buffer(0, 1000);
    copy = new_buffer(0, 200);
    cl_mem hidden = new_buffer(CL_MEM_HOST_NO_ACCESS, 200);

    GOOD(get(ZERO, XYZ(10, 10, 10), 0, 0));
    GOOD(get(XYZ(5, 9, 9), XYZ(5, 1, 1), 10, 100));
    /* The last row need not be followed by a whole pitch. */
    GOOD(get(ZERO, XYZ(100, 4, 1), 300, 0));
    BAD("memory.bounds", "1000", get(ZERO, XYZ(101, 4, 1), 300, 0));
    BAD("memory.bounds", "1000", get(XYZ(6, 9, 9), XYZ(5, 1, 1), 10, 100));
    BAD("memory.bounds", "1000", get(ZERO, XYZ(10, 10, 11), 0, 0));
    BAD("memory.bounds", "buffer_origin", get(XYZ(0, (size_t)1 << 60, 0), XYZ(1, 1, 1), 16, 0));
    BAD("api.parameter", "buffer_origin", get(NULL, XYZ(1, 1, 1), 0, 0));
    BAD("api.parameter", "region", get(ZERO, NULL, 0, 0));
    BAD("api.parameter|memory.size|memory.bounds", "region[2]", get(ZERO, XYZ(10, 10, 0), 0, 0));
    BAD("memory.format|api.parameter", "buffer_row_pitch|9|10", get(ZERO, XYZ(10, 2, 1), 9, 0));
    BAD("memory.format|api.parameter", "buffer_slice_pitch|30|4/40",
        get(ZERO, XYZ(10, 4, 2), 10, 30));
    BAD("memory.format|api.parameter", "buffer_slice_pitch|45|10",
        get(ZERO, XYZ(10, 4, 2), 10, 45));

    GOOD(put(grid, XYZ(3, 2, 1), 10, 40, host));
    BAD("api.parameter", "host_origin", put(grid, NULL, 0, 0, host));
    BAD("api.parameter", "ptr", put(grid, ZERO, 0, 0, NULL));
    BAD("memory.format|api.parameter", "host_row_pitch|9|10", put(grid, ZERO, 9, 0, host));
    BAD("memory.format|api.parameter", "host_slice_pitch|30|4/40", put(grid, ZERO, 10, 30, host));
    BAD("memory.format|api.parameter", "host_slice_pitch|45", put(grid, ZERO, 10, 45, host));
    BAD("memory.flags", "CL_MEM_HOST_NO_ACCESS", put(hidden, ZERO, 0, 0, host));

    GOOD(across(copy, 10, 100, 5, 20));
    BAD("memory.bounds", "buffer#1|1000", across(copy, 10, 200, 5, 20));
    BAD("memory.bounds", "buffer#2|200", across(copy, 10, 100, 10, 170));
    BAD("memory.format|api.parameter", "src_row_pitch|4|5", across(copy, 4, 0, 0, 0));
    BAD("memory.format|api.parameter", "dst_row_pitch|4|5", across(copy, 0, 0, 4, 0));
    BAD("memory.format|api.parameter", "src_slice_pitch|15", across(copy, 5, 15, 0, 0));
    BAD("memory.format|api.parameter", "dst_slice_pitch|21", across(copy, 0, 0, 5, 21));
    BAD("memory.format|api.parameter", "src_row_pitch/src_slice_pitch",
        across(grid, 10, 100, 5, 20));

    /* The halves of each row interleave in memory, yet share no byte. */
    GOOD(shift(ZERO, XYZ(5, 0, 0), XYZ(5, 10, 10)));
    GOOD(shift(ZERO, XYZ(0, 5, 0), XYZ(10, 5, 10)));
    BAD("memory.overlap", "buffer#1", shift(ZERO, XYZ(4, 0, 0), XYZ(5, 10, 10)));
    BAD("memory.overlap", "buffer#1", shift(XYZ(2, 2, 2), ZERO, XYZ(3, 3, 3)));
    BAD("api.parameter", "dst_origin", shift(ZERO, NULL, XYZ(1, 1, 1)));
    return table_close();
}
