/* Cuts text into preprocessing tokens. */
#ifndef CLDIAG_LEXER_H
#define CLDIAG_LEXER_H

#include "layer/source/tokens.h"

struct lexer {
    struct workspace *work;
    const char *at;
    uint32_t line;
    bool starts_line;
};

/* Joins lines that end in a backslash. The text must outlive the tokens. */
struct lexer lexer_start(struct workspace *work, const char *text);
/* T_END at the end of the text, and with `within_line` at the end of the line too. */
struct token lexer_next(struct lexer *lexer, bool within_line);
/* Goes to the next line that starts with '#', or to the end. */
void lexer_skip_to_directive(struct lexer *lexer);
/* Takes a "name" or <name>, if one comes next. */
bool lexer_take_header_name(struct lexer *lexer, struct span *name, bool *quoted);
struct span token_text(const struct token *token);

#endif
