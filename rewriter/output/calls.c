#include "rewriter/output/calls.h"

#include "rewriter/analysis/forks.h"
#include "rewriter/analysis/shadows.h"
#include "rewriter/analysis/values.h"
#include "rewriter/output/access.h"
#include "rewriter/output/operators.h"

char *checked_name(const struct function *function)
{
    return formatted("cld_f%u_%s", function->number, function->name);
}

char *added_parameters(const struct function *function)
{
    struct text list = {0};
    put(&list, "CLD_STATE");
    EACH (parameter, function->parameters) {
        if (has_object_beside(*parameter))
            put(&list, ", cld_object %s", object_beside(*parameter));
        if (carries_value(*parameter))
            put(&list, ", cld_value %s", value_beside(*parameter));
    }
    if (function->result->kind == TYPE_POINTER)
        put(&list, ", __private cld_object *cld_result_object");
    if (returns_value_beside(function))
        put(&list, ", __private cld_value *cld_result_value");
    return finished(&list);
}

char *arguments_from(struct node *call, size_t first, struct sink sink)
{
    struct text list = {0};
    for (size_t i = first; i < call->children.count; i++) {
        put(&list, "%s", i > first ? ", " : "");
        emit(&list, child(call, i), sink);
    }
    return finished(&list);
}

struct result result_of(struct text *out, const struct node *call)
{
    if (call->type->kind == TYPE_VOID)
        return (struct result){"", "(void)0"};
    const char *name = temporary();
    put(out, "%s %s = 0; ", type_text(call), name);
    return (struct result){formatted("%s = ", name), name};
}

/* Clang evaluates arguments from the left, so each is done before what travels beside it is read.
 */
static char *arguments_with_additions(struct text *out, struct node *call)
{
    struct text own = {0}, added = {0};
    for (size_t i = 0; i < call->children.count; i++) {
        const struct variable *parameter = call->callee->parameters.items[i];
        const char *known = has_object_beside(parameter) ? known_object(child(call, i)) : NULL;
        struct sink sink = {.demand = DEMAND_COPY,
                            .type = parameter->type,
                            .takes_overflow = parameter->may_overflow};
        if (has_object_beside(parameter) && !known)
            put(out, "cld_object %s = cld_no_object(); ", known = sink.object = temporary());
        if (known)
            put(&added, ", %s", known);
        if (carries_value(parameter))
            put(&added, ", %s", sink.value = clean_value(out));
        put(&own, "%s, ", emitted(child(call, i), sink));
    }
    return formatted("%scld_s, cld_calls << CLD_SITE_BITS | %u%s", text_string(&own),
                     add_site(call, SITE_CALL, call), text_string(&added));
}

static void emit_own_call(struct text *out, struct node *call, struct sink sink)
{
    const struct function *callee = call->callee;
    const char *result = call->type->kind == TYPE_VOID ? NULL : temporary();
    const char *object = NULL, *split = NULL;
    put(out, "({ ");
    const char *arguments = arguments_with_additions(out, call);
    if (callee->result->kind == TYPE_POINTER) {
        put(out, "cld_object %s = cld_no_object(); ", object = temporary());
        arguments = formatted("%s, &%s", arguments, object);
    }
    const char *value = returns_value_beside(callee) ? clean_value(out) : NULL;
    if (callee->has_barrier && forks.all.count)
        put(out, "cld_u32 %s = cld_s->split; ", split = temporary());
    if (result)
        put(out, "%s %s = ", type_text(call), result);
    put(out, "%s(%s%s%s); ", checked_name(callee), arguments, value ? ", &" : "",
        value ? value : "");
    if (split)
        put(out, "cld_s->split = %s; ", split);
    if (object && sink.object)
        put(out, "%s = %s; ", sink.object, object);
    if (value && sink.takes_overflow)
        put(out, "cld_pass_overflow(&%s, %s); ", sink.value, value);
    if (callee->may_be_unwritten && result && cares_for_unwritten(sink))
        deliver(out, call, value, call->type->byte_mask, true, add_site(call, SITE_USE, call),
                sink);
    put(out, "%s; })", result ? result : "(void)0");
}

