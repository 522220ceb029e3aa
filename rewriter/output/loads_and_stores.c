#include "rewriter/analysis/ranges.h"
#include "rewriter/analysis/shadows.h"
#include "rewriter/analysis/values.h"
#include "rewriter/output/access.h"
#include "rewriter/output/operators.h"

static void emit_part_of_place(struct text *out, struct node *part, struct sink sink)
{
    struct place place;
    if (part->parent->kind == NODE_SUBSCRIPT && part == subscript_index(part->parent))
        emit_index(out, part);
    else if (part->type->kind == TYPE_POINTER && part->parent->kind != NODE_PARENTHESES)
        emit(out, part, (struct sink){.object = sink.object});
    else if (find_place(part, &place))
        emit_place(out, part, sink);
    else
        emit(out, part, UNUSED);
}

void emit_place(struct text *out, struct node *node, struct sink sink)
{
    emit_around_children(out, node, emit_part_of_place, sink);
}

/* A place whose operands have been evaluated. Its members keep their text, and so their packing. */
struct target {
    struct node *node;
    struct place place;
    struct access access;
    const char *text;
    const char *lanes; /* ".xy" */
};

static const char *spell(struct text *out, struct target *target, struct node *node)
{
    node = unwrapped(node);
    const char *text = node->variable ? node->variable->name : NULL;
    if (!text) {
        struct node *base = node->kind == NODE_SUBSCRIPT ? subscript_base(node) : child(node, 0);
        text = base == target->place.pointer ? access_through(out, &target->access, base)
                                             : spell(out, target, base);
        if (base == target->place.pointer)
            target->access.address = text;
        if (node->kind == NODE_SUBSCRIPT) {
            const char *index = temporary();
            target->access.has_subscript = true;
            put(out, "cld_index %s = ", index);
            emit_index(out, subscript_index(node));
            put(out, "; ");
            text = formatted("%s[%s]", text, index);
        } else {
            text = node->kind == NODE_DEREFERENCE
                       ? formatted("(*%s)", text)
                       : formatted("%s%s%s", text, node->operation, node->name);
        }
    }
    if (node->kind == NODE_SWIZZLE)
        target->lanes = formatted("%s.%s", target->lanes, node->name);
    if (node == target->place.whole)
        target->access.address = formatted("&%s", text);
    return text;
}

/* False if there is nothing to check. */
static bool find_target(struct node *node, struct target *target)
{
    const struct place *place = &target->place;
    *target = (struct target){.node = unwrapped(node), .lanes = ""};
    if (!find_place(node, &target->place) || !is_plain_value(node->type))
        return false;
    struct variable *variable = place->variable;
    target->access = (struct access){
        .space = place->space,
        .origins = origins_of_place(place),
        .tracked = variable && variable->may_be_unwritten ? variable : NULL,
        .may_have_attached_bits = place->pointer && place->pointer->holds_tracked_address,
        .root = variable,
        .bytes = place->bytes,
        .alignment = place->alignment,
        .mask = place->has_unknown_lanes ? UINT64_MAX : place->mask,
        .is_proven = is_proven_inside(node, place),
        .holds_value_bytes = !place->has_lanes,
        .holds_const = node->type->holds_const,
        .has_no_cells = place->has_unknown_lanes,
        .how = node->type->is_volatile ? "CLD_PEEKS" : NULL};
    return access_is_checked(&target->access);
}

static void evaluate_target(struct text *out, struct target *target, enum twin_site_kind kind)
{
    struct access *access = &target->access;
    struct variable *variable = target->place.variable;
    bool is_whole_variable = target->node->kind == NODE_VARIABLE && access->space == SPACE_PRIVATE;
    target->text = spell(out, target, target->node);
    if (kind != SITE_WRITE || !access->is_proven || access->space != SPACE_PRIVATE)
        access_add_site(access, target->node, is_whole_variable ? SITE_USE : kind);
    if (is_whole_variable) {
        access->at = "0";
        return;
    }
    if (variable) {
        access->object = temporary();
        put(out, "cld_object %s = %s; ", access->object, object_of_whole(variable));
    }
    access_begin(out, access);
}

