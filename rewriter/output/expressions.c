#include "rewriter/analysis/values.h"
#include "rewriter/output/joins.h"
#include "rewriter/output/operators.h"

static void emit_part(struct text *out, struct node *part, struct sink sink)
{
    const struct node *parent = part->parent;
    bool is_first = part == child(parent, 0);
    bool gives_value = parent->kind == NODE_PARENTHESES ||
                       (parent->kind == NODE_CAST && parent->type->kind != TYPE_VOID) ||
                       ((parent->kind == NODE_CHOICE || is_binary(parent, ",")) && !is_first);
    if (gives_value && chooses_lanes(parent)) {
        emit(out, part, UNUSED);
    } else if (gives_value) {
        /* Clang would take (float4)({ ... }).x for a lane of a literal. */
        bool needs_shield = parent->kind == NODE_CAST && parent->type->kind == TYPE_VECTOR &&
                            *text_at(part, part->start) != '(';
        sink.takes_overflow &= passes_overflow_on(part);
        put(out, "%s", needs_shield ? "((" : "");
        emit(out, part, sink);
        put(out, "%s", needs_shield ? "))" : "");
    } else if (is_binary(parent, "+ -") && parent->type->kind == TYPE_POINTER) {
        if (is_pointer_like(part))
            emit(out, part, (struct sink){.object = sink.object});
        else
            emit_index(out, part);
    } else if (parent->kind == NODE_UNARY || parent->kind == NODE_CHOICE ||
               (parent->kind == NODE_BINARY && !is_binary(parent, ","))) {
        emit(out, part, operand_sink(part, sink));
    } else {
        emit(out, part, UNUSED);
    }
}

/* Unless its address is tracked, stores to a variable go unseen, so all of it counts as written. */
static void emit_address(struct text *out, struct node *node, struct node *operand,
                         struct sink sink)
{
    struct place place;
    if (!find_place(operand, &place)) {
        emit_around_children(out, node, emit_part, sink);
        return;
    }
    bool is_tracked =
        place.variable && place.variable->may_be_unwritten && !node->holds_tracked_address;
    if (is_tracked)
        put(out, "((cld_fill_bits(%s, 0), ", bits_beside(place.variable));
    put(out, "%s", node == operand ? "" : "&");
    emit_place(out, operand, sink);
    put(out, "%s", is_tracked ? "))" : "");
}

static void emit_value(struct text *out, struct node *node, struct sink sink)
{
    struct place place;
    if (node->kind >= NODE_DECLARATION) {
        emit_statement(out, node);
    } else if (node->kind != NODE_PARENTHESES && find_place(node, &place)) {
        if (node->type->kind == TYPE_ARRAY)
            emit_address(out, node, node, sink);
        else
            emit_load(out, node, sink);
    } else if (node->kind == NODE_ADDRESS) {
        emit_address(out, node, child(node, 0), sink);
    } else if (node->kind == NODE_ASSIGNMENT) {
        emit_assignment(out, node, sink);
    } else if (node->kind == NODE_UPDATE || node->kind == NODE_STEP) {
        emit_update(out, node, sink);
    } else if (node->kind == NODE_CALL) {
        emit_call(out, node, sink);
    } else if (node->kind == NODE_BINARY && may_divide_by_zero(node)) {
        emit_division(out, node, sink);
    } else if (node->kind == NODE_BINARY && sink.takes_overflow && can_overflow_itself(node)) {
        put(out, "%s", overflowing_operation(node, sink.value));
        emit(out, child(node, 0), operand_sink(child(node, 0), sink));
        put(out, ", ");
        emit(out, child(node, 1), operand_sink(child(node, 1), sink));
        put(out, ")");
    } else {
        emit_around_children(out, node, emit_part, sink);
    }
}

static void emit_with_object(struct text *out, struct node *node, struct sink sink)
{
    const char *object = sink.object, *known = object ? known_object(node) : NULL;
    sink.object = known ? NULL : object;
    /* In a comma expression, a null pointer constant would cease to be one. */
    if (!known || (origins_of(node) & ~ORIGIN_MISALIGNED) == ORIGIN_NULL) {
        emit_value(out, node, sink);
        return;
    }
    /* After a cast to a vector, one pair of parentheses would make a literal. */
    put(out, "((%s = %s, ", object, known);
    emit_value(out, node, sink);
    put(out, "))");
}

void emit(struct text *out, struct node *node, struct sink sink)
{
    if (node->kind >= NODE_DECLARATION || !ends_in_join(node)) {
        emit_with_object(out, node, sink);
        return;
    }
    const char *value = node->type->kind == TYPE_VOID ? NULL : temporary();
    put(out, "(({ %s(", value ? formatted("%s %s = ", type_text(node), value) : "");
    emit_with_object(out, node, sink);
    put(out, "); CLD_JOIN; %s; }))", value ? value : "(void)0");
}
