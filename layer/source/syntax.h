/* The preprocessed tokens with their brackets paired, so that a group is skipped in one step. */
#ifndef CLDIAG_SYNTAX_H
#define CLDIAG_SYNTAX_H

#include "layer/source/tokens.h"

struct syntax {
    struct workspace *work;
    /* The first is a ';', and several T_END follow `count`, so that neighbours can be read. */
    struct token *tokens;
    uint32_t *partners; /* Of each bracket. */
    size_t count;
    bool has_union; /* Through which any function may reinterpret bits. */
    bool changes_layout;
    unsigned record_depth;
};

/* The caller frees `partners`. Brackets that don't pair fail the workspace. */
struct syntax syntax_pair(struct workspace *work, struct tokens *tokens);

static inline unsigned code_at(const struct syntax *syntax, size_t at)
{
    return syntax->tokens[at].code;
}

/* After the token at `at`, or after the whole group that it opens. */
static inline size_t syntax_after(const struct syntax *syntax, size_t at)
{
    return (is_opener(code_at(syntax, at)) ? syntax->partners[at] : at) + 1;
}

/* After a word, and after its arguments if it has any. */
static inline size_t syntax_after_call(const struct syntax *syntax, size_t at)
{
    return code_at(syntax, at + 1) == '(' ? syntax_after(syntax, at + 1) : at + 1;
}

/* The next ',' or ';' outside brackets, or the bracket that closes the enclosing group. */
size_t syntax_item_end(const struct syntax *syntax, size_t at);
/* After the statement that starts at `at`. */
size_t syntax_statement_end(const struct syntax *syntax, size_t at);
/* Whether these tokens all lie in one region, and none is opaque. */
bool syntax_is_certain(const struct syntax *syntax, size_t start, size_t end);

#endif
