#include "layer/source/number_use.h"

#include "layer/source/lexer.h"

/* In tokens. It bounds the search for what becomes of a value that is put into a variable. */
enum { LONGEST_LOOK = 96 };

static bool is_assigned_whole(const struct syntax *syntax, size_t first, size_t last)
{
    unsigned after = code_at(syntax, last + 1);
    return code_at(syntax, first - 1) == '=' && (after == ';' || after == ',');
}

/* The right side of `out[i] = ...;`, or the data of a vstore. */
static bool is_stored_whole(const struct syntax *syntax, size_t first, size_t last)
{
    const struct token *start = &syntax->tokens[first];
    if (start[-1].code == '(' && start[-2].code == T_NAME && code_at(syntax, last + 1) == ',')
        return span_starts(token_text(start - 2), "vstore");
    return is_assigned_whole(syntax, first, last) &&
           (start[-2].code != T_NAME || start[-3].code == '*');
}

unsigned facts_of_load(const struct body *body, size_t first, size_t last)
{
    const struct syntax *syntax = body->syntax;
    if (is_stored_whole(syntax, first, last))
        return FACT_COPIED;
    if (!is_assigned_whole(syntax, first, last))
        return FACT_COMPUTED;
    const struct symbol *copy = syntax->tokens[first - 2].symbol;
    size_t end = syntax->partners[body->function->body];
    for (size_t at = last + 1; at < end && at < last + LONGEST_LOOK; at++)
        if (code_at(syntax, at) == T_NAME && syntax->tokens[at].symbol == copy &&
            code_at(syntax, at + 1) != '=' && !is_assigned_whole(syntax, at, at) &&
            !is_stored_whole(syntax, at, at))
            return FACT_COMPUTED;
    return FACT_COPIED;
}

unsigned facts_of_subscript(const struct syntax *syntax, size_t open)
{
    size_t end = code_at(syntax, open + 2) == '(' ? syntax_after(syntax, open + 2) : open + 2;
    bool is_plain = end == syntax->partners[open] && code_at(syntax, open + 1) == T_NAME &&
                    (end == open + 2 || is_named(&syntax->tokens[open + 1], "get_global_id"));
    return is_plain ? 0 : FACT_STRIDED;
}

/* as_float(x), or (float *)&x for anything but an element of a buffer. */
static bool reinterprets(const struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    if (token->code == '&') {
        const struct variable *variable = body_variable(body, at + 1);
        return token[-1].code == ')' && token[-2].code == '*' && !(variable && variable->node);
    }
    return (token->code == T_NAME &&
            (span_starts(token_text(token), "as_") || is_named(token, "__builtin_astype")));
}

void note_number_use(struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    struct function *function = body->function;
    if (reinterprets(body, at))
        flow_note(body->flow, function->node, FACT_REINTERPRETED, false);
    if (token->code == '^' || token->code == T_SHIFT_RIGHT || is_named(token, "popcount"))
        flow_note(body->flow, function->node, FACT_BIT_OPERATIONS, false);
    /* The parameters are the first variables. */
    const struct variable *variable = body_variable(body, at);
    size_t index = variable ? (size_t)(variable - body->variables) : SIZE_MAX;
    if (index < function->parameter_count && !variable->node &&
        !function->parameters[index].is_computed)
        function->parameters[index].is_computed = facts_of_load(body, at, at) == FACT_COMPUTED;
}
