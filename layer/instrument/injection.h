/* The inject setting: makes chosen calls fail. */
#ifndef CLDIAG_INJECTION_H
#define CLDIAG_INJECTION_H

#include "layer/base/call.h"

/* Counts the call, and refuses it if its turn has come. */
OUT_OF_LINE void injection_consider(struct call *call);
/* At exit: an injection that never came tested nothing. */
void injection_note_unused(void);

#endif
