#include "layer/report/debug_info.h"

#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/unchecked.h"
#include "os/debug_info.h"

static void lock_symbols(void)
{
    lock_take(LOCK_SYMBOLS);
}

static void unlock_symbols(void)
{
    lock_drop(LOCK_SYMBOLS);
}

void debug_info_load(void)
{
    static const char what[] = "functions and lines in stacks";
    static const struct debug_services services = {lock_symbols, unlock_symbols, allocate_for_good,
                                                   intern, note_out_of_memory};
    static _Atomic bool is_loaded;
    if (is_loaded)
        return;
    struct debug_obstacle obstacle = debug_load(&services);
    if (obstacle.why && obstacle.remedy)
        note_unchecked_with_remedy(what, obstacle.remedy, "%s", obstacle.why);
    else if (obstacle.why)
        note_unchecked(what, "%s", obstacle.why);
    is_loaded = true;
}

struct symbols *debug_info_of(struct module *module)
{
    /* The C library's lines help nobody, and take 50 ms to unpack. */
    if (!module->symbols)
        module->symbols = debug_open(module->path, module->build_id, module->is_libc);
    return module->symbols;
}

size_t debug_info_describe(struct module *module, struct frame frames[MAX_INLINED],
                           bool *is_beyond_libdw)
{
    struct symbols *symbols = debug_info_of(module);
    if (!symbols)
        return 1;
    struct code_place places[MAX_INLINED];
    size_t count = debug_describe(symbols, frames->offset, places, is_beyond_libdw);
    for (size_t i = 0; i < count; i++) {
        frames[i] = (struct frame){.module = frames->module,
                                   .build_id = frames->build_id,
                                   .offset = frames->offset,
                                   .function = places[i].function,
                                   .function_offset = places[i].function_offset,
                                   .file = places[i].file,
                                   .line = places[i].line,
                                   .column = places[i].column};
    }
    return count;
}
