#include "layer/source/macros.h"

#include "layer/source/device_macros.h"
#include "text/text.h"

#include <stdlib.h>

struct macro {
    bool takes_arguments;
    bool variadic;
    size_t parameter_count;
    size_t length;
    struct token body[];
};

/* A call's arguments lie in `expander->arguments` from `first` on, each closed by a T_END. In
 * front of them is one token per parameter, which holds where its argument starts. */
struct macro_call {
    const struct macro *macro;
    struct token name;
    size_t first;
};

/* Adds each parameter's name to `results`. */
static bool read_parameters(struct expander *expander, struct lexer *lexer, struct macro *macro)
{
    struct token token = lexer_next(lexer, true);
    while (token.code != ')' && !macro->variadic && macro->parameter_count < MAX_PARAMETERS) {
        struct token name = token;
        if (token.code == T_ELLIPSIS)
            name.symbol = symbol_intern(expander->work, span_of("__VA_ARGS__"));
        else if (is_word(&token))
            token = lexer_next(lexer, true);
        else
            return false;
        tokens_add(expander->work, &expander->results, name);
        if (expander->work->failed)
            return false;
        name.symbol->macro_parameter = (uint16_t)++macro->parameter_count;
        macro->variadic = token.code == T_ELLIPSIS;
        if (macro->variadic || token.code == ',')
            token = lexer_next(lexer, true);
    }
    return token.code == ')';
}

static bool is_type_or_number(const struct token *token)
{
    return token->code == T_NUMBER || token->code == T_QUALIFIER || token->code == T_CONSTANT ||
           token->code == T_SIGN || token->code == T_BUILTIN_TYPE;
}

void macro_define(struct expander *expander, struct lexer *lexer, uint16_t region)
{
    struct workspace *work = expander->work;
    struct tokens *read = &expander->results;
    struct token name = lexer_next(lexer, true);
    struct macro head = {.takes_arguments = *lexer->at == '('};
    size_t start = read->count;
    lexer->at += head.takes_arguments;
    if (!is_word(&name) || (head.takes_arguments && !read_parameters(expander, lexer, &head))) {
        work->failed = true;
        return;
    }

    bool wild = head.takes_arguments;
    for (struct token token; (token = lexer_next(lexer, true)).code != T_END; head.length++) {
        wild |= !is_type_or_number(&token);
        if (is_word(&token) && token.symbol->macro_parameter) {
            token.parameter = token.symbol->macro_parameter - 1U;
            token.code = T_PARAMETER;
        }
        tokens_add(work, read, token);
    }
    size_t body_size = head.length * sizeof(struct token);
    struct macro *macro = work->failed ? NULL : work_allocate(work, sizeof head + body_size);
    if (!macro)
        return;
    *macro = head;
    if (body_size)
        memcpy(macro->body, &read->items[start + head.parameter_count], body_size);
    for (size_t i = 0; i < head.parameter_count; i++)
        read->items[start + i].symbol->macro_parameter = 0;
    read->count = start;

    macro_undefine(name.symbol, region);
    name.symbol->macro = macro;
    name.symbol->macro_wild |= wild;
}

void macro_undefine(struct symbol *name, uint16_t region)
{
    name->macro = NULL;
    name->macro_set = true;
    name->macro_region = region;
}

void macro_obscure(struct workspace *work, struct symbol *name)
{
    uint16_t nowhere = region_open(work);
    region_close(work, nowhere);
    macro_undefine(name, nowhere);
    name->macro_wild = true;
}

enum truth macro_is_defined(const struct workspace *work, const struct symbol *name,
                            uint16_t region)
{
    if (name->macro_set && !region_contains(work, name->macro_region, region))
        return TRUTH_UNKNOWN;
    if (name->macro_set)
        return name->macro ? TRUTH_YES : TRUTH_NO;
    enum predefined predefined = device_macro((struct span){name->name, name->length});
    return predefined == PREDEFINED_MAYBE    ? TRUTH_UNKNOWN
           : predefined == PREDEFINED_ALWAYS ? TRUTH_YES
                                             : TRUTH_NO;
}

static inline struct token next_unexpanded(struct expander *expander)
{
    struct tokens *pending = &expander->pending;
    while (pending->count && work_spend(expander->work, 1)) {
        struct token token = pending->items[--pending->count];
        if (token.code == T_MACRO_END) {
            token.symbol->expanding = false;
            continue;
        }
        if (is_word(&token) && token.symbol->expanding)
            token.flags |= TOKEN_PAINTED;
        return token;
    }
    return expander->work->failed ? (struct token){0} : expander->read_source(expander->context);
}

/* Makes the tokens of `from` between `start` and `end` the next to be read, and then `last`. */
static void push_back(struct expander *expander, const struct tokens *from, size_t start,
                      size_t end, struct token last)
{
    tokens_add(expander->work, &expander->pending, last);
    while (end > start)
        tokens_add(expander->work, &expander->pending, from->items[--end]);
}

