#include "layer/analysis/mappings.h"

#include "layer/base/unchecked.h"
#include "layer/checks/handles.h"
#include "layer/state/memory.h"

#include <stdlib.h>

_Atomic size_t open_mappings;

#define EACH_MAPPING(each, of)                                                                     \
    for (struct mapping * (each) = (of)->root->storage ? (of)->root->storage->mappings : NULL;     \
         (each); (each) = (each)->next)

/* Fine-grained SVM and USM need no mapping, so theirs mean nothing. */
static bool needs_mapping(const struct memory *memory)
{
    return memory && !(memory->flags & CL_MEM_SVM_FINE_GRAIN_BUFFER);
}

static bool is_for_writing(const struct mapping *mapping)
{
    return mapping->flags & (CL_MAP_WRITE | CL_MAP_WRITE_INVALIDATE_REGION);
}

static struct mapping *find(const struct memory *memory, const void *pointer)
{
    EACH_MAPPING (mapping, memory) {
        if (mapping->memory == memory && mapping->pointer == pointer)
            return mapping;
    }
    return NULL;
}

void mapping_open(struct command *command, const struct memory *memory, const void *pointer,
                  cl_map_flags flags)
{
    if (!needs_mapping(memory))
        return;
    const struct access *access = command->access_count ? command->accesses : NULL;
    struct mapping wanted = {.memory = memory,
                             .pointer = pointer,
                             .stack = call_stack(command->call),
                             .flags = flags,
                             .count = 1,
                             .is_certain =
                                 access && !(access->use & USE_SHARED) && !command->is_gated,
                             .region = access ? access->region : memory_whole(memory)};
    /* Its pointer is the result of a non-blocking map. An image's rows have a pitch of the
     * driver's. */
    if (!command->is_blocking && access && object_noun(&memory->object) == NOUN_BUFFER)
        command_host_access(command, "the mapped pointer", USE_WRITE,
                            region_range((size_t)pointer, region_bytes(&access->region)));
    lock_take(LOCK_ORDER);
    struct storage *storage = storage_of(memory);
    struct mapping *mapping = find(memory, pointer);
    if (mapping) {
        /* An unmap won't tell which of the two it ends. */
        mapping->is_certain &= wanted.is_certain && mapping->flags == flags &&
                               mapping->region.end == wanted.region.end;
        mapping->count++;
    } else if (storage) {
        wanted.next = storage->mappings;
        mapping = duplicate(&wanted, sizeof wanted);
        storage->mappings = mapping ? mapping : wanted.next;
        open_mappings += mapping != NULL;
    }
    lock_drop(LOCK_ORDER);
}

static void report_not_mapped(struct call *call, const struct memory *memory, const void *pointer)
{
    const char *name = memory_is_allocation(memory) ? "svm_ptr" : "mapped_ptr";
    struct report *report =
        violation(call, RULE_MEMORY_MAP, CL_INVALID_VALUE, "%s is %s open mapping of %s", name,
                  pointer ? "not the start of an" : "NULL, which is no", NAME(memory));
    report_object(report, memory);
    const struct mapping *other = memory->root->storage ? memory->root->storage->mappings : NULL;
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

static void remove_mappings(const struct memory *memory, const struct mapping *only)
{
    for (struct mapping **link = &memory->root->storage->mappings, *mapping; (mapping = *link);) {
        if (only ? mapping == only : mapping->memory == memory) {
            *link = mapping->next;
            open_mappings--;
            free(mapping);
        } else {
            link = &mapping->next;
        }
    }
}

void mapping_close(const struct memory *memory, const void *pointer)
{
    lock_take(LOCK_ORDER);
    struct mapping *mapping = memory ? find(memory, pointer) : NULL;
    if (mapping && --mapping->count == 0)
        remove_mappings(memory, mapping);
    lock_drop(LOCK_ORDER);
}

void mappings_forget(const struct memory *memory)
{
    if (memory->root->storage)
        remove_mappings(memory, NULL);
}

static void report_mapped(struct command *command, const struct access *access,
                          const struct mapping *mapping)
{
    struct call *call = command->call;
    const char *function = functions[call->function].name;
    struct text message = {0};
    if (access->parameter)
        call_about_parameter(call, access->parameter->index);
    text_format(&message, "%s %s %s while %zu bytes at offset %zu of %s are mapped with %s",
                access->parameter ? ARGUMENT(command->kernel, access->parameter->index) : function,
                access->use & USE_MAP     ? "maps"
                : access->use & USE_WRITE ? "writes"
                                          : "reads",
                NAME(access->memory), region_bytes(&mapping->region),
                mapping->region.start - mapping->memory->origin, NAME(mapping->memory),
                NAMED(FORM_MAP_FLAGS, mapping->flags));
    /* A kernel may keep to the part that is not mapped. */
    bool is_certain =
        !access->parameter || (region_covers(&mapping->region, &access->region) &&
                               (access->parameter->read.stored || access->parameter->read.loaded));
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

void mappings_check_command(struct command *command)
{
    /* Behind a user event, the command may run after an unmap that is yet to be enqueued. */
    if (command->is_gated || !sees_everything())
        return;
    lock_take(LOCK_ORDER);
    for (const struct access *access = command->accesses;
         access < command->accesses + command->access_count; access++) {
        EACH_MAPPING (mapping, access->memory) {
            if (mapping->is_certain && !(access->use & (USE_UNMAP | USE_SHARED)) &&
                ((access->use & USE_WRITE) || is_for_writing(mapping)) &&
                regions_overlap(&access->region, &mapping->region)) {
                report_mapped(command, access, mapping);
                break;
            }
        }
    }
    lock_drop(LOCK_ORDER);
}

void mappings_check_release(struct call *call, const struct memory *memory)
{
    const struct stack *stack = NULL;
    size_t count = 0;
    lock_take(LOCK_ORDER);
    EACH_MAPPING (mapping, memory) {
        if (mapping->memory == memory) {
            count += mapping->count;
            stack = mapping->stack;
        }
    }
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
