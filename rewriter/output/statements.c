#include "rewriter/analysis/forks.h"
#include "rewriter/analysis/uniformity.h"
#include "rewriter/analysis/values.h"
#include "rewriter/output/calls.h"
#include "rewriter/output/cbs.h"
#include "rewriter/output/joins.h"

/* Each time that a declaration is reached, its variables start anew. */
static void reset_values(struct text *out, const struct node *declarations)
{
    EACH (part, declarations->children) {
        struct variable *variable = (*part)->variable;
        if (!variable || !carries_value(variable))
            continue;
        put(out, "%s = cld_clean(); ", value_beside(variable));
        if (variable->may_be_unwritten)
            put(out, "cld_fill_bits(%s, %s); %s.origin = cld_origin(%u, 0); ",
                bits_beside(variable), variable->has_initialiser ? "0" : "~0UL",
                value_beside(variable), object_of_variable(variable));
    }
}

static void emit_initialiser(struct text *out, struct node *value, struct sink sink)
{
    emit(out, value, value->kind == NODE_LIST ? UNUSED : sink);
}

static void emit_declaration(struct text *out, struct node *node)
{
    const struct variable *variable = node->variable;
    struct sink sink = {.demand = DEMAND_COPY,
                        .value = carries_value(variable) ? value_beside(variable) : NULL,
                        .type = variable->may_be_unwritten && !variable->escapes ? variable->type
                                                                                 : NULL,
                        .takes_overflow = variable->may_overflow,
                        .object = has_object_beside(variable) ? object_beside(variable) : NULL};
    emit_around_children(out, node, emit_initialiser, sink);
    /* A compiler may drop all code around the use of an undefined value, the report included. */
    if (variable->may_be_unwritten && !variable->has_initialiser && variable->type->size <= 64)
        put(out, " = %s", zero_of(variable->type));
}

static char *rejoinings(const struct node *statement, bool is_turn, const char *separator)
{
    struct text calls = {0};
    EACH (fork, forks.all)
        if ((*fork)->rejoins_after == statement && (!is_turn || (*fork)->rejoins_each_turn))
            put(&calls, "cld_rejoin(cld_s, %u)%s ", (*fork)->site, separator);
    return finished(&calls);
}

static void leave_before(struct text *out, const char *condition,
                         const struct node *const barriers[2], const char *leave)
{
    for (size_t truth = 0; truth < 2; truth++)
        if (barriers[truth])
            put(out, "if (%s%s) { cld_is_together(cld_s, cld_calls, %u); %s} ", truth ? "" : "!",
                condition, add_site(barriers[truth], SITE_BARRIER, barriers[truth]), leave);
}

static void emit_vote(struct text *out, const struct node *fork, const char *condition)
{
    const char *truth = temporary();
    put(out, "({ int %s = !!(%s); if (cld_s->split) { ", truth, condition);
    if (forks.are_all_final)
        leave_before(out, truth, fork->later_barriers, "return; ");
    put(out, "} else { cld_vote(cld_s, %u, %s); ", fork->site, truth);
    if (fork->sure_barriers[0] || fork->sure_barriers[1]) {
        put(out, "if (cld_s->split) { ");
        leave_before(out, truth, fork->sure_barriers, "");
        put(out, "CLD_JOIN; return; } ");
    }
    put(out, "} %s; })", truth);
}

static void emit_part(struct text *out, struct node *part, struct sink sink)
{
    const struct node *parent = part->parent;
    if (part != parent->condition) {
        emit(out, part, sink);
        return;
    }
    put(out, "%s", rejoinings(parent, true, ","));
    if (parent->rejoins_after && !parent->delayed_jump)
        emit_vote(out, parent, emitted(part, USED));
    else
        emit(out, part, USED);
}

static void emit_declarations(struct text *out, struct node *node)
{
    if (node->parent->kind != NODE_LOOP)
        reset_values(out, node);
    emit_around_children(out, node, emit_part, UNUSED);
    EACH (part, node->children) {
        struct variable *variable = (*part)->variable;
        if (variable && node->parent->kind != NODE_LOOP)
            put(out, "%s", keeping_apart(variable));
        if (!variable || variable->type->space != SPACE_LOCAL)
            continue;
        if (wants(TWIN_RACES))
            put(out, " cld_expose(cld_s, CLD_ADDRESS(&%s));", variable->name);
        if (origins.has_lost_pointers)
            put(out, " cld_s->objects[%u] = %s;", variable->object, object_of_whole(variable));
    }
}

static void emit_jump(struct text *out, struct node *node)
{
    const struct function *function = node->function;
    struct sink sink = {.demand = DEMAND_COPY,
                        .value = returns_value_beside(function) ? "(*cld_result_value)" : NULL,
                        .type = function->may_be_unwritten ? function->result : NULL,
                        .takes_overflow = function->may_overflow,
                        .object =
                            function->result->kind == TYPE_POINTER ? "(*cld_result_object)" : NULL};
    if (!has_join_ahead(node, node) && function != program.kernel) {
        emit_around_children(out, node, emit, sink);
        return;
    }
    put(out, "{ ");
    EACH (value, node->children)
        put(out, "%s(%s); ",
            function->result->kind == TYPE_VOID ? "" : "cld_returned = ", emitted(*value, sink));
    put(out, "%s }", jump_from(node, node));
}

static void emit_with_surroundings(struct text *out, struct node *node)
{
    struct text before = {0};
    const char *after =
        node->parent ? formatted("%s%s", joins_after(node), rejoinings(node, false, ";")) : "";
    put(&before, "%s", joins_before(node));
    if (node->kind == NODE_LOOP && child(node, 0)->kind == NODE_DECLARATIONS)
        reset_values(&before, child(node, 0));
    if (node->delayed_jump)
        put(&before, "int cld_jumps%u = 0; ", node->site);
    bool needs_braces = before.length || *after;
    if (needs_braces)
        put(out, "{ %s", finished(&before));
    emit_around_children(out, node, emit_part, UNUSED);
    if (node->delayed_jump) {
        put(out, " cld_after%u: if (", node->site);
        emit_vote(out, node, formatted("cld_jumps%u", node->site));
        put(out, ") %s", jump_from(node->delayed_jump, node));
    }
    if (needs_braces)
        put(out, " %s}", after);
}

void emit_statement(struct text *out, struct node *node)
{
    const struct node *fork = is_jump(node) ? delaying_fork(node) : NULL;
    if (fork && !contains(fork, target_of(node))) {
        put(out, "{ cld_jumps%u = 1; goto cld_after%u; }", fork->site, fork->site);
    } else if (node->kind == NODE_DECLARATION) {
        emit_declaration(out, node);
    } else if (node->kind == NODE_DECLARATIONS) {
        emit_declarations(out, node);
    } else if (is_jump(node)) {
        emit_jump(out, node);
    } else if (node->kind == NODE_LOOP_HINT && !wants(TWIN_DEFERRED)) {
        /* Unrolling so much checking would only cost compile time. */
        emit(out, node->body, UNUSED);
        text_add_bytes(out, text_at(node, node->body->end), node->end - node->body->end);
    } else {
        emit_with_surroundings(out, node);
    }
}
