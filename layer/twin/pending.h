/* Checked launches whose reports are on their way. Private to this folder. */
#ifndef CLDIAG_TWIN_PENDING_H
#define CLDIAG_TWIN_PENDING_H

#include "layer/twin/checked.h"

/* Judges what it can, so that buffers come free. False if too many launches are held back. */
bool pending_make_room(struct call *call);
/* Takes over a launch whose readback has a command. */
void pending_add(struct launch *launch, const struct command *command);
/* Gives back what the attempt holds, which no command may be using. */
void attempt_end(struct attempt *attempt);
void launch_free(struct call *call, struct launch *launch);

#endif
