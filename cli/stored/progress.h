/* A line on a terminal that counts long work, and is wiped afterwards. */
#ifndef CLDIAG_CLI_STORED_PROGRESS_H
#define CLDIAG_CLI_STORED_PROGRESS_H

#include <stdint.h>

/* "cldiag: WHAT 12 of 100". A `total` of 0 is unknown. */
void progress_show(const char *what, uint64_t done, uint64_t total);
void progress_end(void);

#endif
