/* Where each object's cells and written bytes lie, in the cell buffer and in a group's shadow. */
#include "layer/twin/checked.h"

#include "layer/base/unchecked.h"

#include <stdlib.h>

/* When the driver chooses the local size, groups are taken to be no smaller than this. */
enum { SMALLEST_LIKELY_GROUP = 8 };

static uint64_t cells_for(uint64_t bytes, const struct twin_object *object)
{
    return divide_up(bytes, UINT64_C(1) << object->shift);
}

/* `bindings` may be NULL. */
static uint64_t lay_out_group(const struct launch *launch, struct cld_binding *bindings)
{
    const struct twin_plan *plan = plan_of(launch);
    uint64_t words = plan->header->group_words;
    for (uint32_t i = 1; i < plan->header->binding_count; i++) {
        const struct twin_object *object = &plan->objects[i];
        if (object->kind != TWIN_POINTER || object->space != SPACE_LOCAL)
            continue;
        uint64_t cells = cells_for(operand_of(launch, i)->number, object);
        uint64_t written = words + object->planes * cells;
        if (bindings) {
            bindings[i].cells = words;
            bindings[i].cell_count = object->planes ? cells : 0;
            bindings[i].written_origin = written * sizeof(cld_u64);
        }
        words =
            written + (object->flags & TWIN_TRACKS_WRITTEN ? divide_up(cells, sizeof(cld_u64)) : 0);
    }
    return words;
}

uint64_t group_shadow_words(const struct launch *launch)
{
    return lay_out_group(launch, NULL);
}

/* Parameters whose bytes overlap, directly or through others. */
struct cluster {
    uint32_t leader; /* Its first object; the rest counts only there. */
    uint32_t members;
    size_t start, end;
    bool is_written;
    uint64_t cell_count, first_word;
};

static bool may_have_cells(const struct launch *launch, uint32_t index)
{
    const struct twin_object *object = &plan_of(launch)->objects[index];
    return object->kind == TWIN_POINTER && object->space != SPACE_LOCAL && object->planes &&
           operand_of(launch, index)->memory.object;
}

static void gather(const struct launch *launch, struct cluster *clusters)
{
    const struct twin_plan *plan = plan_of(launch);
    const uint32_t count = plan->header->binding_count;
    for (uint32_t i = 1; i < count; i++) {
        clusters[i].leader = may_have_cells(launch, i) ? i : 0;
        for (uint32_t j = 1; clusters[i].leader && (launch->features & TWIN_ALIASED) && j < i;
             j++) {
            uint32_t a = clusters[i].leader, b = clusters[j].leader;
            if (!b || a == b || !operands_overlap(operand_of(launch, i), operand_of(launch, j)))
                continue;
            for (uint32_t k = 1; k <= i; k++)
                if (clusters[k].leader == larger(a, b))
                    clusters[k].leader = (uint32_t)smaller(a, b);
        }
    }
    for (uint32_t i = 1; i < count; i++) {
        if (!clusters[i].leader)
            continue;
        const struct operand *operand = operand_of(launch, i);
        struct cluster *cluster = &clusters[clusters[i].leader];
        cluster->start =
            cluster->members++ ? smaller(cluster->start, operand->start) : operand->start;
        cluster->end = larger(cluster->end, operand->start + operand->size);
        cluster->is_written |= plan->objects[i].flags & TWIN_MAY_WRITE;
    }
}

/* Returns the words that they need in all. */
static uint64_t size_clusters(const struct launch *launch, struct cluster *clusters)
{
    const struct twin_plan *plan = plan_of(launch);
    bool is_linear = launch->shape.global[1] == 1 && launch->shape.global[2] == 1;
    uint64_t words = 0;
    for (uint32_t i = 1; i < plan->header->binding_count; i++) {
        const struct twin_object *object = &plan->objects[i];
        struct cluster *cluster = &clusters[i];
        if (!cluster->is_written ||
            (cluster->members == 1 && is_linear && (object->flags & TWIN_OWN_ELEMENTS)))
            continue;
        cluster->cell_count = cells_for(cluster->end - cluster->start, object);
        words += cluster->cell_count * object->planes;
    }
    return words;
}

/* Gives each the same share of what it needs. Returns the first word after them. */
static uint64_t place_clusters(const struct launch *launch, struct cluster *clusters, uint64_t word,
                               uint64_t wanted, uint64_t granted)
{
    const struct twin_plan *plan = plan_of(launch);
    const uint64_t end = word + granted;
    for (uint32_t i = 1; i < plan->header->binding_count; i++) {
        struct cluster *cluster = &clusters[i];
        uint32_t planes = plan->objects[i].planes;
        if (cluster->cell_count && granted < wanted)
            cluster->cell_count =
                smaller((size_t)((double)cluster->cell_count * (double)granted / (double)wanted),
                        (end - word) / planes);
        cluster->first_word = word;
        word += cluster->cell_count * planes;
        if (!cluster->leader)
            continue;
        const struct cluster *whole = &clusters[cluster->leader];
        struct cld_binding *binding = &bindings_of(launch)[i];
        binding->cells = whole->first_word;
        binding->cell_count = whole->cell_count;
        binding->cell_origin = operand_of(launch, i)->start - whole->start;
    }
    return word;
}

static uint64_t groups_to_shadow(const struct launch *launch)
{
    const struct shape *shape = &launch->shape;
    size_t groups[3];
    if (!(launch->features & TWIN_LOCAL_SHADOW_IN_GLOBAL) || !report_of(launch)->group_words)
        return 0;
    if (!shape->has_local)
        return divide_up(volume(shape->global), SMALLEST_LIKELY_GROUP);
    for (size_t i = 0; i < 3; i++)
        groups[i] = divide_up(shape->global[i], shape->local[i]);
    return volume(groups);
}

void lay_out_shadows(struct launch *launch, const struct command *command)
{
    struct cld_report *report = report_of(launch);
    struct attempt *attempt = &launch->attempt;
    report->group_words = lay_out_group(launch, bindings_of(launch));
    struct cluster *clusters =
        allocate((plan_of(launch)->header->binding_count + 1) * sizeof *clusters);
    if (!clusters)
        return;
    gather(launch, clusters);
    uint64_t for_clusters = size_clusters(launch, clusters), groups = groups_to_shadow(launch);
    uint64_t for_groups = multiply_sizes(groups, report->group_words);
    uint64_t wanted = add_sizes(for_clusters, for_groups);
    uint64_t granted =
        wanted ? smaller(wanted, cells_allowed(command->queue) / sizeof(cld_u64)) : 0;
    if (granted && !(attempt->cells = cells_take(command->queue, granted * sizeof(cld_u64))))
        granted = 0;
    if (granted < wanted)
        note_unchecked_with_remedy("kernel.race, kernel.uninitialized in part of a launch",
                                   "raise the setting 'shadow_limit', or use smaller buffers",
                                   "kernel '%.80s' needs more shadow memory than it may have",
                                   launch->origin.kernel);
    /* Where both are short, each gets half. */
    for_groups = smaller(for_groups, granted - smaller(for_clusters, granted / 2));
    report->shadowed_groups = groups ? for_groups / report->group_words : 0;
    attempt->cell_words =
        place_clusters(launch, clusters, for_groups, for_clusters, granted - for_groups);
    free(clusters);
}
