/* Which twin a launch gets: the one that the rules ask for, or a lighter one that fits. */
#include "layer/twin/checked.h"
#include "layer/twin/making.h"
#include "layer/twin/twins.h"

#include "layer/base/unchecked.h"
#include "layer/state/devices.h"

enum {
    NEEDS_SHADOWS = TWIN_RACES | TWIN_UNINITIALIZED,
    ONLY_WITH_SHADOWS = TWIN_ALIASED | TWIN_LOCAL_SHADOW_IN_GLOBAL | TWIN_BUFFERS_ARE_WRITTEN,
    /* What a driver may put between two local arguments. */
    LOCAL_PADDING = 128,
};

static const char too_many_parameters[] = "its parameters leave no room for more";
static const char too_much_local_memory[] = "it leaves too little local memory";

static const struct {
    enum rule rule;
    unsigned feature;
} rule_features[] = {
    {RULE_KERNEL_ALIGNMENT, TWIN_ALIGNMENT},   {RULE_KERNEL_IMAGE, TWIN_IMAGES},
    {RULE_KERNEL_ARITHMETIC, TWIN_ARITHMETIC}, {RULE_KERNEL_RACE, TWIN_RACES},
    {RULE_KERNEL_BARRIER, TWIN_BARRIERS},      {RULE_KERNEL_UNINITIALIZED, TWIN_UNINITIALIZED},
};

static unsigned features_of_rules(const struct device *device)
{
    unsigned features = 0;
    for (size_t i = 0; i < COUNT_OF(rule_features); i++)
        features |= rule_is_on(rule_features[i].rule) ? rule_features[i].feature : 0;
    if (!(features & TWIN_RACES) ||
        profile_has_extension(&device->facts.profile, "cl_khr_int64_base_atomics"))
        return features;
    note_unchecked_with_remedy("kernel.race", "run the program on another device, such as PoCL's",
                               "%s lacks cl_khr_int64_base_atomics", device_title(device));
    return features & ~(unsigned)TWIN_RACES;
}

static bool has_overlap(const struct launch *launch)
{
    for (cl_uint i = 0; i < launch->operand_count; i++)
        for (cl_uint j = 0; launch->operands[i].memory.object && j < i; j++)
            if (operands_overlap(&launch->operands[i], &launch->operands[j]))
                return true;
    return false;
}

static bool footprints_can_matter(const struct command *command)
{
    bool is_mapped = false;
    lock_take(LOCK_ORDER);
    for (size_t i = 0; i < command->access_count; i++) {
        const struct storage *storage = command->accesses[i].memory->root->storage;
        is_mapped |= storage && storage->mappings;
    }
    lock_drop(LOCK_ORDER);
    return (is_mapped && rule_is_on(RULE_SYNC_MAPPED)) ||
           (rule_is_on(RULE_SYNC_RACE) && (queue_is_out_of_order(command->queue) ||
                                           LOAD(command->queue->object.context->queues_made) > 1));
}

/* True from its first such launch on, so that a kernel has at most one twin more. */
static bool meets_unwritten_buffers(const struct command *command)
{
    struct signature *signature = command->kernel->signature;
    for (size_t i = 0; i < command->access_count && !LOAD(signature->has_met_unwritten); i++)
        if (written_map_may_exist(command->accesses[i].memory->root))
            STORE(signature->has_met_unwritten, true);
    return LOAD(signature->has_met_unwritten);
}

static bool checks_access_flags(void)
{
    return rule_is_on(RULE_GUARD_READ_ONLY) || rule_is_on(RULE_GUARD_WRITE_ONLY);
}

unsigned features_wanted(const struct launch *launch, const struct command *command)
{
    const struct device *device = command->queue->device;
    unsigned features = features_of_rules(device);
    unsigned for_device = device->facts.type & CL_DEVICE_TYPE_CPU ? TWIN_ON_CPU : 0;
    if (for_device && (device->facts.quirks & QUIRK_MISCOMPILES_BARRIERS))
        for_device |= TWIN_FOR_POCL_7;
    if (for_device && (device->facts.quirks & QUIRK_COPIES_CODE_BEHIND_BARRIERS))
        for_device |= TWIN_FOR_OLDER_POCL;
    if (!features)
        return TWIN_DEFERRED | for_device;
    /* Whatever the flags of these buffers, since another twin would cost another build. */
    if (checks_access_flags())
        features |= TWIN_ACCESS_FLAGS;
    if ((features & TWIN_RACES) && has_overlap(launch))
        features |= TWIN_ALIASED;
    if ((features & TWIN_UNINITIALIZED) && !meets_unwritten_buffers(command))
        features |= TWIN_BUFFERS_ARE_WRITTEN;
    if (footprints_can_matter(command))
        features |= TWIN_FOOTPRINTS;
    return features | for_device;
}

