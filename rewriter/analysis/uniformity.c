#include "rewriter/analysis/uniformity.h"

#include "rewriter/analysis/built_ins.h"

struct node *target_of(const struct node *jump)
{
    for (struct node *outer = jump->parent; outer && jump->kind != NODE_RETURN;
         outer = outer->parent)
        if (outer->kind == NODE_LOOP || (outer->kind == NODE_SWITCH && jump->kind == NODE_BREAK))
            return outer;
    return jump->function->body;
}

static bool differs_by_itself(const struct node *node)
{
    struct place place;
    if (node->kind == NODE_VARIABLE && node->variable->type->space == SPACE_PRIVATE)
        return node->variable->is_varying || node->variable->escapes;
    if (node->callee)
        return node->callee->is_varying;
    if (node->kind == NODE_CALL)
        return built_in_of(node).kind == BUILT_IN_ATOMIC || strstr(node->name, "sub_group") ||
               starts_with(node->name, "work_group_scan") || strstr(node->name, "pipe") ||
               is_one_of(node->name,
                         "get_global_id get_local_id get_global_linear_id get_local_linear_id");
    /* All load the same from one address of shared memory, or else they race. */
    return usage_of(node) != USAGE_NONE && find_place(node, &place) && place.pointer &&
           (place.space == SPACE_PRIVATE || place.space == SPACE_GENERIC);
}

static bool varies(const struct node *node)
{
    if (differs_by_itself(node))
        return true;
    if (built_in_of(node).kind == BUILT_IN_GROUP_FUNCTION)
        return false;
    EACH (part, node->children)
        if (varies(*part))
            return true;
    return false;
}

static struct node *condition_of(const struct node *node)
{
    bool branches = node->kind == NODE_CHOICE || is_binary(node, "&& ||");
    return branches && child(node, 0)->type->kind != TYPE_VECTOR ? child(node, 0) : node->condition;
}

/* Whether only some work-items may get to `node` from `outer`, which holds it. */
static bool is_reached_by_some(const struct node *node, const struct node *outer)
{
    for (; node != outer && node->parent; node = node->parent)
        if (node->parent != outer && node->parent->is_varying &&
            (node->parent->kind == NODE_LOOP || node != condition_of(node->parent)))
            return true;
    return false;
}

static bool is_changed_by_some(const struct variable *variable, const struct node *change)
{
    const struct node *scope =
        variable->declaration ? variable->declaration->parent->parent : variable->function->body;
    /* Those that are still in a loop agree on its counter. */
    if (scope->kind == NODE_LOOP && scope->is_varying && !contains(scope->increment, change))
        return true;
    return variable->function->has_goto || is_reached_by_some(change, scope);
}

static bool variable_varies(const struct variable *variable)
{
    EACH (source, variable->sources)
        if (varies(*source))
            return true;
    EACH (change, variable->changes)
        if (varies(*change) || is_changed_by_some(variable, *change))
            return true;
    return false;
}

static bool mark(bool *flag)
{
    bool is_new = !*flag;
    *flag = true;
    return is_new;
}

static bool spread(void)
{
    bool has_grown = false;
    EACH (each, program.variables)
        if ((*each)->function && !(*each)->is_varying && (*each)->type->space == SPACE_PRIVATE &&
            variable_varies(*each))
            has_grown |= mark(&(*each)->is_varying);
    EACH (each, program.nodes) {
        struct node *node = *each;
        if (!node->is_varying && condition_of(node) && varies(condition_of(node)))
            has_grown |= mark(&node->is_varying);
        if (node->kind == NODE_RETURN &&
            (varies(node) || node->function->has_goto || is_reached_by_some(node, NULL)))
            has_grown |= mark(&node->function->is_varying);
        else if (node->kind != NODE_RETURN && is_jump(node) &&
                 is_reached_by_some(node, target_of(node)))
            has_grown |= mark(&target_of(node)->is_varying);
    }
    return has_grown;
}

bool has_varying_condition(const struct node *node)
{
    return node->is_varying && condition_of(node) && varies(condition_of(node));
}

void find_varying(void)
{
    while (spread())
        continue;
}
