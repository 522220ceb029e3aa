/* Which line of the project a finding belongs to. */
#ifndef CLDIAG_CLI_PLACES_H
#define CLDIAG_CLI_PLACES_H

#include "cli/formats/formats.h"

/* `given`, or the checkout around the working directory, or that directory. "" is the top of the
 * file system. NULL, with a complaint, if there is no such folder. */
char *find_source_root(const char *given, struct text *complaints);

/* Adds the path without "." and "..", relative to `root` if it is below it, and says if it is. */
bool add_rooted_path(struct text *text, const char *path, const char *root);
/* Of the user's frames, the innermost with a file below the root. Failing that, the innermost with
 * a file, then the innermost. A library's only if there is no other; NULL without frames. */
const struct frame *best_frame(struct frames stack, const char *root);
/* The innermost line inside the kernel that a file below the root holds, else the best of `stack`.
 */
const struct frame *best_place(const struct output *output, const struct kernel_place *inside,
                               struct frames stack);
/* The finding's own best place, or if it has none a related one's. */
const struct frame *main_frame(const struct output *output, const struct finding *finding);

#endif
