#include "layer/checks/arguments.h"

#include "layer/checks/handles.h"
#include "layer/checks/portability.h"
#include "layer/checks/svm.h"
#include "layer/source/builtin_types.h"
#include "layer/state/devices.h"
#include "layer/state/memory.h"
#include "layer/state/unseen.h"

/* One clSetKernelArg, with the words for its parameter. */
struct assignment {
    struct call *call;
    const struct kernel *kernel;
    const struct parameter *parameter;
    const char *label;
    size_t size;
    const void *value;
};

static const char *declared(const struct parameter *parameter)
{
    return parameter->declaration ? parameter->declaration : "of an unknown type";
}

bool check_argument_index(struct call *call, const struct kernel *kernel, cl_uint index)
{
    call_about_parameter(call, index);
    if (index < kernel->argument_count)
        return true;
    struct report *report =
        violation(call, RULE_ARG_INDEX, CL_INVALID_ARG_INDEX,
                  "arg_index is %u, but kernel '%s' has %u parameter%s", index, kernel->name,
                  kernel->argument_count, plural(kernel->argument_count));
    const char *build_options = kernel->signature->build->options;
    report_help(report,
                "indices start at 0, and a parameter under #if depends on the build options ('%s')",
                build_options ? build_options : "");
    return false;
}

static void help_with_size(struct report *report, const struct parameter *parameter, size_t size)
{
    const char *type = parameter->type ? parameter->type : "";
    size_t length = strlen(type);
    if (!length || !builtin_type_size(type))
        report_help(
            report, "pass a value of %zu bytes%s", (size_t)parameter->size,
            *type ? "; give the host's type the same members and alignment, using the cl_ types"
                  : "");
    else if (type[length - 1] == '3' && size * 4 == parameter->size * 3)
        report_help(report, "a 3-vector takes the room of 4; pass a cl_%s and sizeof(cl_%s)", type,
                    type);
    else if (strchr(type, ' '))
        report_help(report, "pass sizeof(cl_%s%s)", strncmp(type, "unsigned ", 9) ? "" : "u",
                    strrchr(type, ' ') + 1);
    else if (size == sizeof(cl_mem) && strstr(type, "float"))
        report_help(report,
                    "%zu is sizeof(cl_mem) or sizeof(double); pass a cl_%s and sizeof(cl_%s)", size,
                    type, type);
    else if (size == sizeof(cl_mem))
        report_help(report, "%zu is sizeof(cl_mem); pass sizeof(cl_%s)", size, type);
    else
        report_help(report, "pass a cl_%s and sizeof(cl_%s)", type, type);
}

static bool has_size_in_language(const struct parameter *parameter, size_t size)
{
    return size && parameter->kind != PARAMETER_POINTER && size == parameter->read.size;
}

static void blame_driver_for_size(struct report *report, size_t size)
{
    report_help(report,
                "OpenCL C gives this type %zu bytes, so the program is right and the driver is at "
                "fault; if it drops a struct's tail padding, fill that with a member, or update it",
                size);
}

static void check_size(struct assignment s)
{
    size_t wanted = s.parameter->size;
    const char *type = s.parameter->type;
    if (!wanted || s.size == wanted)
        return;
    struct report *report =
        type ? violation(s.call, RULE_ARG_SIZE, CL_INVALID_ARG_SIZE,
                         "%s is %s %s (%zu byte%s), but arg_size is %zu", s.label, article(type),
                         type, wanted, plural(wanted), s.size)
             : violation(s.call, RULE_ARG_SIZE, CL_INVALID_ARG_SIZE,
                         "%s has %zu byte%s, but arg_size is %zu", s.label, wanted, plural(wanted),
                         s.size);
    if (has_size_in_language(s.parameter, s.size))
        blame_driver_for_size(report, s.size);
    else
        help_with_size(report, s.parameter, s.size);
}

static const struct object *live_object(const void *handle)
{
    const struct object *object = handle ? object_glimpse(handle) : NULL;
    /* An allocation has no handle: its key in the table is an address inside it. */
    enum object_type type = object ? LOAD(object->usable_as) : OBJECT_NONE;
    return type != OBJECT_NONE && type != OBJECT_ALLOCATION ? object : NULL;
}

