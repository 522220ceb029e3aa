/* The build options that change what the source means. */
#ifndef CLDIAG_OPTIONS_H
#define CLDIAG_OPTIONS_H

#include "layer/source/macros.h"

struct include_folder {
    const char *path;
    struct include_folder *next;
};

struct source_options {
    struct include_folder *folders;
    bool changes_layout;
};

/* Applies -D and -U. Fails the workspace for options that make it another language. */
struct source_options options_apply(struct expander *expander, const char *options);

#endif
