#include "rewriter/analysis/places.h"

#include <ctype.h>

struct node *subscript_base(const struct node *subscript)
{
    return child(subscript, is_pointer_like(child(subscript, 1)));
}

struct node *subscript_index(const struct node *subscript)
{
    return child(subscript, !is_pointer_like(child(subscript, 1)));
}

static struct node *base_of(const struct node *node)
{
    if (node->kind == NODE_SUBSCRIPT)
        return subscript_base(node);
    return node->kind == NODE_MEMBER || node->kind == NODE_SWIZZLE || node->kind == NODE_DEREFERENCE
               ? child(node, 0)
               : NULL;
}

static size_t common_alignment(size_t alignment, size_t offset)
{
    return (alignment | offset) & -(alignment | offset);
}

enum { MOST_LANES = 16 };

struct lanes {
    unsigned count, numbers[MOST_LANES];
};

static struct lanes choose_lanes(const struct lanes *from, const char *name)
{
    struct lanes chosen = {0};
    unsigned half = (from->count + 1) / 2;
    if (is_one_of(name, "lo hi even odd")) {
        for (unsigned i = 0; i < half; i++)
            chosen.numbers[chosen.count++] = *name == 'l'   ? i
                                             : *name == 'h' ? half + i
                                                            : 2 * i + (*name == 'o');
    } else {
        const char *digits = tolower(*name) == 's'   ? "0123456789abcdef"
                             : strchr("xyzw", *name) ? "xyzw"
                                                     : "rgba";
        for (name += tolower(*name) == 's'; *name && chosen.count < MOST_LANES; name++)
            chosen.numbers[chosen.count++] = strcspn(digits, (char[]){(char)tolower(*name), '\0'});
    }
    for (unsigned i = 0; i < chosen.count; i++)
        chosen.numbers[i] = from->numbers[chosen.numbers[i] % MOST_LANES];
    return chosen;
}

static void select_lanes(const struct node *node, const struct type *vector, struct place *place,
                         struct lanes *lanes)
{
    size_t lane_size = vector->element->size;
    if (!place->has_lanes) {
        lanes->count = vector->count;
        for (unsigned i = 0; i < MOST_LANES; i++)
            lanes->numbers[i] = i;
    }
    place->has_lanes = true;
    place->has_unknown_lanes |= node->kind == NODE_SUBSCRIPT || vector->size > 64;
    place->grain = common_alignment(place->grain, lane_size);
    if (node->kind == NODE_SUBSCRIPT)
        return;
    *lanes = choose_lanes(lanes, node->name);
    place->bytes = place->mask = 0;
    for (unsigned i = 0; i < lanes->count; i++) {
        size_t end = (lanes->numbers[i] + 1) * lane_size;
        place->mask |= bytes_mask(end - lane_size, lane_size);
        place->bytes = end > place->bytes ? end : place->bytes;
    }
}

static void take_whole(struct place *place, const struct node *node, const struct type *type)
{
    place->whole = (struct node *)node;
    place->bytes = type->size;
    place->mask = type->byte_mask;
    place->alignment = common_alignment(place->alignment, type->alignment);
    place->grain = common_alignment(place->grain, type->size);
}

static bool trace(const struct node *node, struct place *place, struct lanes *lanes)
{
    node = unwrapped(node);
    struct node *base = base_of(node);
    if (node->kind == NODE_VARIABLE) {
        *place = (struct place){.variable = node->variable, .space = node->type->space};
        take_whole(place, node, node->type);
        return true;
    }
    if (!base)
        return false;
    const struct type *outer = base->type;
    if (outer->kind == TYPE_POINTER) {
        *place = (struct place){.pointer = base, .space = outer->element->space};
        take_whole(place, NULL, outer->element);
        /* All that is known of the pointer is its alignment. */
        place->grain = common_alignment(place->grain, place->alignment);
    } else if (!trace(base, place, lanes)) {
        return false;
    }
    if (node->kind == NODE_SWIZZLE ||
        (node->kind == NODE_SUBSCRIPT && outer->kind == TYPE_VECTOR)) {
        if (outer->kind == TYPE_ARRAY)
            return false;
        select_lanes(node, outer->kind == TYPE_POINTER ? outer->element : outer, place, lanes);
        return true;
    }
    if (node->kind == NODE_MEMBER) {
        place->alignment = common_alignment(place->alignment, node->value);
        place->grain = common_alignment(place->grain, node->value);
    }
    take_whole(place, node, node->type);
    return true;
}

bool find_place(const struct node *node, struct place *place)
{
    struct lanes lanes = {0};
    return trace(node, place, &lanes);
}

enum usage usage_of(const struct node *node)
{
    struct place place;
    if (node->kind == NODE_PARENTHESES || !find_place(node, &place))
        return USAGE_NONE;
    const struct node *self = wrapped(node), *parent = self->parent;
    bool is_first = child(parent, 0) == self;
    if (base_of(parent) == self && node->type->kind != TYPE_POINTER && find_place(parent, &place))
        return USAGE_NONE;
    if (parent->kind == NODE_ADDRESS || node->type->kind == TYPE_ARRAY)
        return USAGE_ADDRESS;
    if (is_first && parent->kind == NODE_ASSIGNMENT)
        return USAGE_WRITE;
    return is_first && (parent->kind == NODE_UPDATE || parent->kind == NODE_STEP) ? USAGE_UPDATE
                                                                                  : USAGE_READ;
}

void find_flows(void)
{
    EACH (each, program.nodes) {
        struct node *node = *each;
        enum usage usage = usage_of(node);
        struct place place;
        if (node->kind == NODE_DECLARATION && node->children.count)
            LIST_ADD(node->variable->sources, child(node, 0));
        for (size_t i = 0; node->callee && i < node->children.count; i++)
            LIST_ADD(node->callee->parameters.items[i]->sources, child(node, i));
        if (usage <= USAGE_READ || !find_place(node, &place) || !place.variable)
            continue;
        struct node *change = wrapped(node)->parent;
        if (usage == USAGE_ADDRESS)
            place.variable->escapes = true;
        else
            LIST_ADD(place.variable->changes, change);
        if (usage == USAGE_WRITE)
            LIST_ADD(place.variable->sources, child(change, 1));
    }
}
