#include "layer/analysis/mappings.h"

#include "layer/analysis/footprints.h"
#include "layer/base/intervals.h"
#include "layer/base/unchecked.h"
#include "layer/checks/handles.h"
#include "layer/state/memory.h"

#include <stdio.h>
#include <stdlib.h>

struct mapping {
    const struct memory *memory;
    const struct stack *stack;
    cl_map_flags flags;
    size_t count;    /* Of alike mappings. */
    bool is_certain; /* It is in force now, and is known from others at the same pointer. */
    struct region region;
    struct interval in_storage, on_host, of_object;
};

_Atomic size_t open_mappings;
/* All of them, by the addresses that the program was given, and by their object's address. */
static struct interval *by_pointer, *by_object;

/* Fine-grained SVM and USM need no mapping, so theirs mean nothing. */
static bool needs_mapping(const struct memory *memory)
{
    return memory && !(memory->flags & CL_MEM_SVM_FINE_GRAIN_BUFFER);
}

static bool is_for_writing(const struct mapping *mapping)
{
    return mapping->flags & (CL_MAP_WRITE | CL_MAP_WRITE_INVALIDATE_REGION);
}

static bool is_of(void *mapping, void *memory)
{
    return ((const struct mapping *)mapping)->memory == memory;
}

static struct mapping *find(const struct memory *memory, const void *pointer)
{
    return intervals_at(by_pointer, (size_t)pointer, is_of, (void *)memory);
}

static struct mapping *any_of(const struct memory *memory)
{
    return intervals_at(by_object, (size_t)memory, NULL, NULL);
}

static struct interval **certain_set(const struct mapping *mapping)
{
    return &mapping->memory->root->storage->mapped[is_for_writing(mapping)];
}

static void add_new(const struct mapping *wanted, const void *pointer, size_t host_bytes)
{
    struct mapping *mapping = duplicate(wanted, sizeof *wanted);
    if (!mapping)
        return;
    size_t object = (size_t)mapping->memory;
    mapping->in_storage =
        (struct interval){mapping->region.start, mapping->region.end, .owner = mapping};
    mapping->on_host =
        (struct interval){(size_t)pointer, (size_t)pointer + host_bytes, .owner = mapping};
    mapping->of_object = (struct interval){object, object + 1, .owner = mapping};
    if (mapping->is_certain)
        intervals_add(certain_set(mapping), &mapping->in_storage);
    intervals_add(&by_pointer, &mapping->on_host);
    intervals_add(&by_object, &mapping->of_object);
    mapping->memory->root->storage->mappings++;
    open_mappings++;
    memory_to_watch++;
}

/* An unmap won't tell which of the two it ends. */
static void add_alike(struct mapping *mapping, const struct mapping *wanted, size_t host_bytes)
{
    if (mapping->is_certain && (!wanted->is_certain || mapping->flags != wanted->flags ||
                                mapping->region.end != wanted->region.end)) {
        intervals_remove(certain_set(mapping), &mapping->in_storage);
        mapping->is_certain = false;
    }
    intervals_remove(&by_pointer, &mapping->on_host);
    mapping->on_host.end = larger(mapping->on_host.end, mapping->on_host.start + host_bytes);
    intervals_add(&by_pointer, &mapping->on_host);
    mapping->count++;
    mapping->memory->root->storage->mappings++;
}

static void remove_mapping(struct mapping *mapping)
{
    if (mapping->is_certain)
        intervals_remove(certain_set(mapping), &mapping->in_storage);
    intervals_remove(&by_pointer, &mapping->on_host);
    intervals_remove(&by_object, &mapping->of_object);
    mapping->memory->root->storage->mappings -= mapping->count;
    open_mappings--;
    memory_to_watch--;
    free(mapping);
}

void mapping_open(struct command *command, const struct memory *memory, const void *pointer,
                  cl_map_flags flags)
{
    if (!needs_mapping(memory))
        return;
    const struct access *access = command->access_count ? command->accesses : NULL;
    struct mapping wanted = {.memory = memory,
                             .stack = call_stack(command->call),
                             .flags = flags,
                             .count = 1,
                             .is_certain = access && !(access->use & USE_SHARED) &&
                                           !command->awaits_user_event,
                             .region = access ? access->region : memory_whole(memory)};
    /* Its pointer is the result of a non-blocking map. An image's rows have a pitch of the
     * driver's. */
    if (!command->is_blocking && access && object_noun(&memory->object) == NOUN_BUFFER)
        command_host_access(command, "the mapped pointer", USE_WRITE,
                            region_range((size_t)pointer, region_bytes(&access->region)));
    lock_take(LOCK_ORDER);
    struct storage *storage = storage_of(memory);
    struct mapping *mapping = find(memory, pointer);
    size_t host_bytes = region_bytes(&wanted.region);
    if (mapping)
        add_alike(mapping, &wanted, host_bytes);
    else if (storage)
        add_new(&wanted, pointer, host_bytes);
    lock_drop(LOCK_ORDER);
}

