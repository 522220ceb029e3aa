#include "rewriter/analysis/shadows.h"

#include "rewriter/analysis/built_ins.h"
#include "rewriter/plan.h"

struct shadows shadows;

enum { LARGEST_GRAIN = 16 };
enum deed { LOADS = 1, PEEKS = 2, ADDS = 4, STORES = 8, ATOMIC_WRITE = 16, UNSEEN = 32 };

static struct usage_of_object {
    unsigned deeds;
    size_t grain;
    bool has_foreign_access; /* To another element than the work-item's own. */
} * usages;

static void note(origin_set set, enum twin_space space, unsigned deeds, size_t grain, bool is_own)
{
    for (uint32_t i = 0; i < origins.shared_count; i++) {
        if (!may_come_from(set, space, i))
            continue;
        usages[i].deeds |= deeds;
        usages[i].grain |= grain;
        usages[i].has_foreign_access |= !is_own;
    }
    shadows.access_count += space != SPACE_PRIVATE && space != SPACE_CONSTANT;
}

static void note_pointer(const struct node *pointer, unsigned deeds, size_t grain)
{
    const struct type *type = pointer->type;
    note(origins_of(pointer), type->kind == TYPE_ARRAY ? type->space : type->element->space, deeds,
         grain, false);
    /* Clang leaves the space off an array that is part of something. */
    struct place place;
    if (type->kind == TYPE_ARRAY && find_place(pointer, &place) && place.space != type->space)
        note(origins_of(pointer), place.space, deeds, grain, false);
}

static bool is_first_global_id(const struct node *node)
{
    node = unwrapped(node);
    const struct variable *variable = plain_variable(node);
    if (node->type->kind != TYPE_INTEGER || node->type->size < 4)
        return false;
    if (node->kind == NODE_CAST)
        return is_first_global_id(child(node, 0));
    if (variable)
        return is_followed(variable) && !variable->is_parameter && !variable->changes.count &&
               variable->sources.count == 1 &&
               variable->sources.items[0]->start > variable->offset &&
               !contains(variable->sources.items[0], node) &&
               is_first_global_id(variable->sources.items[0]);
    return node->kind == NODE_CALL && !node->callee && !strcmp(node->name, "get_global_id") &&
           node->children.count == 1 && child(node, 0)->kind == NODE_CONSTANT &&
           !child(node, 0)->value;
}

static bool is_own_element(const struct place *place)
{
    const struct variable *root = place->pointer ? plain_variable(place->pointer) : NULL;
    return is_followed(root) && root->is_parameter && root->function == program.kernel &&
           !root->changes.count && place->pointer->parent->kind == NODE_SUBSCRIPT &&
           is_first_global_id(subscript_index(place->pointer->parent));
}

static void note_place(const struct node *node, enum usage usage)
{
    struct place place;
    if (!find_place(node, &place))
        return;
    unsigned deeds = (usage != USAGE_WRITE ? LOADS : 0) | (usage != USAGE_READ ? STORES : 0);
    note(origins_of_place(&place), place.space, is_plain_value(node->type) ? deeds : deeds | UNSEEN,
         place.grain, is_own_element(&place));
}

static void note_call(const struct node *call)
{
    struct built_in built_in = built_in_of(call);
    size_t first_unseen = call->children.count;
    switch (built_in.kind) {
    case BUILT_IN_LOAD:
    case BUILT_IN_STORE:
    case BUILT_IN_SECOND_RESULT:
        note_pointer(built_in.pointer, built_in.kind == BUILT_IN_LOAD ? LOADS : STORES,
                     built_in.alignment | built_in.bytes);
        break;
    case BUILT_IN_ATOMIC:
        note_pointer(built_in.pointer,
                     (built_in.adds ? ADDS : PEEKS) | (built_in.writes ? ATOMIC_WRITE : 0),
                     built_in.bytes);
        first_unseen = 1;
        break;
    case BUILT_IN_ASYNC_COPY:
        note_pointer(child(call, 0), STORES, built_in.alignment);
        note_pointer(child(call, 1), LOADS, built_in.alignment);
        break;
    case BUILT_IN_FENCE:
    case BUILT_IN_BARRIER:
        shadows.has_fence |= built_in.kind == BUILT_IN_FENCE ||
                             strcmp(text_of(child(call, 0)), "CLK_LOCAL_MEM_FENCE") != 0;
        break;
    case BUILT_IN_SUB_GROUP_FUNCTION:
        shadows.has_sub_group_functions = true;
        break;
    case BUILT_IN_OTHER:
        first_unseen = 0;
        break;
    default:
        break;
    }
    for (size_t i = first_unseen; i < call->children.count; i++)
        if (is_pointer_like(child(call, i)))
            note_pointer(child(call, i),
                         UNSEEN | (child(call, i)->type->element->is_const ? 0 : ATOMIC_WRITE), 0);
}

