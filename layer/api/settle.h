/* Looks at what completed commands have left: host memory, red zones, twins, captures. */
#ifndef CLDIAG_SETTLE_H
#define CLDIAG_SETTLE_H

#include "layer/base/call.h"

/* After the model has learnt of completions, and before the program does. */
void settle(struct call *call, bool may_wait);

#endif
