/* What only the driver knows: api.failed and api.message. */
#ifndef CLDIAG_CHECK_FAILURES_H
#define CLDIAG_CHECK_FAILURES_H

#include "layer/report/report.h"

/* The caller adds the call's arguments to the report. */
struct report *report_failure_unexplained(struct call *call);
void report_driver_message(struct call *call, const char *message);

#endif
