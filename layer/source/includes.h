/* Finds the text that an #include names. */
#ifndef CLDIAG_INCLUDES_H
#define CLDIAG_INCLUDES_H

#include "layer/source/options.h"
#include "layer/source/unit.h"

struct included_file {
    const char *path;
    const char *text;
    size_t length;
    bool embedded;
    bool once; /* It said #pragma once, in `once_region`. */
    uint16_t once_region;
    struct included_file *next;
};

struct includes {
    struct workspace *work;
    const struct source_unit *unit;
    const struct include_folder *folders;
    struct included_file *files; /* Each is read once. */
};

/* `beside` is the file that holds a quoted #include, or NULL. Returns NULL if there is none. */
struct included_file *includes_find(struct includes *includes, struct span name,
                                    const struct included_file *beside);

#endif
