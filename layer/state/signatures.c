#include "layer/state/signatures.h"

#include "layer/base/driver.h"
#include "layer/base/table.h"
#include "layer/base/thread.h"
#include "layer/base/unchecked.h"
#include "layer/source/builtin_types.h"
#include "layer/state/devices.h"

#include <stdlib.h>

enum { MAX_PARAMETERS = 1 << 16 };

static const char *intern_and_free(char *string)
{
    const char *lasting = string && *string ? intern(string) : NULL;
    free(string);
    return lasting;
}

static bool ask(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, size_t size, void *value)
{
    return driver.clGetKernelArgInfo(kernel, index, name, size, value, NULL) == CL_SUCCESS;
}

static enum parameter_kind classify(const struct parameter *parameter, cl_uint address,
                                    cl_bitfield qualifiers)
{
    const char *type = parameter->type;
    if (qualifiers & CL_KERNEL_ARG_TYPE_PIPE)
        return PARAMETER_PIPE;
    if (!strcmp(type, "sampler_t"))
        return PARAMETER_SAMPLER;
    if (!strcmp(type, "queue_t"))
        return PARAMETER_QUEUE;
    bool has_access = parameter->access >= CL_KERNEL_ARG_ACCESS_READ_ONLY &&
                      parameter->access <= CL_KERNEL_ARG_ACCESS_READ_WRITE;
    if (has_access && !strchr(type, '*') && !builtin_type_size(type))
        return PARAMETER_IMAGE;
    switch (address) {
    case CL_KERNEL_ARG_ADDRESS_LOCAL:
        return PARAMETER_LOCAL;
    case CL_KERNEL_ARG_ADDRESS_GLOBAL:
    case CL_KERNEL_ARG_ADDRESS_CONSTANT:
        return PARAMETER_POINTER;
    case CL_KERNEL_ARG_ADDRESS_PRIVATE:
        return strchr(type, '*') ? PARAMETER_UNKNOWN : PARAMETER_VALUE;
    default:
        return PARAMETER_UNKNOWN;
    }
}

static const char *declare(const struct parameter *parameter)
{
    static const char *const accesses[] = {"read_only ", "write_only ", "read_write "};
    struct text text = {0};
    if (parameter->kind == PARAMETER_POINTER)
        text_add(&text, parameter->is_constant ? "constant "
                        : parameter->is_const  ? "global const "
                                               : "global ");
    else if (parameter->kind == PARAMETER_LOCAL)
        text_add(&text, "local ");
    else if (parameter->access - CL_KERNEL_ARG_ACCESS_READ_ONLY < COUNT_OF(accesses) &&
             parameter->kind != PARAMETER_VALUE)
        text_add(&text, accesses[parameter->access - CL_KERNEL_ARG_ACCESS_READ_ONLY]);
    if (parameter->kind == PARAMETER_PIPE)
        text_add(&text, "pipe ");
    int stem = (int)strcspn(parameter->type, "*");
    const char *stars = parameter->type + stem;
    while (stem && parameter->type[stem - 1] == ' ')
        stem--;
    text_format(&text, "%.*s %s%s", stem, parameter->type, stars,
                parameter->name ? parameter->name : "");
    return intern_and_free(text_take(&text));
}

static void ask_driver(struct parameter *parameter, cl_kernel kernel)
{
    cl_uint index = parameter->index, address = 0;
    cl_bitfield qualifiers = 0;
    if (!ask(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof address, &address) ||
        !ask(kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof parameter->access,
             &parameter->access) ||
        !ask(kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof qualifiers, &qualifiers))
        return;
    /* A wrong kind would block a right call, so nonsense counts as no answer. */
    if (qualifiers >= (cl_bitfield)CL_KERNEL_ARG_TYPE_PIPE << 1)
        return;
    parameter->name = intern_and_free(driver_parameter_text(kernel, index, CL_KERNEL_ARG_NAME));
    parameter->type =
        intern_and_free(driver_parameter_text(kernel, index, CL_KERNEL_ARG_TYPE_NAME));
    if (!parameter->type)
        return;
    parameter->kind = classify(parameter, address, qualifiers);
    parameter->is_constant = address == CL_KERNEL_ARG_ADDRESS_CONSTANT;
    parameter->is_const = parameter->is_constant || (qualifiers & CL_KERNEL_ARG_TYPE_CONST);
    parameter->declaration = declare(parameter);
    if (parameter->kind == PARAMETER_VALUE)
        parameter->size = builtin_type_size(parameter->type);
    else if (parameter->kind != PARAMETER_LOCAL && parameter->kind != PARAMETER_UNKNOWN)
        parameter->size = sizeof(void *);
}

/* PoCL's headers rename built-in functions with macros, which catch parameters too. */
static bool is_same_name(const char *from_driver, const char *from_source)
{
    static const char prefix[] = "_cl_";
    return from_source && (!strcmp(from_driver, from_source) ||
                           (!strncmp(from_driver, prefix, strlen(prefix)) &&
                            !strcmp(from_driver + strlen(prefix), from_source)));
}

static bool agrees_with_driver(const struct signature *signature, const struct outline_kernel *read)
{
    bool agrees = read && read->parameter_count == signature->parameter_count;
    for (size_t i = 0; agrees && i < signature->parameter_count; i++) {
        const char *name = signature->parameters[i].name;
        agrees = !name || is_same_name(name, read->parameters[i].name);
    }
    return agrees;
}

