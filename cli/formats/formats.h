/* The forms that a merged report takes. Each streams: a finding at a time. */
#ifndef CLDIAG_CLI_FORMATS_H
#define CLDIAG_CLI_FORMATS_H

#include "cli/formats/kernel_sources.h"
#include "cli/merge/merged.h"

#include <stdio.h>

struct output {
    FILE *stream;
    const struct merged *merged;
    const char *source_root; /* Absolute, with links resolved and no slash at the end. */
    enum level fail_on;
    bool color;
    struct kernel_sources kernel_sources;
};

typedef void format_writer(const struct output *output);

format_writer write_text, write_sarif, write_junit, write_github, write_suppressions;
/* What closes a run: the summary, with each new finding in short. */
format_writer write_closing_summary;

/* A finding as the layer prints it, and who had it. */
void add_merged_finding(struct text *text, const struct output *output, const struct cursor *cursor,
                        bool color);
/* "2 errors, 1 warning; 120 calls, 3 launches in 4 processes" */
void add_totals(struct text *text, const struct merged *merged);

#endif
