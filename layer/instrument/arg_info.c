#include "layer/instrument/arg_info.h"

#include "layer/base/driver.h"
#include "layer/base/options.h"
#include "layer/base/thread.h"
#include "layer/source/build_log.h"
#include "layer/state/devices.h"

#include <stdlib.h>

#define OPTION "-cl-kernel-arg-info"

/* Any `void name()` or `void name(void)`, kernel or not. */
static bool has_function_without_parameters(const char *source)
{
    const char *blanks = " \t\r\n\\";
    for (const char *at = source; at && (at = strstr(at, "void"));) {
        at += strlen("void");
        const char *open = at + strcspn(at, "(;{},=");
        const char *inside = *open == '(' ? open + 1 + strspn(open + 1, blanks) : "";
        if (!strncmp(inside, "void", strlen("void")))
            inside += strlen("void") + strspn(inside + strlen("void"), blanks);
        if (*inside == ')')
            return true;
    }
    return false;
}

static bool would_help(const struct program *program, const struct build *build)
{
    unsigned quirks = program->object.context->devices[0]->facts.quirks;
    if (program->origin == FROM_BINARY)
        return (quirks & QUIRK_BINARIES_NEED_ARG_INFO) && build->options;
    return program->origin == FROM_SOURCE && !((quirks & QUIRK_ARG_INFO_NEEDS_PARAMETERS) &&
                                               has_function_without_parameters(program->source));
}

/* The options to give the driver instead of the build's own, or NULL. */
static char *extend_options(const struct program *program, struct build *build)
{
    const struct context *context = program->object.context;
    bool is_wanted = option_number(SETTING_ARG_INFO) && !find_option(build->options, OPTION) &&
                     would_help(program, build);
    for (size_t i = 0; i < context->device_count; i++)
        is_wanted &= context->devices[i]->facts.profile.version >= 12;
    if (!is_wanted)
        return NULL;
    /* In front, where the program's last option can't take it for its value. */
    struct text text = {0};
    text_format(&text, OPTION "%s%s", build->options && *build->options ? " " : "",
                build->options ? build->options : "");
    char *extended = text_take(&text);
    build->added_arg_info = extended != NULL;
    return extended;
}

static bool option_may_be_at_fault(const struct program *program, cl_int status)
{
    const struct context *context = program->object.context;
    if (status != CL_BUILD_PROGRAM_FAILURE && status != CL_COMPILE_PROGRAM_FAILURE)
        return status == CL_INVALID_BUILD_OPTIONS || status == CL_INVALID_COMPILER_OPTIONS;
    bool cites_source = false;
    for (size_t i = 0; i < context->device_count && !cites_source; i++) {
        char *log =
            driver_build_text(HANDLE(program), HANDLE(context->devices[i]), CL_PROGRAM_BUILD_LOG);
        struct log_digest digest;
        build_log_read(&digest, log ? log : "", NULL);
        cites_source = !strncmp(text_string(&digest.first_error), "line ", strlen("line "));
        build_log_free(&digest);
        free(log);
    }
    return !cites_source;
}

static cl_int forward_build(const struct call *call, const struct program *program,
                            const struct build_request *request)
{
    if (call->function == API_clBuildProgram)
        return driver.clBuildProgram(HANDLE(program), request->device_count, request->devices,
                                     request->options, request->notify, request->user_data);
    return driver.clCompileProgram(HANDLE(program), request->device_count, request->devices,
                                   request->options, request->input_count, request->inputs,
                                   request->input_names, request->notify, request->user_data);
}

cl_int arg_info_forward_build(const struct call *call, const struct program *program,
                              struct build *build, struct build_request request)
{
    const char *own_options = request.options;
    char *extended = build ? extend_options(program, build) : NULL;
    request.options = extended ? extended : own_options;
    cl_int status = forward_build(call, program, &request);
    /* The added option must never be what fails a build. A callback can't be called twice. */
    if (extended && !request.notify && !call->invalid && option_may_be_at_fault(program, status)) {
        build->added_arg_info = false;
        request.options = own_options;
        status = forward_build(call, program, &request);
    }
    free(extended);
    return status;
}

cl_int arg_info_build_info(const struct program *program, cl_device_id device,
                           cl_program_build_info name, size_t size, void *value, size_t *size_ret)
{
    const struct build *build = program->build;
    bool hides = name == CL_PROGRAM_BUILD_OPTIONS && build && build->added_arg_info;
    char *given = hides ? driver_build_text(HANDLE(program), device, name) : NULL;
    char *added = (char *)find_option(given, OPTION);
    cl_int status;
    if (given && added) {
        const char *rest = added + strlen(OPTION);
        rest += *rest == ' ';
        memmove(added, rest, strlen(rest) + 1);
        status = answer_query(given, strlen(given) + 1, size, value, size_ret);
    } else {
        status = driver.clGetProgramBuildInfo(HANDLE(program), device, name, size, value, size_ret);
    }
    free(given);
    return status;
}

/* Drivers differ in whether they give argument information unasked, and PoCL decides by whether
 * there are any options. So one tiny build for each kind of options finds out. */
static bool has_info_unasked(const struct context *context, const char *own_options)
{
    enum { UNKNOWN, ABSENT, PRESENT };
    static const char *const kinds[] = {NULL, "", "-DCLDIAG"};
    size_t kind = !own_options ? 0 : !*own_options ? 1 : 2;
    struct device *device = context->devices[0];
    if (device->bare_arg_info[kind] != UNKNOWN)
        return device->bare_arg_info[kind] == PRESENT;

    const char *source = "kernel void k(global int *p) { *p = 0; }";
    cl_device_id handle = HANDLE(device);
    cl_int status = CL_SUCCESS;
    size_t size;
    thread_mute();
    cl_program program = driver.clCreateProgramWithSource(HANDLE(context), 1, &source, NULL, NULL);
    cl_kernel kernel =
        program && !driver.clBuildProgram(program, 1, &handle, kinds[kind], NULL, NULL)
            ? driver.clCreateKernel(program, "k", NULL)
            : NULL;
    if (kernel) {
        status = driver.clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, 0, NULL, &size);
        driver.clReleaseKernel(kernel);
    }
    if (program)
        driver.clReleaseProgram(program);
    thread_unmute();
    device->bare_arg_info[kind] = status == CL_KERNEL_ARG_INFO_NOT_AVAILABLE ? ABSENT : PRESENT;
    return device->bare_arg_info[kind] == PRESENT;
}

cl_int arg_info_kernel_info(const struct kernel *kernel, cl_uint index, cl_kernel_arg_info name,
                            size_t size, void *value, size_t *size_ret)
{
    const struct build *build = kernel->signature->build;
    bool is_core = name >= CL_KERNEL_ARG_ADDRESS_QUALIFIER && name <= CL_KERNEL_ARG_NAME;
    if (build->added_arg_info && is_core && index < kernel->argument_count &&
        !has_info_unasked(kernel->object.context, build->options))
        return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
    return driver.clGetKernelArgInfo(HANDLE(kernel), index, name, size, value, size_ret);
}
