#include "rewriter/analysis/tracked_addresses.h"

#include "rewriter/analysis/built_ins.h"

typedef LIST(struct node *) node_list;

static node_list *uses; /* By variable. */
static bool *leaks, is_any_tracked;

/* Where a pointer's value goes next. With no field set, nothing more is done with it. */
struct step {
    struct node *expression;
    struct variable *variable;
    bool is_out_of_sight;
};

static struct step into_variable(struct variable *variable)
{
    bool is_seen = variable && is_followed(variable) && variable->type->kind == TYPE_POINTER;
    return (struct step){.variable = is_seen ? variable : NULL, .is_out_of_sight = !is_seen};
}

/* The pointer that a place gives, with & or as an array. */
static struct node *address_of(struct node *place)
{
    struct node *parent = wrapped(place)->parent;
    return parent->kind == NODE_ADDRESS ? parent : place;
}

static struct step through_place(struct node *node)
{
    struct place place;
    if (!find_place(node, &place))
        return (struct step){.is_out_of_sight = true};
    while (usage_of(node) == USAGE_NONE)
        node = node->parent;
    if (usage_of(node) == USAGE_ADDRESS)
        return (struct step){.expression = address_of(node)};
    return (struct step){.is_out_of_sight = !is_plain_value(node->type)};
}

static struct step into_call(const struct node *call, const struct node *argument)
{
    for (size_t i = 0; call->callee && i < call->children.count; i++)
        if (child(call, i) == argument)
            return into_variable(call->callee->parameters.items[i]);
    struct built_in built_in = built_in_of(call);
    return (struct step){.is_out_of_sight =
                             built_in.pointer != argument || built_in.kind == BUILT_IN_ATOMIC};
}

static struct step step_from(struct node *pointer)
{
    struct node *parent = pointer->parent;
    bool is_first = child(parent, 0) == pointer;
    switch (parent->kind) {
    case NODE_SUBSCRIPT:
    case NODE_MEMBER:
    case NODE_SWIZZLE:
    case NODE_DEREFERENCE:
        return through_place(parent);
    case NODE_CALL:
        return into_call(parent, pointer);
    case NODE_DECLARATION:
        return into_variable(parent->variable);
    case NODE_ASSIGNMENT:
        if (is_first)
            return (struct step){0};
        return into_variable(is_value_used(parent) ? NULL : plain_variable(child(parent, 0)));
    case NODE_PARENTHESES:
    case NODE_CAST:
    case NODE_CHOICE:
    case NODE_STEP:
    case NODE_UPDATE:
    case NODE_UNARY:
    case NODE_BINARY:
        if (is_pointer_like(parent))
            return (struct step){.expression = parent};
        return (struct step){.is_out_of_sight = parent->kind == NODE_CAST};
    default:
        return (struct step){.is_out_of_sight =
                                 pointer != parent->condition && is_value_used(pointer)};
    }
}

static bool gets_out_of_sight(struct node *pointer)
{
    struct step step = {.expression = pointer};
    while (step.expression)
        step = step_from(step.expression);
    return step.is_out_of_sight || (step.variable && leaks[step.variable->number]);
}

static bool find_more_leaks(void)
{
    bool has_grown = false;
    EACH (variable, program.variables) {
        unsigned number = (*variable)->number;
        EACH (use, uses[number])
            if ((*variable)->type->kind == TYPE_POINTER && !leaks[number] &&
                gets_out_of_sight(*use))
                has_grown = leaks[number] = true;
    }
    return has_grown;
}

static void mark_tracked(struct node *pointer)
{
    struct step step = {.expression = pointer};
    for (; step.expression && !step.expression->holds_tracked_address;
         step = step_from(step.expression))
        step.expression->holds_tracked_address = true;
    if (step.variable)
        EACH (use, uses[step.variable->number])
            mark_tracked(*use);
}

void find_tracked_addresses(void)
{
    uses = make((program.variables.count + 1) * sizeof *uses);
    leaks = make((program.variables.count + 1) * sizeof *leaks);
    EACH (node, program.nodes)
        if ((*node)->kind == NODE_VARIABLE)
            LIST_ADD(uses[(*node)->variable->number], *node);
    while (find_more_leaks())
        continue;
    EACH (node, program.nodes) {
        struct place place;
        if (usage_of(*node) == USAGE_ADDRESS && find_place(*node, &place) && place.variable &&
            place.variable->may_be_unwritten && !gets_out_of_sight(address_of(*node))) {
            is_any_tracked = place.variable->has_tracked_address = true;
            mark_tracked(address_of(*node));
        }
    }
}

bool has_tracked_addresses(void)
{
    return is_any_tracked;
}
