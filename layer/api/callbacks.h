/* Stands between the driver and the program's callbacks. */
#ifndef CLDIAG_CALLBACKS_H
#define CLDIAG_CALLBACKS_H

#include "layer/base/call.h"
#include "layer/state/objects.h"

/* Replaces a context's callback and its data with ones that also show the driver's messages. */
void listen_to_driver(context_callback *notify, void **user_data);

cl_int relay_event_callback(struct call *call, struct event *event, cl_int type,
                            event_callback notify, void *user_data);
cl_int relay_destructor(struct call *call, struct memory *memory, memory_destructor notify,
                        void *user_data);

#endif
