#include "layer/api/programs.h"

#include "layer/api/lifetimes.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/capture/replace.h"
#include "layer/state/devices.h"
#include "layer/trace/dump.h"
#include "layer/twin/binaries.h"
#include "os/strings.h"

#include <stdlib.h>

struct program *record_program(struct call *call, struct context *context, cl_program handle,
                               enum program_origin origin)
{
    struct program *program =
        object_create(NOUN_PROGRAM, handle, &context->object, call_stack(call));
    if (program) {
        program->origin = origin;
        program->devices = context_device_bits(context, 0, NULL);
    }
    return program;
}

/* Frees the text. */
static void record_source_program(struct call *call, struct context *context, cl_program handle,
                                  struct text source)
{
    struct program *program = record_program(call, context, handle, FROM_SOURCE);
    if (!program) {
        text_free(&source);
        return;
    }
    size_t length = source.length;
    if (!(program->source = text_take(&source)))
        note_out_of_memory();
    else if (dumps_programs())
        dump_file(program, ".cl", program->source, length);
    if (logs_lifecycle())
        log_lifecycle(call, "clCreateProgramWithSource created %s from %zu bytes of source",
                      NAME(program), length);
}

cl_program create_source_program(struct call *call, struct context *context, cl_uint count,
                                 const char **strings, const size_t *lengths)
{
    /* Programs often count the terminator in a length. */
    struct text source = {0};
    for (cl_uint i = 0; i < count; i++)
        if (strings[i])
            text_add_bytes(&source, strings[i],
                           lengths && lengths[i] ? string_length_up_to(strings[i], lengths[i])
                                                 : strlen(strings[i]));
    bool is_replaced =
        *option_text(SETTING_REPLACE_DIR) && !call->invalid && replace_source(&source);
    const char *edited = text_string(&source);
    cl_program handle = driver.clCreateProgramWithSource(
        HANDLE(context), is_replaced ? 1 : count, is_replaced ? &edited : strings,
        is_replaced ? NULL : lengths, &call->status);
    if (call->status == CL_SUCCESS)
        record_source_program(call, context, handle, source);
    else
        text_free(&source);
    return handle;
}

void record_il_program(struct call *call, struct context *context, cl_program handle,
                       const void *il, size_t length)
{
    const struct program *program = record_program(call, context, handle, FROM_IL);
    if (program && dumps_programs())
        dump_file(program, ".spv", il, length);
    if (program && logs_lifecycle())
        log_lifecycle(call, "%s created %s from %zu bytes of IL", functions[call->function].name,
                      NAME(program), length);
}

void record_binary_program(struct call *call, struct context *context, cl_program handle,
                           cl_uint count, const cl_device_id *devices, const size_t *lengths,
                           const unsigned char *const *binaries)
{
    struct program *program = record_program(call, context, handle, FROM_BINARY);
    if (program) {
        program->devices = context_device_bits(context, count, devices);
        program->binary_size = lengths[0];
        program->ancestry = binaries_recall(count, binaries, lengths);
    }
    for (cl_uint i = 0; i < count && logs_lifecycle(); i++) {
        struct text outcome = {0};
        text_add_status(&outcome, call->status);
        log_lifecycle(call, "clCreateProgramWithBinary %s a binary of %zu bytes%s%s: %s",
                      program ? "loaded" : "failed to load", lengths[i],
                      program ? " and created " : "", program ? NAME(program) : "",
                      text_string(&outcome));
        text_free(&outcome);
    }
}

void record_built_in_program(struct call *call, struct context *context, cl_program handle)
{
    struct program *program = record_program(call, context, handle, FROM_BUILT_INS);
    if (program) {
        program->executable = program->devices;
        note_creation(call, &program->object);
    }
}

void record_program_query(struct call *call, const struct program *program, cl_uint name,
                          const void *value)
{
    if (name != CL_PROGRAM_BINARIES || !value)
        return;
    if (call->status != CL_SUCCESS) {
        if (logs_lifecycle())
            log_lifecycle(call, "clGetProgramInfo failed to save the binaries of %s: status %d",
                          NAME(program), call->status);
        return;
    }
    const struct build *build = program->build;
    struct recipe *recipe = build && build->other_devices ? NULL : program_recipe(program);
    size_t bytes;
    size_t *sizes = driver_program_block(HANDLE(program), CL_PROGRAM_BINARY_SIZES, &bytes);
    for (size_t i = 0; i < bytes / sizeof *sizes && !call->invalid; i++) {
        const void *binary = ((const void *const *)value)[i];
        if (binary && sizes[i] && recipe)
            binary_remember(binary, sizes[i], recipe);
        if (binary && logs_lifecycle())
            log_lifecycle(call,
                          "clGetProgramInfo saved a binary of %zu bytes from %s: CL_SUCCESS (0)",
                          sizes[i], NAME(program));
    }
    free(sizes);
}
