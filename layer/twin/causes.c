/* Names the likely cause of a stray access, where the launch's numbers fit one. Each function
 * returns whether it gave the help. */
#include "layer/twin/fault.h"

#include <inttypes.h>
#include <stdlib.h>

/* The most elements or rows that count as a neighbourhood. */
enum { WIDEST_HALO = 16 };

struct overrun {
    const struct fault *fault;
    const struct shape *shape;
    bool is_below;
    uint64_t farthest; /* Bytes outside. */
    uint64_t reach;    /* The bytes that the object would need, unless `is_below`. */
    uint64_t elements; /* That it has. */
    uint64_t items;    /* Work-items that share it. */
    bool is_local;
};

static const struct operand *integer_equal_to(const struct launch *launch, uint64_t number)
{
    for (cl_uint i = 0; i < launch->operand_count; i++)
        if (launch->operands[i].is_integer && launch->operands[i].number == number)
            return &launch->operands[i];
    return NULL;
}

static const char *name_of(const struct operand *operand)
{
    return operand->name ? operand->name : "an argument";
}

/* 4 for float4 and float3, else 1. */
static uint64_t vector_width(const char *element)
{
    static const char *const scalars[] = {"char", "short", "int",   "long",
                                          "half", "float", "double"};
    element += *element == 'u';
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        if (strncmp(element, scalars[i], strlen(scalars[i])) != 0)
            continue;
        char *end;
        uint64_t width = strtoull(element + strlen(scalars[i]), &end, 10);
        return *end || width < 2 || width > 16 ? 1 : width + (width == 3);
    }
    return 1;
}

static bool is_sized_in_elements(struct report *report, const struct overrun *overrun)
{
    const struct fault *fault = overrun->fault;
    uint64_t needed = divide_up(overrun->reach, fault->element_size);
    /* One line may reach only part of the way, as the first of a reduction does. */
    bool fits = needed == fault->size ||
                (needed < fault->size && 2 * needed >= fault->size &&
                 (fault->size == overrun->items || integer_equal_to(fault->launch, fault->size)));
    if (!fault->operand || fault->element_size == 1 || !fits)
        return false;
    report_help(report,
                "the size of '%s', %" PRIu64 ", is its number of elements, not of bytes: multiply "
                "it by sizeof(%s), %" PRIu64,
                fault->name, fault->size, fault->element, fault->element_size);
    return true;
}

static bool is_packed_three_vector(struct report *report, const struct overrun *overrun)
{
    const struct fault *fault = overrun->fault;
    uint64_t packed = fault->element_size / 4 * 3;
    if (!fault->operand || vector_width(fault->element) != 4 || !strchr(fault->element, '3') ||
        !packed || fault->size % packed ||
        divide_up(overrun->reach, fault->element_size) != fault->size / packed)
        return false;
    report_help(report,
                "a %s takes %" PRIu64 " bytes, not %" PRIu64 ": size '%s' with cl_%s, or pass "
                "scalars and use vload3 and vstore3",
                fault->element, fault->element_size, packed, fault->name, fault->element);
    return true;
}

/* Whether the work-item lies between `count` and the next multiple of the local size. */
static bool is_padding(const struct fault *fault, size_t dimension, uint64_t count)
{
    const struct shape *shape = &fault->launch->shape;
    uint64_t global = shape->global[dimension];
    return count && count < global && global - count < shape->local[dimension] &&
           fault->place.global[dimension] - shape->offset[dimension] >= count;
}

static bool has_rounded_range(struct report *report, const struct overrun *overrun)
{
    const struct fault *fault = overrun->fault;
    const struct shape *shape = overrun->shape;
    if (overrun->is_local || !fault->operand)
        return false;
    uint64_t each = overrun->reach % overrun->items ? 0 : overrun->reach / overrun->items;
    uint64_t count =
        each && each % fault->element_size == 0 && fault->size % each == 0 ? fault->size / each : 0;
    size_t dimension = 0;
    bool is_rounded = overrun->items == shape->global[0] && is_padding(fault, 0, count);
    for (cl_uint i = 0; !is_rounded && i < fault->launch->operand_count; i++) {
        const struct operand *operand = &fault->launch->operands[i];
        for (size_t d = 0; !is_rounded && operand->is_integer && d < shape->dimensions; d++) {
            is_rounded = operand->number > 1 && is_padding(fault, d, operand->number) &&
                         fault->size % operand->number == 0;
            count = is_rounded ? operand->number : count;
            dimension = d;
        }
    }
    if (is_rounded)
        report_help(report,
                    "the global size is rounded up from %" PRIu64 " to %zu, and nothing stops the "
                    "extra work-items: guard the access with get_global_id(%zu) < %" PRIu64,
                    count, shape->global[dimension], dimension, count);
    else if (count && overrun->items > 1)
        report_help(report,
                    "the launch has %" PRIu64 " work-items, but '%s' has room for only %" PRIu64
                    ": make it larger, or skip the work-items past its end",
                    overrun->items, fault->name, count);
    return is_rounded || (count && overrun->items > 1);
}

