#include "rewriter/analysis/origins.h"

#include "rewriter/analysis/built_ins.h"
#include "rewriter/plan.h"

struct origins origins;

/* Later objects share the last bit. */
enum { LAST_ORIGIN_BIT = 59 };

static origin_set bit_of(uint32_t object)
{
    return UINT64_C(1) << (object < LAST_ORIGIN_BIT ? object : LAST_ORIGIN_BIT);
}

static uint32_t add_object(const struct variable *variable, enum twin_object_kind kind,
                           uint32_t parameter)
{
    const struct type *type = kind == TWIN_POINTER ? variable->type->element : variable->type;
    const struct type *element = innermost_element(type), *row = type;
    while (row->kind == TYPE_ARRAY && row->element->kind == TYPE_ARRAY)
        row = row->element;
    return LIST_ADD(plan.objects,
                    (struct twin_object){.name = plan_string(variable->name),
                                         .element = plan_string(element->name),
                                         .kind = kind,
                                         .space = kind == TWIN_IMAGE ? SPACE_GLOBAL : type->space,
                                         .parameter = parameter,
                                         .element_size = element->size ? element->size : 1,
                                         .size = kind == TWIN_VARIABLE ? type->size : 0,
                                         .row = row != type ? row->count : 0});
}

uint32_t object_of_variable(struct variable *variable)
{
    /* A parameter's own bytes are another object than the one that it points to. */
    if (variable->is_parameter && variable->function == program.kernel &&
        carries_object(variable->type))
        return add_object(variable, TWIN_VARIABLE, 0);
    if (!variable->object)
        variable->object = add_object(variable, TWIN_VARIABLE, 0);
    return variable->object;
}

static void add_shared_objects(void)
{
    LIST_ADD(plan.objects, (struct twin_object){.kind = TWIN_VARIABLE, .element_size = 1});
    for (uint32_t i = 0; i < program.kernel->parameters.count; i++) {
        struct variable *parameter = program.kernel->parameters.items[i];
        enum type_kind kind = parameter->type->kind;
        if (!carries_object(parameter->type))
            continue;
        parameter->object = add_object(parameter,
                                       kind == TYPE_POINTER ? TWIN_POINTER
                                       : kind == TYPE_IMAGE ? TWIN_IMAGE
                                                            : TWIN_SAMPLER,
                                       i);
        parameter->origins =
            bit_of(parameter->object) | (wants(TWIN_UNALIGNED) ? ORIGIN_MISALIGNED : 0);
    }
    plan.header.parameter_count = program.kernel->parameters.count;
    plan.header.binding_count = plan.objects.count;
    EACH (variable, program.variables) {
        if ((*variable)->type->space != SPACE_LOCAL)
            continue;
        if ((*variable)->function != program.kernel)
            refuse("leave this kernel out with the setting kernels",
                   "it calls another kernel that has local variables");
        object_of_variable(*variable);
    }
    origins.shared_count = plan.objects.count;
}

origin_set origins_of_place(const struct place *place)
{
    if (place->pointer)
        return origins_of(place->pointer);
    return place->space == SPACE_LOCAL     ? bit_of(place->variable->object)
           : place->space == SPACE_PRIVATE ? ORIGIN_PRIVATE
                                           : 0;
}

static origin_set origins_of_address(const struct node *operand)
{
    struct place place;
    if (!find_place(operand, &place))
        return ORIGIN_LOST | ORIGIN_MISALIGNED;
    bool is_packed = place.alignment < operand->type->alignment;
    return origins_of_place(&place) | (is_packed ? ORIGIN_MISALIGNED : 0);
}

static origin_set origins_of_cast(const struct node *cast)
{
    const struct node *operand = child(cast, 0);
    if (!is_pointer_like(operand))
        return origins_of(operand);
    bool is_stricter = cast->type->element->alignment > operand->type->element->alignment;
    return origins_of(operand) | (is_stricter ? ORIGIN_MISALIGNED : 0);
}

