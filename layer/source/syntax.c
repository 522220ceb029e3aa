#include "layer/source/syntax.h"

#include <stdlib.h>

enum { END_TOKENS = 4 };

static unsigned closer_of(unsigned opener)
{
    return opener == '(' ? ')' : opener == '[' ? ']' : '}';
}

struct syntax syntax_pair(struct workspace *work, struct tokens *tokens)
{
    struct syntax syntax = {.work = work, .count = tokens->count};
    for (size_t i = 0; i < END_TOKENS; i++)
        tokens_add(work, tokens, (struct token){0});
    syntax.tokens = tokens->items;
    syntax.partners = work->failed ? NULL : calloc(tokens->count, sizeof *syntax.partners);
    work->failed |= !syntax.partners;

    uint32_t open[MAX_BRACKET_DEPTH];
    size_t depth = 0;
    for (uint32_t i = 0; i < syntax.count && !work->failed; i++) {
        unsigned code = code_at(&syntax, i);
        if (is_opener(code) && depth < MAX_BRACKET_DEPTH) {
            open[depth++] = i;
        } else if (is_closer(code) && depth &&
                   code == closer_of(code_at(&syntax, open[depth - 1]))) {
            syntax.partners[i] = open[--depth];
            syntax.partners[open[depth]] = i;
        } else if (is_opener(code) || is_closer(code)) {
            work->failed = true;
        }
    }
    /* Text that breaks off inside a group ends before it. */
    if (depth && !work->failed) {
        syntax.count = open[0];
        memset(&syntax.tokens[syntax.count], 0, END_TOKENS * sizeof *syntax.tokens);
    }
    return syntax;
}

size_t syntax_item_end(const struct syntax *syntax, size_t at)
{
    for (unsigned code; (code = code_at(syntax, at)) != T_END; at = syntax_after(syntax, at))
        if (code == ',' || code == ';' || is_closer(code) || !work_spend(syntax->work, 1))
            break;
    return at;
}

static size_t after_simple_statement(const struct syntax *syntax, size_t at)
{
    if (code_at(syntax, at) == '{')
        return syntax_after(syntax, at);
    while (code_at(syntax, at = syntax_item_end(syntax, at)) == ',')
        at++;
    return at + (code_at(syntax, at) == ';');
}

size_t syntax_statement_end(const struct syntax *syntax, size_t at)
{
    /* A stack of the statements that go on after their body: 1 for `if`, 0 for `do`. */
    uint64_t waiting = 0;
    unsigned depth = 0;
    while (work_spend(syntax->work, 1)) {
        unsigned code = code_at(syntax, at);
        if (code == T_IF || code == T_DO) {
            waiting = waiting << 1 | (code == T_IF);
            syntax->work->failed |= ++depth > 64;
        }
        if (code == T_IF || code == T_FOR || code == T_WHILE || code == T_SWITCH ||
            code == T_ATTRIBUTE) {
            at = syntax_after_call(syntax, at);
            continue;
        }
        if (code == T_DO ||
            (syntax->tokens[at].flags & TOKEN_OPAQUE && is_word(&syntax->tokens[at + 1]))) {
            at++;
            continue;
        }
        at = after_simple_statement(syntax, at);
        bool has_else = false;
        for (; depth && !has_else; depth--, waiting >>= 1) {
            has_else = waiting & 1 && code_at(syntax, at) == T_ELSE;
            if (!(waiting & 1))
                at = after_simple_statement(syntax, at);
        }
        if (!has_else)
            break;
        at++;
    }
    return at;
}

bool syntax_is_certain(const struct syntax *syntax, size_t start, size_t end)
{
    if (!work_spend(syntax->work, (end - start) / 4))
        return false;
    for (size_t i = start; i < end; i++) {
        const struct token *token = &syntax->tokens[i];
        if (token->region != syntax->tokens[start].region || token->flags & TOKEN_OPAQUE ||
            token->code == T_GAP)
            return false;
    }
    return true;
}
