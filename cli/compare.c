/* cldiag compare: the first launch at which two recordings part. */
#include "cli/compare/comparison.h"
#include "cli/console.h"
#include "cli/options.h"

#include <stdlib.h>

static int compare_main(struct arguments *arguments)
{
    char **paths = arguments->operands;
    struct tolerance tolerance;
    struct text report = {0};
    if (!paths[0] || !paths[1] || paths[2])
        return usage_error(&compare_command, "name two folders that record_dir has filled");
    if (!say_complaints(&arguments->complaints) ||
        !tolerance_parse(arguments->options[OPTION_TOLERANCE], &tolerance))
        return EXIT_USAGE;
    enum agreement agreement =
        compare_recordings(paths, tolerance, arguments->options[OPTION_PICTURE], &report);
    if (agreement == UNREADABLE) {
        say_complaints(&report);
        return EXIT_USAGE;
    }
    flush_log_text(&report, stdout);
    text_free(&report);
    if (!close_output(stdout, "standard output"))
        return EXIT_USAGE;
    return agreement == DIFFER  ? (int)arguments->settings.number[SETTING_EXIT_CODE]
           : agreement == AGREE ? EXIT_SUCCESS
                                : EXIT_NO_CALLS;
}

const struct command compare_command = {
    .name = "compare",
    .synopsis = "[OPTION...] A B",
    .summary =
        "Finds, in two recordings, the first launch with equal inputs and different outputs.",
    .details = "Examples:\n"
               "  OCL_ICD_VENDORS=pocl.icd cldiag run --record-dir pocl -- ./solver\n"
               "  OCL_ICD_VENDORS=intel.icd cldiag run --record-dir intel -- ./solver\n"
               "  cldiag compare pocl intel --picture where.png\n\n"
               "Exit status: 86 if they differ; else 87 if some launches could not be compared;\n"
               "else 0. 2 for wrong usage, or a recording that can't be read.\n",
    .settings = SETTING_BIT(EXIT_CODE),
    .main = compare_main,
};
