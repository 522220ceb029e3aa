/* Interval sets and the overlap of boxes, against answers found by trying everything. */
#include "layer/base/intervals.h"
#include "layer/base/region.h"
#include "tests/unit/unit.h"

static size_t below(size_t limit)
{
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1442695040888963407;
    return (size_t)(state >> 33) % limit;
}

static bool count_it(void *owner, void *count)
{
    (void)owner;
    ++*(size_t *)count;
    return false;
}

TEST(searches_visit_exactly_the_matching_intervals)
{
    enum { COUNT = 200, SPACE = 300 };
    struct interval entries[COUNT] = {0}, *set = NULL;
    for (int step = 0; step < 5000; step++) {
        struct interval *entry = &entries[below(COUNT)];
        size_t start = below(SPACE), end = start + 1 + below(20);
        if (entry->owner) {
            intervals_remove(&set, entry);
            entry->owner = NULL;
        } else {
            *entry = (struct interval){start, start + 1 + below(40), .owner = entry};
            intervals_add(&set, entry);
        }
        size_t meeting = 0, starting = 0, found_meeting = 0, found_starting = 0;
        for (entry = entries; entry < entries + COUNT; entry++) {
            meeting += entry->owner && entry->start < end && start < entry->end;
            starting += entry->owner && entry->start == start;
        }
        intervals_meeting(set, start, end, count_it, &found_meeting);
        intervals_at(set, start, count_it, &found_starting);
        assert_int_equal(found_meeting, meeting);
        assert_int_equal(found_starting, starting);
        assert_int_equal(intervals_meeting(set, start, end, NULL, NULL) != NULL, meeting > 0);
    }
}

enum { BOX_SPACE = 1024 };

static struct region paint_box(bool bytes[BOX_SPACE])
{
    const size_t origin[3] = {0}, extent[3] = {1 + below(4), 1 + below(4), 1 + below(3)};
    size_t start = below(64), row_pitch = 4 * (1 + below(3)) + (below(8) == 0),
           slice_pitch = row_pitch * (4 + below(3));
    struct region box;
    assert_true(region_box(&box, start, origin, extent, row_pitch, slice_pitch));
    for (size_t z = 0; z < extent[2]; z++)
        for (size_t y = 0; y < extent[1]; y++)
            memset(bytes + start + z * slice_pitch + y * row_pitch, true, extent[0]);
    return box;
}

TEST(boxes_overlap_exactly_when_they_share_a_byte)
{
    for (int step = 0; step < 20000; step++) {
        bool first[BOX_SPACE] = {0}, second[BOX_SPACE] = {0}, share = false;
        struct region a = paint_box(first), b = paint_box(second);
        for (size_t i = a.start; i < a.end; i++)
            share |= first[i] && second[i];
        assert_int_equal(regions_overlap(&a, &b), share);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_visit_exactly_the_matching_intervals),
        cmocka_unit_test(boxes_overlap_exactly_when_they_share_a_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
