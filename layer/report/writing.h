#ifndef CLDIAG_WRITING_H
#define CLDIAG_WRITING_H

#include "common/finding.h"

/* `on_finding` hears of each one that is written; `before_abort` runs under on_error = abort. */
void writing_start(void (*on_finding)(const struct finding *finding), void (*before_abort)(void));

struct call;
size_t reports_count(const struct call *call);
/* For `capture = findings`: those of the call's reports, from `first` on, that are about a kernel
 * and have no launch yet, are about this one. */
void reports_mark_launch(struct call *call, size_t first, uint64_t launch_number);

/* At exit: a finding that is counted should also be told. It waits half a second at most. */
void writing_await_other_threads(void);
void writing_after_fork(void);

#endif
