/* Evaluates integer constant expressions, where any operand may be unknown. */
#ifndef CLDIAG_CONSTANT_H
#define CLDIAG_CONSTANT_H

#include "layer/source/tokens.h"

struct constant {
    int64_t value;
    bool known;
    bool is_unsigned;
};

struct enumerator {
    struct constant constant;
    uint16_t region;
};

/* By the rules of #if, after macro expansion. */
struct constant constant_of_condition(struct workspace *work, const struct token *tokens,
                                      size_t count);
/* By the rules of C, as far as they agree with those of plain integers. */
struct constant constant_of_expression(struct workspace *work, const struct token *tokens,
                                       size_t count);

#endif
