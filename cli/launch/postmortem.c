#include "cli/launch/postmortem.h"

#include "cli/console.h"
#include "cli/launch/child.h"
#include "common/flight.h"
#include "common/os.h"

#include <inttypes.h>
#include <stdlib.h>

/* The recorder lies beside the process's records, under the same name. */
static struct flight *read_flight(const char *records, int64_t pid)
{
    char *path = new_string("%.*s.flight", (int)(strlen(records) - strlen(".jsonl")), records);
    struct text bytes = {0};
    struct flight *flight = NULL;
    if (os_read_file(path, 2 * sizeof *flight, &bytes) && bytes.length >= sizeof *flight) {
        flight = must_have(aligned_alloc(_Alignof(struct flight), sizeof *flight));
        memcpy(flight, bytes.data, sizeof *flight);
    }
    if (flight && (flight->magic != FLIGHT_MAGIC || flight->pid != pid)) {
        free(flight);
        flight = NULL;
    }
    text_free(&bytes);
    free(path);
    return flight;
}

/* An orphan that nobody has reaped is still listed, in state Z. */
static bool is_running(int64_t pid)
{
    char *path = new_string("/proc/%" PRId64 "/stat", pid);
    struct text status = {0};
    const char *state =
        os_read_file(path, 4096, &status) ? strrchr(text_string(&status), ')') : NULL;
    bool running = state && state[1] && state[2] != 'Z' && state[2] != 'X';
    text_free(&status);
    free(path);
    return running;
}

/* A later program with the same pid can only have come from an exec, while the command lasts. */
static bool was_replaced(const struct merged *merged, const struct process *process)
{
    for (uint32_t number = 0; number < merged->processes.count; number++) {
        const struct process *other = table_value(&merged->processes, number);
        if (other->pid == process->pid && other->start_time > process->start_time)
            return true;
    }
    return false;
}

static void add_cause(struct text *text, const struct merged *merged, const struct process *process,
                      const struct outcome *outcome)
{
    if (process->pid == outcome->pid && was_replaced(merged, process)) {
        text_add(text, "\nit called exec");
    } else if (process->pid == outcome->pid && outcome->signal) {
        text_add(text, "\nit was killed by ");
        add_signal(text, outcome->signal);
    } else if (process->pid == outcome->pid) {
        text_add(text, "\nit called _exit or exec");
    } else if (is_running(process->pid)) {
        text_add(text, "\nit is still running, and what it does from now on is not counted");
    } else {
        text_add(text, "\nit crashed, was killed, or called _exit or exec");
    }
}

static uint64_t add_threads(struct text *text, const struct flight *flight)
{
    uint64_t calls = 0;
    bool any_in_call = false;
    for (size_t i = 0; i < FLIGHT_THREADS; i++) {
        const struct flight_thread *thread = &flight->threads[i];
        uint32_t function = thread->function;
        calls += thread->calls;
        if (function == API_NONE || function >= API_COUNT)
            continue;
        any_in_call = true;
        text_format(text, "\nthread %" PRIu32 " was in %s", thread->number,
                    functions[function].name);
        if (*thread->suspicion) {
            text_add(text, "\n  suspected: ");
            add_plain(text, "%.*s", (int)sizeof thread->suspicion, thread->suspicion);
        }
    }
    if (!any_in_call)
        text_add(text, "\nno thread was in an OpenCL call");
    return calls;
}

static void add_sizes(struct text *text, const char *label, const uint64_t *sizes, uint32_t count)
{
    for (uint32_t i = 0; i < count && i < 3; i++)
        text_format(text, "%s%" PRIu64, i ? "x" : label, sizes[i]);
}

static void add_launches(struct text *text, const struct flight *flight)
{
    uint64_t count = flight->launch_count;
    uint64_t first = count > FLIGHT_LAUNCHES ? count - FLIGHT_LAUNCHES : 0;
    if (count)
        text_add(text, "\nlast launches, which may still have been running:");
    for (uint64_t number = first; number < count; number++) {
        const struct flight_launch *launch = &flight->launches[number % FLIGHT_LAUNCHES];
        text_format(text, "\n  %" PRIu64 ": ", number + 1);
        add_plain(text, "kernel '%.*s'", (int)sizeof launch->kernel, launch->kernel);
        add_sizes(text, ", global ", launch->global, launch->work_dim);
        if (launch->local[0])
            add_sizes(text, ", local ", launch->local, launch->work_dim);
        text_format(text, ", on queue#%" PRIu32 " by thread %" PRIu32, launch->queue,
                    launch->thread);
    }
}

void describe_death(struct text *text, struct merged *merged, const struct process *process,
                    const void *context)
{
    add_cause(text, merged, process, context);
    struct flight *flight = read_flight(table_key(&merged->files, process->file), process->pid);
    if (!flight) {
        merged->calls_uncounted = true;
        return;
    }
    merged->calls += add_threads(text, flight);
    merged->launches += flight->launch_count;
    add_launches(text, flight);
    free(flight);
}