static bool may_break_flags(const struct twin_object *object, const struct operand *operand)
{
    return ((operand->flags & CL_MEM_READ_ONLY) && (object->flags & TWIN_MAY_WRITE) &&
            rule_is_on(RULE_GUARD_READ_ONLY)) ||
           ((operand->flags & CL_MEM_WRITE_ONLY) && (object->flags & TWIN_MAY_READ) &&
            rule_is_on(RULE_GUARD_WRITE_ONLY));
}

/* The features that only the plan can show to be needed. */
static unsigned features_missing(const struct launch *launch)
{
    const struct twin_plan *plan = plan_of(launch);
    unsigned features = 0;
    for (uint32_t i = 1; i < plan->header->binding_count; i++) {
        const struct twin_object *object = &plan->objects[i];
        if (object->kind != TWIN_POINTER)
            continue;
        const struct operand *operand = operand_of(launch, i);
        uint32_t alignment = object->element_size & -object->element_size;
        if (may_break_flags(object, operand))
            features |= TWIN_ACCESS_FLAGS;
        if (launch->kept->items[object->parameter].form == KEPT_POINTER && alignment &&
            operand->number % alignment && !(launch->features & TWIN_DEFERRED))
            features |= TWIN_UNALIGNED;
    }
    return features & ~launch->features;
}

static size_t round_up(size_t size, size_t unit)
{
    return multiply_sizes(divide_up(size, unit), unit);
}

static size_t add_parameter(size_t bytes, size_t size)
{
    return size ? round_up(bytes, smaller(size & -size, sizeof(cl_long16))) + size : bytes;
}

static size_t own_parameter_bytes(const struct launch *launch, size_t pointer_size)
{
    size_t bytes = 0;
    for (cl_uint i = 0; i < launch->operand_count; i++) {
        const struct kept_argument *kept = &launch->kept->items[i];
        bytes = add_parameter(bytes, kept->form == KEPT_BYTES ? kept->size : pointer_size);
    }
    return bytes;
}

/* Without a plan, whether there is room for the least that a twin with these features adds. */
static bool parameters_fit(const struct launch *launch, const struct device *device,
                           const struct twin_plan *plan)
{
    size_t pointer_size = device->facts.address_bits == 32 ? 4 : 8;
    size_t bytes = own_parameter_bytes(launch, pointer_size);
    uint64_t limit = device_limit(device, LIMIT_MAX_PARAMETER_SIZE);
    if (!plan)
        bytes = add_parameter(bytes, pointer_size);
    for (cl_uint i = 0; !plan && (launch->features & TWIN_DEFERRED) && i < launch->operand_count;
         i++)
        bytes += launch->operands[i].memory.object ? sizeof(cl_ulong2) : 0;
    for (uint32_t i = 0; plan && i < plan->header->argument_count; i++) {
        uint32_t kind = plan->arguments[i].kind;
        bytes = add_parameter(bytes, kind == ARGUMENT_EXTENT  ? sizeof(cl_ulong2)
                                     : kind == ARGUMENT_FLAGS ? sizeof(cl_uint)
                                                              : pointer_size);
    }
    return !limit || bytes <= limit;
}

static bool local_memory_fits(const struct launch *launch, const struct device *device,
                              const struct kernel_limits *original)
{
    const struct twin_plan *plan = plan_of(launch);
    uint64_t own = launch->attempt.kernel->limits.local_bytes;
    uint64_t limit = device_limit(device, LIMIT_LOCAL_MEM_SIZE);
    size_t bytes = hidden_local_bytes(launch);
    if (!limit || (!bytes && own <= original->local_bytes))
        return true;
    own = device->facts.quirks & QUIRK_DOUBLES_LOCAL_SIZE ? own / 2 : own;
    bytes = add_sizes(bytes, round_up(own, LOCAL_PADDING));
    for (uint32_t i = 1; i < plan->header->binding_count; i++)
        if (plan->objects[i].kind == TWIN_POINTER && plan->objects[i].space == SPACE_LOCAL)
            bytes = add_sizes(bytes, round_up(operand_of(launch, i)->number, LOCAL_PADDING));
    return bytes <= limit;
}

