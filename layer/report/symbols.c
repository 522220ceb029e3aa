#include "layer/report/symbols.h"

#include "common/hash.h"
#include "common/library_frames.h"
#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/region.h"
#include "layer/base/unchecked.h"
#include "layer/report/debug_info.h"
#include "layer/report/python_stacks.h"
#include "os/large_stack.h"
#include "os/modules.h"
#include "os/paths.h"

#include <stdlib.h>

/* Start-up code that stack_count_above_start_up leaves in a stack cut off at stack_depth. */
static bool is_below_the_program(const struct frame *frame)
{
    return frame->function && os_is_start_up_function(frame->function);
}

/* Stacks share most of their sites, and finding a site's lines and scopes is slow. */
struct described_site {
    struct table_entry entry;
    bool is_beyond_libdw;
    size_t count;
    struct frame frames[];
};

static void classify(struct frame *frame)
{
    frame->is_library = is_library_frame(frame, option_text(SETTING_LIBRARY));
}

/* NULL when memory ran out. */
static const struct described_site *describe_site(const struct return_site *where)
{
    static struct table sites;
    struct module *module = where->module;
    /* One byte back is inside the call instruction, and so on the call's line. */
    struct frame place = {.offset = where->address - 1};
    if (module) {
        place.module = module->path;
        place.build_id = module->build_id;
        place.offset -= module->bias;
    }
    uint64_t hash = hash_word((uintptr_t)module, place.offset);
    struct described_site *site = table_chain(&sites, hash);
    while (site && (site->frames->module != place.module || site->frames->offset != place.offset))
        site = (struct described_site *)site->entry.next;
    if (site)
        return site;

    struct frame frames[MAX_INLINED] = {place};
    bool is_beyond_libdw = false;
    size_t count = module ? debug_info_describe(module, frames, &is_beyond_libdw) : 1;
    if (!(site = allocate_for_good(sizeof *site + count * sizeof *frames)))
        return NULL;
    site->is_beyond_libdw = is_beyond_libdw;
    site->count = count;
    for (size_t i = 0; i < count; i++) {
        site->frames[i] = frames[i];
        classify(&site->frames[i]);
    }
    table_add(&sites, &site->entry, hash);
    return site;
}

/* Those of a site's frames that count for a fingerprint, whose recipe must not change. */
static size_t copy_native_frames(struct frame *frames, const struct described_site *site)
{
    enum { MOST_OF_ONE_SITE = 12 };
    const struct frame *outermost = &site->frames[site->count - 1];
    size_t count = site->is_beyond_libdw ? 1 : smaller(site->count, MOST_OF_ONE_SITE);
    memcpy(frames, site->frames, count * sizeof *frames);
    if (site->is_beyond_libdw)
        frames->function = outermost->function;
    else
        frames[count - 1] = *outermost;
    return count;
}

static bool is_interpreters(const struct module *module, const struct frame *frame)
{
    if (!module || !module->holds_python)
        return false;
    /* A program that is linked with the interpreter has its own functions in the same module. */
    const char *name = frame->function ? frame->function + (*frame->function == '_') : "Py";
    return module->is_only_python || !frame->file || !strncmp(name, "Py", 2);
}

static size_t copy_python_frames(struct frame *frames, const struct python_stack *python,
                                 const struct module *interpreter)
{
    for (size_t i = 0; i < python->count; i++) {
        const struct python_frame *frame = &python->frames[i];
        char *resolved = *frame->file == '<' ? NULL : os_resolve_path(frame->file);
        frames[i] = (struct frame){.module = interpreter ? interpreter->path : NULL,
                                   .function = frame->function,
                                   .file = resolved ? intern(resolved) : frame->file,
                                   .line = frame->line,
                                   .is_python = true};
        /* A distribution may link a package's files to somewhere else. */
        struct frame as_imported = frames[i];
        as_imported.file = frame->file;
        classify(&as_imported);
        classify(&frames[i]);
        frames[i].is_library |= as_imported.is_library;
        free(resolved);
    }
    return python->count;
}

static struct frames keep(struct frame *frames, size_t count)
{
    struct frame *kept = frames ? duplicate(frames, count * sizeof *frames) : NULL;
    free(frames);
    return (struct frames){kept, kept ? count : 0};
}

static void describe_stack(void *state)
{
    struct stack *stack = state;
    size_t room = stack->count * MAX_INLINED + (stack->python ? stack->python->count : 0);
    struct frame *all = allocate(room * sizeof *all), *native = allocate(room * sizeof *native);
    size_t count = 0, native_count = 0;
    const struct module *interpreter = NULL;
    bool differ = stack->python;
    for (size_t i = 0, end = stack_count_above_start_up(stack); all && native && i < end; i++) {
        const struct module *module = stack->sites[i].module;
        if (module && (module->is_plumbing || module->is_this_layer))
            continue;
        const struct described_site *site = describe_site(&stack->sites[i]);
        const struct frame *outermost = site ? &site->frames[site->count - 1] : NULL;
        if (!site || is_below_the_program(outermost))
            break;
        native_count += copy_native_frames(native + native_count, site);
        if (stack->python && is_interpreters(module, outermost))
            interpreter = module;
        if (!interpreter) {
            memcpy(all + count, site->frames, site->count * sizeof *all);
            count += site->count;
        }
        differ |= count != native_count;
        if (outermost->function && !strcmp(outermost->function, "main"))
            break;
    }
    if (all && stack->python)
        count += copy_python_frames(all + count, stack->python, interpreter);
    stack->frames = keep(all, count);
    stack->native_frames = differ ? keep(native, native_count) : stack->frames;
    if (!differ)
        free(native);
}

static struct frames described(const struct stack *stack, const struct frames *wanted)
{
    debug_info_load();
    lock_take(LOCK_SYMBOLS);
    /* One frame of libdw takes over 64 KiB. */
    if (!stack->frames.items && !run_with_large_stack(describe_stack, (void *)stack))
        note_out_of_memory();
    struct frames frames = *wanted;
    lock_drop(LOCK_SYMBOLS);
    return frames;
}

struct frames stack_frames(const struct stack *stack)
{
    return stack && stack->count ? described(stack, &stack->frames) : (struct frames){0};
}

struct frames stack_native_frames(const struct stack *stack)
{
    return stack && stack->count ? described(stack, &stack->native_frames) : (struct frames){0};
}