static void store_in(struct text *out, struct target *target, const char *value, const char *stored)
{
    struct access *access = &target->access;
    if (target->place.has_lanes && !target->place.has_unknown_lanes &&
        needs_cells(access->origins, access->space)) {
        access->image_in_memory = temporary();
        put(out, "__typeof__(((void)0, *%s)) %s = 0; %s%s = %s; ", access->address,
            access->image_in_memory, access->image_in_memory, target->lanes, value);
    }
    access_store(out, access, formatted("%s = %s", target->text, value), value, stored);
}

static void pass_overflow(struct text *out, const struct variable *variable, struct sink sink)
{
    if (sink.takes_overflow && variable && variable->may_overflow)
        put(out, "cld_pass_overflow(&%s, %s); ", sink.value, value_beside(variable));
}

void emit_load(struct text *out, struct node *node, struct sink sink)
{
    struct target target;
    bool is_checked = find_target(node, &target);
    bool finds_unwritten = cares_for_unwritten(sink) && may_be_unwritten(node);
    bool passes_overflow = sink.takes_overflow && node->variable && node->variable->may_overflow;
    if (is_checked && target.access.is_proven && target.access.space == SPACE_PRIVATE)
        is_checked = finds_unwritten;
    if (!is_checked && !passes_overflow) {
        emit_place(out, node, USED);
        return;
    }
    put(out, "({ ");
    pass_overflow(out, node->variable, sink);
    if (!is_checked) {
        put(out, "%s; })", text_of(node));
        return;
    }
    const char *value = temporary(), *seen = finds_unwritten ? clean_value(out) : NULL;
    evaluate_target(out, &target, SITE_READ);
    put(out, "__typeof__(((void)0, %s)) %s = %s; if (%s) { ", target.text, value,
        zero_of(node->type), access_fits(&target.access));
    access_load(out, &target.access, access_assignment(&target.access, value, target.text), value,
                seen);
    put(out, "} else %s", access_stray_value(&target.access, value, false));
    if (seen)
        deliver(out, node, seen, target.access.mask, !target.place.has_lanes, target.access.site,
                sink);
    put(out, "%s; })", value);
}

static void emit_unchecked_operand(struct text *out, struct node *part, struct sink sink)
{
    struct node *parent = part->parent;
    if (part == child(parent, 0))
        emit_place(out, part, USED);
    else if (parent->kind == NODE_UPDATE && parent->type->kind == TYPE_POINTER)
        emit_index(out, part);
    else
        emit(out, part, sink);
}

static void keep_overflow(struct text *out, const struct variable *variable, const char *from)
{
    put(out, "%s.overflow = 0; cld_pass_overflow(&%s, %s); ", value_beside(variable),
        value_beside(variable), from);
}

void emit_assignment(struct text *out, struct node *node, struct sink sink)
{
    struct node *left = child(node, 0), *right = child(node, 1);
    struct variable *variable = plain_variable(left);
    struct target target;
    bool is_checked = find_target(left, &target);
    bool keeps_object = variable && has_object_beside(variable);
    bool keeps_overflow = variable && variable->may_overflow;
    if (!is_checked && !keeps_object && !keeps_overflow && !sink.object) {
        sink.takes_overflow = false;
        emit_around_children(out, node, emit_unchecked_operand, sink);
        return;
    }
    /* The right side comes first, as in Clang. */
    put(out, "({ ");
    struct sink from = {
        .demand = DEMAND_COPY, .type = left->type, .takes_overflow = keeps_overflow};
    bool copies_unwritten = may_be_unwritten(right);
    from.value = copies_unwritten || keeps_overflow ? clean_value(out) : NULL;
    if (keeps_object || sink.object)
        put(out, "cld_object %s = cld_no_object(); ", from.object = temporary());
    const char *value = temporary();
    put(out, "%s %s = %s; ", type_text(left), value, emitted(right, from));
    if (is_checked) {
        evaluate_target(out, &target, SITE_WRITE);
        put(out, "if (%s) { ", access_fits(&target.access));
        store_in(out, &target, value, copies_unwritten ? from.value : NULL);
        put(out, "} else %s", access_stray_value(&target.access, value, true));
    } else {
        emit_place(out, left, USED);
        put(out, " = %s; ", value);
    }
    if (keeps_object)
        put(out, "%s = %s; ", object_beside(variable), from.object);
    if (sink.object)
        put(out, "%s = %s; ", sink.object, from.object);
    if (keeps_overflow)
        keep_overflow(out, variable, from.value);
    if (copies_unwritten && cares_for_unwritten(sink))
        deliver(out, node, from.value, node->type->byte_mask, true,
                add_site(right, SITE_USE, right), sink);
    put(out, "%s; })", value);
}

