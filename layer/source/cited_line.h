/* Finds and quotes the line of source that a compiler cites. */
#ifndef CLDIAG_CITED_LINE_H
#define CLDIAG_CITED_LINE_H

#include "common/span.h"
#include "text/text.h"

struct cited_line {
    bool named;       /* A #line directive gives the cited file's name. */
    struct span text; /* `start` is NULL unless exactly one line can be meant. */
};

/* `is_cited_file` says that `file` is the compiler's own name for `source`. */
struct cited_line cited_line_find(const char *source, bool is_cited_file, struct span file,
                                  unsigned number);
/* A `column` of 0 gets no caret. */
void cited_line_quote(struct text *quoted, struct span text, unsigned number, unsigned column);

#endif
