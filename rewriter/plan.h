/* Gathers the plan, and writes it. */
#ifndef CLDIAG_REWRITER_PLAN_H
#define CLDIAG_REWRITER_PLAN_H

#include "rewriter/support.h"

struct plan {
    struct twin_header header;
    LIST(struct twin_object) objects;
    LIST(struct twin_site) sites;
    LIST(struct twin_argument) arguments;
    LIST(struct twin_gap) gaps;
    LIST(twin_string) units;
};
extern struct plan plan;

twin_string plan_string(const char *string);
void plan_add_gap(enum twin_feature feature, const char *reason);

_Noreturn void plan_send(enum twin_status status);
_Noreturn void refuse(const char *remedy, const char *reason_format, ...) PRINTF_LIKE(2);

#endif
