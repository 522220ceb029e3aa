/* Has libclang parse a unit's expanded text. */
#ifndef CLDIAG_REWRITER_PARSING_H
#define CLDIAG_REWRITER_PARSING_H

#include "rewriter/syntax/tree.h"

struct unit *parse_unit(struct unit_request *source);
/* Errors in a function matter only if the kernel reaches it. */
void require_no_errors(const struct unit *unit, unsigned start, unsigned end);

unsigned offset_of(CXSourceLocation location);

typedef LIST(CXCursor) cursor_list;
cursor_list children_of(CXCursor cursor);

#endif
