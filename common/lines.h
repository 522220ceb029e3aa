/* Reads text files as people save them: any line ending, a byte-order mark, UTF-16. */
#ifndef CLDIAG_LINES_H
#define CLDIAG_LINES_H

#include "text/text.h"

enum { LINES_MAX_BYTES = 16 << 20, LINES_MAX_BAD = 100 };

struct lines {
    struct text text;
    size_t position;
    unsigned number; /* Of the line last returned, from 1. */
    unsigned bad;
};

/* On failure these add the cause to `why` and leave nothing to close. */
bool lines_open(struct lines *lines, const char *path, struct text *why);
bool lines_open_bytes(struct lines *lines, const char *bytes, size_t length, struct text *why);
/* The next line without blanks at its ends, or NULL. The caller may change it. */
char *lines_next(struct lines *lines);
/* Counts the last line as bad. So many bad lines mean the wrong file: it says so and ends it. */
void lines_count_bad(struct lines *lines, const char *path, struct text *complaints);
void lines_close(struct lines *lines);

/* These cut in place. */
char *trim(char *string);
/* Drops a `#` comment that starts the line or follows a blank, outside quotes. */
char *strip_comment(char *line);
/* Trims, then drops one pair of quotes, straight or typographic. */
char *unquote(char *string);
/* The next trimmed item of a list split at any of `separators`, skipping empty ones, or NULL. */
char *next_item(char **rest, const char *separators);

#endif
