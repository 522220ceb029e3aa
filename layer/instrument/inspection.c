/* guard.overflow, guard.read-only and guard.nan, from the bytes that were read back. */
#include "layer/instrument/inspection.h"

#include "layer/base/unchecked.h"
#include "layer/instrument/padding.h"

#include <stdlib.h>

struct difference {
    size_t first, last, count;
};

static struct difference compare(const unsigned char *a, const unsigned char *b, size_t size)
{
    struct difference difference = {0};
    for (size_t i = memcmp(a, b, size) ? 0 : size; i < size; i++) {
        if (a[i] != b[i]) {
            difference.first = difference.count++ ? difference.first : i;
            difference.last = i;
        }
    }
    return difference;
}

static struct long_label label_of(const struct inspection *inspection, const struct probe *probe)
{
    return argument_label(inspection->origin.kernel, probe->index, probe->parameter);
}

static struct report *about(struct report *report, const struct probe *probe)
{
    return report_object(report_subject(report, probe->parameter), reference_target(probe->memory));
}

/* Whether the buffer would have been just large enough with an element for each of its bytes. */
static bool is_sized_in_elements(const struct inspection *inspection, const struct probe *probe,
                                 size_t reach)
{
    size_t size = probe->root_size, end = size + reach;
    if (probe->size != size || probe->stride == 1)
        return false;
    if (!probe->stride)
        return inspection->work_items == size || end % size == 0;
    return inspection->work_items == size || (end + probe->stride - 1) / probe->stride == size;
}

static const char *advice_on_overflow(const struct inspection *inspection,
                                      const struct probe *probe, size_t reach)
{
    size_t items = inspection->work_items;
    if (is_sized_in_elements(inspection, probe, reach))
        return "the buffer's size is the number of elements, not of bytes: multiply it by the "
               "element's size";
    if (probe->stride >= 4 && probe->size == multiply_sizes(items, probe->stride / 4 * 3) &&
        probe->is_three_vector)
        return "a 3-vector takes the room of four components: size the buffer with cl_float3 or "
               "its like";
    return "skip work-items past the last element, and check the index against the buffer's size";
}

static void report_overflow(struct call *call, const struct inspection *inspection,
                            const struct probe *probe, bool is_after, struct difference damage,
                            bool is_disturbed)
{
    size_t reach = is_after ? damage.last + 1 : probe->zone - damage.first;
    struct report *report = late_hazard(
        call, inspection->origin, 2 * (uint64_t)probe->index + is_after, RULE_GUARD_OVERFLOW,
        LEVEL_ERROR, "%s is written %s %zu bytes %s of %s, which has %zu bytes",
        label_of(inspection, probe).text,
        reach + sizeof(cl_long16) > probe->zone ? "at least" : "up to", reach,
        is_after ? "past the end" : "before the start", NAME_OF(probe->root.name),
        probe->root_size);
    report_object(about(report, probe), reference_target(probe->root));
    report_detail(report, "%zu bytes of the red zone changed", damage.count);
    if (is_disturbed || probe->follows_unseen_launch)
        report_detail(report, "another launch on the same buffer, which could not be inspected on "
                              "its own, may be the one at fault");
    report_help(report, "%s",
                is_after ? advice_on_overflow(inspection, probe, reach)
                         : "check for an index below 0");
}

static bool is_intact(const unsigned char *zone, size_t size, size_t offset)
{
    for (size_t i = 0; i < sizeof(uint32_t); i++)
        if (zone[i] != padding_byte(offset + i))
            return false;
    return !memcmp(zone, zone + sizeof(uint32_t), size - sizeof(uint32_t));
}