static void report_not_mapped(struct call *call, const struct memory *memory, const void *pointer)
{
    const char *name = memory_is_allocation(memory) ? "svm_ptr" : "mapped_ptr";
    struct report *report =
        violation(call, RULE_MEMORY_MAP, CL_INVALID_VALUE, "%s is %s open mapping of %s", name,
                  pointer ? "not the start of an" : "NULL, which is no", NAME(memory));
    report_object(report, memory);
    const struct storage *storage = memory->root->storage;
    const struct mapping *other = any_of(memory);
    for (size_t i = 0; storage && !other && i < COUNT_OF(storage->mapped); i++)
        other = intervals_meeting(storage->mapped[i], 0, SIZE_MAX, NULL, NULL);
    if (other)
        report_related(report, other->stack, "%s mapped by %s", NAME(other->memory),
                       stack_function(other->stack));
    report_help(report,
                other ? "pass the very pointer that the map gave, with the object that it was given"
                      : "it is not mapped at all: unmap once for each map");
}

void mapping_check_unmap(struct command *command, struct memory *memory, const void *pointer)
{
    if (!memory)
        return;
    if (!memory_is_allocation(memory))
        check_same_context(command->call, "memobj", memory, command->queue);
    lock_take(LOCK_ORDER);
    const struct mapping *mapping = find(memory, pointer);
    if (mapping)
        command_access(command, memory,
                       USE_UNMAP | (is_for_writing(mapping) ? USE_WRITE : USE_READ) |
                           (mapping->is_certain ? 0 : USE_SHARED),
                       mapping->region, NULL);
    else if (!needs_mapping(memory))
        command_access(command, memory, USE_UNMAP | USE_SHARED, memory_whole(memory), NULL);
    else if (sees_everything())
        report_not_mapped(command->call, memory, pointer);
    lock_drop(LOCK_ORDER);
}

void mapping_close(const struct memory *memory, const void *pointer)
{
    lock_take(LOCK_ORDER);
    struct mapping *mapping = memory ? find(memory, pointer) : NULL;
    if (mapping) {
        memory->root->storage->mappings--;
        if (--mapping->count == 0)
            remove_mapping(mapping);
    }
    lock_drop(LOCK_ORDER);
}

void mappings_forget(const struct memory *memory)
{
    for (struct mapping *mapping; (mapping = any_of(memory));)
        remove_mapping(mapping);
}

#define MAPPED_MESSAGE "%s %s %s while %zu bytes at offset %zu of %s are mapped with %s"

/* A kernel may keep to the part that is not mapped. */
static bool is_surely_used(const struct access *access, const struct mapping *mapping)
{
    return !access->parameter ||
           (region_covers(&mapping->region, &access->region) &&
            (access->parameter->read.stored || access->parameter->read.loaded));
}

static void report_mapped(struct command *command, const struct access *access,
                          const struct mapping *mapping)
{
    struct call *call = command->call;
    const char *function = functions[call->function].name;
    struct text message = {0};
    if (access->parameter)
        call_about_parameter(call, access->parameter->index);
    text_format(&message, MAPPED_MESSAGE,
                access->parameter ? ARGUMENT(command->kernel, access->parameter->index) : function,
                access->use & USE_MAP     ? "maps"
                : access->use & USE_WRITE ? "writes"
                                          : "reads",
                NAME(access->memory), region_bytes(&mapping->region),
                mapping->region.start - mapping->memory->origin, NAME(mapping->memory),
                NAMED(FORM_MAP_FLAGS, mapping->flags));
    bool is_certain = is_surely_used(access, mapping);
    struct report *report =
        (access->use & USE_MAP) && (access->use & USE_WRITE) && is_for_writing(mapping)
            ? violation(call, RULE_SYNC_MAPPED, CL_INVALID_OPERATION, "%s", text_string(&message))
            : hazard(call, RULE_SYNC_MAPPED, is_certain ? LEVEL_ERROR : LEVEL_WARNING, "%s",
                     text_string(&message));
    report_related(report, mapping->stack, "%s mapped by %s", NAME(mapping->memory),
                   stack_function(mapping->stack));
    report_help(
        report_object(report_object(report, access->memory), mapping->memory), "call %s first",
        memory_is_allocation(mapping->memory) ? "clEnqueueSVMUnmap" : "clEnqueueUnmapMemObject");
    call->parameter = 0;
    text_free(&message);
}

