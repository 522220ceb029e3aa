/* Tells the user's frames from those of wrappers, test frameworks and the system. */
#ifndef CLDIAG_LIBRARY_FRAMES_H
#define CLDIAG_LIBRARY_FRAMES_H

#include "common/finding.h"

/* `more_globs` is the setting `library`. */
bool is_library_frame(const struct frame *frame, const char *more_globs);
/* The innermost of the user's frames that has a line, else the innermost of the user's, else the
 * innermost. NULL without frames. */
const struct frame *users_frame(struct frames stack);
bool has_users_frame(struct frames stack);

#endif
