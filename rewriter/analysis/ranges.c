#include "rewriter/analysis/ranges.h"

#include "rewriter/plan.h"

typedef struct range_of_values range;

static wide least(wide a, wide b)
{
    return a < b ? a : b;
}

static wide most(wide a, wide b)
{
    return a > b ? a : b;
}

static range any_of_type(const struct type *type)
{
    if (type->kind != TYPE_INTEGER || !type->size || type->size > 8)
        return (range){.low = -((wide)1 << 64), .high = (wide)1 << 64};
    wide count = (wide)1 << (8 * type->size);
    return type->is_signed ? (range){.low = -count / 2, .high = count / 2 - 1}
                           : (range){.high = count - 1};
}

static range converted(range value, const struct type *type)
{
    range all = any_of_type(type);
    value.has_wrapped = false;
    all.has_wrapped = true;
    if (!strcmp(type->name, "bool"))
        return (range){.high = 1};
    return type->kind == TYPE_INTEGER && value.low >= all.low && value.high <= all.high ? value
                                                                                        : all;
}

static range between(wide low, wide high, range a, range b)
{
    return (range){low, high, a.rests_on_local_size || b.rests_on_local_size, false};
}

static range product(range a, range b)
{
    const wide limit = (wide)1 << 62;
    if (a.high > limit || b.high > limit || a.low < -limit || b.low < -limit)
        return (range){.low = -limit * limit, .high = limit * limit};
    wide p = a.low * b.low, q = a.low * b.high, r = a.high * b.low, s = a.high * b.high;
    return between(least(least(p, q), least(r, s)), most(most(p, q), most(r, s)), a, b);
}

static range of_operation(const struct node *node, const char *operation, range a, range b)
{
    bool are_natural = a.low >= 0 && b.low >= 0;
    /* A shift's count is taken modulo the width. */
    bool is_short_shift = are_natural && b.high < 8 * (wide)node->type->size;
    if (!strcmp(operation, "+"))
        return between(a.low + b.low, a.high + b.high, a, b);
    if (!strcmp(operation, "-"))
        return between(a.low - b.high, a.high - b.low, a, b);
    if (!strcmp(operation, "*"))
        return product(a, b);
    if (!strcmp(operation, "/") && are_natural && b.low)
        return between(a.low / b.high, a.high / b.low, a, b);
    if (!strcmp(operation, "%") && are_natural && b.low)
        return between(0, least(a.high, b.high - 1), a, b);
    if (!strcmp(operation, "&") && (a.low >= 0 || b.low >= 0)) {
        bool takes_a = b.low < 0 || (a.low >= 0 && a.high < b.high);
        return between(0, takes_a ? a.high : b.high, takes_a ? a : b, takes_a ? a : b);
    }
    if (is_one_of(operation, "| ^") && are_natural) {
        wide ones = 0;
        while (ones < most(a.high, b.high))
            ones = 2 * ones + 1;
        return between(0, ones, a, b);
    }
    if (!strcmp(operation, ">>") && is_short_shift)
        return between(a.low >> b.high, a.high >> b.low, a, b);
    if (!strcmp(operation, "<<") && is_short_shift)
        return product(a, between((wide)1 << b.low, (wide)1 << b.high, b, b));
    if (is_one_of(operation, "< > <= >= == != && ||"))
        return (range){.high = 1};
    return any_of_type(node->type);
}

static range of_call(struct node *call)
{
    size_t count = call->children.count;
    range a = count > 0 ? range_of(child(call, 0)) : (range){0};
    range b = count > 1 ? range_of(child(call, 1)) : (range){0};
    range c = count > 2 ? range_of(child(call, 2)) : (range){0};
    if (call->callee)
        return any_of_type(call->type);
    if (is_one_of(call->name, "get_local_id get_local_size") && a.low == a.high && a.low >= 0 &&
        a.low < 3 && request.local_size[0]) {
        bool is_size = !strcmp(call->name, "get_local_size");
        return (range){is_size, (wide)request.local_size[a.low] - !is_size, true, false};
    }
    a = converted(a, call->type);
    b = converted(b, call->type);
    c = converted(c, call->type);
    if (!strcmp(call->name, "min") && count == 2)
        return between(least(a.low, b.low), least(a.high, b.high), a, b);
    if (!strcmp(call->name, "max") && count == 2)
        return between(most(a.low, b.low), most(a.high, b.high), a, b);
    if (!strcmp(call->name, "clamp") && count == 3 && b.high <= c.low)
        return between(b.low, c.high, b, c);
    return any_of_type(call->type);
}