/* The factors of x += a * b are evaluated apart, so that the compiler still contracts the same
 * operations and the result keeps its last bit. */
static const char *hoisted(struct text *out, struct node *node, struct sink sink)
{
    bool is_real = !is_integer_or_its_vector(node->type);
    bool is_idle_cast =
        is_real && node->kind == NODE_CAST && !strcmp(node->type->name, child(node, 0)->type->name);
    if (node->kind == NODE_PARENTHESES || is_idle_cast)
        return hoisted(out, child(node, 0), sink);
    if (is_real && node->kind == NODE_UNARY && *node->operation == '-')
        return formatted("(-%s)", hoisted(out, child(node, 0), sink));
    if (!is_real || !is_binary(node, "*"))
        return evaluated(out, node, sink);
    const char *first = hoisted(out, child(node, 0), USED);
    return formatted("(%s * %s)", first, hoisted(out, child(node, 1), USED));
}

static char *operation_on(struct text *out, struct node *node, const char *value,
                          const char *overflow)
{
    if (node->kind == NODE_STEP)
        return formatted("%s%s", node->operation, value);
    struct node *right = child(node, 1);
    const char *operand;
    if (node->type->kind == TYPE_POINTER) {
        put(out, "cld_index %s = ", operand = temporary());
        emit_index(out, right);
        put(out, "; ");
    } else {
        operand = hoisted(out, right, (struct sink){.value = overflow, .takes_overflow = overflow});
    }
    if (may_divide_by_zero(node))
        check_divisor(out, node, operand);
    if (overflow && can_overflow_itself(node))
        return formatted("%s = %s%s, %s)", value, overflowing_operation(node, overflow), value,
                         operand);
    return formatted("%s %s= %s", value, node->operation, operand);
}

void emit_update(struct text *out, struct node *node, struct sink sink)
{
    struct node *left = child(node, 0);
    struct variable *variable = plain_variable(left);
    struct target target;
    bool is_checked = find_target(left, &target);
    bool keeps_overflow = variable && variable->may_overflow && node->kind == NODE_UPDATE;
    if (!is_checked && !keeps_overflow && !may_divide_by_zero(node)) {
        emit_around_children(out, node, emit_unchecked_operand, USED);
        return;
    }
    put(out, "({ ");
    const char *value = temporary(), *before = temporary(), *fits = temporary();
    const char *operation =
        operation_on(out, node, value, keeps_overflow ? value_beside(variable) : NULL);
    const char *seen = may_be_unwritten(left) ? clean_value(out) : NULL;
    struct access *access = &target.access;
    evaluate_target(out, &target, SITE_UPDATE);
    put(out, "__typeof__(((void)0, %s)) %s = 0; int %s = %s; if (%s) { ", target.text, value, fits,
        access_fits(access), fits);
    access_load(out, access, formatted("%s = %s", value, target.text), value, seen);
    put(out, "} else %s", access_stray(access, access->at));
    if (seen)
        deliver(out, left, seen, access->mask, false, access->site, USED);
    put(out, "__typeof__(%s) %s = %s; %s; if (%s) { ", value, before, value, operation, fits);
    store_in(out, &target, value, NULL);
    put(out, "} ");
    pass_overflow(out, variable, sink);
    put(out, "%s; })", node->is_postfix ? before : value);
}
