/* Launches in a command buffer, whose range and arguments may be given or changed later. */
#include "layer/base/unchecked.h"
#include "layer/checks/arguments.h"
#include "layer/checks/command_buffers.h"
#include "layer/checks/launches.h"
#include "layer/checks/properties.h"

#include <inttypes.h>
#include <stdlib.h>

enum { CONFIG_OF_DISPATCH = 0, ASSERTS_NO_MORE_GROUPS = 1 };

/* Checks the launch as if the arguments that are not set were plain values. */
static void check_partial_launch(struct command *command, struct kernel *kernel,
                                 const struct range *range)
{
    struct kernel partial = *kernel;
    partial.arguments =
        duplicate(kernel->arguments, kernel->argument_count * sizeof(struct argument));
    if (!partial.arguments)
        partial.argument_count = 0;
    for (cl_uint i = 0; i < partial.argument_count; i++)
        if (!partial.arguments[i].is_set)
            partial.arguments[i] = (struct argument){.is_set = true, .is_plain = true};
    check_launch(command, &partial, range);
    free(partial.arguments);
    command->kernel = kernel;
}

static void spare_the_driver(struct call *call)
{
    if (option_number(SETTING_ON_INVALID) == ON_INVALID_FORWARD) {
        report_urgent(call->reports);
    } else if (call->explained) {
        call->refused = true;
        call->status = call->expected;
    }
}

cl_bitfield check_recorded_launch(struct command *command, const struct command_buffer *buffer,
                                  const cl_properties *properties, struct kernel *kernel,
                                  const struct range *range, bool is_mutable)
{
    struct property known[] = {{.name = DISPATCH_UPDATABLE_FIELDS}, {.name = DISPATCH_ASSERTS}};
    if (is_mutable || (buffer->recording->flags & FLAG_MUTABLE))
        known[0].value =
            device_bits(command->queue->device, DEVICE_MUTABLE_DISPATCH_CAPABILITIES, 0);
    check_properties(command->call, "properties", PROPERTIES(properties), CL_INVALID_VALUE, known,
                     COUNT_OF(known));
    if ((known[1].value & ASSERTS_NO_MORE_GROUPS) && !range->local)
        violation(command->call, RULE_LAUNCH_WORK_GROUP, CL_INVALID_VALUE,
                  "local_work_size is NULL for kernel '%s', but properties asserts that its "
                  "work-groups will not grow in number",
                  kernel->name);
    if (known[0].value & FIELD_ARGUMENTS)
        check_partial_launch(command, kernel, range);
    else
        check_launch(command, kernel, range);
    if (command->call->invalid && command->call->expected != CL_OUT_OF_RESOURCES &&
        (command->queue->device->facts.quirks & QUIRK_DIES_OF_BAD_RECORDING))
        spare_the_driver(command->call);
    return known[0].value;
}

void explain_recorded_launch(struct command *command, const struct command_buffer *buffer,
                             const cl_properties *properties, cl_bitfield fields)
{
    struct call *call = command->call;
    cl_bitfield lacking =
        fields & ~device_bits(command->queue->device, DEVICE_MUTABLE_DISPATCH_CAPABILITIES, 0);
    /* Revisions before 0.9.5 want them all set. */
    if (call->status == CL_INVALID_KERNEL_ARGS)
        report_unset_arguments(call, command->kernel);
    else if (lacking && (call->status == CL_INVALID_OPERATION || call->status == CL_INVALID_VALUE))
        explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                    "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR has the bits 0x%" PRIx64
                    ", which CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR lacks",
                    lacking);
    else if (call->status == CL_INVALID_VALUE && !command->range->local && !properties &&
             (buffer->recording->flags & FLAG_MUTABLE))
        explanation(
            call, RULE_LAUNCH_WORK_GROUP, LEVEL_ERROR,
            "local_work_size is NULL for kernel '%s', which the driver rejects in a command "
            "buffer with CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR",
            command->kernel->name);
    if (!call->explained)
        explain_launch(command);
}

static struct report *report_command(struct report *report, const struct mutable_command *command)
{
    return report_related(report, command->recorded, "the command of kernel '%s' recorded",
                          command->kernel->name);
}

void report_unset_in_recording(struct call *call, const struct command_buffer *buffer)
{
    const struct mutable_command *command = NULL;
    cl_uint index = 0;
    lock_take(LOCK_ORDER);
    while ((command = table_next(&buffer->recording->commands, command ? &command->entry : NULL))) {
        for (index = 0; index < command->kernel->argument_count && command->is_set[index];)
            index++;
        if (index < command->kernel->argument_count)
            break;
    }
    lock_drop(LOCK_ORDER);
    if (command)
        report_help(report_command(violation(call, RULE_ARG_UNSET, CL_INVALID_OPERATION,
                                             "%s is enqueued, but %s was neither set before its "
                                             "recording nor updated since",
                                             NAME(buffer), ARGUMENT(command->kernel, index)),
                                   command),
                    "set it with clUpdateMutableCommandsKHR; clSetKernelArg does not change a "
                    "command that is recorded already");
}

static void check_list(struct call *call, const char *count_name, cl_uint count, const char *name,
                       const void *list)
{
    if (count && !list)
        refusal(call, RULE_API_PARAMETER, CL_INVALID_VALUE, "%s is %u, but %s is NULL", count_name,
                count, name);
    else if (list && !count)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE, "%s is 0, but %s is not NULL",
                  count_name, name);
}