/* The loop that declares it, if nothing but that loop's increment changes it. */
static struct node *counted_loop(const struct variable *variable)
{
    struct node *loop = variable->declaration ? variable->declaration->parent->parent : NULL;
    return loop && loop->kind == NODE_LOOP && variable->changes.count == 1 &&
                   contains(loop->increment, variable->changes.items[0])
               ? loop
               : NULL;
}

/* What a counter can be at any test of its loop's condition. */
static range of_counter(const struct variable *variable, range first)
{
    struct node *step = variable->changes.items[0];
    range all = any_of_type(variable->type), by = {.low = 1, .high = 1};
    if (step->kind == NODE_UPDATE)
        by = range_of(child(step, 1));
    if (step->kind == NODE_ASSIGNMENT || by.low < 0)
        return all;
    if (is_one_of(step->operation, "/ >>") && first.low >= 0 && (by.low || *step->operation == '>'))
        return between(0, first.high, first, by);
    /* Overflow is undefined only in int and long, and a small step stays in the type. */
    if (!variable->type->is_signed || variable->type->size < 4 || by.high > 1 << 16)
        return all;
    if (is_one_of(step->operation, "++ +"))
        return between(first.low, all.high, first, by);
    return is_one_of(step->operation, "-- -") ? between(all.low, first.high, first, by) : all;
}

static void narrow(range *value, const struct variable *variable, struct node *condition)
{
    bool is_signed = variable->type->is_signed;
    condition = unwrapped(condition);
    if (is_binary(condition, "&&")) {
        narrow(value, variable, child(condition, 0));
        narrow(value, variable, child(condition, 1));
    }
    for (size_t side = 0; side < 2 && is_binary(condition, "< <= > >="); side++) {
        struct node *other = child(condition, !side);
        if (plain_variable(child(condition, side)) != variable || other->type->kind != TYPE_INTEGER)
            continue;
        range limit = range_of(other);
        bool is_strict = !condition->operation[1];
        bool are_signed = is_signed && other->type->is_signed;
        if ((*condition->operation == '<') != side) {
            if ((are_signed || limit.low >= 0) && limit.high - is_strict < value->high)
                *value = between(value->low, limit.high - is_strict, *value, limit);
        } else if ((are_signed || (limit.low >= 0 && value->low >= 0)) &&
                   limit.low + is_strict > value->low) {
            *value = between(limit.low + is_strict, value->high, *value, limit);
        }
    }
}

/* The condition that is true whenever `part` is evaluated. */
static struct node *guard_of(const struct node *part)
{
    struct node *parent = part->parent;
    if ((parent->kind == NODE_IF || (parent->kind == NODE_LOOP && !parent->is_postfix)) &&
        part == parent->body)
        return parent->condition;
    bool is_guarded = (parent->kind == NODE_CHOICE || is_binary(parent, "&&")) &&
                      part == child(parent, 1) && child(parent, 0)->type->kind != TYPE_VECTOR &&
                      parent->type->kind != TYPE_VECTOR;
    return is_guarded ? child(parent, 0) : NULL;
}

static range of_variable(struct node *use)
{
    const struct variable *variable = use->variable;
    range value = any_of_type(variable->type);
    struct node *loop = counted_loop(variable);
    if (variable->has_value)
        return (range){.low = variable->value, .high = variable->value};
    if (!is_followed(variable) || (variable->changes.count && !loop) || use->function->has_goto ||
        (loop && contains(loop->increment, use)))
        return value;
    if (!variable->is_parameter && variable->sources.count &&
        contains(variable->declaration, variable->sources.items[0]))
        value = converted(range_of(variable->sources.items[0]), variable->type);
    if (loop)
        value = of_counter(variable, value);
    /* A label lets control in past the conditions around it. */
    for (const struct node *part = use; part->parent && part->kind != NODE_LABEL;
         part = part->parent)
        if (guard_of(part))
            narrow(&value, variable, guard_of(part));
    return value.low <= value.high ? value : between(value.low, value.low, value, value);
}

