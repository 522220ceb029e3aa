#include "cli/launch/postmortem.h"

#include "cli/console.h"
#include "common/flight.h"
#include "os/children.h"
#include "os/files.h"
#include "os/process.h"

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
    } else if (os_process_is_running(process->pid)) {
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

static void add_value(struct text *text, const struct flight_argument *argument, size_t type_size)
{
    /* Under arg.type the layer keeps no size for a value. */
    uint64_t size = argument->size ? argument->size : type_size, value = argument->value;
    float single;
    double wide;
    if (!size || size > sizeof value || (size & (size - 1))) {
        text_format(text, size ? "<%" PRIu64 " bytes>" : "<not known>", size);
    } else if (argument->form == FLIGHT_SIGNED) {
        unsigned spare_bits = 64 - 8 * (unsigned)size;
        text_add_signed(text, (int64_t)(value << spare_bits) >> spare_bits);
    } else if (argument->form == FLIGHT_UNSIGNED) {
        text_add_unsigned(text, value);
    } else if (argument->form == FLIGHT_REAL && size == sizeof single) {
        text_format(text, "%.9g", *(float *)memcpy(&single, &(uint32_t){(uint32_t)value}, size));
    } else if (argument->form == FLIGHT_REAL && size == sizeof wide) {
        text_format(text, "%.17g", *(double *)memcpy(&wide, &value, size));
    } else {
        text_format(text, "0x%0*" PRIx64, 2 * (int)size, value);
    }
}

static void add_argument(struct text *text, const struct flight_argument *argument,
                         size_t type_size)
{
    if (argument->form == FLIGHT_UNSET) {
        text_add(text, "<not set>");
    } else if (argument->form == FLIGHT_LOCAL) {
        text_format(text, "%" PRIu64 " bytes of local memory", argument->value);
    } else if (argument->form == FLIGHT_POINTER) {
        text_format(text, argument->value ? "0x%" PRIx64 : "NULL", argument->value);
    } else if (argument->form == FLIGHT_OBJECT) {
        add_plain(text, "%.*s#%" PRIu64, (int)sizeof argument->noun, argument->noun,
                  argument->value);
        if (argument->size)
            text_format(text, " of %" PRIu64 " bytes", argument->size);
    } else {
        add_value(text, argument, type_size);
    }
}

static void add_arguments(struct text *text, const struct flight_arguments *arguments)
{
    for (uint32_t i = 0; i < arguments->count && i < FLIGHT_ARGUMENTS; i++) {
        const struct flight_argument *argument = &arguments->items[i];
        text_format(text, "\n    argument %" PRIu32, i);
        if (*argument->name)
            add_plain(text, " '%.*s'", (int)sizeof argument->name, argument->name);
        text_add(text, " = ");
        add_argument(text, argument, arguments->type_sizes[i]);
    }
    if (arguments->count > FLIGHT_ARGUMENTS)
        text_format(text, "\n    and %" PRIu32 " more", arguments->count - FLIGHT_ARGUMENTS);
}

static void add_queries(struct text *text, const struct flight *flight)
{
    uint64_t count = flight->query_count;
    if (count)
        text_add(text, "\nlast failed queries:");
    for (uint64_t i = count > FLIGHT_QUERIES ? count - FLIGHT_QUERIES : 0; i < count; i++) {
        text_add(text, "\n  ");
        add_plain(text, "%.*s", (int)sizeof *flight->queries, flight->queries[i % FLIGHT_QUERIES]);
    }
}

static void add_launches(struct text *text, const struct flight *flight, const char *heading,
                         uint64_t most)
{
    uint64_t count = flight->launch_count;
    uint64_t first = count > most ? count - most : 0;
    if (count)
        text_format(text, "\n%s:", heading);
    for (uint64_t number = first; number < count; number++) {
        const struct flight_launch *launch = &flight->launches[number % FLIGHT_LAUNCHES];
        text_format(text, "\n  %" PRIu64 ": ", number + 1);
        add_plain(text, "kernel '%.*s'", (int)sizeof launch->kernel, launch->kernel);
        add_sizes(text, ", global ", launch->global, launch->work_dim);
        if (launch->local[0])
            add_sizes(text, ", local ", launch->local, launch->work_dim);
        text_format(text, ", on queue#%" PRIu32 " by thread %" PRIu32, launch->queue,
                    launch->thread);
        if (flight->arguments.launch == number + 1)
            add_arguments(text, &flight->arguments);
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
    add_launches(text, flight, "last launches, which may still have been running", FLIGHT_LAUNCHES);
    add_queries(text, flight);
    free(flight);
}

void note_failed_processes(struct merged *merged)
{
    enum { MOST_DESCRIBED = 5 };
    struct text notice = {0};
    for (uint32_t i = 0, described = 0; i < merged->processes.count && described < MOST_DESCRIBED;
         i++) {
        const struct process *process = table_value(&merged->processes, i);
        struct flight *flight =
            process->finished ? read_flight(table_key(&merged->files, process->file), process->pid)
                              : NULL;
        if (flight && (flight->launch_count || flight->query_count)) {
            notice.length = 0;
            add_process(&notice, merged, i);
            /* Only on_error = abort writes a summary without an exit. */
            text_format(&notice, flight->exit_status ? " exited with status %" PRId32 : " aborted",
                        flight->exit_status);
            add_launches(&notice, flight, "last launch", 1);
            add_queries(&notice, flight);
            merged_add_notice(merged, NOTICE_LAST_ACTS, whole_string(&notice));
            described++;
        }
        free(flight);
    }
    text_free(&notice);
}
