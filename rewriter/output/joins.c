#include "rewriter/output/joins.h"

#include "rewriter/analysis/forks.h"
#include "rewriter/output/writer.h"

static bool is_arm(const struct node *node)
{
    return node->parent && node->parent->kind == NODE_IF && node != node->parent->condition;
}

/* Whether the kernel ends when the statement does. */
static bool is_last(const struct node *node)
{
    const struct node *parent = node->parent;
    if (!parent)
        return node->function == program.kernel;
    return (is_arm(node) || (parent->kind == NODE_BLOCK && node == last_child(parent))) &&
           is_last(parent);
}

static bool has_labels(const struct node *node)
{
    return wants(TWIN_ON_CPU) && node->kind == NODE_BLOCK && is_last(node) &&
           (program.kernel->returns.count || forks.all.count);
}

static const char *label_of(const struct node *statement)
{
    return formatted("cld_past%u", statement->start);
}

const char *joins_after(const struct node *statement)
{
    struct text joins = {0};
    if (!wants(TWIN_ON_CPU) || !statement->function->has_barrier)
        return "";
    for (size_t i = has_labels(statement) ? statement->children.count : 0; i--;)
        if (holds_barrier(child(statement, i)))
            put(&joins, "%s: CLD_JOIN; ", label_of(child(statement, i)));
    if (!joins.length && is_arm(statement) && holds_barrier(statement))
        put(&joins, "CLD_JOIN; ");
    return finished(&joins);
}

const char *join_for(const struct node *return_statement)
{
    for (const struct node *node = return_statement; node->parent; node = node->parent)
        for (size_t i = has_labels(node->parent) ? node->parent->children.count : 0; i--;)
            if (child(node->parent, i)->end <= node->start && holds_barrier(child(node->parent, i)))
                return label_of(child(node->parent, i));
    return NULL;
}
