#include "layer/checks/build_results.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/checks/portability.h"
#include "layer/checks/programs.h"
#include "layer/source/build_log.h"
#include "layer/state/devices.h"
#include "os/strings.h"

#include <stdlib.h>

struct logs {
    struct text all; /* Each device's, under a heading. */
    struct text cited;
    struct text headline; /* The first error, or else the first warning. */
    size_t errors, warnings;
    bool is_missing;
};

static void add_log(struct logs *logs, const struct device *device, const char *log,
                    const struct source_unit *unit)
{
    if (!log || !log[strspn(log, " \r\n")]) {
        text_format(&logs->all,
                    log ? "the log of %s is empty\n" : "the log of %s could not be fetched\n",
                    device_title(device));
        logs->is_missing |= !log;
        return;
    }
    text_format(&logs->all, "log of %s:\n%s%s", device_title(device), log,
                log[strlen(log) - 1] == '\n' ? "" : "\n");
    struct log_digest digest = {0};
    build_log_read(&digest, log, unit);
    if (!logs->errors && (digest.errors || (digest.warnings && !logs->warnings))) {
        logs->headline.length = logs->cited.length = 0;
        text_add(&logs->headline,
                 text_string(digest.errors ? &digest.first_error : &digest.first_warning));
        text_add(&logs->cited, text_string(&digest.cited_lines));
    }
    logs->errors = larger(logs->errors, digest.errors);
    logs->warnings = larger(logs->warnings, digest.warnings);
    build_log_free(&digest);
}

static void gather_logs(struct logs *logs, const struct program *program,
                        const struct source_unit *unit, uint64_t devices)
{
    const struct context *context = program->object.context;
    for (size_t i = 0; i < context->device_count; i++) {
        if (!(devices & device_bit(i)))
            continue;
        char *log =
            driver_build_text(HANDLE(program), HANDLE(context->devices[i]), CL_PROGRAM_BUILD_LOG);
        add_log(logs, context->devices[i], log, unit);
        free(log);
    }
}

static void attach_logs(struct report *report, const struct program *program,
                        const struct logs *logs, const char *build_options)
{
    report_object(report, program);
    report_detail(report, "options: %s",
                  build_options && *build_options ? build_options : "(none)");
    report_detail(report, "%s",
                  program ? text_string(&logs->all)
                          : "the driver returned no program, so the log could not be fetched");
    if (logs->cited.length)
        report_detail(report, "source:\n%s", text_string(&logs->cited));
}

/* The compiler's words, without the line number, which moves. */
static const char *stable_part(const struct logs *logs)
{
    const char *headline = text_string(&logs->headline), *colon = strstr(headline, ": ");
    return colon ? colon + 2 : headline;
}

static struct report *report_failure(struct call *call, const struct program *program,
                                     const struct logs *logs, const char *build_options)
{
    const char *step = call->function == API_clBuildProgram  ? "build"
                       : call->function == API_clLinkProgram ? "link"
                                                             : "compile";
    struct report *report;
    if (program && program->origin == FROM_BINARY)
        report = report_help(
            explanation(
                call, RULE_BUILD_BINARY, LEVEL_ERROR,
                "the driver can't %s the %zu bytes that clCreateProgramWithBinary loaded as %s",
                step, program->binary_size, NAME(program)),
            "a binary suits only the device and driver version that made it; fall back "
            "to the source");
    else
        report = explanation(call, RULE_BUILD_FAILED, LEVEL_ERROR, "%s failed to %s%s%s",
                             program ? NAME(program) : "the program", step,
                             logs->headline.length ? ": " : "", text_string(&logs->headline));
    attach_logs(report_subject(report, stable_part(logs)), program, logs, build_options);
    return report;
}

/* Whether the rest of the line names an option, and only ones that the program did not pass. */
static bool names_other_option(const char *line, const char *build_options)
{
    bool names_one = false;
    for (const char *at = line; *at && *at != '\n'; at++) {
        if (at[0] != '-' || !strchr(" '\"", at[-1]) || strchr(" \n", at[1]))
            continue;
        if (find_bytes(build_options, strlen(build_options), at, strcspn(at, " ='\"\r\n!")))
            return false;
        names_one = true;
    }
    return names_one;
}

enum culprit { CULPRIT_SOURCE, CULPRIT_OPTIONS, CULPRIT_DRIVER };

