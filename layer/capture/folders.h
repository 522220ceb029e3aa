/* The setting `capture`: which launches become folders, and the writing of those. */
#ifndef CLDIAG_CAPTURE_FOLDERS_H
#define CLDIAG_CAPTURE_FOLDERS_H

#include "layer/capture/snapshot.h"

bool folders_are_asked_for(const char *kernel, uint64_t nth);
/* Before the launch is forwarded, and when its reads are over. */
void folders_begin(struct snapshot_of_launch *snapshot, struct call *call);
void folders_conclude(struct snapshot_of_launch *snapshot, const struct call *call);
/* Captures the launch that a finding is about, if that is wanted. */
void folders_note_finding(const struct finding *finding);
/* Lets go of launches whose findings have had their time to come. */
void folders_forget_watched(const struct call *call, bool of_all_threads);
void folders_note_command_buffer(void);
void folders_end(uint64_t launch_count);
void folders_after_fork(void);

#endif