static void read_source(struct signature *signature)
{
    const struct recipe *recipe = signature->build->recipe;
    for (size_t unit = 0; recipe && unit < recipe->unit_count; unit++) {
        const struct outline_kernel *read =
            outline_kernel(build_outline(signature->build, unit), signature->name);
        if (!agrees_with_driver(signature, read))
            continue;
        signature->unit = unit;
        signature->was_read = true;
        signature->may_mean_nan = read->may_mean_nan;
        signature->may_follow_pointers = read->may_follow_pointers;
        signature->dimensions = read->dimensions;
        signature->ignored_dimensions = read->ignored_dimensions;
        for (size_t i = 0; i < signature->parameter_count; i++) {
            struct parameter *parameter = &signature->parameters[i];
            parameter->read = read->parameters[i];
            parameter->read.name = parameter->read.declaration = NULL;
            const char *name = intern(read->parameters[i].name);
            bool is_renamed = name != parameter->name;
            parameter->name = name;
            if (!parameter->type)
                parameter->declaration = intern(read->parameters[i].declaration);
            else if (is_renamed)
                parameter->declaration = declare(parameter);
        }
        return;
    }
    signature->unit = recipe && recipe->unit_count == 1 ? 0 : SIZE_MAX;
    note_unchecked("what a kernel writes (sync.race, sync.mapped)", "%s of kernel '%s'",
                   recipe ? "the layer could not read the source" : "no source was seen",
                   signature->name);
}

static void ask_limits(struct signature *signature, const struct program *program, cl_kernel kernel)
{
    const struct context *context = program->object.context;
    for (size_t i = 0; i < context->device_count; i++) {
        struct kernel_limits *limits = &signature->limits[i];
        cl_device_id device = HANDLE(context->devices[i]);
        if ((program->executable & device_bit(i)) &&
            (driver.clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_WORK_GROUP_SIZE,
                                             sizeof(size_t), &limits->work_group_size, NULL) ||
             driver.clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                                             sizeof limits->required, limits->required, NULL) ||
             driver.clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE,
                                             sizeof(cl_ulong), &limits->local_bytes, NULL))) {
            *limits = (struct kernel_limits){0};
            note_unchecked("a kernel's own limits (launch.work-group, launch.resources)",
                           "the driver did not give them for kernel '%s'", signature->name);
        }
    }
}

static void learn(struct signature *signature, const struct program *program, cl_kernel kernel)
{
    bool has_info = true;
    for (cl_uint i = 0; i < signature->parameter_count; i++) {
        signature->parameters[i].index = i;
        if (!device_is_before(program->object.context->devices[0], 12))
            ask_driver(&signature->parameters[i], kernel);
        has_info &= signature->parameters[i].kind != PARAMETER_UNKNOWN;
    }
    if (!has_info)
        note_unchecked("arg.size and arg.kind, beyond what the driver rejects",
                       "the driver gives no argument information for kernel '%s'", signature->name);
    read_source(signature);
    ask_limits(signature, program, kernel);

    struct text text = {0};
    text_format(&text, "%s(", signature->name);
    for (cl_uint i = 0; i < signature->parameter_count; i++) {
        const char *declaration = signature->parameters[i].declaration;
        text_format(&text, "%s%s", i ? ", " : "", declaration ? declaration : "?");
    }
    text_add_char(&text, ')');
    signature->declaration = intern_and_free(text_take(&text));
    if (!signature->declaration)
        signature->declaration = signature->name;
}

static struct signature *find_signature(const struct build *build, const char *name)
{
    struct signature *known = build->signatures;
    while (known && known->name != name)
        known = known->next;
    return known;
}

struct signature *signature_of(struct program *program, cl_kernel kernel)
{
    struct build *build = program->build
                              ? program->build
                              : build_create(program, recipe_share(program->ancestry), NULL);
    const char *name = intern_and_free(driver_kernel_text(kernel, CL_KERNEL_FUNCTION_NAME));
    if (!build || !name)
        return NULL;
    lock_take(LOCK_PROGRAMS);
    struct signature *known = find_signature(build, name);
    lock_drop(LOCK_PROGRAMS);
    if (known)
        return known;

    cl_uint count = MAX_PARAMETERS;
    if (driver.clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL) ||
        count >= MAX_PARAMETERS)
        return NULL;
    struct signature *signature =
        allocate(sizeof *signature + count * sizeof *signature->parameters);
    if (!signature || !(signature->limits = allocate(program->object.context->device_count *
                                                     sizeof *signature->limits))) {
        free(signature);
        return NULL;
    }
    signature->build = build;
    signature->name = name;
    signature->parameter_count = count;
    thread_mute();
    learn(signature, program, kernel);
    thread_unmute();

    /* Another thread may have been faster, and each signature would get twins of its own. */
    lock_take(LOCK_PROGRAMS);
    known = find_signature(build, name);
    if (!known) {
        signature->next = build->signatures;
        build->signatures = signature;
    }
    lock_drop(LOCK_PROGRAMS);
    if (known)
        signature_free(signature);
    return known ? known : signature;
}

void signature_free(struct signature *signature)
{
    if (signature->twins)
        signature->free_twins(signature->twins);
    free(signature->limits);
    free(signature);
}
