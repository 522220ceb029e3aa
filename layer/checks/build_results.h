/* What a finished build says: build.failed, build.warning, build.options, build.binary,
 * build.in-use. */
#ifndef CLDIAG_CHECK_BUILD_RESULTS_H
#define CLDIAG_CHECK_BUILD_RESULTS_H

#include "layer/report/report.h"
#include "layer/state/build_attempts.h"

/* Takes the outcome from `call->status`. A failed link may have no program, and so no build. */
void check_build_result(struct call *call, const struct build_attempt *attempt);

#endif