static bool collect_arguments(struct expander *expander, const struct macro_call *call)
{
    struct workspace *work = expander->work;
    struct tokens *arguments = &expander->arguments;
    size_t expected = call->macro->parameter_count ? call->macro->parameter_count : 1;
    for (size_t i = 0; i < expected; i++)
        tokens_add(work, arguments, (struct token){0});

    bool closed = false;
    for (size_t i = 0; i < expected && work_spend(work, 1); i++) {
        bool takes_rest = call->macro->variadic && i + 1 == expected;
        work->failed |= closed && !takes_rest;
        arguments->items[call->first + i].parameter = arguments->count;
        for (size_t depth = 0; !closed && !work->failed;) {
            struct token token = next_unexpanded(expander);
            /* Arguments that depend on the device can't be told apart. */
            work->failed |= token.code == T_END ||
                            (token.code == ',' && !depth && token.region != call->name.region);
            closed = token.code == ')' && !depth;
            if (closed || (token.code == ',' && !depth && !takes_rest))
                break;
            depth += (size_t)(token.code == '(') - (size_t)(token.code == ')');
            tokens_add(work, arguments, token);
        }
        tokens_add(work, arguments, (struct token){0});
    }
    work->failed |= !closed;
    return !work->failed;
}

static size_t argument_end(const struct expander *expander, size_t start)
{
    while (expander->arguments.items[start].code != T_END)
        start++;
    return start;
}

/* The token that `text` spells, in the place of `token`. */
static struct token respell(struct workspace *work, struct token token, struct text *text)
{
    const char *copy = NULL;
    if (!text->failed && work_spend(work, text->length))
        copy = work_copy(work, span_of(text_string(text)));
    text_free(text);
    struct lexer lexer = {.work = work, .at = copy ? copy : ""};
    struct token spelled = lexer_next(&lexer, true);
    work->failed |= spelled.code == T_END || *lexer.at;
    spelled.line = token.line;
    spelled.region = token.region;
    spelled.flags = token.flags & (TOKEN_SPACED | TOKEN_OPAQUE | TOKEN_WILD);
    return spelled;
}

static struct token stringify(struct expander *expander, struct token hash, size_t start)
{
    char buffer[64];
    struct text text = TEXT_IN(buffer);
    text_add_char(&text, '"');
    for (size_t i = start; expander->arguments.items[i].code != T_END; i++) {
        const struct token *token = &expander->arguments.items[i];
        struct span spelling = token_text(token);
        if (!work_spend(expander->work, spelling.length))
            break;
        hash.flags |= token->flags & TOKEN_OPAQUE;
        if (i > start && token->flags & TOKEN_SPACED)
            text_add_char(&text, ' ');
        for (size_t j = 0; j < spelling.length; j++) {
            if (spelling.start[j] == '"' || spelling.start[j] == '\\')
                text_add_char(&text, '\\');
            text_add_char(&text, spelling.start[j]);
        }
    }
    text_add_char(&text, '"');
    return respell(expander->work, hash, &text);
}

/* Joins the result at `right` to the one before it. */
static void paste(struct expander *expander, size_t right)
{
    struct tokens *results = &expander->results;
    struct token *pair = &results->items[right - 1];
    char buffer[64];
    struct text text = TEXT_IN(buffer);
    for (size_t i = 0; i < 2; i++) {
        struct span spelling = token_text(&pair[i]);
        text_add_bytes(&text, spelling.start, spelling.length);
    }
    /* An opaque macro was to be replaced before it got here, so the new name is a guess. */
    if ((pair[0].flags | pair[1].flags) & TOKEN_OPAQUE)
        pair[0].flags |= TOKEN_OPAQUE | TOKEN_WILD;
    pair[0] = respell(expander->work, pair[0], &text);
    memmove(&pair[1], &pair[2], (--results->count - right) * sizeof *pair);
}

/* NOLINTBEGIN(misc-no-recursion): MAX_MACRO_DEPTH bounds it. */
static void add_argument(struct expander *expander, size_t start, bool expanded)
{
    struct workspace *work = expander->work;
    size_t end = argument_end(expander, start);
    if (!expanded) {
        for (size_t i = start; i < end && work_spend(work, 1); i++)
            tokens_add(work, &expander->results, expander->arguments.items[i]);
        return;
    }
    work->failed |= ++expander->depth > MAX_MACRO_DEPTH;
    push_back(expander, &expander->arguments, start, end, (struct token){0});
    for (struct token token; (token = expander_next(expander)).code != T_END;)
        tokens_add(work, &expander->results, token);
    expander->depth--;
}

