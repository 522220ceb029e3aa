/* What a finished build says: build.failed, build.warning, build.options, build.binary. */
#ifndef CLDIAG_CHECK_BUILD_RESULTS_H
#define CLDIAG_CHECK_BUILD_RESULTS_H

#include "layer/report/report.h"

/* Takes the outcome from `call->status`. A failed link may have no program, and so no build. */
void check_build_result(struct call *call, const struct program *program, struct build *build,
                        uint64_t devices, const char *build_options);

#endif
