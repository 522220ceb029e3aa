#ifndef CLDIAG_WRITING_H
#define CLDIAG_WRITING_H

#include "common/finding.h"

/* `on_finding` hears of each one that is written; `before_abort` runs under on_error = abort. */
void writing_start(void (*on_finding)(const struct finding *finding), void (*before_abort)(void));

/* At exit: a finding that is counted should also be told. It waits half a second at most. */
void writing_await_other_threads(void);
void writing_after_fork(void);

#endif