/* Adds what the body's token at `index` stands for. Returns the index after it. */
static size_t add_operand(struct expander *expander, const struct macro_call *call, size_t index)
{
    const struct macro *macro = call->macro;
    struct token token = macro->body[index];
    unsigned next = index + 1 < macro->length ? macro->body[index + 1].code : T_END;
    token.line = call->name.line;
    token.region = call->name.region;
    if (token.code == T_PARAMETER) {
        bool pasted = next == T_PASTE || (index && macro->body[index - 1].code == T_PASTE);
        size_t start = expander->results.count;
        add_argument(expander, expander->arguments.items[call->first + token.parameter].parameter,
                     !pasted);
        if (start < expander->results.count) {
            uint8_t *flags = &expander->results.items[start].flags;
            *flags = (uint8_t)((*flags & ~TOKEN_SPACED) | (token.flags & TOKEN_SPACED));
        }
        return index + 1;
    }
    if (token.code == '#' && next == T_PARAMETER) {
        size_t slot = call->first + macro->body[++index].parameter;
        token = stringify(expander, token, expander->arguments.items[slot].parameter);
    }
    tokens_add(expander->work, &expander->results, token);
    return index + 1;
}

static void replace(struct expander *expander, const struct macro_call *call)
{
    const struct macro *macro = call->macro;
    struct tokens *results = &expander->results;
    size_t start = results->count, left = start;
    for (size_t i = 0; i < macro->length && work_spend(expander->work, 1);) {
        bool pasted = macro->body[i].code == T_PASTE && i && i + 1 < macro->length;
        /* In ", ## __VA_ARGS__" nothing is joined, and the comma goes if nothing follows. */
        bool optional_comma = pasted && macro->variadic && macro->body[i - 1].code == ',';
        size_t right = results->count;
        left = pasted ? left : right;
        i = add_operand(expander, call, i + pasted);
        if (!pasted || left >= right || expander->work->failed)
            continue;
        if (optional_comma)
            results->count -= results->count == right;
        else if (right < results->count)
            paste(expander, right);
    }
    if (start < results->count) {
        uint8_t *flags = &results->items[start].flags;
        *flags = (uint8_t)((*flags & ~TOKEN_SPACED) | (call->name.flags & TOKEN_SPACED));
    }
    call->name.symbol->expanding = true;
    push_back(expander, results, start, results->count,
              (struct token){.symbol = call->name.symbol, .code = T_MACRO_END});
    results->count = start;
}

/* False if the name is not followed by the arguments that it needs. */
static bool expand(struct expander *expander, struct token name)
{
    struct macro_call call = {name.symbol->macro, name, expander->arguments.count};
    if (call.macro->takes_arguments) {
        struct token next = next_unexpanded(expander);
        if (next.code != '(') {
            tokens_add(expander->work, &expander->pending, next);
            return false;
        }
        if (!collect_arguments(expander, &call))
            return true;
    }
    replace(expander, &call);
    expander->arguments.count = call.first;
    return true;
}

static struct token answer_defined(struct expander *expander, struct token defined)
{
    struct token name = next_unexpanded(expander);
    bool bracketed = name.code == '(';
    if (bracketed)
        name = next_unexpanded(expander);
    if (!is_word(&name) || (bracketed && next_unexpanded(expander).code != ')')) {
        expander->work->failed = true;
        return (struct token){0};
    }
    enum truth truth = macro_is_defined(expander->work, name.symbol, name.region);
    defined.code = T_NUMBER;
    defined.text = truth == TRUTH_YES ? "1" : "0";
    defined.flags = truth == TRUTH_UNKNOWN ? TOKEN_OPAQUE : 0;
    return defined;
}

struct token expander_next(struct expander *expander)
{
    for (;;) {
        struct token token = next_unexpanded(expander);
        if (!is_word(&token) || token.flags & (TOKEN_PAINTED | TOKEN_OPAQUE))
            return token;
        const struct symbol *name = token.symbol;
        if (!name->macro_set)
            return expander->in_condition && is_named(&token, "defined")
                       ? answer_defined(expander, token)
                       : token;
        if (!region_contains(expander->work, name->macro_region, token.region)) {
            token.flags |= TOKEN_OPAQUE | (name->macro_wild ? TOKEN_WILD : 0);
            return token;
        }
        if (!name->macro || !expand(expander, token))
            return token;
    }
}
/* NOLINTEND(misc-no-recursion) */

void expander_read_line(struct expander *expander, struct lexer *lexer, uint16_t region,
                        bool is_condition, struct tokens *line)
{
    line->count = 0;
    for (struct token token; (token = lexer_next(lexer, true)).code != T_END;) {
        token.region = region;
        tokens_add(expander->work, line, token);
    }
    push_back(expander, line, 0, line->count, (struct token){0});
    line->count = 0;
    expander->in_condition = is_condition;
    for (struct token token; (token = expander_next(expander)).code != T_END;)
        tokens_add(expander->work, line, token);
    expander->in_condition = false;
}

void expander_free(struct expander *expander)
{
    free(expander->pending.items);
    free(expander->arguments.items);
    free(expander->results.items);
}
