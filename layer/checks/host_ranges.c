#include "layer/checks/host_ranges.h"

#include "layer/base/host_memory.h"
#include "layer/state/memory.h"
#include "os/probes.h"
#include "os/sanitizers.h"

/* NULL if the range is whole. */
static const char *trouble_with(const void *start, size_t size, size_t *good_bytes)
{
    const char *poisoned = sanitizer_first_poisoned(start, size);
    *good_bytes = poisoned ? (size_t)(poisoned - (const char *)start) : 0;
    if (poisoned)
        return "AddressSanitizer knows it as freed or outside its block";
    if (os_is_mapped(start, size))
        return NULL;
    for (size_t step = (SIZE_MAX >> 1) + 1; step; step /= 2)
        if (*good_bytes + step <= size && os_is_mapped(start, *good_bytes + step))
            *good_bytes += step;
    return "it is not mapped, so it was freed or never allocated";
}

void check_host_range(struct call *call, const char *name, const void *start, size_t size,
                      cl_int invalid)
{
    size_t good;
    const char *trouble = rule_is_on(RULE_MEMORY_HOST) && size && !call->invalid
                              ? trouble_with(start, size, &good)
                              : NULL;
    /* A device's own allocation is a valid operand, though the host may not have it mapped. */
    if (trouble && !ranges_find_allocation(start, 1))
        report_help(
            refusal(call, RULE_MEMORY_HOST, invalid,
                    "%s must point to %zu bytes, but the memory is not there from byte %zu on: %s",
                    name, size, good, trouble),
            "check the size of the allocation, and that it is not freed yet");
}

static void check_backing(struct call *call, const struct command *command,
                          const struct access *access)
{
    const struct memory *root = access->memory->root;
    size_t good, size = access->region.end - access->region.start;
    const char *trouble = root->host && !memory_is_allocation(root) && size
                              ? trouble_with(root->host + access->region.start, size, &good)
                              : NULL;
    if (!trouble)
        return;
    /* A kernel may leave the argument alone. */
    bool crashes = !access->parameter || parameter_is_always_used(access->parameter);
    struct report *report = (crashes ? refusal : urgent_violation)(
        call, RULE_MEMORY_HOST, CL_INVALID_MEM_OBJECT,
        "%s uses %s, but the %zu bytes of CL_MEM_USE_HOST_PTR memory behind it are not "
        "there from byte %zu on: %s",
        access->parameter ? ARGUMENT(command->kernel, access->parameter->index)
                          : functions[call->function].name,
        NAME(access->memory), root->size, access->region.start + good, trouble);
    report_help(report_object(report, root), "keep host_ptr allocated as long as the object lives, "
                                             "or create it with CL_MEM_COPY_HOST_PTR");
}

void check_command_host_ranges(struct command *command)
{
    for (size_t i = 0; i < command->host_count; i++) {
        const struct region *region = &command->host[i].region;
        /* The gaps between a rectangle's rows need not be the program's. */
        struct region last_row =
            region->rows ? region_range(region->end - region->width, region->width) : *region;
        if (region->rows)
            check_host_range(command->call, command->host[i].parameter, host_address(region->start),
                             region->width, CL_INVALID_VALUE);
        check_host_range(
            command->call, region->rows ? "the last row at ptr" : command->host[i].parameter,
            host_address(last_row.start), last_row.end - last_row.start, CL_INVALID_VALUE);
    }
    for (size_t i = 0;
         i < command->access_count && rule_is_on(RULE_MEMORY_HOST) && !command->call->invalid; i++)
        check_backing(command->call, command, &command->accesses[i]);
}
