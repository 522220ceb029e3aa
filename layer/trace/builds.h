/* Tells the logs, dump_dir and the statistics of a build that has ended. */
#ifndef CLDIAG_TRACE_BUILDS_H
#define CLDIAG_TRACE_BUILDS_H

#include "layer/base/call.h"
#include "layer/state/build_attempts.h"

/* Takes the outcome from `call->status`. */
void trace_build(struct call *call, const struct build_attempt *attempt, uint64_t ns);

#endif