static bool has_pitch_in_other_unit(struct report *report, const struct overrun *overrun)
{
    const struct fault *fault = overrun->fault;
    uint64_t width = vector_width(fault->element);
    const uint64_t units[] = {1, fault->element_size / width};
    for (cl_uint i = 0; i < fault->launch->operand_count; i++) {
        const struct operand *pitch = &fault->launch->operands[i];
        for (size_t u = 0; pitch->is_integer && u < COUNT_OF(units); u++) {
            uint64_t row = multiply_sizes(pitch->number, units[u]);
            if (units[u] >= fault->element_size || !row || row % fault->element_size ||
                fault->size % row || fault->size / row < 2)
                continue;
            /* The farthest access then lies in the last row. */
            uint64_t stride = multiply_sizes(pitch->number, fault->element_size);
            uint64_t last_row = multiply_sizes(fault->size / row - 1, stride);
            if (overrun->reach <= last_row || overrun->reach - last_row > row)
                continue;
            report_help(report,
                        "'%s' is %" PRIu64 ", the pitch in %s, but '%s' is indexed in %s "
                        "elements: divide it by %" PRIu64,
                        name_of(pitch), pitch->number, u ? "scalars" : "bytes", fault->name,
                        fault->element, fault->element_size / units[u]);
            return true;
        }
    }
    return false;
}

static bool straddles_the_end(struct report *report, const struct overrun *overrun)
{
    const struct fault *fault = overrun->fault;
    uint64_t bytes = (uint64_t)fault->record->value[1];
    if (overrun->farthest >= bytes)
        return false;
    report_help(report,
                "the access starts inside '%s' and ends %" PRIu64 " byte%s past it: handle the "
                "last elements one by one, or pad it",
                fault->name, overrun->farthest, plural(overrun->farthest));
    return true;
}

static bool is_last_work_item(const struct fault *fault)
{
    const struct shape *shape = &fault->launch->shape;
    for (size_t i = 0; i < 3; i++)
        if (fault->place.global[i] - shape->offset[i] != shape->global[i] - 1)
            return false;
    return !fault->place.more_work_items && volume(shape->global) > 1;
}

static bool lacks_halo(struct report *report, const struct overrun *overrun)
{
    const struct fault *fault = overrun->fault;
    const size_t *sizes = overrun->is_local ? fault->group_size : overrun->shape->global;
    uint64_t beyond = divide_up(overrun->farthest, fault->element_size);
    uint64_t row = sizes[0] < overrun->items ? sizes[0] + WIDEST_HALO : 1;
    if (overrun->elements != overrun->items || beyond >= overrun->elements ||
        beyond > WIDEST_HALO * row || (!overrun->is_local && !fault->operand))
        return false;
    if (overrun->is_local)
        report_help(report,
                    "'%s' has one element for each work-item, and none for the halo: the access "
                    "goes up to %" PRIu64 " further",
                    fault->name, beyond);
    else if (beyond == 1 && !overrun->is_below && is_last_work_item(fault))
        report_help(report,
                    "the last work-item %s one element past the end; clamp the index or guard the "
                    "edge",
                    fault_writes(fault) ? "writes" : "reads");
    else
        report_help(report,
                    "work-items at the edge go up to %" PRIu64 " element%s %s: clamp the index, "
                    "guard the edge, or give '%s' a halo",
                    beyond, plural(beyond), overrun->is_below ? "before the start" : "past the end",
                    fault->name);
    return true;
}

static void help_in_general(struct report *report, const struct overrun *overrun)
{
    const struct fault *fault = overrun->fault;
    if (overrun->is_below)
        report_help(report, "check for an index below 0");
    else if (overrun->farthest == fault->element_size && overrun->elements)
        report_help(report, "that is one element past the end: the last index of '%s' is %" PRId64,
                    fault->name,
                    (int64_t)((fault->size - fault->before) / fault->element_size) - 1);
    else
        report_help(report, "check the index against the size of '%s'", fault->name);
}

void help_with_bounds(struct report *report, const struct fault *fault)
{
    if (!report)
        return;
    if (!fault->object) {
        report_help(report, "check where the pointer comes from");
        return;
    }
    if (!fault->size) {
        report_help(report, "pass a buffer for '%s', or test the pointer before using it",
                    fault->name);
        return;
    }
    const struct shape *shape = &fault->launch->shape;
    bool is_local = fault->object->space == SPACE_LOCAL;
    struct overrun overrun = {.fault = fault,
                              .shape = shape,
                              .is_below = fault->record->value[0] < 0,
                              .farthest = fault->record->farthest,
                              .reach = fault->size + fault->record->farthest,
                              .elements = fault->size / fault->element_size,
                              .items = volume(is_local ? fault->group_size : shape->global),
                              .is_local = is_local};
    bool is_past = !overrun.is_below && !fault->before;
    if (!(is_past &&
          (is_sized_in_elements(report, &overrun) || is_packed_three_vector(report, &overrun) ||
           has_pitch_in_other_unit(report, &overrun) || has_rounded_range(report, &overrun) ||
           straddles_the_end(report, &overrun))) &&
        !lacks_halo(report, &overrun))
        help_in_general(report, &overrun);
}