static void choose_shadows(struct twin_object *object, struct usage_of_object usage)
{
    unsigned deeds = usage.deeds;
    bool is_unseen = deeds & UNSEEN;
    object->flags = (deeds & (LOADS | PEEKS | ADDS | UNSEEN) ? TWIN_MAY_READ : 0) |
                    (deeds & (STORES | ATOMIC_WRITE) ? TWIN_MAY_WRITE : 0) |
                    (is_unseen ? TWIN_IS_OPAQUE : 0) |
                    (usage.has_foreign_access ? 0 : TWIN_OWN_ELEMENTS);
    /* What a kernel writes to global memory is of use to the next one. */
    if (wants(TWIN_UNINITIALIZED) && !is_unseen && deeds &&
        ((object->space == SPACE_GLOBAL && !wants(TWIN_BUFFERS_ARE_WRITTEN)) ||
         (object->space == SPACE_LOCAL && (object->flags & TWIN_MAY_READ))))
        object->flags |= TWIN_TRACKS_WRITTEN;
    if (object->space == SPACE_LOCAL)
        object->flags &= ~TWIN_OWN_ELEMENTS;
}

static void choose_cells(struct twin_object *object, struct usage_of_object usage)
{
    unsigned deeds = usage.deeds;
    object->shift = __builtin_ctzll(usage.grain | LARGEST_GRAIN);
    if (!wants(TWIN_RACES) || object->space == SPACE_CONSTANT)
        return;
    if (deeds & STORES)
        object->planes = deeds & (LOADS | PEEKS) ? 3 : 1;
    else if ((deeds & ADDS) && (deeds & LOADS) && !(deeds & PEEKS))
        object->planes = 3;
}

static void lay_out_variable(struct twin_object *object, struct fixed_layout *layout)
{
    size_t count = (object->size + (1u << object->shift) - 1) >> object->shift;
    *layout = (struct fixed_layout){plan.header.group_words, count, 0};
    plan.header.group_words += object->planes * count;
    layout->written_origin = (size_t)plan.header.group_words * 8;
    plan.header.group_words += object->flags & TWIN_TRACKS_WRITTEN ? (count + 7) / 8 : 0;
}

void plan_shadows(void)
{
    usages = make(origins.shared_count * sizeof *usages);
    shadows.layouts = make(origins.shared_count * sizeof *shadows.layouts);
    EACH (node, program.nodes) {
        enum usage usage = usage_of(*node);
        if (usage != USAGE_NONE && usage != USAGE_ADDRESS)
            note_place(*node, usage);
        note_call(*node);
    }
    struct usage_of_object together = {0};
    for (uint32_t i = 1; i < origins.shared_count; i++) {
        if (plan.objects.items[i].space == SPACE_GLOBAL) {
            together.deeds |= usages[i].deeds;
            together.grain |= usages[i].grain;
        }
    }
    for (uint32_t i = 1; i < origins.shared_count; i++) {
        struct twin_object *object = &plan.objects.items[i];
        if (object->kind == TWIN_IMAGE || object->kind == TWIN_SAMPLER)
            continue;
        choose_shadows(object, usages[i]);
        choose_cells(object,
                     wants(TWIN_ALIASED) && object->space == SPACE_GLOBAL ? together : usages[i]);
        if (object->kind == TWIN_VARIABLE)
            lay_out_variable(object, &shadows.layouts[i]);
        shadows.any_cells |= object->planes != 0;
        shadows.any_in_group |= object->space == SPACE_LOCAL &&
                                (object->planes || (object->flags & TWIN_TRACKS_WRITTEN));
    }
    EACH (node, program.nodes) {
        struct built_in built_in = built_in_of(*node);
        shadows.hands_over |=
            shadows.any_cells &&
            (built_in.acquires || (built_in.acquires_with_fence && shadows.has_fence));
    }
}

bool needs_cells(origin_set set, enum twin_space space)
{
    for (uint32_t i = 0; i < origins.shared_count; i++)
        if (may_come_from(set, space, i) && plan.objects.items[i].planes)
            return true;
    return false;
}

bool tracks_written(origin_set set, enum twin_space space)
{
    for (uint32_t i = 0; i < origins.shared_count; i++)
        if (may_come_from(set, space, i) && (plan.objects.items[i].flags & TWIN_TRACKS_WRITTEN))
            return true;
    return false;
}