/* With a wrong size, what lies at arg_value tells whether the size or the kind is the mistake.
 * Those bytes may reach past the program's variable, but not past its page. */
__attribute__((no_sanitize("address", "undefined"), noinline)) static const struct object *
object_at(const void *value)
{
    return (size_t)value % sizeof(void *) ? NULL : live_object(*(const void *const *)value);
}

static void check_bytes(struct assignment s)
{
    const struct parameter *parameter = s.parameter;
    if (!s.value) {
        report_help(violation(s.call, RULE_ARG_KIND, CL_INVALID_ARG_VALUE,
                              "%s is '%s', a value, but arg_value is NULL", s.label,
                              declared(parameter)),
                    "NULL with a size is for a local pointer; pass the address of the value");
        return;
    }
    const struct object *meant =
        s.size == sizeof(void *) && parameter->size && s.size != parameter->size
            ? object_at(s.value)
            : NULL;
    if (meant) {
        report_help(
            report_object(violation(s.call, RULE_ARG_KIND, CL_INVALID_ARG_SIZE,
                                    "%s is %s %s (%zu bytes), but is given %s, a %s (arg_size %zu)",
                                    s.label, article(parameter->type), parameter->type,
                                    (size_t)parameter->size, NAME_OF(meant->name),
                                    nouns[object_noun(meant)].c_type, s.size),
                          meant),
            "check arg_index and the order of the arguments");
        return;
    }
    size_t known = parameter->size ? parameter->size : parameter->read.size;
    const struct object *object =
        known == sizeof(void *) ? live_object(argument_handle(s.size, s.value)) : NULL;
    /* A typedef may stand for sampler_t or queue_t. */
    if (object && (builtin_type_size(parameter->type) || object->type == OBJECT_MEMORY))
        report_help(report_object(hazard(s.call, RULE_ARG_KIND, LEVEL_WARNING,
                                         "%s is %s %s, but its value is the handle of %s, a %s",
                                         s.label, article(parameter->type), parameter->type,
                                         NAME_OF(object->name), nouns[object_noun(object)].c_type),
                                  object),
                    "check arg_index; a handle means nothing on the device");
    check_size(s);
}

static void check_local(struct assignment s)
{
    const struct platform *platform = object_platform(&s.kernel->object);
    if (s.value)
        report_help(violation(s.call, RULE_ARG_KIND, CL_INVALID_ARG_VALUE,
                              "%s is '%s', but arg_value is not NULL", s.label,
                              declared(s.parameter)),
                    "local memory can't be filled from the host: pass its size in bytes and NULL");
    else if (!s.size && platform && platform->version && platform->version < 31)
        report_help(violation(s.call, RULE_ARG_SIZE, CL_INVALID_ARG_SIZE,
                              "%s is '%s', but arg_size is 0", s.label, declared(s.parameter)),
                    "pass the bytes that one work-group needs; 0 is legal only from OpenCL 3.1");
    else if (!s.size && checks_portability())
        portable_since(s.call, 31, "a local argument of size 0", "pass at least 1");
}

