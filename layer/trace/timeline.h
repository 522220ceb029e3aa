/* timeline_file, in Trace Event JSON.
 *
 * The file grows in chunks of blanks that are mapped into memory, and always ends in "]". Events
 * overwrite the blanks, so a crash loses none. A thread writes its calls without a lock or a system
 * call, in steps that keep the file whole JSON. Other events are copied to a shared chunk. */
#ifndef CLDIAG_TIMELINE_H
#define CLDIAG_TIMELINE_H

#include "common/finding.h"
#include "layer/base/call.h"

extern _Atomic bool timeline_is_open;

/* Again in a forked child. */
void timeline_open(void);
/* So that no thread is in the middle of a shared event when the process ends. */
void timeline_close(void);
void timeline_after_fork(void);
/* Also moves the counter of device memory, if that has changed. */
void timeline_add_call(const struct call *call, uint64_t ended);
/* On the calling thread's track, from `began` until now. */
void timeline_add_range(const char *category, const char *name, uint64_t began);
void timeline_add_finding(const struct finding *finding);

/* An event is begun, given more ,"key":value pairs, and ended. The last two need LOCK_TRACE. */
void timeline_begin_event(struct text *event, char phase, uint64_t track, uint64_t ns,
                          const char *name);
void timeline_end_event(struct text *event);
void timeline_name_track(uint64_t track, const char *name);

/* ,"dur":12.345 */
void timeline_add_duration(struct text *event, uint64_t ns);

#endif
