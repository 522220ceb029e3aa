#include "cli/stored/difference.h"

#include "cli/console.h"
#include "cli/stored/reader.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_MARKS = 1 << 28, EXPONENTS = 1100 };

/* The bytes that one parameter stands for, as elements of its type. */
struct view {
    const struct pair *pair;
    enum scope scope;
    const struct stored_argument *argument;
    const struct stored_memory *memories[2]; /* NULL for a value. */
    const struct element *element;
    const unsigned char *bytes[2];
    size_t size;             /* Of `bytes`. */
    size_t start, end, zero; /* Element 0 lies at `zero`. */
    double floor;            /* Negative until it is needed. */
};

bool tolerance_parse(const char *text, struct tolerance *tolerance)
{
    char *end = NULL;
    *tolerance = (struct tolerance){text != NULL, text ? strtod(text, &end) : 0};
    if (!text || (end != text && !*end && isfinite(tolerance->value) && tolerance->value >= 0))
        return true;
    say(LEVEL_ERROR, "--tolerance: '%.80s' is not a number of 0 or more, such as 1e-3 or 0.001",
        text);
    return false;
}

double tolerance_for(struct tolerance tolerance, enum scalar scalar)
{
    if (tolerance.is_given)
        return tolerance.value;
    return scalar == SCALAR_HALF ? 4e-3 : scalar == SCALAR_FLOAT ? 1e-4 : 1e-9;
}

static bool have_same_image(const struct stored_image *a, const struct stored_image *b)
{
    return a->type == b->type && a->order == b->order && a->channel_type == b->channel_type &&
           !memcmp(a->extent, b->extent, sizeof a->extent);
}

bool have_same_shape(const struct stored_launch *a, const struct stored_launch *b)
{
    bool is_same = a->argument_count == b->argument_count && a->memory_count == b->memory_count;
    for (size_t i = 0; is_same && i < a->argument_count; i++) {
        const struct stored_argument *x = &a->arguments[i], *y = &b->arguments[i];
        is_same = x->kind == y->kind && x->memory == y->memory && x->offset == y->offset &&
                  (x->size == y->size || x->kind == STORED_LOCAL);
    }
    for (size_t i = 0; is_same && i < a->memory_count; i++)
        is_same = a->memories[i].size == b->memories[i].size &&
                  have_same_image(&a->memories[i].image, &b->memories[i].image);
    return is_same;
}

static const struct contents *contents_in(const struct stored_memory *memory, enum scope scope)
{
    return scope == SCOPE_OUTPUTS && memory->has_after ? &memory->after : &memory->before;
}