/* Zones are never repaired. Once damaged, they are compared with how they were last seen. */
static void judge_zones(struct call *call, const struct inspection *inspection,
                        const struct probe *probe, bool is_disturbed)
{
    struct storage *storage = probe->storage;
    const unsigned char *now = probe->zones->bytes;
    size_t zone = probe->zone;
    if (!storage->damaged_zones) {
        if ((is_intact(now, zone, 0) && is_intact(now + zone, zone, probe->root_size)) ||
            !(storage->damaged_zones = allocate(2 * zone)))
            return;
        for (size_t i = 0; i < 2 * zone; i++)
            storage->damaged_zones[i] = padding_byte(i < zone ? i : probe->root_size + i);
    }
    for (size_t side = 0; side < 2; side++) {
        struct difference damage =
            compare(storage->damaged_zones + side * zone, now + side * zone, zone);
        if (damage.count)
            report_overflow(call, inspection, probe, side, damage, is_disturbed);
    }
    memcpy(storage->damaged_zones, now, 2 * zone);
}

static void judge_read_only(struct call *call, const struct inspection *inspection,
                            const struct probe *probe)
{
    struct difference change = compare(probe->before->bytes, probe->after->bytes, probe->size);
    if (change.count)
        report_help(about(late_hazard(call, inspection->origin, probe->index, RULE_GUARD_READ_ONLY,
                                      LEVEL_ERROR,
                                      "%s is written, but %s was created with CL_MEM_READ_ONLY; "
                                      "%zu bytes changed, the first at offset %zu",
                                      label_of(inspection, probe).text, NAME_OF(probe->memory.name),
                                      change.count, change.first),
                          probe),
                    "the flag says what kernels do, not what the host does; use CL_MEM_WRITE_ONLY "
                    "or CL_MEM_READ_WRITE");
}

static struct difference find_nans(const struct stage *stage, const struct probe *probe)
{
    struct difference nans = {0};
    const uint32_t *floats = (const void *)stage->bytes;
    const uint64_t *doubles = (const void *)stage->bytes;
    size_t count = probe->size / probe->element_size;
    if (probe->element_size == sizeof *floats)
        for (size_t i = 0; i < count; i++)
            nans.count += (floats[i] & INT32_MAX) > 0x7f800000;
    else
        for (size_t i = 0; i < count; i++)
            nans.count += (doubles[i] & INT64_MAX) > UINT64_C(0x7ff0000000000000);
    while (nans.count && (probe->element_size == sizeof *floats
                              ? (floats[nans.first] & INT32_MAX) <= 0x7f800000
                              : (doubles[nans.first] & INT64_MAX) <= UINT64_C(0x7ff0000000000000)))
        nans.first++;
    return nans;
}

static void judge_nans(struct call *call, const struct inspection *inspection,
                       const struct probe *probe)
{
    struct difference nans = find_nans(probe->after, probe);
    /* A NaN that came in is only passed on. */
    for (size_t i = 0; i < inspection->count && nans.count; i++) {
        const struct probe *input = &inspection->probes[i];
        if (input->element_size && (!input->before || find_nans(input->before, input).count))
            return;
    }
    if (nans.count)
        report_help(
            about(late_hazard(call, inspection->origin, probe->index, RULE_GUARD_NAN, LEVEL_WARNING,
                              "%s gets NaN in %zu place%s, first at %s %zu of %s, and no buffer of "
                              "the launch had one before",
                              label_of(inspection, probe).text, nans.count, plural(nans.count),
                              probe->element_size == 4 ? "float" : "double", nans.first,
                              NAME_OF(probe->memory.name)),
                  probe),
            "look for 0/0, inf - inf, 0 * inf, and sqrt, log or acos outside their domain");
}

void inspection_judge(struct call *call, const struct inspection *inspection)
{
    for (const struct probe *probe = inspection->probes;
         probe < inspection->probes + inspection->count; probe++) {
        lock_take(LOCK_ORDER);
        bool is_disturbed =
            probe->is_disturbed || probe->storage->disturbances != probe->disturbances;
        if (probe->zones)
            judge_zones(call, inspection, probe, is_disturbed);
        lock_drop(LOCK_ORDER);
        if (!probe->before || !probe->after)
            continue;
        if (is_disturbed)
            note_unchecked("guard.nan, guard.read-only",
                           "a command of another queue or thread could write a buffer while it was "
                           "being inspected");
        if (probe->is_read_only && !is_disturbed)
            judge_read_only(call, inspection, probe);
        if (probe->element_size && probe->holds_floats && !is_disturbed)
            judge_nans(call, inspection, probe);
    }
}
