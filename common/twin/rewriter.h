/* Finds the rewriter and Clang, and has a request answered. */
#ifndef CLDIAG_TWIN_REWRITER_H
#define CLDIAG_TWIN_REWRITER_H

#include "common/twin/protocol.h"

enum { MAX_REQUEST_MIB = 32, MAX_PLAN_MIB = 64, REWRITER_MEMORY_MIB = 4096 };

/* Why a kernel can't have a twin, and what the user can do about it. */
struct setback {
    char reason[200];
    char remedy[160];
    bool is_timeout;
};

#define LEAVE_KERNEL_OUT "leave the kernel out with the setting 'kernels'"

/* These return false. */
bool setback_out_of_memory(struct setback *setback);
bool setback_set(struct setback *setback, const char *remedy, const char *reason_format, ...)
    PRINTF_LIKE(3);

struct rewriter {
    char *program, *clang;
};

/* `clang` is a path, or a name on PATH. Free the result even after a failure. */
bool rewriter_find(struct rewriter *rewriter, const char *layer_file, const char *clang,
                   struct setback *setback);
void rewriter_free(struct rewriter *rewriter);

/* On success `plan` is a view of `answer`, and is ready or needs macros. */
bool rewriter_ask(const struct rewriter *rewriter, const struct text *request, unsigned seconds,
                  struct text *answer, struct twin_plan *plan, struct setback *setback);

#endif
