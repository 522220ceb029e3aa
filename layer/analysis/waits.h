/* Waits that may never end, or that end badly: sync.flush, sync.deadlock, event.failed. */
#ifndef CLDIAG_WAITS_H
#define CLDIAG_WAITS_H

#include "layer/report/report.h"

/* What a blocking call waits for. */
struct wait {
    struct queue *queue; /* NULL for clWaitForEvents. */
    bool is_whole_queue;
    cl_uint count;
    const cl_event *events;
};

/* May hold the thread while a user event is not set, as the call itself would, and reports if that
 * lasts. Writes its reports at once. */
void wait_begin(struct call *call, struct wait wait);
void wait_end(struct call *call, struct wait wait);

/* The start of a wait list, for its command's event, so that a failure can be followed back. */
struct reference *wait_list_references(cl_uint count, const cl_event *list, uint16_t *listed);
void note_failed_user_event(void);
/* Reports the first of the wait's events that ended abnormally, or must have. */
void check_for_failed_events(struct call *call, struct wait wait);
void report_failed_event(struct call *call, struct event *event, cl_int status);

#endif