static void emit_argument(struct text *out, struct node *argument, struct sink sink)
{
    const struct node *call = argument->parent;
    enum built_in_kind kind = built_in_of(call).kind;
    bool is_chosen_from = is_one_of(call->name, "select bitselect") && argument != last_child(call);
    bool is_passed_on = strstr(call->name, "broadcast") || strstr(call->name, "shuffle") ||
                        (kind == BUILT_IN_WRITE_IMAGE && argument == last_child(call));
    if (kind == BUILT_IN_RETYPE)
        emit(out, argument, (struct sink){.object = sink.object});
    else if (converts_lane_by_lane(call))
        emit(out, argument,
             (struct sink){.demand = sink.demand == DEMAND_COPY ? DEMAND_COPY : DEMAND_USE,
                           .value = sink.value,
                           .type = sink.type});
    else if (kind == BUILT_IN_INERT || is_chosen_from || is_passed_on)
        emit(out, argument, UNUSED);
    else if (is_one_of(
                 call->name,
                 "dot length distance normalize fast_length fast_distance fast_normalize any all"))
        emit(out, argument, (struct sink){.demand = DEMAND_EVERY_LANE});
    else
        emit(out, argument, operand_sink(argument, sink));
}

static bool is_literal(const struct node *node)
{
    EACH (part, node->children)
        if (!is_literal(*part))
            return false;
    return node->kind != NODE_VARIABLE && node->kind != NODE_CALL;
}

static void emit_gathering(struct text *out, struct node *call, struct result result, uint32_t site)
{
    const char *flags = "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE";
    if (built_in_of(call).kind == BUILT_IN_BARRIER) {
        /* Some compilers want the flags constant. */
        flags = is_literal(child(call, 0)) ? text_of(child(call, 0))
                                           : evaluated(out, child(call, 0), USED);
        put(out, "%s((%s) | CLD_EXTRA_FENCES%s%s); ", call->name, flags,
            call->children.count > 1 ? ", " : "", arguments_from(call, 1, USED));
    } else {
        put(out, "%s", result.assignment);
        emit_around_children(out, call, emit_argument, USED);
        put(out, "; ");
    }
    /* The shadows of a copy are shared work, which a wait alone need not finish. */
    if (!strcmp(call->name, "wait_group_events") &&
        (shadows.any_cells || wants(TWIN_UNINITIALIZED)))
        put(out, "cld_gather(); ");
    if (shadows.any_cells)
        put(out, "cld_passed_barrier(cld_s, %u, %s); ", site, flags);
}

/* A GPU lets the others go on once some have returned, and programs rely on it. */
static void emit_barrier(struct text *out, struct node *call)
{
    uint32_t site = add_site(call, SITE_BARRIER, call);
    const char *is_together = formatted("cld_is_together(cld_s, cld_calls, %u)", site);
    put(out, "({ ");
    struct result result = result_of(out, call);
    if (!call->may_be_split)
        put(out, "{ ");
    else if (forks.are_all_final && !wants(TWIN_ON_CPU))
        put(out, "%s; { ", is_together);
    else if (forks.are_all_final && call->function == program.kernel)
        put(out, "if (!%s) return; { ", is_together);
    else
        put(out, "if (%s) { ", is_together);
    emit_gathering(out, call, result, site);
    put(out, "%s} %s; })", call->may_be_split ? "CLD_JOIN; " : "", result.name);
}

/* False if the call needs nothing but its arguments checked. */
static bool emit_built_in(struct text *out, struct node *call, struct sink sink)
{
    switch (built_in_of(call).kind) {
    case BUILT_IN_LOAD:
        emit_vector_load(out, call, sink);
        return true;
    case BUILT_IN_STORE:
        emit_vector_store(out, call);
        return true;
    case BUILT_IN_ATOMIC:
        emit_atomic(out, call);
        return true;
    case BUILT_IN_SECOND_RESULT:
        emit_second_result(out, call);
        return true;
    case BUILT_IN_ASYNC_COPY:
        emit_async_copy(out, call);
        return true;
    case BUILT_IN_READ_IMAGE:
    case BUILT_IN_WRITE_IMAGE:
        return wants(TWIN_IMAGES) && emit_image_access(out, call);
    case BUILT_IN_BARRIER:
    case BUILT_IN_GROUP_FUNCTION:
        if (!wants(TWIN_DEFERRED))
            emit_barrier(out, call);
        return !wants(TWIN_DEFERRED);
    default:
        return false;
    }
}

void emit_call(struct text *out, struct node *call, struct sink sink)
{
    bool orders_sub_group =
        shadows.any_cells && built_in_of(call).kind == BUILT_IN_SUB_GROUP_FUNCTION;
    if (call->callee) {
        emit_own_call(out, call, sink);
    } else if (!emit_built_in(out, call, sink)) {
        put(out, "%s", orders_sub_group ? "((cld_passed_sub_group_barrier(cld_s), " : "");
        emit_around_children(out, call, emit_argument, sink);
        put(out, "%s", orders_sub_group ? "))" : "");
    }
}
