/* Which file of the project holds a line of a kernel. A driver gets its source as strings, so a
 * frame mostly has only the line's text to go by. */
#ifndef CLDIAG_CLI_KERNEL_SOURCES_H
#define CLDIAG_CLI_KERNEL_SOURCES_H

#include "cli/merge/merged.h"

/* All zeros knows no line. */
struct kernel_sources {
    struct table lines; /* By all that their frames say. */
};

/* Reads the files below `root` once, for all findings, and only if some frame needs it. */
void kernel_sources_find(struct kernel_sources *sources, const struct merged *merged,
                         const char *root);
/* NULL if no file holds the line, or if it could be one of several. */
const struct frame *kernel_source_of(const struct kernel_sources *sources,
                                     const struct kernel_frame *frame);
void kernel_sources_free(struct kernel_sources *sources);

#endif