origin_set origins_of(const struct node *pointer)
{
    const struct node *node = unwrapped(pointer);
    const origin_set lost = ORIGIN_LOST | ORIGIN_MISALIGNED;
    if (node->type->kind == TYPE_ARRAY)
        return origins_of_address(node);
    if (node->kind == NODE_CONSTANT || (!node->children.count && !strcmp(text_of(node), "NULL")))
        return ORIGIN_NULL;
    if (!carries_object(node->type))
        return lost;
    /* Any pointer can be made from one to void without a cast. */
    origin_set retyped = node->type->kind == TYPE_POINTER && node->type->element->kind == TYPE_VOID
                             ? ORIGIN_MISALIGNED
                             : 0;
    switch (node->kind) {
    case NODE_VARIABLE:
        return is_followed(node->variable) ? node->variable->origins | retyped : lost;
    case NODE_ADDRESS:
        return origins_of_address(child(node, 0));
    case NODE_CAST:
        return origins_of_cast(node) | retyped;
    case NODE_BINARY:
        return origins_of(child(node, is_binary(node, ",") || !is_pointer_like(child(node, 0))));
    case NODE_CHOICE:
        return origins_of(child(node, 1)) | origins_of(child(node, 2));
    case NODE_ASSIGNMENT:
    case NODE_UPDATE:
    case NODE_STEP:
        return origins_of(child(node, 0));
    case NODE_CALL:
        if (built_in_of(node).kind == BUILT_IN_RETYPE)
            return origins_of(child(node, 0));
        return node->callee ? node->callee->origins | retyped : lost;
    default:
        return lost;
    }
}

bool may_come_from(origin_set set, enum twin_space space, uint32_t object)
{
    const struct twin_object *candidate = &plan.objects.items[object];
    if (!object || object >= origins.shared_count || candidate->kind == TWIN_IMAGE ||
        candidate->kind == TWIN_SAMPLER)
        return false;
    bool fits =
        candidate->space == space || (space == SPACE_GENERIC && candidate->space != SPACE_CONSTANT);
    return fits && (set & (ORIGIN_LOST | bit_of(object)));
}

static bool include(origin_set *set, const struct type *type, const struct node *source)
{
    origin_set before = *set;
    *set |= origins_of(source);
    if (type->kind == TYPE_POINTER && is_pointer_like(source) &&
        type->element->alignment > source->type->element->alignment)
        *set |= ORIGIN_MISALIGNED;
    return *set != before;
}

static bool spread_origins(void)
{
    bool has_grown = false;
    EACH (each, program.variables) {
        struct variable *variable = *each;
        for (size_t i = 0; carries_object(variable->type) && i < variable->sources.count; i++)
            has_grown |= include(&variable->origins, variable->type, variable->sources.items[i]);
    }
    EACH (each, program.functions) {
        struct function *function = *each;
        EACH (statement, function->returns)
            if (function->result->kind == TYPE_POINTER && (*statement)->children.count)
                has_grown |= include(&function->origins, function->result, child(*statement, 0));
    }
    return has_grown;
}

static bool holds_address(const struct node *node)
{
    if (node->kind == NODE_CAST && is_pointer_like(child(node, 0)))
        return true;
    EACH (part, node->children)
        if (holds_address(*part))
            return true;
    return false;
}

/* Whether a pointer may enter the kernel here, other than as an argument. */
static bool admits_pointer(const struct node *node)
{
    struct place place;
    if (node->kind == NODE_CAST && node->type->kind == TYPE_POINTER &&
        is_pointer_like(child(node, 0)))
        return node->type->element->holds_pointer != child(node, 0)->type->element->holds_pointer;
    if (node->kind == NODE_CAST && node->type->kind == TYPE_POINTER)
        return !(origins_of(node) & ORIGIN_NULL) && !holds_address(child(node, 0));
    if (node->kind == NODE_CALL)
        return !node->callee && node->type->holds_pointer &&
               built_in_of(node).kind != BUILT_IN_RETYPE;
    if (!node->type->holds_pointer || usage_of(node) == USAGE_NONE || !find_place(node, &place))
        return false;
    if (place.variable && place.variable->is_parameter &&
        place.variable->function == program.kernel)
        return place.variable->type->kind == TYPE_RECORD;
    if (place.space == SPACE_GENERIC)
        return origins_of_place(&place) & ~(ORIGIN_MISALIGNED | ORIGIN_NULL);
    return place.space == SPACE_GLOBAL || place.space == SPACE_CONSTANT;
}

void find_origins(void)
{
    add_shared_objects();
    while (spread_origins())
        continue;
    origins.knows_all_memory = true;
    EACH (node, program.nodes) {
        origins.knows_all_memory &=
            !admits_pointer(*node) && !((*node)->type->is_union && (*node)->type->holds_pointer);
        if ((*node)->type->kind == TYPE_POINTER)
            origins.has_lost_pointers |= (origins_of(*node) & ORIGIN_LOST) != 0;
    }
    /* Constants in global memory are not among the objects that a lost pointer is sought in. */
    EACH (variable, program.variables)
        origins.knows_all_memory &=
            (*variable)->type->space != SPACE_GLOBAL || (*variable)->type->kind == TYPE_IMAGE;
}
