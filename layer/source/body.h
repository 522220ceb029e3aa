/* Where the walk through a function stands: its variables and its open brackets. */
#ifndef CLDIAG_BODY_H
#define CLDIAG_BODY_H

#include "layer/source/branches.h"
#include "layer/source/flow.h"
#include "layer/source/functions.h"

struct variable {
    struct symbol *name;
    struct type type;
    uint32_t node;     /* Of a pointer or an image. */
    uint32_t shadowed; /* What `name->variable` was before. */
    size_t scope_end;
    bool is_typedef;
    unsigned basis; /* Of all that it has been given so far. */
};

/* A bracket that is open at the token being read. */
struct group {
    size_t open;
    size_t argument;    /* How many commas came before. */
    bool uneven;        /* Some of them depend on the device. */
    bool declaring;     /* A comma here starts another declarator. */
    size_t initializer; /* The '=' of the last declarator, and the node that it sets. */
    uint32_t initialized;
    struct specifiers specifiers;
};

struct body {
    struct syntax *syntax;
    struct flow *flow;
    struct function *function;
    struct function *unread;
    struct variable *variables;
    size_t variable_count;
    size_t variable_capacity;
    struct group groups[MAX_BRACKET_DEPTH];
    size_t depth;
    size_t doubtful_until;
    struct conditions conditions;
    bool obscure; /* The function holds text that could do anything. */
};

/* Whether the token is compiled, and can be reached, wherever its function is. */
static inline bool body_is_certain(const struct body *body, size_t at)
{
    return at >= body->doubtful_until && body->syntax->tokens[at].region == body->function->region;
}

static inline const struct variable *body_variable_named(const struct body *body,
                                                         const struct symbol *name)
{
    return name->variable && body->variables ? &body->variables[name->variable - 1] : NULL;
}

static inline const struct variable *body_variable(const struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    return is_word(token) ? body_variable_named(body, token->symbol) : NULL;
}

/* Whether the token is a keyword or a name that only a type can start with. */
static inline bool body_starts_type(const struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    const struct variable *variable = body_variable(body, at);
    if (variable)
        return variable->is_typedef;
    return token->code > T_ATTRIBUTE || (token->code == T_NAME && token->symbol->type);
}

/* Whether the value is a null pointer, which points into no buffer. */
static inline bool body_assigns_null(const struct body *body, size_t equals)
{
    const struct token *value = &body->syntax->tokens[equals + 1];
    bool is_zero = value->code == T_NUMBER && value->text[0] == '0';
    return (is_zero || is_named(value, "NULL")) && (value[1].code == ';' || value[1].code == ',');
}

/* The one definition that a call by this token reaches, or NULL. */
static inline struct function *body_callee(const struct body *body, const struct token *name)
{
    struct function *callee = name->symbol->function;
    bool sure = callee && !callee->ambiguous && !(name->flags & TOKEN_OPAQUE) &&
                region_contains(body->syntax->work, callee->region, name->region);
    return sure ? callee : NULL;
}

#endif
