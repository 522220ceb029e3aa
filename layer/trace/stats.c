#include "layer/trace/stats.h"

#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/state/describe.h"
#include "layer/trace/figures.h"

#include <stdlib.h>

struct figures figures;
_Atomic uint64_t device_memory;

void stats_note_call(const struct call *call, uint64_t ended)
{
    struct call_totals *totals = call->thread->totals;
    if (!totals && call->thread->number) {
        totals = allocate(sizeof *totals);
        call->thread->totals = totals;
    }
    if (!totals)
        return;
    STORE(totals->count[call->function], LOAD(totals->count[call->function]) + 1);
    STORE(totals->ns[call->function], LOAD(totals->ns[call->function]) + ended - call->started);
}

static struct series *series_of(struct table *table, uint64_t key, const char *name)
{
    uint64_t hash = hash_word(0, key);
    struct series *series = table_chain(table, hash);
    while (series && series->entry.hash != hash)
        series = (struct series *)series->entry.next;
    if (series || !name || !option_number(SETTING_STATS) || !(series = allocate(sizeof *series)))
        return series;
    series->name = name;
    if (table_add(table, &series->entry, hash))
        return series;
    free(series);
    return NULL;
}

static struct series *kernel_series(const char *name)
{
    return series_of(&figures.kernels, (uintptr_t)name, name);
}

static void add_time(struct series *series, uint64_t ns)
{
    if (series) {
        series->timed++;
        series->ns += ns;
        series->longest = ns > series->longest ? ns : series->longest;
    }
}

static void note_transfer(const struct command *command)
{
    const struct access *access = command->accesses;
    enum direction direction = command->is_copy || command->access_count == 2 ? ON_DEVICE : MAPPED;
    if (command->host_count == 1 && !command->is_map)
        direction = command->host[0].use & USE_WRITE ? TO_HOST : TO_DEVICE;
    if (direction != MAPPED || (access->use & USE_MAP)) {
        figures.transfers[direction]++;
        figures.bytes[direction] += region_bytes(&access->region);
    }
}

void stats_note_command(const struct command *command)
{
    lock_take(LOCK_TRACE);
    struct series *launches = command->kernel ? kernel_series(command->kernel->name) : NULL;
    figures.commands++;
    figures.waits += command->is_blocking;
    if (launches)
        launches->count++;
    else if (command->access_count && !command->kernel)
        note_transfer(command);
    lock_drop(LOCK_TRACE);
}

void stats_note_wait(void)
{
    lock_take(LOCK_TRACE);
    figures.waits++;
    lock_drop(LOCK_TRACE);
}

void stats_note_kernel(const char *name)
{
    lock_take(LOCK_TRACE);
    struct series *series = kernel_series(name);
    if (series)
        series->creations++;
    lock_drop(LOCK_TRACE);
}

void stats_note_build(const struct program *program, const struct build *build, uint64_t ns)
{
    uint64_t key = program->source
                       ? hash_string(hash_string(HASH_START, program->source), build->options)
                       : program->object.name;
    const char *name = option_number(SETTING_STATS) ? intern(NAME(program)) : NULL;
    lock_take(LOCK_TRACE);
    struct series *series = series_of(&figures.builds, key, name);
    if (series)
        series->count++;
    add_time(series, ns);
    lock_drop(LOCK_TRACE);
}

void stats_note_device_time(const char *kernel, uint64_t ns)
{
    assert_locked(LOCK_TRACE);
    figures.timed_commands++;
    figures.command_ns += ns;
    add_time(kernel ? kernel_series(kernel) : NULL, ns);
}

void stats_note_memory(const struct memory *memory, bool is_new)
{
    if (memory->root != memory)
        return;
    uint64_t change = is_new ? memory->size : -(uint64_t)memory->size;
    uint64_t in_use = atomic_fetch_add(&device_memory, change) + change;
    if (!is_new || !option_number(SETTING_STATS))
        return;
    lock_take(LOCK_TRACE);
    figures.peak_memory = in_use > figures.peak_memory ? in_use : figures.peak_memory;
    if (memory->flags & CL_MEM_COPY_HOST_PTR) {
        figures.transfers[TO_DEVICE]++;
        figures.bytes[TO_DEVICE] += memory->size;
    }
    lock_drop(LOCK_TRACE);
}

void stats_after_fork(void)
{
    figures = (struct figures){0};
}
