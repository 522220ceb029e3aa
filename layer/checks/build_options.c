/* build.options. Drivers have options of their own, so few are wrong for certain beforehand. */
#include "layer/checks/programs.h"
#include "layer/state/devices.h"
#include "os/strings.h"

#include <stdio.h>

/* The next word, with quoted parts. NULL at the end. */
static const char *next_word(const char **rest, struct label *word)
{
    const char *start = *rest + strspn(*rest, " \t\r\n"), *end = start;
    for (bool quoted = false; *end && (quoted || !strchr(" \t\r\n", *end)); end++)
        quoted ^= *end == '"';
    snprintf(word->text, sizeof word->text, "%.*s",
             (int)smaller((size_t)(end - start), sizeof word->text - 1), start);
    *rest = end;
    return *start ? word->text : NULL;
}

static bool starts_with(const char *word, const char *prefix)
{
    return !strncmp(word, prefix, strlen(prefix));
}

static bool takes_next_word(const char *word)
{
    return !strcmp(word, "-D") || !strcmp(word, "-I");
}

static bool is_standard(const char *word)
{
    static const char *const names[] = {"-w",
                                        "-Werror",
                                        "-g",
                                        "-cl-single-precision-constant",
                                        "-cl-denorms-are-zero",
                                        "-cl-fp32-correctly-rounded-divide-sqrt",
                                        "-cl-opt-disable",
                                        "-cl-strict-aliasing",
                                        "-cl-uniform-work-group-size",
                                        "-cl-no-subgroup-ifp",
                                        "-cl-mad-enable",
                                        "-cl-no-signed-zeros",
                                        "-cl-unsafe-math-optimizations",
                                        "-cl-finite-math-only",
                                        "-cl-fast-relaxed-math",
                                        "-cl-kernel-arg-info",
                                        "-create-library",
                                        "-enable-link-options"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!strcmp(word, names[i]))
            return true;
    return starts_with(word, "-D") || starts_with(word, "-I") || starts_with(word, "-cl-std=CL");
}

static const char *first_odd_option(const char *build_options, struct label *label)
{
    const char *rest = build_options ? build_options : "", *word;
    while ((word = next_word(&rest, label)) && is_standard(word))
        if (takes_next_word(word))
            next_word(&rest, label);
    return word;
}

static bool names_a_language(const char *version)
{
    static const char *const versions[] = {"CL",    "CL1.0", "CL1.1", "CL1.2", "CL2.0",
                                           "CL2.1", "CL2.2", "CL3.0", "CL3.1"};
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        if (equals_in_any_case(version, versions[i]))
            return true;
    return strstr(version, "++") != NULL;
}

bool options_are_standard(const char *build_options)
{
    return !first_odd_option(build_options, &(struct label){""});
}

static cl_int invalid_options_status(const struct call *call)
{
    return call->function == API_clBuildProgram  ? CL_INVALID_BUILD_OPTIONS
           : call->function == API_clLinkProgram ? CL_INVALID_LINKER_OPTIONS
                                                 : CL_INVALID_COMPILER_OPTIONS;
}

void check_build_options(struct call *call, const struct context *context,
                         const char *build_options)
{
    const char *rest = build_options ? build_options : "";
    cl_int invalid = invalid_options_status(call);
    struct label label;
    for (const char *word; (word = next_word(&rest, &label));) {
        struct report *report = NULL;
        bool is_link_option =
            !strcmp(word, "-create-library") || !strcmp(word, "-enable-link-options");
        if (takes_next_word(word) && !next_word(&rest, &(struct label){""}))
            report = report_urgent(violation(call, RULE_BUILD_OPTIONS, invalid,
                                             "the options end with %s, which needs a value", word));
        else if (starts_with(word, "-cl-nv-") &&
                 !context_has_extension(context, "cl_nv_compiler_options"))
            report = report_help(
                violation(call, RULE_BUILD_OPTIONS, invalid,
                          "the option %s needs cl_nv_compiler_options, which the device lacks",
                          word),
                "pass it only where CL_DEVICE_EXTENSIONS has that");
        else if (starts_with(word, "-cl-std=") && !names_a_language(word + strlen("-cl-std=")))
            report = report_help(violation(call, RULE_BUILD_OPTIONS, invalid,
                                           "the option %s names no version of OpenCL C", word),
                                 "write -cl-std=CL1.2, CL2.0 or CL3.0");
        else if (is_link_option && call->function == API_clCompileProgram)
            report = violation(call, RULE_BUILD_OPTIONS, invalid,
                               "the option %s is for clLinkProgram", word);
        else if (!strcmp(word, "-enable-link-options") &&
                 !find_option(build_options, "-create-library"))
            report = violation(call, RULE_BUILD_OPTIONS, invalid,
                               "the option %s needs -create-library", word);
        report_detail(report, "options: %s", build_options);
    }
}

void explain_build_options(struct call *call, const char *build_options, const char *log)
{
    struct label label;
    const char *word = first_odd_option(build_options, &label);
    struct report *report =
        word ? explanation(call, RULE_BUILD_OPTIONS, LEVEL_ERROR,
                           "the driver rejects the options, in which '%s' is not a standard one",
                           word)
             : explanation(call, RULE_BUILD_OPTIONS, LEVEL_ERROR,
                           "the driver rejects the options '%s'",
                           build_options ? build_options : "");
    report_detail(report, "options: %s", build_options ? build_options : "");
    if (log && *log)
        report_detail(report, "%s", log);
    if (word && *word != '-')
        report_help(report,
                    "a path or value with blanks is split into words; put double quotes around it");
}
