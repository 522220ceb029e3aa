#include "layer/trace/recorder.h"

#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"
#include "layer/source/builtin_types.h"
#include "layer/state/signatures.h"
#include "layer/trace/decode.h"
#include "os/files.h"
#include "os/pages.h"
#include "os/process.h"

#include <stdlib.h>

static struct flight *flight;
static char *path;
/* The thread that holds the flag writes the arguments; one that launches meanwhile skips that. */
static atomic_flag writing_arguments = ATOMIC_FLAG_INIT;
static const char *named_declaration; /* Of the kernel whose parameters' names are in the file. */
static enum flight_form value_forms[FLIGHT_ARGUMENTS];

void recorder_open(void)
{
    struct text name = {0};
    sinks_add_run_path(&name, ".flight");
    if (!name.length || !(path = text_take(&name)))
        return;
    /* Real zeros, since a hole on a full disk would fault when it is first written. */
    void *zeros = calloc(1, sizeof *flight), *mapped = NULL;
    int descriptor = os_open_new(path);
    if (zeros && descriptor >= 0 && os_write_harmlessly(descriptor, zeros, sizeof *flight))
        mapped = os_map_file(descriptor, 0, sizeof *flight);
    if (descriptor >= 0)
        os_close(descriptor);
    free(zeros);
    if (!mapped) {
        note_unchecked("the last calls before a crash", "the flight recorder could not be written");
        return;
    }
    flight = mapped;
    flight->pid = os_process_id();
    flight->magic = FLIGHT_MAGIC;
    threads_use_flight(flight);
}

void recorder_after_fork(void)
{
    free(path);
    flight = NULL;
    path = NULL;
    named_declaration = NULL;
    atomic_flag_clear(&writing_arguments);
}

/* The terminator is left out if there is no room for it. */
__attribute__((no_sanitize("thread"))) static void copy_name(char *to, size_t size,
                                                             const char *name)
{
    for (size_t i = 0; i < size && (to[i] = name[i]); i++) {
    }
}

static enum flight_form form_of_type(const char *type)
{
    if (!type || !builtin_type_size(type) || strpbrk(type, "123468") || !strcmp(type, "half"))
        return FLIGHT_BYTES;
    return strchr("fd", *type) ? FLIGHT_REAL : *type == 'u' ? FLIGHT_UNSIGNED : FLIGHT_SIGNED;
}

static void note_argument(struct flight_argument *kept, const struct argument *argument,
                          enum flight_form value_form)
{
    kept->value = argument->value;
    kept->size = argument->proven_size;
    if (!argument->is_set) {
        kept->form = FLIGHT_UNSET;
    } else if (argument->is_pointer) {
        kept->form = FLIGHT_POINTER;
    } else if (argument->object.name) {
        const struct object *object = reference_target(argument->object);
        kept->form = FLIGHT_OBJECT;
        kept->value = name_number(argument->object.name);
        kept->size =
            object && object->type == OBJECT_MEMORY ? ((const struct memory *)object)->size : 0;
        copy_name(kept->noun, sizeof kept->noun, nouns[name_noun(argument->object.name)].word);
    } else if (argument->kind == PARAMETER_POINTER) {
        /* Where arg_value is NULL, its size stands for the value. */
        kept->form = FLIGHT_POINTER;
        kept->value = argument->value == argument->proven_size ? 0 : argument->value;
    } else {
        kept->form = argument->kind == PARAMETER_LOCAL ? FLIGHT_LOCAL : value_form;
    }
}

static void note_arguments(const struct kernel *kernel, uint64_t launch)
{
    if (atomic_flag_test_and_set(&writing_arguments))
        return;
    struct flight_argument *kept = flight->arguments.items;
    bool is_named = named_declaration && named_declaration == kernel->declaration;
    flight->arguments.launch = 0;
    for (size_t i = 0; i < kernel->argument_count && i < FLIGHT_ARGUMENTS; i++) {
        const struct parameter *parameter = &kernel->signature->parameters[i];
        if (!is_named) {
            copy_name(kept[i].name, sizeof kept[i].name, parameter->name ? parameter->name : "");
            const char *type = parameter->kind == PARAMETER_VALUE ? parameter->type : NULL;
            value_forms[i] = form_of_type(type);
            flight->arguments.type_sizes[i] = type ? (uint8_t)builtin_type_size(type) : 0;
        }
        note_argument(&kept[i], &kernel->arguments[i], value_forms[i]);
    }
    named_declaration = kernel->declaration;
    flight->arguments.count = kernel->argument_count;
    flight->arguments.launch = launch;
    atomic_flag_clear(&writing_arguments);
}

/* Two threads share an entry only if eight launches pass during one of these. */
__attribute__((no_sanitize("thread"))) void recorder_note_launch(const struct command *command)
{
    if (!flight)
        return;
    const struct range *range = command->range;
    uint64_t number = flight->launch_count++;
    struct flight_launch *launch = &flight->launches[number % FLIGHT_LAUNCHES];
    copy_name(launch->kernel, sizeof launch->kernel, command->kernel->name);
    note_arguments(command->kernel, number + 1);
    launch->thread = command->call->thread->number;
    launch->queue = (uint32_t)name_number(command->queue->object.name);
    launch->work_dim = range->dimensions <= 3 ? range->dimensions : 0;
    for (size_t i = 0; i < launch->work_dim; i++) {
        launch->global[i] = range->global ? range->global[i] : 0;
        launch->local[i] = range->local ? range->local[i] : 0;
    }
}

void recorder_note_failure(const struct call *call, const uint64_t *words)
{
    if (!flight || strncmp(functions[call->function].name, "clGet", strlen("clGet")) != 0)
        return;
    char room[sizeof *flight->queries];
    struct text text = TEXT_IN(room);
    decode_call(&text, call, words, false);
    copy_name(flight->queries[flight->query_count++ % FLIGHT_QUERIES], sizeof room,
              text_string(&text));
    text_free(&text);
}

void recorder_close(int exit_status)
{
    if (flight && exit_status)
        flight->exit_status = exit_status;
    else if (path)
        os_remove_file(path);
}
