#include "layer/checks/portability.h"

#include <inttypes.h>

#define EACH_TARGET(call, target)                                                                  \
    for (const struct profile *(target) = options.targets.items;                                   \
         !(call)->invalid && (target) && (target) < options.targets.items + options.targets.count; \
         (target)++)

/* One finding for each target and each thing that it lacks. */
PRINTF_LIKE(5)
static struct report *mismatch(struct call *call, enum rule rule, const struct profile *target,
                               const char *subject, const char *format, ...)
{
    char room[256];
    struct text message = TEXT_IN(room), key = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);

    uint64_t topic = call->topic;
    call->topic = hash_string(hash_word(topic, (uintptr_t)target), subject);
    struct report *report = hazard(call, rule, LEVEL_ERROR, "%s", text_string(&message));
    call->topic = topic;
    if (report)
        text_format(&key, "%s %s", target->name, subject);
    report_subject(report, text_string(&key));
    text_free(&key);
    text_free(&message);
    return report;
}

static void check_limit(struct call *call, const struct profile *target, enum limit limit,
                        uint64_t value, const char *what)
{
    if (target->limits[limit] && value > target->limits[limit])
        report_help(mismatch(call, RULE_PORTABILITY_LIMIT, target, limit_names[limit],
                             "%s is %" PRIu64 ", but %s is %" PRIu64 " on %s", what, value,
                             limit_names[limit], target->limits[limit], target->name),
                    "query the limit with clGetDeviceInfo, and stay within it");
}

void portable_limit(struct call *call, enum limit limit, uint64_t value, const char *what)
{
    EACH_TARGET (call, target)
        check_limit(call, target, limit, value, what);
}

void portable_work_group(struct call *call, size_t size, bool is_required, const char *what)
{
    EACH_TARGET (call, target) {
        bool is_lifted = is_required && target->limits[LIMIT_REQUIRED_WORK_GROUP_SIZE];
        check_limit(call, target,
                    is_lifted ? LIMIT_REQUIRED_WORK_GROUP_SIZE : LIMIT_MAX_WORK_GROUP_SIZE, size,
                    what);
    }
}

void portable_since(struct call *call, unsigned version, const char *what, const char *help)
{
    EACH_TARGET (call, target) {
        if (target->version < version)
            report_help(mismatch(call, RULE_PORTABILITY_FEATURE, target, what,
                                 "%s needs OpenCL %u.%u, but %s has OpenCL %u.%u", what,
                                 version / 10, version % 10, target->name, target->version / 10,
                                 target->version % 10),
                        "%s", help);
    }
}

void portable_sub_buffer_origin(struct call *call, size_t origin)
{
    EACH_TARGET (call, target) {
        uint64_t bits = target->limits[LIMIT_MEM_BASE_ADDR_ALIGN];
        if (bits >= 8 && origin % (bits / 8))
            report_help(mismatch(call, RULE_PORTABILITY_LIMIT, target, "alignment",
                                 "origin %zu is not a multiple of %" PRIu64
                                 " bytes, as CL_DEVICE_MEM_BASE_ADDR_ALIGN "
                                 "(%" PRIu64 " bits) requires on %s",
                                 origin, bits / 8, bits, target->name),
                        "query the alignment with clGetDeviceInfo, and round the origin up to it");
    }
}

static const char *feature_words(enum feature feature)
{
    static const char *const words[] = {
        "images (CL_DEVICE_IMAGE_SUPPORT)",
        "double (cl_khr_fp64)",
        "half (cl_khr_fp16)",
        "shared virtual memory (CL_DEVICE_SVM_CAPABILITIES)",
        "CL_MEM_SVM_FINE_GRAIN_BUFFER (CL_DEVICE_SVM_FINE_GRAIN_BUFFER)",
        "host pointers in kernels (CL_DEVICE_SVM_FINE_GRAIN_SYSTEM)",
        "CL_MEM_SVM_ATOMICS (CL_DEVICE_SVM_ATOMICS)",
        "pipes (CL_DEVICE_PIPE_SUPPORT)",
        "programs in IL (CL_DEVICE_IL_VERSION)",
        "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE (CL_DEVICE_QUEUE_ON_HOST_PROPERTIES)",
        "CL_QUEUE_ON_DEVICE (CL_DEVICE_MAX_ON_DEVICE_QUEUES)",
        "non-uniform work-groups (CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT)",
        "sub-groups (CL_DEVICE_MAX_NUM_SUB_GROUPS)",
        "native kernels (CL_EXEC_NATIVE_KERNEL)",
    };
    return words[__builtin_ctz(feature)];
}

