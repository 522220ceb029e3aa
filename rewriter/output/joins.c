#include "rewriter/output/joins.h"

#include "rewriter/analysis/forks.h"
#include "rewriter/analysis/uniformity.h"
#include "rewriter/output/writer.h"
#include "rewriter/plan.h"

#include <limits.h>

static bool needs_joins(const struct function *function)
{
    return wants(TWIN_ON_CPU) && function->has_barrier;
}

static bool is_arm(const struct node *node)
{
    return node->parent && node->parent->kind == NODE_IF && node != node->parent->condition;
}

/* The block of a ({ ... }) must end in its value. */
static bool is_plain_block(const struct node *node)
{
    return node && node->kind == NODE_BLOCK && (!node->parent || node->parent->kind != NODE_OTHER);
}

static bool is_branch(const struct node *node)
{
    return node && (node->kind == NODE_IF || node->kind == NODE_SWITCH ||
                    node->kind == NODE_CHOICE || is_binary(node, "&& ||"));
}

static bool ends_its_parent(const struct node *node)
{
    return is_arm(node) || (is_plain_block(node->parent) && node == last_child(node->parent));
}

static const struct node *jump_out_of(const struct node *statement, const struct node *within,
                                      enum node_kind kind)
{
    if (within->kind == kind && (kind == NODE_RETURN || !contains(statement, target_of(within))))
        return within;
    const struct node *jump = NULL;
    for (size_t i = 0; !jump && i < within->children.count; i++)
        jump = jump_out_of(statement, child(within, i), kind);
    return jump;
}

static const enum node_kind jump_kinds[] = {NODE_RETURN, NODE_BREAK, NODE_CONTINUE};
enum { JUMP_KINDS = sizeof jump_kinds / sizeof *jump_kinds };

/* Such a block ends in a join for each of its statements that holds a barrier. */
static bool has_labels(const struct node *node)
{
    if (!needs_joins(node->function) || !is_plain_block(node) || !holds_barrier(node))
        return false;
    for (size_t i = 0; i < JUMP_KINDS; i++)
        if (jump_out_of(node, node, jump_kinds[i]))
            return true;
    return forks.all.count && !node->parent;
}

static bool ends_in_labels(const struct node *node)
{
    EACH (part, node->children)
        if (ends_its_parent(*part) && ends_in_labels(*part))
            return true;
    return has_labels(node);
}

static const struct node *barrier_before(const struct node *statement)
{
    for (size_t i = statement->parent->children.count; i--;) {
        const struct node *sibling = child(statement->parent, i);
        if (sibling->end <= statement->start && holds_barrier(sibling))
            return sibling;
    }
    return NULL;
}

/* The statement whose join is the next on a jump's way, or NULL. */
static const struct node *next_join(const struct node *jump, const struct node *position)
{
    if (!needs_joins(jump->function) ||
        (jump->children.count && jump->function->result->holds_const))
        return NULL;
    for (const struct node *node = position; node != target_of(jump); node = node->parent) {
        const struct node *barrier = has_labels(node->parent) ? barrier_before(node) : NULL;
        if (barrier)
            return barrier;
    }
    return NULL;
}

static const char *label_of(const struct node *statement)
{
    return formatted("cld_past%u", statement->start);
}

static bool returns_value(const struct function *function)
{
    return function->result->kind != TYPE_VOID;
}

bool has_join_ahead(const struct node *jump, const struct node *position)
{
    return next_join(jump, position);
}

const char *jump_from(const struct node *jump, const struct node *position)
{
    const struct node *join = next_join(jump, position);
    if (join)
        return formatted("{ cld_jump = %d; CLD_JOIN; goto %s; }", jump->kind, label_of(join));
    if (jump->kind != NODE_RETURN)
        return text_of(jump);
    if (jump->function == program.kernel && wants(TWIN_DEFERRED))
        return "goto cld_end;";
    return returns_value(jump->function) ? "return cld_returned;" : "return;";
}

static void resume_jumps(struct text *out, const struct node *statement)
{
    for (size_t i = 0; i < JUMP_KINDS; i++) {
        const struct node *jump = jump_out_of(statement, statement, jump_kinds[i]);
        if (!jump || (jump->children.count && jump->function->result->holds_const))
            continue;
        if (jump->kind == NODE_CONTINUE && statement->parent == target_of(jump))
            put(out, "cld_jump = 0; "); /* A branch here would be a second way out. */
        else
            put(out, "if (cld_jump == %d) { cld_jump = 0; %s } ", jump->kind,
                jump_from(jump, statement));
    }
}

const char *join_variables(const struct function *function, const char *result_type)
{
    if (!needs_joins(function))
        return "";
    if (!returns_value(function))
        return "int cld_jump = 0;\n";
    return formatted("int cld_jump = 0;\n__typeof__(((void)0, *(%s *)0)) cld_returned = %s;\n",
                     result_type, zero_of(function->result));
}

const char *joins_before(const struct node *statement)
{
    bool is_way_out = needs_joins(statement->function) && statement->kind == NODE_LABEL &&
                      is_plain_block(statement->parent) && barrier_before(statement);
    return is_way_out ? "CLD_JOIN; " : "";
}

bool ends_in_join(const struct node *node)
{
    if (!needs_joins(node->function))
        return false;
    /* Without one after the whole branch, an optimiser would move what follows into its arms. */
    bool parts_ways = node->parent ? is_branch(node) || is_branch(node->parent)
                                   : node->function != program.kernel;
    return parts_ways && holds_barrier(node);
}

const char *joins_after(const struct node *statement)
{
    const struct function *function = statement->function;
    struct text joins = {0};
    if (!needs_joins(function))
        return "";
    for (size_t i = has_labels(statement) ? statement->children.count : 0; i--;)
        if (holds_barrier(child(statement, i)))
            put(&joins, "%s: CLD_JOIN; ", label_of(child(statement, i)));
    if (!joins.length && ends_in_join(statement))
        put(&joins, "CLD_JOIN; ");
    if (!statement->parent && returns_value(function))
        put(&joins, "return cld_returned; ");
    else if (statement->parent && !ends_its_parent(statement) && ends_in_labels(statement))
        resume_jumps(&joins, statement);
    return finished(&joins);
}

static bool is_goto(const struct node *node)
{
    return !strcmp(node->operation, "goto");
}

static bool may_be_skipped(const struct node *barrier, unsigned first_jump)
{
    for (const struct node *outer = barrier->parent; outer; outer = outer->parent)
        if (is_branch(outer))
            return true;
    return first_jump < barrier->start;
}

void refuse_unjoined_gotos(const struct function *function)
{
    if (!wants(TWIN_FOR_OLDER_POCL) || !function->has_barrier || !function->has_goto)
        return;
    unsigned first_jump = UINT_MAX;
    bool is_behind_barrier = false;
    EACH (each, program.nodes) {
        const struct node *node = *each;
        if (node->function != function)
            continue;
        if (is_goto(node) && is_behind_barrier)
            refuse("use PoCL 7 or another driver, or do without the goto",
                   "this PoCL may miscompile checks around a goto behind a conditional barrier");
        if ((is_goto(node) || is_jump(node)) && node->start < first_jump)
            first_jump = node->start;
        is_behind_barrier |=
            node->kind == NODE_CALL && holds_barrier(node) && may_be_skipped(node, first_jump);
    }
}
