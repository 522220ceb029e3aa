#include "rewriter/analysis/values.h"

#include "rewriter/analysis/built_ins.h"
#include "rewriter/analysis/ranges.h"
#include "rewriter/analysis/shadows.h"
#include "rewriter/analysis/tracked_addresses.h"

/* Larger arrays count as written, since their shadows would crowd private memory. */
enum { LARGEST_TRACKED_VARIABLE = 4096 };

bool may_be_unwritten(const struct node *node)
{
    struct place place;
    node = unwrapped(node);
    if (!wants(TWIN_UNINITIALIZED) || !is_plain_value(node->type) || node->type->size > 64)
        return false;
    if (find_place(node, &place))
        return !place.has_unknown_lanes &&
               (place.variable && place.space == SPACE_PRIVATE
                    ? place.variable->may_be_unwritten
                    : (place.pointer && place.pointer->holds_tracked_address) ||
                          tracks_written(origins_of_place(&place), place.space));
    if (node->kind == NODE_CAST || node->kind == NODE_ASSIGNMENT || is_binary(node, ",") ||
        converts_lane_by_lane(node))
        return may_be_unwritten(last_child(node));
    if (node->kind == NODE_CHOICE && !chooses_lanes(node))
        return may_be_unwritten(child(node, 1)) || may_be_unwritten(child(node, 2));
    if (node->callee)
        return node->callee->may_be_unwritten;
    return built_in_of(node).kind == BUILT_IN_LOAD &&
           (last_child(node)->holds_tracked_address ||
            tracks_written(origins_of(last_child(node)), SPACE_GENERIC));
}

bool passes_overflow_on(const struct node *operand)
{
    const struct node *parent = operand->parent;
    if (operand->type->kind != TYPE_INTEGER || parent->type->kind != TYPE_INTEGER)
        return false;
    if (parent->kind == NODE_CHOICE || is_binary(parent, ","))
        return operand != child(parent, 0);
    if (parent->kind == NODE_CALL)
        return !parent->callee && is_one_of(parent->name, "min max clamp abs mad24 mul24");
    return parent->kind == NODE_PARENTHESES || parent->kind == NODE_CAST ||
           (parent->kind == NODE_UNARY && *parent->operation != '!') ||
           is_binary(parent, "+ - * / % & | ^ << >>");
}

bool can_overflow_itself(const struct node *node)
{
    if (node->type->kind != TYPE_INTEGER || !node->type->is_signed || node->type->size < 4 ||
        !is_one_of(node->operation, "+ - *") || node->children.count != 2)
        return false;
    const struct type *left = child(node, 0)->type, *right = child(node, 1)->type;
    if (left->kind != TYPE_INTEGER || right->kind != TYPE_INTEGER)
        return false;
    /* With a wider or unsigned operand, += computes in that type. */
    if (node->kind == NODE_UPDATE)
        return right->size < left->size || (right->size == left->size && right->is_signed);
    return range_of((struct node *)node).has_wrapped;
}

bool may_have_overflowed(const struct node *node)
{
    if (!wants(TWIN_ARITHMETIC) || node->type->kind != TYPE_INTEGER)
        return false;
    if (node->kind == NODE_VARIABLE)
        return node->variable->may_overflow;
    if (node->callee)
        return node->callee->may_overflow;
    if (node->kind == NODE_BINARY && can_overflow_itself(node))
        return true;
    EACH (operand, node->children)
        if (passes_overflow_on(*operand) && may_have_overflowed(*operand))
            return true;
    return false;
}

static void mark_as_index(const struct node *node)
{
    struct variable *variable = plain_variable(node);
    if (node->type->kind != TYPE_INTEGER)
        return;
    if (is_followed(variable) && !variable->feeds_index) {
        variable->feeds_index = true;
        EACH (source, variable->sources)
            mark_as_index(*source);
        EACH (change, variable->changes)
            if ((*change)->kind == NODE_UPDATE)
                mark_as_index(child(*change, 1));
    }
    if (node->callee && !node->callee->feeds_index) {
        node->callee->feeds_index = true;
        EACH (statement, node->callee->returns)
            if ((*statement)->children.count)
                mark_as_index(child(*statement, 0));
    }
    EACH (operand, node->children)
        if (passes_overflow_on(*operand))
            mark_as_index(*operand);
}

static void find_indexes(void)
{
    EACH (each, program.nodes) {
        const struct node *node = *each;
        bool moves_pointer = node->type->kind == TYPE_POINTER && is_one_of(node->operation, "+ -");
        EACH (operand, node->children)
            if (node->kind == NODE_SUBSCRIPT || moves_pointer ||
                *operand == built_in_of(node).offset)
                mark_as_index(*operand);
    }
}

static bool raise_flag(bool *flag, bool is_raised)
{
    bool is_new = is_raised && !*flag;
    *flag |= is_raised;
    return is_new;
}

static bool can_be_tracked(const struct variable *variable)
{
    return wants(TWIN_UNINITIALIZED) && variable->function && variable->type->size &&
           variable->type->space == SPACE_PRIVATE && !variable->type->holds_opaque &&
           variable->type->size <= LARGEST_TRACKED_VARIABLE;
}

static bool spread_to_variable(struct variable *variable)
{
    bool has_grown = false;
    EACH (source, variable->sources) {
        /* Stores through a pointer are not seen, so one that escapes only ever gains bytes. */
        if (can_be_tracked(variable) && !variable->escapes && !variable->may_be_unwritten)
            has_grown |= raise_flag(&variable->may_be_unwritten, may_be_unwritten(*source));
        if (variable->feeds_index && !variable->may_overflow)
            has_grown |= raise_flag(&variable->may_overflow, may_have_overflowed(*source));
    }
    EACH (change, variable->changes)
        if (variable->feeds_index && !variable->may_overflow && (*change)->kind == NODE_UPDATE)
            has_grown |=
                raise_flag(&variable->may_overflow,
                           can_overflow_itself(*change) || may_have_overflowed(child(*change, 1)));
    return has_grown;
}

static bool spread(void)
{
    bool has_grown = false;
    EACH (variable, program.variables)
        has_grown |= spread_to_variable(*variable);
    EACH (each, program.functions) {
        struct function *function = *each;
        EACH (statement, function->returns) {
            if (!(*statement)->children.count)
                continue;
            const struct node *value = child(*statement, 0);
            has_grown |= raise_flag(&function->may_be_unwritten, may_be_unwritten(value));
            has_grown |= raise_flag(&function->may_overflow,
                                    function->feeds_index && may_have_overflowed(value));
        }
    }
    return has_grown;
}

void find_suspect_values(void)
{
    if (wants(TWIN_ARITHMETIC))
        find_indexes();
    EACH (each, program.variables) {
        struct variable *variable = *each;
        variable->may_be_unwritten =
            can_be_tracked(variable) && variable->declaration && !variable->has_initialiser;
    }
    find_tracked_addresses();
    while (spread())
        continue;
}