static bool overlaps(void *mapping, void *region)
{
    return regions_overlap(&((const struct mapping *)mapping)->region, region);
}

static const struct mapping *in_the_way_of(const struct access *access)
{
    const struct storage *storage = access->memory->root->storage;
    struct region region = access->region;
    if (!storage || !storage->mappings || (access->use & (USE_UNMAP | USE_SHARED)))
        return NULL;
    const struct mapping *mapping =
        intervals_meeting(storage->mapped[true], region.start, region.end, overlaps, &region);
    return mapping || !(access->use & USE_WRITE)
               ? mapping
               : intervals_meeting(storage->mapped[false], region.start, region.end, overlaps,
                                   &region);
}

/* A measured launch while a mapping is open. The launch is the first party. */
struct trespass {
    struct suspicion suspicion;
    struct origin origin;
    cl_uint index;
    struct reference device, memory, mapped;
    size_t mapped_size, mapped_offset;
    const struct stack *mapped_at;
    cl_map_flags flags;
    bool is_certain; /* Even without a footprint. */
};

static void report_trespass(struct call *call, const struct suspicion *suspicion)
{
    const struct trespass *trespass = (const struct trespass *)suspicion;
    const struct party *launch = &suspicion->parties[0];
    const struct region *used = &launch->region, *mapped = &suspicion->parties[1].region;
    /* A footprint has only its two ends, and the bytes between may have been left alone. */
    bool is_certain =
        trespass->is_certain ||
        (launch->is_measured && (used->start >= mapped->start || used->end <= mapped->end));
    char subject[32];
    snprintf(subject, sizeof subject, "argument %u", trespass->index);
    struct report *report = late_hazard(
        call, trespass->origin, trespass->index, RULE_SYNC_MAPPED,
        is_certain ? LEVEL_ERROR : LEVEL_WARNING, MAPPED_MESSAGE,
        argument_label(trespass->origin.kernel, trespass->index, launch->parameter).text,
        launch->use & USE_WRITE ? "writes" : "reads", NAME_OF(trespass->memory.name),
        trespass->mapped_size, trespass->mapped_offset, NAME_OF(trespass->mapped.name),
        NAMED(FORM_MAP_FLAGS, trespass->flags));
    report_device(report_subject(report, subject), reference_target(trespass->device));
    report_related(report, trespass->mapped_at, "%s mapped by %s", NAME_OF(trespass->mapped.name),
                   stack_function(trespass->mapped_at));
    report_object(report, reference_target(trespass->memory));
    report_help(report_object(report, reference_target(trespass->mapped)),
                "call clEnqueueUnmapMemObject first");
}

struct measured_access {
    const struct command *command;
    const struct access *access;
    size_t suspicions;
};

static bool suspect_trespass(void *candidate, void *state)
{
    enum { MOST_SUSPICIONS = 256 };
    const struct mapping *mapping = candidate;
    struct measured_access *measured = state;
    const struct command *command = measured->command;
    const struct access *access = measured->access;
    struct trespass trespass = {
        .suspicion = {access->memory->root->storage,
                      {{.footprints = command->checked->footprints,
                        .parameter = access->parameter->name,
                        .use = access->use,
                        .region = access->region},
                       {.use = is_for_writing(mapping) ? USE_WRITE : USE_READ,
                        .region = mapping->region}},
                      report_trespass},
        .origin = origin_of(command->call, command->kernel->name),
        .index = access->parameter->index,
        .device = reference_to(&command->queue->device->object),
        .memory = reference_to(&access->memory->object),
        .mapped = reference_to((struct object *)&mapping->memory->object),
        .mapped_size = region_bytes(&mapping->region),
        .mapped_offset = mapping->region.start - mapping->memory->origin,
        .mapped_at = mapping->stack,
        .flags = mapping->flags,
        .is_certain = is_surely_used(access, mapping)};
    struct trespass *held = duplicate(&trespass, sizeof trespass);
    if (held)
        suspicion_raise(command->call, &held->suspicion);
    return ++measured->suspicions >= MOST_SUSPICIONS;
}

