/* Order that comes about without an event: through a semaphore, or in ways that the layer can't
 * see. The model then errs towards order, which can only hide a race. */
#ifndef CLDIAG_INDIRECT_ORDER_H
#define CLDIAG_INDIRECT_ORDER_H

#include "layer/state/command.h"

/* The host may have waited for any command that is pending. */
void order_after_unseen_host_wait(void);

/* Call these before the command takes its place. */
void order_signal(const struct command *command, struct semaphore *semaphore);
void order_wait(const struct command *command, struct semaphore *semaphore);
/* Another API may wait for the command, and tell the host. */
void order_hand_over(const struct command *command);
/* The same, if the launch's kernel can raise a flag that the host sees while it runs. */
void order_before_signalling_launch(const struct command *command);
void order_forget_semaphore(struct semaphore *semaphore);

#endif
