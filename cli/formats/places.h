/* Which line of the project a finding belongs to. */
#ifndef CLDIAG_CLI_PLACES_H
#define CLDIAG_CLI_PLACES_H

#include "cli/formats/formats.h"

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