/* Some drivers run larger groups than they admit to. With equal limits, the driver must decide. */
static bool group_fits(const struct launch *launch, const struct kernel_limits *original)
{
    size_t own = launch->attempt.kernel->limits.work_group_size, other = original->work_group_size;
    return !launch->shape.has_local || !own || !other || own == other ||
           volume(launch->shape.local) <= smaller(own, other);
}

/* Returns what stands in the way, or NULL. */
static const char *take_kernel(struct launch *launch, const struct command *command)
{
    const struct kernel *kernel = command->kernel;
    const struct device *device = command->queue->device;
    const struct kernel_limits *original =
        &kernel->signature->limits[context_device_index(kernel->object.context, device)];
    struct attempt *attempt = &launch->attempt;
    if (plan_of(launch)->header->parameter_count != launch->operand_count)
        return "Clang and the driver count its parameters differently";
    if (!parameters_fit(launch, device, plan_of(launch)))
        return too_many_parameters;
    attempt->kernel =
        twin_kernel_take(attempt->twin, kernel->name, device, launch->kept->exec_info_stamp);
    if (!attempt->kernel)
        return "the driver made no kernel of its checked copy";
    if (!group_fits(launch, original))
        return "its work-groups are too large for a checked copy";
    return local_memory_fits(launch, device, original) ? NULL : too_much_local_memory;
}

bool lighten(struct launch *launch, const char *obstacle)
{
    unsigned features = launch->features;
    launch->obstacle = launch->obstacle ? launch->obstacle : obstacle;
    if (features & TWIN_DEFERRED)
        features &= ~(unsigned)TWIN_DEFERRED;
    else if (obstacle == too_much_local_memory && (features & NEEDS_SHADOWS) &&
             !(features & TWIN_LOCAL_SHADOW_IN_GLOBAL))
        features |= TWIN_LOCAL_SHADOW_IN_GLOBAL;
    else if (features & NEEDS_SHADOWS)
        features &= ~(unsigned)(NEEDS_SHADOWS | ONLY_WITH_SHADOWS |
                                (obstacle == too_much_local_memory ? TWIN_BARRIERS : 0));
    else
        features &= TWIN_ON_CPU | TWIN_FOR_POCL_7 | TWIN_FOR_OLDER_POCL | TWIN_ACCESS_FLAGS |
                    TWIN_UNALIGNED;
    bool is_lighter = features != launch->features;
    launch->features = features;
    return is_lighter;
}

static void put_back(struct attempt *attempt)
{
    twin_kernel_return(attempt->twin, attempt->kernel);
    twin_release(attempt->twin);
    *attempt = (struct attempt){0};
}

static bool obtain(struct launch *launch, const struct command *command)
{
    const size_t *local = launch->shape.has_local ? launch->shape.local : NULL;
    struct attempt *attempt = &launch->attempt;
    while ((attempt->twin =
                twin_obtain(command->kernel, command->queue->device, launch->features, local))) {
        bool is_comparable = plan_of(launch)->header->parameter_count == launch->operand_count;
        unsigned missing = is_comparable ? features_missing(launch) : 0;
        if (!missing)
            return true;
        put_back(attempt);
        launch->features = (launch->features | missing) & ~(unsigned)TWIN_DEFERRED;
    }
    return false;
}

bool choose_twin(struct launch *launch, const struct command *command)
{
    const char *obstacle;
    do {
        if (!parameters_fit(launch, command->queue->device, NULL)) {
            obstacle = too_many_parameters;
        } else if (obtain(launch, command)) {
            obstacle = take_kernel(launch, command);
            if (!obstacle)
                return true;
            put_back(&launch->attempt);
        } else if (launch->features & NEEDS_SHADOWS) {
            /* The reason has been noted, and may concern only these features. */
            obstacle = NULL;
        } else {
            return false;
        }
    } while (lighten(launch, obstacle));
    return false;
}

void note_lighter_twin(const struct launch *launch, const struct kernel *kernel)
{
    struct text lost = {0};
    unsigned features = launch->attempt.twin ? launch->features : 0;
    const struct device *device = reference_target(launch->device);
    for (size_t i = 0; i < COUNT_OF(rule_features); i++) {
        if (features_of_rules(device) & rule_features[i].feature & ~features) {
            text_separate(&lost, ", ");
            text_add(&lost, rules[rule_features[i].rule].name);
        }
    }
    const char *remedy = "try smaller work-groups, fewer parameters, or another device";
    if (!launch->attempt.twin)
        note_kernel_unchecked(kernel, remedy, "%s", launch->obstacle);
    else if (lost.length)
        note_kernel_unchecked(kernel, remedy, "ran without %s, since %s", text_string(&lost),
                              launch->obstacle);
    text_free(&lost);
}
