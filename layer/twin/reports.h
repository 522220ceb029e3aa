/* Makes findings of the reports that twins have sent. With no lock held, and only with
 * options.checks_kernels. */
#ifndef CLDIAG_TWIN_REPORTS_H
#define CLDIAG_TWIN_REPORTS_H

#include "layer/instrument/readbacks.h"

OUT_OF_LINE void twin_harvest(struct call *call, enum harvest which);
/* If the event's launch is complete and its report is sure to follow but not yet in: the event of
 * that, retained. Else NULL. */
cl_event twin_report_event(const struct event *event);
/* At exit, when the driver may not be called any more. */
void twin_note_unjudged(struct call *call);
void twin_after_fork(void);

#endif
