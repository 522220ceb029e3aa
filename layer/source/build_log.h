/* Reads the build logs of the vendors' compilers. */
#ifndef CLDIAG_BUILD_LOG_H
#define CLDIAG_BUILD_LOG_H

#include "layer/source/outline.h"
#include "text/text.h"

struct log_digest {
    size_t errors;
    size_t warnings; /* Only those about a line of source: no progress lines or driver chatter. */
    /* Without the temporary file's name, so the same on every run: "line 3: use of ...". */
    struct text first_error;
    struct text first_warning;
    struct text cited_lines; /* Each cited line once, as "    3 | text\n", with a caret line. */
};

/* `unit` may be NULL, and then no lines are quoted. */
void build_log_read(struct log_digest *digest, const char *log, const struct source_unit *unit);
void build_log_free(struct log_digest *digest);

#endif
