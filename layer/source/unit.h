/* What a compiler is given. */
#ifndef CLDIAG_SOURCE_UNIT_H
#define CLDIAG_SOURCE_UNIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct source_header {
    char *name;
    char *text;
};

/* One translation unit, as given to clBuildProgram or clCompileProgram. */
struct source_unit {
    char *text;
    char *options; /* May be NULL. */
    struct source_header *headers;
    size_t header_count;
    /* Set by source_unit_keep_files. The names are absolute paths. */
    struct source_header *files;
    size_t file_count;
    char *folder;      /* The working directory; may be NULL. */
    uint64_t built_at; /* Nanoseconds since 1970. */
    /* Set by source_unit_read_now. The unit holds the outline, which may be NULL. */
    bool was_read;
    struct outline *outline;
    uint64_t files_digest;
};

#endif