void portable_feature(struct call *call, enum feature feature)
{
    EACH_TARGET (call, target) {
        if (!(target->features & feature))
            report_help(mismatch(call, RULE_PORTABILITY_FEATURE, target, feature_words(feature),
                                 "%s needs support for %s, which %s lacks",
                                 functions[call->function].name, feature_words(feature),
                                 target->name),
                        "query the feature with clGetDeviceInfo, and keep a way without it");
    }
}

void check_feature(struct call *call, unsigned features, enum feature feature, enum rule rule,
                   cl_int expected)
{
    if (!(features & feature))
        violation(call, rule, expected, "%s needs support for %s, which the device lacks",
                  functions[call->function].name, feature_words(feature));
    else if (checks_portability())
        portable_feature(call, feature);
}

static const char *extension_of(const char *function)
{
    static const char *const endings[][2] = {
        {"QueueWithPropertiesKHR", "cl_khr_create_command_queue"},
        {"WithILKHR", "cl_khr_il_program"},
        {"CreateCommandBufferKHR", "cl_khr_command_buffer"},
        {"SuggestedLocalWorkSizeKHR", "cl_khr_suggested_local_work_size"},
        {"MemAllocINTEL", "cl_intel_unified_shared_memory"},
        {"BufferNV", "cl_nv_create_buffer"},
        {"CreateFromGL", "cl_khr_gl_sharing"},
        {"FromEGLImageKHR", "cl_khr_egl_image"},
        {"SubDevicesEXT", "cl_ext_device_fission"},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (strstr(function, endings[i][0]))
            return endings[i][1];
    return NULL;
}

void portable_version(struct call *call)
{
    const struct function_entry *function = &functions[call->function];
    const char *extension = function->version ? NULL : extension_of(function->name);
    EACH_TARGET (call, target) {
        if (target->version && function->version > target->version)
            report_help(mismatch(call, RULE_PORTABILITY_FEATURE, target, "version",
                                 "%s needs OpenCL %u.%u, but %s has OpenCL %u.%u", function->name,
                                 function->version / 10U, function->version % 10U, target->name,
                                 target->version / 10, target->version % 10),
                        "check CL_PLATFORM_VERSION, and keep a way with the older calls");
        else if (extension && !profile_has_extension(target, extension))
            mismatch(call, RULE_PORTABILITY_FEATURE, target, extension,
                     "%s needs %s, which %s lacks", function->name, extension, target->name);
    }
}

/* Feature macros came with OpenCL C 3.0. */
static const char *macro_for(const struct profile *target, const char *need)
{
    if (target->version < 30 && !strcmp(need, "__opencl_c_images"))
        return "__IMAGE_SUPPORT__";
    if (target->version < 30 && !strcmp(need, "__opencl_c_int64"))
        return "__EMBEDDED_PROFILE__";
    return need;
}

static void check_unit(struct call *call, const struct profile *target,
                       const struct outline *outline)
{
    size_t count = 0;
    const struct outline_need *needs = outline_needs(outline, &count);
    for (size_t i = 0; i < count; i++)
        if (!profile_compiles(target, needs[i].extension))
            report_help(
                mismatch(call, RULE_PORTABILITY_FEATURE, target, needs[i].extension,
                         "the source uses '%s' on line %u, which needs %s, and %s lacks that",
                         needs[i].token, needs[i].line, needs[i].extension, target->name),
                "test %s with #ifdef, and keep a way that does without",
                macro_for(target, needs[i].extension));
}

void portable_build(struct call *call, struct build *build)
{
    const char *language = find_option(build->options, "-cl-std=");
    const char *number = language && !strncmp(language, "-cl-std=CL", 10) ? language + 10 : "";
    bool is_known = number[0] >= '1' && number[0] <= '5' && number[1] == '.' && number[2] >= '0' &&
                    number[2] <= '9';
    EACH_TARGET (call, target) {
        if (is_known && target->languages &&
            !(target->languages >> (10 * (number[0] - '0') + number[2] - '0') & 1))
            mismatch(call, RULE_PORTABILITY_FEATURE, target, "language",
                     "the options have %.13s, but %s does not compile OpenCL C %.3s", language,
                     target->name, number);
        for (size_t unit = 0; build->recipe && unit < build->recipe->unit_count; unit++)
            check_unit(call, target, build_outline(build, unit));
    }
}
