#include "layer/trace/decode.h"

#include "layer/base/host_memory.h"
#include "layer/state/describe.h"

static const void *pointer_in(uint64_t word)
{
    return host_address((size_t)word);
}

static void decode_argument(struct decoder decoder, const struct call *call, const uint64_t *words)
{
    const struct kernel *kernel = (const struct kernel *)call->objects[0];
    const struct parameter *parameter = kernel && words[1] < kernel->argument_count
                                            ? &kernel->signature->parameters[words[1]]
                                            : NULL;
    const void *value = pointer_in(words[3]);
    size_t size = (size_t)words[2];
    if (parameter && parameter->declaration) {
        text_add_char(decoder.text, '(');
        text_add_printable(decoder.text, parameter->declaration);
        text_add(decoder.text, ") ");
    }
    /* A wrong size may reach past the variable. */
    if (!value || !parameter || call->invalid) {
        decode_word(decoder, FORM_POINTER, words[3]);
        return;
    }
    void *handle = argument_handle(size, value);
    if (parameter->kind == PARAMETER_UNKNOWN ? handle && object_glimpse(handle)
                                             : parameter->kind != PARAMETER_VALUE)
        decode_word(decoder, FORM_HANDLE, (uintptr_t)handle);
    else if (parameter->type && decode_typed(decoder, parameter->type, value, size))
        return;
    else if (size == sizeof(float) && !decoder.is_verbose)
        text_format(decoder.text, "0x%08x", (unsigned)read_word(value, size));
    else
        decode_bytes(decoder, value, size);
}

/* Answers that depend on timing or on the machine's state. */
static bool varies_between_runs(const struct constant *query)
{
    return query->function == API_clGetEventProfilingInfo || query->value == CL_PROGRAM_BUILD_LOG ||
           query->value == CL_DEVICE_GLOBAL_MEM_SIZE ||
           query->value == CL_DEVICE_MAX_CLOCK_FREQUENCY ||
           strstr(query->name, "_REFERENCE_COUNT") || query->value == CL_MEM_MAP_COUNT;
}

/* `at` is the place of param_value, which has its size before it and its returned size after. */
static void decode_answer(struct decoder decoder, const struct call *call, const uint64_t *at,
                          uint64_t name)
{
    const struct constant *query = constant_with_value(name);
    const void *value = pointer_in(*at);
    const size_t *returned = pointer_in(at[1]);
    size_t size = returned ? smaller(*returned, (size_t)at[-1]) : (size_t)at[-1];
    if (!value || call->status != CL_SUCCESS || !query || !query->size || size < query->size ||
        (!decoder.is_verbose && varies_between_runs(query)))
        decode_word(decoder, FORM_POINTER, *at);
    else if (query->form == FORM_STRING)
        decode_string(decoder, value, size);
    else if (query->form == FORM_IMAGE_FORMAT)
        decode_word(decoder, FORM_IMAGE_FORMAT, *at);
    else if (!query->is_array)
        decode_word(decoder, query->form, read_word(value, query->size));
    /* Without the returned size, the end of an array is unknown; its first element is there. */
    else if (query->form == FORM_BYTES || !(returned || size <= 3 * (size_t)query->size))
        decode_word(decoder, FORM_POINTER, *at);
    else if (query->form == FORM_PROPERTIES && returned)
        decode_properties(decoder, value, query->size);
    else if (query->form == FORM_PROPERTIES || query->form == FORM_PARTITION)
        decode_array(decoder, FORM_ENUM, value, query->size, returned ? size / query->size : 0);
    else
        decode_array(decoder, query->form, value, query->size, size / query->size);
}

static size_t array_length(const struct call *call, const struct logged_parameter *parameter,
                           const uint64_t *words, size_t index)
{
    size_t length = (size_t)words[parameter->count_index];
    if (parameter->form == FORM_UNSIGNED)
        return call->invalid && length > 3 ? 0 : length;
    if (!parameter->is_output)
        return call->skips_steps && call->status == CL_INVALID_VALUE ? 0 : length;
    /* The count of handles that were written follows them. */
    const cl_uint *written = pointer_in(words[index + 1]);
    return written ? smaller(*written, length) : smaller(length, 1);
}

static void decode_parameter(struct decoder decoder, const struct call *call,
                             const struct logged_parameter *parameter, const uint64_t *words,
                             size_t index)
{
    const struct object *object = parameter->object_slot >= 0 && parameter->shape == SHAPE_VALUE
                                      ? call->objects[parameter->object_slot]
                                      : NULL;
    const void *pointer = pointer_in(words[index]);
    if (object) {
        text_add_name(decoder.text, LOAD(object->name));
        if (object->type == OBJECT_KERNEL) {
            text_add_char(decoder.text, ':');
            text_add_printable(decoder.text, ((const struct kernel *)object)->name);
        }
    } else if (parameter->form == FORM_ARGUMENT) {
        decode_argument(decoder, call, words);
    } else if (parameter->form == FORM_ANSWER) {
        decode_answer(decoder, call, &words[index], words[index - (index > 4 ? 4 : 2)]);
    } else if (parameter->shape == SHAPE_VALUE) {
        decode_word(decoder, parameter->form, words[index]);
    } else if (!pointer || parameter->shape == SHAPE_OPAQUE ||
               (parameter->is_output && call->status != CL_SUCCESS)) {
        decode_word(decoder, FORM_POINTER, words[index]);
    } else if (parameter->shape == SHAPE_POINTED_AT) {
        decode_word(decoder, parameter->form, read_word(pointer, parameter->element_size));
    } else {
        decode_array(
            decoder, parameter->form, pointer, parameter->element_size,
            parameter->shape == SHAPE_TRIPLE ? 3 : array_length(call, parameter, words, index));
    }
}

void decode_call(struct text *text, const struct call *call, const uint64_t *words, bool is_verbose)
{
    const struct logged_function *function = &logged_functions[call->function];
    struct decoder decoder = {text, is_verbose};
    text_add_bytes(text, functions[call->function].name, functions[call->function].name_length);
    text_add_char(text, '(');
    for (size_t i = 0; i < function->count; i++) {
        if (i)
            text_add(text, ", ");
        text_add_bytes(text, function->parameters[i].label, function->parameters[i].label_length);
        decode_parameter(decoder, call, &function->parameters[i], words, i);
    }
    text_add(text, ") = ");
    if (function->result_form != FORM_SIGNED) {
        decode_word(decoder, function->result_form, words[function->count]);
        text_add(text, ", ");
    }
    if (call->status == CL_SUCCESS)
        text_add(text, "CL_SUCCESS");
    else if (call->status == STATUS_RETURNED_NULL)
        text_add(text, "failed");
    else
        text_add_status(text, call->status);
}
