#include "layer/trace/log.h"

#include "common/library_frames.h"
#include "common/lines.h"
#include "layer/base/driver.h"
#include "layer/report/sinks.h"
#include "layer/report/symbols.h"
#include "layer/state/devices.h"
#include "os/strings.h"

#include <stdlib.h>

void log_line(enum level level, const char *area, struct call *call, const char *message)
{
    struct frames frames = call ? stack_frames(call_stack(call)) : (struct frames){0};
    struct text line = {0};
    finding_add_prefix(&line, level, sinks_use_color());
    text_add_printable(&line, message);
    if (frames.count) {
        text_add(&line, " at ");
        finding_add_frame(&line, users_frame(frames));
    }
    text_format(&line, " [%s]\n", area);
    sink_text(&line);
    text_free(&line);
}

void log_lifecycle(struct call *call, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    log_line(LEVEL_INFO, area_names[AREA_LIFECYCLE], call, text_string(&message));
    text_free(&message);
}

void log_creation(struct call *call, const struct object *object)
{
    struct text description = {0};
    describe_object(&description, object);
    if (object->type == OBJECT_KERNEL)
        text_format(&description, " from %s", NAME_OF(object->parent->name));
    log_lifecycle(call, "%s created %s", functions[call->function].name, text_string(&description));
    text_free(&description);
}

void log_reference(struct call *call, const char *verb, const struct object *object, int references)
{
    struct text name = {0};
    text_add_name(&name, object->name);
    if (object->type == OBJECT_KERNEL)
        text_format(&name, " '%s' of %s", ((const struct kernel *)object)->name,
                    NAME_OF(object->parent->name));
    if (!object->is_permanent)
        log_lifecycle(call, "%s %s %s, leaving %d reference%s", functions[call->function].name,
                      verb, text_string(&name), references, plural((uint64_t)references));
    text_free(&name);
}

static const char *double_support(const struct profile *profile)
{
    if (profile_has_extension(profile, "cl_khr_fp64"))
        return "doubles come from cl_khr_fp64";
    return profile_has_extension(profile, "cl_amd_fp64") ? "doubles come from cl_amd_fp64"
                                                         : "no doubles (no fp64)";
}

void log_context_devices(const struct context *context)
{
    for (size_t i = 0; i < context->device_count && area_logs(AREA_DEVICE, LEVEL_INFO); i++) {
        const struct device *device = context->devices[i];
        const struct profile *profile = &device->facts.profile;
        char *platform =
            device->facts.platform
                ? driver_platform_text(HANDLE(device->facts.platform), CL_PLATFORM_NAME)
                : NULL;
        char *version = driver_device_block(HANDLE(device), CL_DRIVER_VERSION, NULL);
        struct text message = {0};
        text_format(
            &message, "%s runs on %s '%s' (%s, OpenCL %u.%u, driver %s) of platform '%s'; %s; %s",
            NAME(context), NAME(device), profile->name, NAMED(FORM_DEVICE_TYPE, device->facts.type),
            profile->version / 10, profile->version % 10, version ? version : "unknown",
            platform ? platform : "unknown", double_support(profile),
            profile_has_extension(profile, "cl_khr_fp16") ? "halves come from cl_khr_fp16"
                                                          : "no halves (no fp16)");
        log_line(LEVEL_INFO, area_names[AREA_DEVICE], NULL, text_string(&message));
        text_free(&message);
        free(version);
        free(platform);
    }
}

static void log_clean_build(const struct program *program, const struct device *device)
{
    char *log = driver_build_text(HANDLE(program), HANDLE(device), CL_PROGRAM_BUILD_LOG),
         *rest = log;
    const char *state = !log ? " could not be fetched" : *trim(log) ? ":" : " is empty";
    struct text text = {0};
    finding_add_prefix(&text, LEVEL_DEBUG, sinks_use_color());
    text_format(&text, "the build log of %s on ", NAME(program));
    text_add_printable(&text, device_title(device));
    text_format(&text, "%s [build]\n", state);
    for (const char *line; (line = string_cut(&rest, "\r\n"));) {
        text_add(&text, *line ? "  | " : "");
        text_add_printable(&text, line);
        text_add(&text, *line ? "\n" : "");
    }
    sink_text(&text);
    text_free(&text);
    free(log);
}

void log_build(struct call *call, const struct program *program, uint64_t devices,
               const char *build_options, uint64_t ns)
{
    const struct context *context = program->object.context;
    if (logs_lifecycle()) {
        struct text outcome = {0};
        text_add_status(&outcome, call->status);
        log_lifecycle(call, "%s %s %s with options '%s' in %llu ms: %s",
                      functions[call->function].name,
                      call->status != CL_SUCCESS             ? "failed on"
                      : call->function == API_clBuildProgram ? "built"
                      : call->function == API_clLinkProgram  ? "linked"
                                                             : "compiled",
                      NAME(program), build_options ? build_options : "",
                      (unsigned long long)(ns / 1000000), text_string(&outcome));
        text_free(&outcome);
    }
    for (size_t i = 0; i < context->device_count && call->status == CL_SUCCESS &&
                       area_logs(AREA_BUILD, LEVEL_DEBUG);
         i++)
        if (devices & device_bit(i))
            log_clean_build(program, context->devices[i]);
}
