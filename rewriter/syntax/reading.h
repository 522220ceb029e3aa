/* Turns libclang's cursors into the trees of `program`. */
#ifndef CLDIAG_REWRITER_READING_H
#define CLDIAG_REWRITER_READING_H

#include "rewriter/syntax/tree.h"

/* Reads the requested kernel, and all that it calls. */
void read_program(void);
/* NULL unless the kernel reaches the function that this declares. */
struct function *function_declared_by(CXCursor declaration);

#endif
