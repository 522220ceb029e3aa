#ifndef CLDIAG_CALL_LOG_H
#define CLDIAG_CALL_LOG_H

#include "layer/base/call.h"

/* log = call=info: one line for a call that has ended, written at once so that a crash loses none.
 */
OUT_OF_LINE void call_log_write(const struct call *call, const uint64_t *words, uint64_t ended);

#endif
