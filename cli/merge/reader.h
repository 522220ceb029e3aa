/* Reads JSON Lines into a merged report. Whatever can't be read becomes a notice in it. */
#ifndef CLDIAG_CLI_READER_H
#define CLDIAG_CLI_READER_H

#include "cli/merge/merged.h"

#include <stdio.h>

/* A name that was read before is skipped. */
void read_stream(struct merged *merged, FILE *stream, const char *name);
/* The rest of a file, which may have been read before. */
void read_more(struct merged *merged, FILE *stream, const char *name);
/* "-" is standard input. */
void read_path(struct merged *merged, const char *path);

#endif
