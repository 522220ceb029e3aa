#include "layer/report/symbols.h"

#include "common/hash.h"
#include "layer/base/arena.h"
#include "layer/base/large_stack.h"
#include "layer/base/lock.h"
#include "layer/base/unchecked.h"
#include "layer/report/debug_info.h"

#include <stdlib.h>

/* Start-up code that stack_count_above_start_up leaves in a stack cut off at stack_depth. */
static bool is_below_the_program(const struct frame *frame)
{
    static const char *const names[] = {"__libc_start_call_main", "__libc_start_main",
                                        "start_thread"};
    for (size_t i = 0; frame->function && i < COUNT_OF(names); i++)
        if (!strncmp(frame->function, names[i], strlen(names[i])))
            return true;
    return false;
}

/* Stacks share most of their sites, and finding a site's lines and scopes is slow. */
struct described_site {
    struct table_entry entry;
    size_t count;
    struct frame frames[];
};

/* As debug_info_describe. */
static size_t describe_site(struct module *module, struct frame *frames)
{
    static struct table sites;
    uint64_t hash = hash_word((uintptr_t)module, frames->offset);
    struct described_site *site = table_chain(&sites, hash);
    while (site && (site->frames->module != module->path || site->frames->offset != frames->offset))
        site = (struct described_site *)site->entry.next;
    if (site) {
        memcpy(frames, site->frames, site->count * sizeof *frames);
        return site->count;
    }
    size_t count = debug_info_describe(module, frames);
    if ((site = allocate_for_good(sizeof *site + count * sizeof *frames))) {
        site->count = count;
        memcpy(site->frames, frames, count * sizeof *frames);
        table_add(&sites, &site->entry, hash);
    }
    return count;
}

static void describe_stack(void *state)
{
    struct stack *stack = state;
    struct frame *frames = allocate(stack->count * MAX_INLINED * sizeof *frames);
    size_t count = 0;
    for (size_t i = 0, end = stack_count_above_start_up(stack); frames && i < end; i++) {
        struct module *module = stack->sites[i].module;
        if (module && (module->is_plumbing || module->is_this_layer))
            continue;
        /* One byte back is inside the call instruction, and so on the call's line. */
        struct frame place = {.offset = stack->sites[i].address - 1};
        if (module) {
            place.module = module->path;
            place.build_id = module->build_id;
            place.offset -= module->bias;
        }
        frames[count] = place;
        size_t added = module ? describe_site(module, &frames[count]) : 1;
        const struct frame *outermost = &frames[count + added - 1];
        if (is_below_the_program(outermost))
            break;
        count += added;
        if (outermost->function && !strcmp(outermost->function, "main"))
            break;
    }
    struct frame *kept = frames ? duplicate(frames, count * sizeof *frames) : NULL;
    free(frames);
    stack->frames = (struct frames){kept, kept ? count : 0};
}

struct frames stack_frames(const struct stack *stack)
{
    if (!stack || !stack->count)
        return (struct frames){0};
    debug_info_load();
    lock_take(LOCK_SYMBOLS);
    /* One frame of libdw takes over 64 KiB. */
    if (!stack->frames.items && !run_with_large_stack(describe_stack, (void *)stack))
        note_out_of_memory();
    struct frames frames = stack->frames;
    lock_drop(LOCK_SYMBOLS);
    return frames;
}