static void check_measured(const struct command *command, const struct access *access)
{
    const struct storage *storage = access->memory->root->storage;
    struct measured_access measured = {command, access, 0};
    for (size_t i = 0; storage && i < COUNT_OF(storage->mapped); i++)
        intervals_meeting(storage->mapped[i], access->region.start, access->region.end,
                          suspect_trespass, &measured);
}

void mappings_check_command(struct command *command)
{
    /* Behind a user event, the command may run after an unmap that is yet to be enqueued. */
    if (command->awaits_user_event || !sees_everything())
        return;
    lock_take(LOCK_ORDER);
    for (const struct access *access = command->accesses;
         access < command->accesses + command->access_count; access++) {
        const struct mapping *mapping = in_the_way_of(access);
        if (access->use & USE_MEASURED)
            check_measured(command, access);
        else if (mapping)
            report_mapped(command, access, mapping);
    }
    lock_drop(LOCK_ORDER);
}

static bool is_of_buffer(void *mapping, void *unused)
{
    (void)unused;
    return object_noun(&((const struct mapping *)mapping)->memory->object) == NOUN_BUFFER;
}

static const struct mapping *buffer_mapping_at(size_t start, size_t end)
{
    return intervals_meeting(by_pointer, start, end, is_of_buffer, NULL);
}

const struct memory *mapped_at(const struct region *addresses)
{
    const struct mapping *mapping = buffer_mapping_at(addresses->start, addresses->end);
    return mapping ? mapping->memory->root : NULL;
}

static bool is_second_mapping(void *mapping, void *seen)
{
    return (*(size_t *)seen += ((const struct mapping *)mapping)->count) > 1;
}

bool mapping_has_company(const struct command *command)
{
    const struct region *addresses = &command->host[0].region;
    size_t seen = 0;
    return intervals_meeting(by_pointer, addresses->start, addresses->end, is_second_mapping,
                             &seen);
}

static void report_overrun(struct call *call, const struct host_access *host,
                           const struct mapping *mapping)
{
    struct report *report =
        hazard(call, RULE_MEMORY_HOST, LEVEL_ERROR,
               "%s %s %zu bytes at %s, but that lies in a mapping of %s that ends after %zu",
               functions[call->function].name, host->use & USE_WRITE ? "fills" : "reads",
               host->region.end - host->region.start, host->parameter, NAME(mapping->memory),
               mapping->on_host.end - host->region.start);
    report_related(report, mapping->stack, "%zu bytes of %s mapped by %s",
                   mapping->on_host.end - mapping->on_host.start, NAME(mapping->memory),
                   stack_function(mapping->stack));
    report_help(report_object(report, mapping->memory),
                "create and map the staging buffer with room for the whole transfer");
}

void mappings_check_host_ranges(struct command *command)
{
    if (!command->host_count || !LOAD(open_mappings) || !rule_is_on(RULE_MEMORY_HOST) ||
        !sees_everything())
        return;
    lock_take(LOCK_ORDER);
    for (const struct host_access *host = command->host; host < command->host + command->host_count;
         host++) {
        size_t start = host->region.start, end = host->region.end;
        const struct mapping *mapping = start < end ? buffer_mapping_at(start, start + 1) : NULL;
        /* Beyond a mapping of the program's own array lies more of that array. */
        if (mapping && !mapping->memory->root->host && !buffer_mapping_at(end - 1, end))
            report_overrun(command->call, host, mapping);
    }
    lock_drop(LOCK_ORDER);
}

static bool count_mappings(void *mapping, void *count)
{
    *(size_t *)count += ((const struct mapping *)mapping)->count;
    return false;
}

void mappings_check_release(struct call *call, const struct memory *memory)
{
    size_t count = 0;
    lock_take(LOCK_ORDER);
    const struct mapping *mapping = any_of(memory);
    const struct stack *stack = mapping ? mapping->stack : NULL;
    intervals_at(by_object, (size_t)memory, count_mappings, &count);
    lock_drop(LOCK_ORDER);
    if (!count || !sees_everything())
        return;
    struct report *report = hazard(call, RULE_MEMORY_MAP, LEVEL_WARNING,
                                   "%s is released with %zu mapping%s by %s still open",
                                   NAME(memory), count, plural(count), stack_function(stack));
    report_related(report_object(report, memory), stack, "%s mapped by %s", NAME(memory),
                   stack_function(stack));
    report_help(report, "call clEnqueueUnmapMemObject once for each map");
}