static range work_out(struct node *node)
{
    range a = node->children.count ? range_of(child(node, 0)) : (range){0};
    switch (node->kind) {
    case NODE_CONSTANT:
        return (range){.low = node->value, .high = node->value};
    case NODE_VARIABLE:
        return of_variable(node);
    case NODE_PARENTHESES:
    case NODE_CAST:
        return a;
    case NODE_UNARY:
        return *node->operation == '-'   ? between(-a.high, -a.low, a, a)
               : *node->operation == '!' ? (range){.high = 1}
                                         : any_of_type(node->type);
    case NODE_BINARY:
        return of_operation(node, node->operation, a, range_of(child(node, 1)));
    case NODE_CHOICE: {
        range yes = range_of(child(node, 1)), no = range_of(child(node, 2));
        return between(least(yes.low, no.low), most(yes.high, no.high), yes, no);
    }
    case NODE_CALL:
        return of_call(node);
    default:
        return any_of_type(node->type);
    }
}

range range_of(struct node *node)
{
    if (!node->range) {
        /* This stands for it meanwhile, should it depend on itself. */
        node->range = make(sizeof *node->range);
        *node->range = any_of_type(node->type);
        if (node->type->kind == TYPE_INTEGER)
            *node->range = converted(work_out(node), node->type);
    }
    return *node->range;
}

static bool is_inside(const struct node *node, const struct place *place,
                      bool *rests_on_local_size);

/* How many bytes are surely there from a pointer on, as for one that is only ever &variable. */
static size_t room_behind(const struct node *pointer, bool *rests_on_local_size)
{
    struct place place;
    const struct node *node = unwrapped(pointer);
    const struct node *target = node->kind == NODE_ADDRESS       ? child(node, 0)
                                : node->type->kind == TYPE_ARRAY ? node
                                                                 : NULL;
    if (target)
        return find_place(target, &place) && is_inside(target, &place, rests_on_local_size)
                   ? target->type->size
                   : 0;
    struct variable *variable = plain_variable(node);
    if (!is_followed(variable) || variable->changes.count || variable->has_room)
        return variable && variable->has_room ? variable->room : 0;
    /* No room stands for it meanwhile, should it depend on itself. */
    variable->has_room = true;
    size_t room = variable->sources.count && !node->function->has_goto ? SIZE_MAX : 0;
    EACH (source, variable->sources) {
        bool rests = false;
        size_t behind = room_behind(*source, &rests);
        room = rests ? 0 : behind < room ? behind : room;
    }
    return variable->room = room;
}

static bool is_inside(const struct node *node, const struct place *place, bool *rests_on_local_size)
{
    if (place->variable && !place->variable->type->size)
        return false;
    for (node = unwrapped(node); node->kind != NODE_VARIABLE;) {
        struct node *base = node->kind == NODE_SUBSCRIPT ? subscript_base(node) : child(node, 0);
        size_t count = base->type->count;
        if (base == place->pointer)
            count = base->type->element->size
                        ? room_behind(base, rests_on_local_size) / base->type->element->size
                        : 0;
        range index = node->kind == NODE_SUBSCRIPT && is_pointer_like(base)
                          ? range_of(subscript_index(node))
                          : (range){0};
        if (is_pointer_like(base) && (index.low < 0 || index.high >= (wide)count))
            return false;
        *rests_on_local_size |= index.rests_on_local_size;
        if (base == place->pointer)
            break;
        node = unwrapped(base);
    }
    return true;
}

bool is_proven_inside(const struct node *node, const struct place *place)
{
    bool rests_on_local_size = false;
    if (!is_inside(node, place, &rests_on_local_size))
        return false;
    if (rests_on_local_size)
        memcpy(plan.header.local_size, request.local_size, sizeof request.local_size);
    return true;
}
