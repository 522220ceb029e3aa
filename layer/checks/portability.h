/* What is legal on this device, but would fail on a portable_to device. */
#ifndef CLDIAG_PORTABILITY_H
#define CLDIAG_PORTABILITY_H

#include "layer/report/report.h"

static inline bool checks_portability(void)
{
    return UNLIKELY(options.targets.count > 0);
}

/* `what` names the quantity: "the work-group size". Each does nothing for an invalid call. */
OUT_OF_LINE void portable_limit(struct call *call, enum limit limit, uint64_t value,
                                const char *what);
void portable_work_group(struct call *call, size_t size, bool is_required, const char *what);
/* For a use of a function that became legal later than the function. */
void portable_since(struct call *call, unsigned version, const char *what, const char *help);
void portable_feature(struct call *call, enum feature feature);
void portable_sub_buffer_origin(struct call *call, size_t origin);
void portable_version(struct call *call);
void portable_build(struct call *call, struct build *build);

/* Reports a feature that `features` lacks, or else one that a target lacks. */
void check_feature(struct call *call, unsigned features, enum feature feature, enum rule rule,
                   cl_int expected);

#endif
