#include "layer/analysis/aliases.h"

#include "layer/report/report.h"
#include "layer/state/memory.h"

/* The addresses that an access uses. Empty unless other objects may lie there too. */
static struct region on_host(const struct access *access)
{
    const struct memory *root = access->memory->root;
    struct region region = access->region;
    if (!root->is_untracked || !root->host || memory_is_allocation(root))
        return region_range(0, 0);
    region.start += (size_t)root->host;
    region.end += (size_t)root->host;
    return region;
}

static void report_alias(struct call *call, const struct memory *memory, const struct memory *other)
{
    size_t first = larger((size_t)memory->host, (size_t)other->host);
    size_t end = smaller((size_t)memory->host + memory->size, (size_t)other->host + other->size);
    struct report *report =
        hazard(call, RULE_MEMORY_ALIAS, LEVEL_WARNING,
               "%s uses both %s and %s, whose CL_MEM_USE_HOST_PTR memory has %zu bytes at host_ptr "
               "in common; the result is undefined",
               functions[call->function].name, NAME(other), NAME(memory), end - first);
    report_help(report_object(report_object(report, memory), other),
                "use one buffer for both, or give each its own host memory");
}

void aliases_check_command(struct command *command)
{
    for (size_t i = 1; i < command->access_count; i++) {
        const struct access *access = &command->accesses[i];
        const struct memory *root = access->memory->root;
        struct region region = on_host(access);
        for (const struct access *other = command->accesses; region.end && other < access;
             other++) {
            struct region other_region = on_host(other);
            /* Harmless while both are only read. */
            bool writes =
                ((access->use | other->use) & USE_ANY_WRITE) &&
                !(command->kernel && (root->flags & other->memory->flags & CL_MEM_READ_ONLY));
            if (writes && other->memory->root != root && regions_overlap(&region, &other_region)) {
                report_alias(command->call, root, other->memory->root);
                return;
            }
        }
    }
}
