/* The way back from expanded text to what the user wrote. */
#ifndef CLDIAG_REWRITER_POSITIONS_H
#define CLDIAG_REWRITER_POSITIONS_H

#include "rewriter/input/expansion.h"

struct position {
    const char *file;
    unsigned line, column; /* Within a macro's expansion, the column is the macro's. */
    const char *text;      /* Without indentation. */
};

struct position position_of(const struct expansion *expansion, unsigned offset);
/* "blur.cl:7", "line 7" */
const char *position_label(const struct expansion *expansion, unsigned offset);

#endif