static cl_mem_object_type image_type_named(const char *type)
{
    static const struct {
        const char *name;
        cl_mem_object_type type;
    } types[] = {
        {"image1d_t", CL_MEM_OBJECT_IMAGE1D},
        {"image1d_buffer_t", CL_MEM_OBJECT_IMAGE1D_BUFFER},
        {"image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY},
        {"image2d_t", CL_MEM_OBJECT_IMAGE2D},
        {"image2d_depth_t", CL_MEM_OBJECT_IMAGE2D},
        {"image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY},
        {"image2d_array_depth_t", CL_MEM_OBJECT_IMAGE2D_ARRAY},
        {"image3d_t", CL_MEM_OBJECT_IMAGE3D},
    };
    const char *word = strrchr(type, ' ');
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (!strcmp(word ? word + 1 : type, types[i].name))
            return types[i].type;
    return 0;
}

static void check_memory_access(struct assignment s, const struct memory *memory)
{
    const struct parameter *parameter = s.parameter;
    cl_mem_flags forbidden =
        (parameter->access != CL_KERNEL_ARG_ACCESS_WRITE_ONLY ? CL_MEM_WRITE_ONLY : 0) |
        (parameter->access != CL_KERNEL_ARG_ACCESS_READ_ONLY ? CL_MEM_READ_ONLY : 0);
    bool is_unused = parameter->read.only_loaded && !parameter->read.loaded;
    struct report *report = NULL;
    if (parameter->kind == PARAMETER_IMAGE && (memory->flags & forbidden))
        report = violation(s.call, RULE_ARG_ACCESS, CL_INVALID_ARG_VALUE,
                           "%s is '%s', but %s was created with %s", s.label, declared(parameter),
                           NAME(memory), NAMED(FORM_MEM_FLAGS, memory->flags & forbidden));
    else if (parameter->kind == PARAMETER_POINTER && parameter->is_const &&
             (memory->flags & CL_MEM_WRITE_ONLY) && !is_unused)
        report =
            hazard(s.call, RULE_ARG_ACCESS, LEVEL_WARNING,
                   "%s is '%s', which can only be read, but %s was created with CL_MEM_WRITE_ONLY",
                   s.label, declared(parameter), NAME(memory));
    report_help(report_object(report, memory), "these flags say what kernels do, not what the host "
                                               "does; use CL_MEM_READ_WRITE if they do both");
}

static enum noun noun_for(enum parameter_kind kind)
{
    return kind == PARAMETER_IMAGE     ? NOUN_IMAGE
           : kind == PARAMETER_PIPE    ? NOUN_PIPE
           : kind == PARAMETER_SAMPLER ? NOUN_SAMPLER
           : kind == PARAMETER_QUEUE   ? NOUN_QUEUE
                                       : NOUN_BUFFER;
}

static void refuse_non_handle(struct assignment s, const struct noun_entry *noun, cl_int invalid)
{
    const struct object *itself = live_object(s.value);
    const void *handle = argument_handle(s.size, s.value);
    const struct memory *block = ranges_find_allocation(handle, 1);
    struct report *report;
    if (itself)
        report = report_help(
            report_object(
                refusal(s.call, RULE_ARG_KIND, invalid,
                        "%s takes the address of a %s, but arg_value is the handle of %s itself",
                        s.label, noun->c_type, NAME_OF(itself->name)),
                itself),
            "put & before it");
    else
        report = refusal(s.call, RULE_ARG_KIND, invalid,
                         "%s is '%s', but arg_value points to %p, which is not a %s", s.label,
                         declared(s.parameter), handle, noun->c_type);
    if (block)
        report_help(report_object(report, block),
                    "that is a pointer into %s: set it with clSetKernelArgSVMPointer", NAME(block));
    else if (!itself)
        report_help(
            report,
            "pass the address of a %s; host memory must be put into a buffer with clCreateBuffer",
            noun->c_type);
}

static void check_handle_size(struct assignment s, const struct noun_entry *noun)
{

    if (!s.value)
        report_help(
            violation(s.call, RULE_ARG_KIND, CL_INVALID_ARG_SIZE,
                      "%s is '%s', but is set like local memory, with NULL and arg_size %zu",
                      s.label, declared(s.parameter), s.size),
            "pass sizeof(%s) and the address of one, or declare it local", noun->c_type);
    else if (s.size && !object_at(s.value) && !live_object(s.value))
        report_help(
            violation(
                s.call, RULE_ARG_KIND, CL_INVALID_ARG_SIZE,
                "%s is '%s', which takes a %s (%zu bytes), but is given a value with arg_size %zu",
                s.label, declared(s.parameter), noun->c_type, sizeof(void *), s.size),
            "check arg_index; an array must be put into a buffer with clCreateBuffer, and passed "
            "with sizeof(%s)",
            noun->c_type);
    else
        report_help(violation(s.call, RULE_ARG_SIZE, CL_INVALID_ARG_SIZE,
                              "%s is '%s', which takes a %s (%zu bytes), but arg_size is %zu",
                              s.label, declared(s.parameter), noun->c_type, sizeof(void *), s.size),
                    "pass sizeof(%s) and the handle's address, whatever the data's size; or check "
                    "arg_index",
                    noun->c_type);
}

static void check_object(struct assignment s)
{
    enum noun wanted = noun_for(s.parameter->kind);
    const struct noun_entry *noun = &nouns[wanted];
    cl_int invalid = wanted == NOUN_QUEUE ? CL_INVALID_DEVICE_QUEUE : noun->invalid;
    const void *handle = argument_handle(s.size, s.value);
    if (s.size != sizeof handle) {
        check_handle_size(s, noun);
        return;
    }
    if (!handle) {
        if (wanted != NOUN_BUFFER)
            refusal(s.call, RULE_ARG_KIND, invalid,
                    "%s is '%s', which needs %s %s, but is given NULL", s.label,
                    declared(s.parameter), article(noun->word), noun->word);
        return;
    }

    const struct object *object = object_find(handle);
    bool exists = object && object->holds > 0 && object->type != OBJECT_ALLOCATION;
    if (object && object->type == noun->type && !LOAD(object->usable_as)) {
        bool skipped_steps = s.call->skips_steps;
        object = lookup_slowly(s.call, s.label, -1, noun->type, handle, invalid);
        s.call->skips_steps = skipped_steps;
    } else if (!exists) {
        if (!may_be_unseen_object(noun->type, object))
            refuse_non_handle(s, noun, invalid);
        return;
    }
    if (!object)
        return;

    const struct memory *memory =
        object->type == OBJECT_MEMORY ? (const struct memory *)object : NULL;
    cl_mem_object_type image_type = wanted == NOUN_IMAGE ? image_type_named(s.parameter->type) : 0;
    if (object_noun(object) != wanted)
        report_object(refusal(s.call, RULE_ARG_KIND, invalid,
                              "%s is '%s', which needs %s %s, but is given %s, a %s", s.label,
                              declared(s.parameter), article(noun->word), noun->word,
                              NAME_OF(object->name), nouns[object_noun(object)].c_type),
                      object);
    else if (memory && image_type && memory->image.type && memory->image.type != image_type)
        report_object(refusal(s.call, RULE_ARG_KIND, invalid, "%s is '%s', but %s is a %s", s.label,
                              declared(s.parameter), NAME(memory),
                              NAMED(FORM_ENUM, memory->image.type)),
                      memory);
    else if (wanted == NOUN_QUEUE &&
             !(((const struct queue *)object)->properties & CL_QUEUE_ON_DEVICE))
        report_object(violation(s.call, RULE_ARG_KIND, invalid,
                                "%s is a queue_t, but %s lacks CL_QUEUE_ON_DEVICE", s.label,
                                NAME_OF(object->name)),
                      object);
    if (s.call->invalid)
        return;
    check_same_context(s.call, s.label, object, s.kernel);
    if (memory)
        check_memory_access(s, memory);
}

/* Without argument information, a live handle still shows what the host means. */
static void check_unknown(struct assignment s)
{
    const struct object *object = live_object(argument_handle(s.size, s.value));
    check_size(s);
    if (object && object->type == OBJECT_MEMORY && !s.call->invalid)
        check_same_context(s.call, s.label, object, s.kernel);
}

void check_argument(struct call *call, const struct kernel *kernel, cl_uint index, size_t size,
                    const void *value)
{
    if (!check_argument_index(call, kernel, index))
        return;
    struct long_label label =
        argument_label(kernel->name, index, kernel->signature->parameters[index].name);
    struct assignment s = {call,       kernel, &kernel->signature->parameters[index],
                           label.text, size,   value};
    if (s.parameter->kind == PARAMETER_VALUE)
        check_bytes(s);
    else if (s.parameter->kind == PARAMETER_LOCAL)
        check_local(s);
    else if (s.parameter->kind == PARAMETER_UNKNOWN)
        check_unknown(s);
    else
        check_object(s);
}

void explain_argument(struct call *call, const struct kernel *kernel, cl_uint index, size_t size,
                      const void *value)
{
    if (index >= kernel->argument_count)
        return;
    const struct parameter *parameter = &kernel->signature->parameters[index];
    struct long_label label = argument_label(kernel->name, index, parameter->name);
    const struct object *object =
        size == sizeof(void *) && value && call->status != CL_INVALID_ARG_SIZE
            ? object_find(argument_handle(size, value))
            : NULL;
    check_size((struct assignment){call, kernel, parameter, label.text, size, value});
    if (call->invalid)
        return;
    if (call->status == CL_INVALID_ARG_SIZE) {
        struct report *report =
            explanation(call, RULE_ARG_SIZE, LEVEL_ERROR, "the driver rejects arg_size %zu for %s",
                        size, label.text);
        if (has_size_in_language(parameter, size))
            blame_driver_for_size(report, size);
    } else if (object && object->references <= 0)
        report_object(explanation(call, RULE_OBJECT_RELEASED, LEVEL_ERROR,
                                  "%s is %s, which is used after its last release", label.text,
                                  NAME_OF(object->name)),
                      object);
    else if (call->status == CL_INVALID_ARG_VALUE || call->status == CL_INVALID_MEM_OBJECT ||
             call->status == CL_INVALID_SAMPLER)
        report_object(explanation(call, RULE_ARG_KIND, LEVEL_ERROR,
                                  "%s takes another kind of argument than %s", label.text,
                                  object  ? NAME_OF(object->name)
                                  : value ? "the bytes at arg_value, which are no cl_mem"
                                          : "NULL"),
                      object);
}

void check_pointer_argument(struct call *call, const struct kernel *kernel, cl_uint index,
                            const void *pointer)
{
    const struct context *context = kernel->object.context;
    if (call->function == API_clSetKernelArgSVMPointer)
        check_feature(call, context->features, FEATURE_SVM, RULE_MEMORY_SVM, CL_INVALID_OPERATION);
    if (!check_argument_index(call, kernel, index))
        return;
    const struct parameter *parameter = &kernel->signature->parameters[index];
    const struct object *object = live_object(pointer);
    if (parameter->kind != PARAMETER_POINTER && parameter->kind != PARAMETER_UNKNOWN)
        report_help(violation(call, RULE_ARG_KIND, CL_INVALID_ARG_VALUE,
                              "%s is '%s', but %s sets only global and constant pointers",
                              ARGUMENT(kernel, index), declared(parameter),
                              functions[call->function].name),
                    "declare a pointer, or use clSetKernelArg");
    else if (object)
        report_help(report_object(urgent_violation(call, RULE_ARG_KIND, CL_INVALID_ARG_VALUE,
                                                   "%s is given %s, a %s, as a pointer",
                                                   ARGUMENT(kernel, index), NAME_OF(object->name),
                                                   nouns[object_noun(object)].c_type),
                                  object),
                    "set it with clSetKernelArg");
    else if (pointer && call->function == API_clSetKernelArgMemPointerINTEL)
        check_usm_argument(call, context, ARGUMENT(kernel, index), pointer,
                           parameter_is_always_used(parameter));
    else if (pointer)
        check_svm_pointer(call, context, ARGUMENT(kernel, index), pointer, CL_INVALID_ARG_VALUE);
}

void check_exec_info(struct call *call, const struct kernel *kernel, cl_kernel_exec_info name,
                     size_t size, const void *value)
{
    const struct context *context = kernel->object.context;
    bool is_list = name == CL_KERNEL_EXEC_INFO_SVM_PTRS;
    if (!is_list && name != CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM) {
        if (name < FIRST_CONSTANT || constant_with_value(name))
            violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                      "param_name is %s, which is no CL_KERNEL_EXEC_INFO name",
                      NAMED(FORM_ENUM, name));
        return;
    }
    if (is_list)
        check_feature(call, context->features, FEATURE_SVM, RULE_MEMORY_SVM, CL_INVALID_OPERATION);
    if (!value && size)
        refusal(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                "param_value is NULL, but param_value_size is %zu", size);
    else if (is_list ? size % sizeof(void *) : size != sizeof(cl_bool))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "param_value_size is %zu, but %s takes %s", size, NAMED(FORM_ENUM, name),
                  is_list ? "an array of pointers" : "a cl_bool");
    if (call->invalid || !value)
        return;
    if (!is_list && *(const cl_bool *)value)
        check_feature(call, context->features, FEATURE_SVM_FINE_SYSTEM, RULE_MEMORY_SVM,
                      CL_INVALID_OPERATION);
    for (size_t i = 0; is_list && i < size / sizeof(void *); i++)
        if (((void *const *)value)[i])
            check_svm_pointer(call, context, ELEMENT("param_value", i), ((void *const *)value)[i],
                              CL_INVALID_VALUE);
}