static bool is_unset(const struct stored_memory *memory, size_t at, size_t size)
{
    size_t low = 0;
    for (size_t high = memory->unset_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (memory->unset[middle].end <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return low < memory->unset_count && memory->unset[low].start < at + size;
}

static bool is_changed(const struct view *view, size_t side, size_t at, size_t size)
{
    return memcmp(view->memories[side]->before.bytes + at, view->bytes[side] + at, size) != 0;
}

static bool is_in_scope(const struct view *view, size_t at, size_t size)
{
    if (view->scope == SCOPE_OUTPUTS)
        return is_changed(view, 0, at, size) || is_changed(view, 1, at, size);
    return view->scope != SCOPE_HOST_INPUTS ||
           !(is_unset(view->memories[0], at, size) || is_unset(view->memories[1], at, size));
}

/* Allocations lie elsewhere in each run. */
static bool is_same_pointer(const struct view *view, size_t at)
{
    uint64_t offsets[2];
    size_t targets[2];
    at -= at % sizeof *offsets;
    for (size_t side = 0; side < 2; side++) {
        const struct stored_launch *launch = view->pair->sides[side];
        if (view->size - at < sizeof *offsets)
            return false;
        offsets[side] = scalar_bits(SCALAR_ULONG, view->bytes[side] + at);
        if ((targets[side] = memory_at_address(launch, offsets[side])) == launch->memory_count)
            return false;
        offsets[side] -= launch->memories[targets[side]].address;
    }
    return targets[0] == targets[1] && offsets[0] == offsets[1];
}

/* The power of two at the median of the magnitudes, and at most 1. */
static double typical_magnitude(const struct view *view, size_t side)
{
    size_t counts[EXPONENTS] = {0}, total = 0, seen = 0;
    const struct element *element = view->element;
    for (size_t base = view->start; base < view->end; base += element->size) {
        for (const struct field *field = element->fields;
             field < element->fields + element->field_count; field++) {
            size_t size = scalar_table[field->scalar].size, at = base + field->offset;
            for (size_t i = 0;
                 scalar_table[field->scalar].is_real && i < field->count && at + size <= view->end;
                 i++, at += size) {
                double value = scalar_value(field->scalar, view->bytes[side] + at);
                if (value == 0 || !isfinite(value) || !is_in_scope(view, at, size))
                    continue;
                counts[fabs(value) >= 1 ? 0 : -ilogb(value)]++;
                total++;
            }
        }
    }
    int halvings = 0;
    while ((seen += counts[halvings]) < (total + 1) / 2)
        halvings++;
    return ldexp(1, -halvings);
}

/* A value near zero is often what is left of larger ones, and has their rounding errors. */
static bool reals_agree(struct view *view, enum scalar scalar, double a, double b)
{
    if (a == b || !isfinite(a) || !isfinite(b))
        return a == b || (isnan(a) && isnan(b));
    double tolerance = tolerance_for(view->pair->tolerance, scalar);
    if (fabs(a - b) <= tolerance * fmax(fabs(a), fabs(b)))
        return true;
    if (view->floor < 0)
        view->floor = fmin(typical_magnitude(view, 0), typical_magnitude(view, 1));
    return fabs(a - b) <= tolerance * view->floor;
}

static bool scalars_agree(struct view *view, enum scalar scalar, size_t at)
{
    size_t size = scalar_table[scalar].size;
    if (!memcmp(view->bytes[0] + at, view->bytes[1] + at, size) || !is_in_scope(view, at, size))
        return true;
    double a = scalar_value(scalar, view->bytes[0] + at),
           b = scalar_value(scalar, view->bytes[1] + at);
    const struct stored_memory *memory = view->memories[0];
    struct tolerance tolerance = view->pair->tolerance;
    if (memory && memory->kind == MEMORY_IMAGE && memory->image.channel_type->is_normalized) {
        double steps = ldexp(1, 8 * (int)size - scalar_table[scalar].is_signed) - 1;
        return fabs(a - b) <= (tolerance.is_given ? tolerance.value * steps : 1);
    }
    return (scalar_table[scalar].is_real && reals_agree(view, scalar, a, b)) ||
           is_same_pointer(view, at);
}

/* `difference` may be NULL. It gets the element's first scalar that differs, if it has none yet. */
static bool element_differs(struct view *view, size_t base, struct difference *difference)
{
    const struct element *element = view->element;
    bool differs = false;
    for (const struct field *field = element->fields;
         field < element->fields + element->field_count; field++) {
        size_t size = scalar_table[field->scalar].size, at = base + field->offset;
        for (size_t i = 0; i < field->count && at + size <= view->end; i++, at += size) {
            if (scalars_agree(view, field->scalar, at))
                continue;
            if (!difference)
                return true;
            const unsigned char *a = view->bytes[0] + at, *b = view->bytes[1] + at;
            double gap = fabs(scalar_value(field->scalar, a) - scalar_value(field->scalar, b));
            if (!difference->field) {
                difference->index = ((int64_t)base - (int64_t)view->zero) / (int64_t)element->size;
                difference->field = field;
                difference->component = i;
                difference->values[0] = a;
                difference->values[1] = b;
            }
            difference->non_finite_count += !isfinite(gap);
            difference->largest =
                isfinite(gap) ? fmax(gap, difference->largest) : difference->largest;
            differs = true;
        }
    }
    return differs;
}

/* Programs carve arrays from one allocation, so each pointer stands for the bytes up to the next.
 */
static void share_allocation(struct view *view)
{
    const struct stored_launch *launch = view->pair->sides[0];
    bool is_lowest = true;
    view->end = view->size;
    for (size_t i = 0; i < launch->argument_count; i++) {
        const struct stored_argument *other = &launch->arguments[i];
        if (other->kind != STORED_MEMORY || other->memory != view->argument->memory)
            continue;
        is_lowest &= other->offset >= view->zero;
        if (other->offset > view->zero && other->offset < view->end)
            view->end = other->offset;
    }
    view->start = is_lowest ? view->zero % view->element->size : view->zero;
}

static struct view view_of_memory(const struct pair *pair, enum scope scope, size_t memory,
                                  const struct stored_argument *argument)
{
    struct view view = {pair, scope, argument, .element = plain_bytes(), .floor = -1};
    for (size_t side = 0; side < 2; side++) {
        view.memories[side] = &pair->sides[side]->memories[memory];
        view.bytes[side] = contents_in(view.memories[side], scope)->bytes;
    }
    view.size = view.end = view.memories[0]->size;
    if (!argument)
        return view;
    view.element = argument->element;
    view.start = view.zero = argument->offset;
    view.end = argument->offset + argument->size;
    if (memory_has_address(view.memories[0]))
        share_allocation(&view);
    return view;
}

static size_t element_count(const struct view *view)
{
    return (view->end - view->start + view->element->size - 1) / view->element->size;
}

/* The inputs with as many elements as `output`, of which the host has not written all. */
static size_t list_partial_inputs(const struct view *output, struct view *inputs, size_t room)
{
    const struct stored_launch *launch = output->pair->sides[0];
    size_t count = 0;
    for (size_t i = 0; output->scope == SCOPE_OUTPUTS && i < launch->argument_count && count < room;
         i++) {
        const struct stored_argument *argument = &launch->arguments[i];
        if (argument->kind != STORED_MEMORY || !argument->is_input ||
            &launch->memories[argument->memory] == output->memories[0])
            continue;
        struct view view =
            view_of_memory(output->pair, SCOPE_ALL_INPUTS, argument->memory, argument);
        if (view.memories[0]->unset_count && view.bytes[0] && view.bytes[1] &&
            element_count(&view) == element_count(output))
            inputs[count++] = view;
    }
    return count;
}

/* As when a range is rounded up, and the kernel works through an input's unwritten tail. */
static bool stems_from_unwritten(struct view *inputs, size_t count, size_t index)
{
    for (struct view *input = inputs; input < inputs + count; input++) {
        size_t base = input->start + index * input->element->size;
        if (is_unset(input->memories[0], base, input->element->size) &&
            element_differs(input, base, NULL))
            return true;
    }
    return false;
}

static bool scan(struct view *view, struct difference *difference)
{
    if (!memcmp(view->bytes[0] + view->start, view->bytes[1] + view->start,
                view->end - view->start))
        return false;
    struct view inputs[8];
    size_t input_count = list_partial_inputs(view, inputs, COUNT_OF(inputs));
    size_t total = element_count(view);
    for (size_t i = 0; i < total; i++) {
        size_t base = view->start + i * view->element->size;
        if (stems_from_unwritten(inputs, input_count, i) ||
            !element_differs(view, base, difference))
            continue;
        if (!difference->count++ && difference->wants_marks && total <= MOST_MARKS)
            difference->marks = must_have(calloc(total, 1));
        if (difference->marks)
            difference->marks[i] = 1;
    }
    difference->total = total;
    return difference->count;
}

static bool are_equal(const struct digest *a, const struct digest *b)
{
    return *a->text && !strcmp(a->text, b->text);
}

static bool digests_agree(const struct view *view)
{
    const struct stored_memory *a = view->memories[0], *b = view->memories[1];
    const struct contents *first = contents_in(a, view->scope),
                          *second = contents_in(b, view->scope);
    if (view->scope == SCOPE_OUTPUTS && are_equal(&first->digest, &a->before.digest) &&
        are_equal(&second->digest, &b->before.digest))
        return true;
    return are_equal(&first->digest, &second->digest) ||
           (view->scope != SCOPE_ALL_INPUTS && are_equal(&first->partial, &second->partial));
}

static bool memory_differs(const struct pair *pair, enum scope scope, size_t memory,
                           const struct stored_argument *argument, struct difference *difference)
{
    struct view view = view_of_memory(pair, scope, memory, argument);
    const struct stored_memory *a = view.memories[0], *b = view.memories[1];
    bool is_input = scope != SCOPE_OUTPUTS;
    if (is_input ? a->access == word_named(access_words, "CL_MEM_WRITE_ONLY")
                 : !a->has_after && !b->has_after)
        return false;
    difference->argument = argument;
    difference->memory = memory;
    if (view.bytes[0] && view.bytes[1] && a->before.bytes && b->before.bytes)
        return scan(&view, difference);
    return difference->is_by_digest = !digests_agree(&view);
}

static bool values_differ(const struct pair *pair, struct difference *difference)
{
    for (size_t i = 0; i < pair->sides[0]->argument_count; i++) {
        const struct stored_argument *a = &pair->sides[0]->arguments[i],
                                     *b = &pair->sides[1]->arguments[i];
        struct view view = {pair,
                            SCOPE_VALUES,
                            a,
                            .element = a->element,
                            .bytes = {a->bytes, b->bytes},
                            .size = a->size,
                            .end = a->size,
                            .floor = 0};
        difference->argument = a;
        if (a->kind == STORED_VALUE ? scan(&view, difference)
                                    : a->is_normalized != b->is_normalized ||
                                          a->addressing != b->addressing || a->filter != b->filter)
            return true;
    }
    return false;
}

bool find_difference(const struct pair *pair, enum scope scope, struct difference *difference)
{
    const struct stored_launch *launch = pair->sides[0];
    if (scope == SCOPE_VALUES)
        return values_differ(pair, difference);
    /* Of two parameters on the same bytes, the one whose role fits the scope is named. */
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < launch->argument_count; i++) {
            const struct stored_argument *argument = &launch->arguments[i];
            bool fits = argument->is_input != (scope == SCOPE_OUTPUTS);
            if (argument->kind == STORED_MEMORY && fits == (round == 0) &&
                memory_differs(pair, scope, argument->memory, argument, difference))
                return true;
        }
    }
    for (size_t i = 0; i < launch->memory_count; i++)
        if (!argument_of_memory(launch, i) && memory_differs(pair, scope, i, NULL, difference))
            return true;
    return false;
}
