/* The shortcut that makes merging fast. Building a tree costs twenty times as much as checking a
 * line's grammar, and merging needs only a few fields of a finding. */
#ifndef CLDIAG_CLI_SKIM_H
#define CLDIAG_CLI_SKIM_H

#include "common/span.h"
#include "text/text.h"

/* What merging needs of a finding. */
struct envelope {
    struct span host, rule, severity, fingerprint, test, site; /* The last two may be empty. */
    int64_t pid;
    uint16_t kernel_lines; /* A digest of the line numbers in `kernel_stack`; 0 without one. */
};

/* True only for a finding in format 1 that record_parse() would accept with the same envelope.
 * False means "ask record_parse()". line[length] must be a terminator. */
bool skim_finding(const char *line, size_t length, struct envelope *envelope);

#endif