static void check_fields(struct call *call, const struct mutable_command *command,
                         const struct dispatch_config *config)
{
    const struct {
        bool is_changed;
        cl_bitfield field;
        const char *name;
    } changes[] = {
        {config->offset != NULL, FIELD_GLOBAL_OFFSET, "GLOBAL_OFFSET"},
        {config->global != NULL, FIELD_GLOBAL_SIZE, "GLOBAL_SIZE"},
        {config->local != NULL, FIELD_LOCAL_SIZE, "LOCAL_SIZE"},
        {config->argument_count || config->pointer_count, FIELD_ARGUMENTS, "ARGUMENTS"},
        {config->exec_info_count != 0, FIELD_EXEC_INFO, "EXEC_INFO"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        if (changes[i].is_changed && !(command->fields & changes[i].field))
            report_command(violation(call, RULE_API_PARAMETER, CL_INVALID_OPERATION,
                                     "the update needs CL_MUTABLE_DISPATCH_%s_KHR, which is not "
                                     "among the updatable fields of the command of kernel '%s'",
                                     changes[i].name, command->kernel->name),
                           command);
    if (config->dimensions && config->dimensions != command->dimensions)
        report_command(violation(call, RULE_LAUNCH_RANGE, CL_INVALID_OPERATION,
                                 "work_dim is %u, but kernel '%s' was recorded with %u",
                                 config->dimensions, command->kernel->name, command->dimensions),
                       command);
}

/* The command buffer keeps its own arguments alive, so the kernel's present ones don't count. */
static void examine_new_range(struct call *call, const struct mutable_command *recorded,
                              const struct dispatch_config *config, bool has_failed)
{
    struct kernel bare = *recorded->kernel;
    const size_t *old_local = recorded->has_local ? recorded->local : NULL;
    struct range range = {recorded->dimensions, config->offset ? config->offset : recorded->offset,
                          config->global ? config->global : recorded->global,
                          config->local ? config->local : old_local};
    struct command command = {
        .call = call, .queue = recorded->queue, .kernel = &bare, .range = &range};
    command.accesses = command.inline_accesses;
    bare.argument_count = 0;
    if (recorded->dimensions > 3 || !(config->offset || config->global || config->local))
        return;
    if (has_failed)
        explain_launch(&command);
    else
        check_launch(&command, &bare, &range);
}

static void check_config(struct call *call, const struct mutable_command *command,
                         const struct dispatch_config *config)
{
    const struct kernel *kernel = command->kernel;
    const struct dispatch_value *item;
    check_list(call, "num_args", config->argument_count, "arg_list", config->arguments);
    check_list(call, "num_svm_args", config->pointer_count, "arg_svm_list", config->pointers);
    check_list(call, "num_exec_infos", config->exec_info_count, "exec_info_list",
               config->exec_infos);
    check_fields(call, command, config);
    for (cl_uint i = 0; i < config->argument_count && !call->invalid; i++) {
        item = &config->arguments[i];
        check_argument(call, kernel, item->key, item->size, item->value);
    }
    for (cl_uint i = 0; i < config->pointer_count && !call->invalid; i++)
        check_pointer_argument(call, kernel, config->pointers[i].key, config->pointers[i].value);
    for (cl_uint i = 0; i < config->exec_info_count && !call->invalid; i++) {
        item = &config->exec_infos[i];
        check_exec_info(call, kernel, item->key, item->size, item->value);
    }
    if (!call->invalid) {
        call->parameter = 0;
        examine_new_range(call, command, config, false);
    }
}

void check_update(struct call *call, const struct command_buffer *buffer, cl_uint count,
                  const cl_uint *types, const void *const *configs)
{
    if (!(buffer->recording->flags & FLAG_MUTABLE))
        report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_OPERATION,
                                "%s was created without CL_COMMAND_BUFFER_MUTABLE_KHR",
                                NAME(buffer)),
                      buffer);
    check_list(call, "num_configs", count, "config_types", types);
    check_list(call, "num_configs", count, "configs", configs);
    for (cl_uint i = 0; i < count && !call->invalid; i++) {
        const struct dispatch_config *config = configs[i];
        if (!config) {
            violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE, "configs[%u] is NULL", i);
        } else if (types[i] == CONFIG_OF_DISPATCH) {
            struct mutable_command *command = recording_command(buffer->recording, config->command);
            if (command) {
                call->objects[1] = &command->kernel->object;
                check_config(call, command, config);
            } else if (!buffer->recording->is_partly_unseen) {
                /* A driver follows the handle unchecked, which is safe for another buffer's. */
                report_object((is_command_of_any_buffer(config->command) ? violation : refusal)(
                                  call, RULE_OBJECT_INVALID, STATUS_INVALID_MUTABLE_COMMAND,
                                  "the command of configs[%u] is %p, which is no "
                                  "mutable_handle of a kernel recorded into %s",
                                  i, config->command, NAME(buffer)),
                              buffer);
            }
        }
    }
}

void explain_update(struct call *call, const struct command_buffer *buffer, cl_uint count,
                    const cl_uint *types, const void *const *configs)
{
    for (cl_uint i = 0; i < count && !call->explained && !call->invalid; i++) {
        const struct dispatch_config *config = configs[i];
        if (types[i] != CONFIG_OF_DISPATCH) {
            explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                        "config_types[%u] is %u, not CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR",
                        i, types[i]);
            return;
        }
        const struct mutable_command *command =
            recording_command(buffer->recording, config->command);
        if (command)
            examine_new_range(call, command, config, true);
        /* With more than one, the status does not tell which is meant. */
        if (command && count == 1 && config->argument_count == 1 && !call->explained)
            explain_argument(call, command->kernel, config->arguments->key, config->arguments->size,
                             config->arguments->value);
    }
}
