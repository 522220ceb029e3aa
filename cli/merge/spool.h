/* Keeps records for later: the first megabytes in memory, more in an unnamed temporary file. */
#ifndef CLDIAG_CLI_SPOOL_H
#define CLDIAG_CLI_SPOOL_H

#include "text/text.h"

/* All zeros is empty. A failure of the file ends the command, as running out of memory does. */
struct spool {
    struct text recent;
    uint64_t flushed; /* Bytes in the file, which come before `recent`. */
    int descriptor;
};

/* Returns the offset to read from. */
uint64_t spool_add(struct spool *spool, const char *bytes, size_t length);
/* Replaces the contents of `bytes`. */
void spool_read(const struct spool *spool, uint64_t offset, size_t length, struct text *bytes);
void spool_free(struct spool *spool);

/* TMPDIR if it is an absolute path to a folder, else /tmp. */
const char *temporary_folder(void);

#endif
