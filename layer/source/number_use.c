#include "layer/source/number_use.h"

#include "layer/source/lexer.h"
#include "text/text.h"

/* In tokens. It bounds the search for what becomes of a value that is put into a variable. */
enum { LONGEST_LOOK = 96 };

static bool is_arithmetic(const struct token *token)
{
    if (token->code == T_UPDATE)
        return strchr("*/%", *token_text(token).start);
    return token->code == T_ADVANCE ||
           (token->code && token->code < T_NUMBER && strchr("+-*/%", token->code));
}

static bool is_comparison(unsigned code)
{
    return code == '<' || code == '>' || code == T_AT_MOST || code == T_AT_LEAST;
}

/* The name of the built-in function whose argument ends at `last`, or NULL. */
static const struct token *builtin_around(const struct syntax *syntax, size_t last)
{
    size_t at = last + 1;
    while (at < last + LONGEST_LOOK && code_at(syntax, at) && code_at(syntax, at) != ';' &&
           !is_closer(code_at(syntax, at)))
        at = syntax_after(syntax, at);
    const struct token *name =
        code_at(syntax, at) == ')' ? &syntax->tokens[syntax->partners[at] - 1] : NULL;
    return name && name->code == T_NAME && !name->symbol->function ? name : NULL;
}

static bool computes_with(struct span function, enum loaded_value value)
{
    static const char *const movers[] = {"vstore",    "select", "shuffle",
                                         "broadcast", "xchg",   "printf"};
    if (value == LOADED_INTEGER)
        return span_find(function, "add") || span_find(function, "mad") ||
               span_find(function, "mul") || span_starts(function, "convert_");
    for (size_t i = 0; i < COUNT_OF(movers); i++)
        if (span_find(function, movers[i]))
            return false;
    return true;
}

static bool is_computed_here(const struct syntax *syntax, size_t first, size_t last,
                             enum loaded_value value)
{
    const struct token *before = &syntax->tokens[first - 1], *after = &syntax->tokens[last + 1];
    if (is_arithmetic(before) || is_arithmetic(after) ||
        (before->code == '[' && after->code == ']'))
        return true;
    /* A conversion, as in (float)x. */
    if (before->code == ')' && before[-1].code == T_BUILTIN_TYPE && before[-2].code == '(')
        return true;
    if (is_comparison(before->code) || is_comparison(after->code))
        return value != LOADED_INTEGER;
    bool is_argument =
        (before->code == '(' || before->code == ',') && (after->code == ')' || after->code == ',');
    const struct token *builtin = is_argument ? builtin_around(syntax, last) : NULL;
    return builtin && computes_with(token_text(builtin), value);
}

unsigned facts_of_load(const struct body *body, size_t first, size_t last, enum loaded_value value)
{
    const struct syntax *syntax = body->syntax;
    const struct token *start = &syntax->tokens[first];
    if (is_computed_here(syntax, first, last, value))
        return FACT_COMPUTED;
    if (start[-1].code != '=' || start[-2].code != T_NAME || start[-3].code == '*')
        return FACT_COPIED;
    size_t end = syntax->partners[body->function->body];
    for (size_t at = last + 1; at < end && at < last + LONGEST_LOOK; at++) {
        if (code_at(syntax, at) != T_NAME || syntax->tokens[at].symbol != start[-2].symbol)
            continue;
        if (is_computed_here(syntax, at, code_at(syntax, at + 1) == '.' ? at + 2 : at, value))
            return FACT_COMPUTED;
    }
    return FACT_COPIED;
}

unsigned facts_of_store(const struct body *body, size_t mention, size_t equals, uint32_t node)
{
    const struct syntax *syntax = body->syntax;
    if (body->flow->nodes[node].facts & (FACT_COMPUTED | FACT_COPIED))
        return 0;
    for (size_t at = equals; at < equals + LONGEST_LOOK && code_at(syntax, at); at++) {
        if (code_at(syntax, at) == ';')
            break;
        if (code_at(syntax, at) == T_NAME &&
            syntax->tokens[at].symbol == syntax->tokens[mention].symbol)
            return 0;
    }
    return FACT_STORED_FIRST;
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
        function->parameters[index].is_computed =
            facts_of_load(body, at, at, LOADED_OTHER) == FACT_COMPUTED;
}
