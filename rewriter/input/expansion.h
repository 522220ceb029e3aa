/* A unit's source with the program's macros and includes expanded, so that no access hides in one.
 * The standard macros stay, since their values are the driver's business. */
#ifndef CLDIAG_REWRITER_EXPANSION_H
#define CLDIAG_REWRITER_EXPANSION_H

#include "rewriter/input/request.h"

struct expanded_line {
    unsigned offset;
    struct source_file *file;
    const char *name; /* These two as #line has them. */
    unsigned number;
};

struct expansion {
    char *text;
    LIST(struct expanded_line) lines;
    const char *complaint; /* NULL unless Clang refused it. */
};

struct expansion expand_unit(struct unit_request *unit, bool keeps_quotes);

#endif
