#include "layer/analysis/written.h"

#include "layer/analysis/spans.h"
#include "layer/base/budget.h"
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/source/builtin_types.h"
#include "layer/state/memory.h"

#include <stdlib.h>

/* Makes the bytes of `span` written, or unwritten. */
static void paint(struct storage *storage, struct byte_span span, bool is_written)
{
    if (spans_paint(&storage->unwritten, &storage->unwritten_count, span, !is_written))
        return;
    note_unchecked("memory.uninitialized",
                   "an object was written in more pieces than the layer could keep");
    storage->unwritten_count = 0;
}

static void mark_written(struct storage *storage, const struct region *region)
{
    for (struct region row = {0}; storage->unwritten_count && region_next_row(region, &row);)
        paint(storage, (struct byte_span){row.start, row.end}, true);
}

void written_start(struct memory *memory, bool is_poisoned)
{
    lock_take(LOCK_ORDER);
    struct storage *storage = storage_of(memory);
    if (storage) {
        storage->is_poisoned = is_poisoned;
        paint(storage, (struct byte_span){0, memory->size}, false);
    }
    lock_drop(LOCK_ORDER);
}

static struct byte_span clipped(struct byte_span span, const struct region *range)
{
    span = (struct byte_span){larger(span.start, range->start), smaller(span.end, range->end)};
    return span.start < span.end ? span : (struct byte_span){0, 0};
}

static void pass_on(const struct access *from, const struct access *to)
{
    struct storage *source = from->memory->root->storage, *target = storage_of(to->memory);
    if (!target)
        return;
    size_t count = source ? source->unwritten_count : 0;
    struct byte_span *spans = count ? duplicate(source->unwritten, count * sizeof *spans) : NULL;
    mark_written(target, &to->region);
    if (!spans || from->region.rows || to->region.rows || from->memory->root->is_untracked ||
        memory_is_allocation(to->memory) || to->memory->root->host) {
        free(spans);
        return;
    }
    /* Where a kernel may have written, only the pattern tells, and it must stay in step. */
    bool keeps_pattern =
        source->is_poisoned && (to->region.start - from->region.start) % sizeof(uint32_t) == 0;
    if (keeps_pattern || !(source->was_given_to_kernel || target->was_given_to_kernel)) {
        target->is_poisoned = keeps_pattern && (target->is_poisoned || !target->unwritten_count);
        target->was_given_to_kernel |= source->was_given_to_kernel;
        for (size_t i = 0; i < count; i++) {
            struct byte_span span = clipped(spans[i], &from->region);
            size_t shift = to->region.start - from->region.start;
            paint(target, (struct byte_span){span.start + shift, span.end + shift}, false);
        }
    }
    free(spans);
}

/* A kernel may rightly leave the padding of a struct or of a 3-vector. */
static bool fills_whole_elements(const struct parameter *parameter)
{
    char element[32] = "";
    size_t length = parameter->type ? strcspn(parameter->type, "*") : 0;
    if (parameter->read.stored)
        return !parameter->read.padded_element;
    if (!length || length >= sizeof element)
        return false;
    return builtin_type_size(memcpy(element, parameter->type, length)) &&
           element[length - 1] != '3';
}

struct gap {
    size_t bytes;
    size_t first; /* In the root. */
    size_t at;    /* While scanning. */
};

static void count_poison(void *state, const void *piece, size_t size)
{
    struct gap *gap = state;
    const uint32_t *words = piece;
    for (size_t i = 0; i < size / sizeof *words; i++) {
        if (words[i] == POISON) {
            gap->first = gap->bytes ? gap->first : gap->at + i * sizeof *words;
            gap->bytes += sizeof *words;
        }
    }
    gap->at += size;
}