/* Several drivers answer a bad option as a failed build, and only the log tells. They also give
 * their compiler options of their own, which it may not know. */
static enum culprit culprit_of(const struct logs *logs, const char *build_options,
                               bool status_blames_options)
{
    static const char *const phrases[] = {
        "nknown argument",          "nvalid build option",
        "nrecognized build option", "Don't understand command line",
        "nsupported option",        "nknown option",
        "invalid value '"};
    bool has_options = build_options && build_options[strspn(build_options, " \t\r\n")];
    if (status_blames_options)
        return has_options ? CULPRIT_OPTIONS : CULPRIT_DRIVER;
    for (size_t i = 0; i < COUNT_OF(phrases) && !logs->cited.length; i++) {
        const char *line = strstr(text_string(&logs->all), phrases[i]);
        if (line)
            return has_options && !names_other_option(line + 1, build_options) ? CULPRIT_OPTIONS
                                                                               : CULPRIT_DRIVER;
    }
    return !logs->errors && !logs->is_missing && !options_are_standard(build_options)
               ? CULPRIT_OPTIONS
               : CULPRIT_SOURCE;
}

static void explain_overlapping_builds(struct call *call, const struct program *program)
{
    if (call->status != CL_INVALID_OPERATION || program->builds_under_way <= 1 || call->explained)
        return;
    struct report *report = explanation(call, RULE_BUILD_IN_USE, LEVEL_ERROR,
                                        "an earlier build of %s has not ended", NAME(program));
    report_help(report_object(report, program), "wait for its callback");
}

void check_build_result(struct call *call, const struct build_attempt *attempt)
{
    const struct program *program = attempt->program;
    struct build *build = attempt->build;
    const char *build_options = attempt->options;
    const struct recipe *recipe = build ? build->recipe : NULL;
    const struct source_unit *unit =
        recipe && program->origin == FROM_SOURCE ? recipe->units : NULL;
    cl_int status = call->status;
    struct logs logs = {0};
    if (program) {
        explain_overlapping_builds(call, program);
        gather_logs(&logs, program, unit, attempt->devices);
    }
    /* Logs name temporary files, so the same mistake is known by its words. */
    call->topic =
        hash_string(hash_string(hash_word(logs.errors, logs.warnings), text_string(&logs.headline)),
                    text_string(&logs.cited));

    bool failed = status == CL_BUILD_PROGRAM_FAILURE || status == CL_COMPILE_PROGRAM_FAILURE ||
                  status == CL_LINK_PROGRAM_FAILURE || status == CL_INVALID_BINARY;
    bool bad_options = status == CL_INVALID_BUILD_OPTIONS ||
                       status == CL_INVALID_COMPILER_OPTIONS || status == CL_INVALID_LINKER_OPTIONS;
    enum culprit culprit =
        failed || bad_options ? culprit_of(&logs, build_options, bad_options) : CULPRIT_SOURCE;
    if (status != CL_SUCCESS && call->explained) {
        report_detail(failed || bad_options ? call->reports : NULL, "%s", text_string(&logs.all));
    } else if (culprit == CULPRIT_OPTIONS) {
        call->topic = hash_string(HASH_START, build_options);
        explain_build_options(call, build_options, text_string(&logs.all));
    } else if (culprit == CULPRIT_DRIVER) {
        report_help(report_failure(call, program, &logs, build_options),
                    "the compiler rejects an option that the program did not pass, so the fault is "
                    "in the driver, its installation or its environment variables");
    } else if (failed) {
        report_failure(call, program, &logs, build_options);
    } else if (status == CL_SUCCESS && logs.warnings && program->origin != FROM_BINARY) {
        struct report *report = hazard(
            call, RULE_BUILD_WARNING, LEVEL_WARNING, "the compiler has %zu warning%s about %s: %s",
            logs.warnings, plural(logs.warnings), NAME(program), text_string(&logs.headline));
        attach_logs(report_subject(report, stable_part(&logs)), program, &logs, build_options);
    }
    if (status == CL_SUCCESS && logs.is_missing)
        note_unchecked("build.warning", "the log of a build could not be fetched");
    call->topic = 0;
    if (status == CL_SUCCESS && build && checks_portability() && program->origin == FROM_SOURCE)
        portable_build(call, build);
    text_free(&logs.all);
    text_free(&logs.cited);
    text_free(&logs.headline);
}
