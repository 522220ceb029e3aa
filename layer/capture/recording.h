/* record_dir: a line for each launch, and each distinct content once. See docs/recording-format.md.
 */
#ifndef CLDIAG_CAPTURE_RECORDING_H
#define CLDIAG_CAPTURE_RECORDING_H

#include "layer/capture/snapshot.h"

static inline bool recording_is_on(void)
{
    return *option_text(SETTING_RECORD_DIR);
}

/* With all its reads complete. */
void recording_add(struct snapshot_of_launch *snapshot);
/* A launch ran that the recording will lack. `why` is a literal. */
void recording_note_lost_launch(const char *why);
void recording_end(size_t unfinished_launches);
void recording_after_fork(void);

#endif