static struct gap find_poison(struct storage *storage, const struct region *read,
                              const struct region *host)
{
    struct gap gap = {0};
    size_t scanned = 0;
    for (size_t i = 0; i < storage->unwritten_count; i++) {
        struct byte_span span = clipped(storage->unwritten[i], read);
        gap.at = (span.start + 3) / 4 * 4;
        if (gap.at >= span.end || !budget_spend(span.end - gap.at, "memory.uninitialized"))
            continue;
        struct region words = region_range(host->start + gap.at - read->start, span.end - gap.at);
        scanned += span.end - gap.at;
        host_visit(&words, count_poison, &gap);
    }
    /* Random data has the pattern once in 2^32 words. */
    if (scanned > 16384 && gap.bytes < 12 + (scanned >> 26))
        gap.bytes = 0;
    if (!gap.bytes)
        mark_written(storage, read);
    return gap;
}

static struct gap find_unwritten(const struct storage *storage, const struct region *read)
{
    struct gap gap = {0};
    for (size_t i = 0; i < storage->unwritten_count; i++) {
        struct byte_span span = clipped(storage->unwritten[i], read);
        for (struct region row = {.end = span.start};
             span.end && region_next_row(read, &row) && row.start < span.end;) {
            gap.first = gap.bytes ? gap.first : row.start;
            gap.bytes += smaller(row.end, span.end) - row.start;
        }
    }
    return gap;
}

static void check_read(struct command *command, const struct access *access, bool has_arrived)
{
    struct storage *storage = access->memory->root->storage;
    const struct region *host = &command->host[0].region;
    struct gap gap = {0};
    if (!storage->was_given_to_kernel)
        gap = find_unwritten(storage, &access->region);
    else if (has_arrived && storage->is_poisoned && !access->region.rows && !host->rows)
        gap = find_poison(storage, &access->region, host);
    if (!gap.bytes)
        return;
    struct report *report = hazard(
        command->call, RULE_MEMORY_UNINITIALIZED, LEVEL_WARNING,
        "%s reads %zu bytes of %s, of which nothing has written %zu, the first at offset %zu",
        functions[command->call->function].name, region_bytes(&access->region),
        NAME(access->memory), gap.bytes, gap.first - access->memory->origin);
    report_help(report_object(report, access->memory),
                "new memory holds no zeros: clear it with %s, or check the sizes of what fills it",
                access->memory->image.type ? "clEnqueueFillImage" : "clEnqueueFillBuffer");
}

static void note_for_twins(const struct command *command)
{
    for (const struct access *access = command->accesses;
         access < command->accesses + command->access_count; access++) {
        struct storage *storage = access->memory->root->storage;
        if (!storage || !(access->use & USE_ANY_WRITE))
            continue;
        storage->last_writer =
            (struct origin){.stack = call_stack(command->call),
                            .kernel = command->kernel ? command->kernel->name : NULL};
        if (!(access->use & USE_MARKS_WRITTEN))
            storage->written_since_map =
                span_hull(storage->written_since_map,
                          (struct byte_span){access->region.start, access->region.end});
    }
}

void written_note_command(struct command *command, bool has_arrived)
{
    lock_take(LOCK_ORDER);
    if (rule_is_on(RULE_KERNEL_UNINITIALIZED))
        note_for_twins(command);
    /* Behind a user event a command runs at a time unknown, so it only ever counts as writing. */
    if (command->is_copy && !command->awaits_user_event)
        pass_on(&command->accesses[0], &command->accesses[1]);
    for (size_t i = 0;
         i < command->access_count && !(command->is_copy && !command->awaits_user_event); i++) {
        const struct access *access = &command->accesses[i];
        struct storage *storage = access->memory->root->storage;
        if (!storage || !storage->unwritten_count || access->memory->root->is_untracked)
            continue;
        if (!(access->use & USE_ANY_WRITE)) {
            if (command->host_count && !command->is_map && !command->awaits_user_event &&
                !storage->deferred && sees_everything())
                check_read(command, access, has_arrived);
        } else if (access->parameter && storage->is_poisoned && !access->memory->image.type &&
                   fills_whole_elements(access->parameter)) {
            storage->was_given_to_kernel = true;
        } else {
            mark_written(storage, &access->region);
        }
    }
    lock_drop(LOCK_ORDER);
}
