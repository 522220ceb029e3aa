/* Catches the program touching a range of its memory, by protecting the pages. */
#ifndef CLDIAG_TRAP_H
#define CLDIAG_TRAP_H

#include <stdbool.h>
#include <stddef.h>

enum { TRAP_FRAMES = 24 };

struct trap_hit {
    size_t offset;
    size_t frame_count;
    void *frames[TRAP_FRAMES];
};

/* Makes the whole pages inside a range fault on their first use, which then goes on as usual.
 * NULL if there are none, or if that could harm the program. Callers hold LOCK_ORDER. */
struct trap *trap_set(void *start, size_t size);
/* Frees the trap. True if one of the program's threads stepped into it. */
bool trap_lift(struct trap *trap, struct trap_hit *hit);

#endif
