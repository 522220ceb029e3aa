#include "layer/source/body_walk.h"

#include "layer/source/conditions.h"
#include "layer/source/constant.h"
#include "layer/source/lexer.h"
#include "layer/source/number_use.h"
#include "layer/source/pointer_use.h"

#include <stdlib.h>

/* In tokens. It keeps a long chain of `&&` from being read again at every link. */
enum { LONGEST_CONSTANT = 8 };

enum {
    FACTS_OF_UNKNOWN_CODE =
        FACT_REINTERPRETED | FACT_ASKS_ANY_SIZE | FACT_MAY_MEAN_NAN | FACT_MAY_FOLLOW_POINTERS
};

static bool is_followed(struct type type)
{
    return !type.rank && (type.kind == TYPE_POINTER || type.kind == TYPE_IMAGE);
}

/* Gives the function its nodes and puts it in line to be read. */
static void reach(struct body *body, struct function *function)
{
    if (function->node)
        return;
    function->node = flow_add_node(body->flow);
    if (!function->node)
        return;
    for (size_t i = 0; i < function->parameter_count; i++) {
        uint32_t node = is_followed(function->parameters[i].type) ? flow_add_node(body->flow) : 0;
        function->parameters[i].node = body->flow->nodes[node].origin = node;
    }
    function->next_unread = body->unread;
    body->unread = function;
}

static void bind(struct body *body, struct variable variable)
{
    struct variable *variables =
        work_extend(body->syntax->work, body->variables, body->variable_count,
                    &body->variable_capacity, sizeof variable);
    if (!variables)
        return;
    body->variables = variables;
    variable.shadowed = variable.name->variable;
    variables[body->variable_count++] = variable;
    variable.name->variable = (uint32_t)body->variable_count;
}

static void leave_scopes(struct body *body, size_t at)
{
    while (body->variable_count && body->variables[body->variable_count - 1].scope_end <= at) {
        const struct variable *variable = &body->variables[--body->variable_count];
        variable->name->variable = variable->shadowed;
    }
}

static void doubt_until(struct body *body, size_t end)
{
    if (end > body->doubtful_until)
        body->doubtful_until = end;
}

static bool starts_declaration(const struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    unsigned before = token[-1].code;
    bool starts_statement = before == ';' || before == '{' || before == '}' ||
                            (before == '(' && token[-2].code == T_FOR);
    if (!starts_statement || !is_word(token))
        return false;
    if (token->code == T_ATTRIBUTE)
        return body_starts_type(body, syntax_after_call(body->syntax, at));
    if (body_starts_type(body, at))
        return true;
    /* A type that we don't know shows by what follows it. */
    if (token->code != T_NAME || body_variable(body, at))
        return false;
    return token[1].code == T_NAME || token[1].code > T_ATTRIBUTE ||
           (token[1].code == '*' && token[2].code == T_NAME &&
            (token[3].code == '=' || token[3].code == ';'));
}

static void note_wild_tokens(struct body *body, size_t start, size_t end)
{
    for (size_t at = start; at < end; at++)
        body->obscure |= (body->syntax->tokens[at].flags & TOKEN_WILD) != 0;
}

/* Returns the token after the declarator. */
static size_t declare(struct body *body, size_t start)
{
    struct syntax *syntax = body->syntax;
    struct group *group = &body->groups[body->depth - 1];
    size_t at = start;
    struct declarator declarator = read_declarator(syntax, &at, &group->specifiers);
    note_wild_tokens(body, start, at);
    if (!declarator.name || declarator.is_function)
        return at;

    /* If this may be no declaration at all, later uses may belong to the outer variable. */
    const struct variable *outer = body_variable_named(body, declarator.name);
    if (outer && (!body_is_certain(body, start) || !group->specifiers.type.size))
        flow_note(body->flow, outer->node, FACT_MAY_STORE, false);

    struct variable variable = {declarator.name, declarator.type,
                                .scope_end = syntax->partners[group->open],
                                .is_typedef = group->specifiers.is_typedef};
    if (code_at(syntax, group->open - 1) == T_FOR)
        variable.scope_end = syntax_statement_end(syntax, group->open - 1);
    if (is_followed(variable.type) && !variable.is_typedef)
        variable.node = flow_add_node(body->flow);
    if (code_at(syntax, at) == '=') {
        variable.basis = expression_basis(body, at + 1);
        group->initializer = at;
        group->initialized = variable.node;
        body->flow->nodes[variable.node].unexplained += !body_assigns_null(body, at);
    }
    bind(body, variable);
    return at;
}

static size_t start_declaration(struct body *body, size_t start)
{
    struct group *group = &body->groups[body->depth - 1];
    const struct variable *local_type = body_variable(body, start);
    size_t at = start;
    group->specifiers = read_specifiers(body->syntax, &at);
    if (local_type)
        group->specifiers.type = local_type->type;
    group->declaring = true;
    note_wild_tokens(body, start, at);
    return at > start ? declare(body, at) : at + 1;
}

/* A branch that a constant rules out is no evidence. A label could still lead into it. */
static void read_condition(struct body *body, size_t keyword)
{
    struct syntax *syntax = body->syntax;
    size_t open = keyword + 1, close = syntax->partners[open];
    struct constant value =
        constant_of_expression(syntax->work, &syntax->tokens[open + 1], close - open - 1);
    bool depends_on_device = !syntax_is_certain(syntax, open, close + 1);
    if (!value.known && !depends_on_device)
        return;
    size_t end = syntax_statement_end(syntax, close + 1);
    if (depends_on_device || !value.value || code_at(syntax, keyword) == T_SWITCH)
        doubt_until(body, end);
    if ((depends_on_device || value.value) && code_at(syntax, end) == T_ELSE &&
        code_at(syntax, keyword) == T_IF)
        syntax->tokens[end].flags |= TOKEN_DEAD;
}

/* The same for what follows a constant and `?`, `&&` or `||`. */
static void read_short_circuit(struct body *body, size_t operator_at)
{
    struct syntax *syntax = body->syntax;
    unsigned code = code_at(syntax, operator_at);
    size_t start = operator_at;
    for (unsigned length = 0; length < LONGEST_CONSTANT; length++) {
        unsigned previous = code_at(syntax, start - 1);
        if (is_opener(previous) || previous == ';' || previous == ',' || previous == '=' ||
            previous == T_ADVANCE || previous == T_UPDATE || previous == T_JUMP || previous == '}')
            break;
        start = is_closer(previous) ? syntax->partners[start - 1] : start - 1;
    }
    if (operator_at - start > LONGEST_CONSTANT)
        return;
    struct constant value =
        constant_of_expression(syntax->work, &syntax->tokens[start], operator_at - start);
    if (value.known && (code == '?' || (value.value != 0) == (code == T_OR)) &&
        operator_at >= body->doubtful_until)
        doubt_until(body, syntax_item_end(syntax, operator_at));
}

static void read_work_item_call(struct body *body, size_t at)
{
    struct syntax *syntax = body->syntax;
    const struct token *name = &syntax->tokens[at];
    struct constant dimension =
        constant_of_expression(syntax->work, name + 2, syntax->partners[at + 1] - at - 2);
    bool is_known = dimension.known && dimension.value >= 0 && dimension.value < 3;
    unsigned which = is_known ? 1U << dimension.value : 7, facts = which * FACT_MAY_DIFFER;
    if (is_named(name, "get_global_id") && is_known)
        facts |= which * FACT_GLOBAL_ID;
    else if (is_named(name, "get_global_size") || is_named(name, "get_num_groups") ||
             is_named(name, "get_work_dim"))
        facts |= which * FACT_ASKS_SIZE;
    flow_note(body->flow, body->function->node, facts, body_is_certain(body, at));
}

/* These give each work-item a result of its own, whatever its ids. */
static bool tells_items_apart(struct span function)
{
    return span_starts(function, "atom") || span_find(function, "group_") ||
           span_ends(function, "_pipe");
}

static void read_call(struct body *body, size_t at)
{
    const struct token *name = &body->syntax->tokens[at];
    struct function *callee = body_callee(body, name);
    if (callee) {
        reach(body, callee);
        flow_link(body->flow, callee->node, body->function->node, body_is_certain(body, at));
    } else if (name->symbol->function || name->symbol->has_prototype) {
        flow_note(body->flow, body->function->node, FACTS_OF_UNKNOWN_CODE, false);
    } else if (span_starts(token_text(name), "get_") &&
               !span_starts(token_text(name), "get_image_")) {
        read_work_item_call(body, at);
    } else if (span_starts(token_text(name), "vstore")) {
        /* A short range may then fill the whole output. */
        flow_note(body->flow, body->function->node, FACT_ASKS_SIZE, false);
    } else if (tells_items_apart(token_text(name))) {
        flow_note(body->flow, body->function->node, FACT_MAY_DIFFER_ANYHOW, false);
    }
}

/* After the operand of sizeof, which is never evaluated. */
static size_t after_unevaluated(const struct syntax *syntax, size_t at)
{
    while (code_at(syntax, at) == '*' || code_at(syntax, at) == '&')
        at++;
    if (code_at(syntax, at) != '(' && code_at(syntax, at) != T_NAME)
        return at;
    for (at = syntax_after(syntax, at);;) {
        unsigned code = code_at(syntax, at);
        if (code == '[')
            at = syntax_after(syntax, at);
        else if ((code == '.' || code == T_ARROW) && code_at(syntax, at + 1) == T_NAME)
            at += 2;
        else
            return at;
    }
}

static bool is_zero(const struct token *token)
{
    return token->code == T_NUMBER && token->text[0] == '0' &&
           (span_is(token_text(token), "0.0f") || span_is(token_text(token), "0.f") ||
            span_is(token_text(token), "0.0") || span_is(token_text(token), "0."));
}

static bool may_mean_nan(const struct token *token)
{
    if (token->code == '/')
        return is_zero(token - 1) && is_zero(token + 1);
    return token->code == T_UNION || is_named(token, "NAN") || is_named(token, "nan") ||
           (token->code == T_NAME && (span_starts(token_text(token), "__builtin_nan") ||
                                      span_starts(token_text(token), "as_float") ||
                                      span_starts(token_text(token), "as_double")));
}

/* At a ')'. Casts of the pointers that are followed are read with their other uses. */
static void read_pointer_cast(struct body *body, size_t close)
{
    struct syntax *syntax = body->syntax;
    size_t at = syntax->partners[close] + 1, operand = close + 1;
    if (!body_starts_type(body, at) || !work_spend(syntax->work, close - at))
        return;
    struct specifiers specifiers = read_specifiers(syntax, &at);
    struct type type = read_declarator(syntax, &at, &specifiers).type;
    while (code_at(syntax, operand) == '(')
        operand++;
    bool is_address = code_at(syntax, operand) == '&';
    const struct variable *variable = body_variable(body, operand + is_address);
    unsigned next = variable ? code_at(syntax, operand + is_address + 1) : 0;
    bool is_element = !is_address && (next == '[' || next == T_ARROW);
    if (type.kind != TYPE_POINTER || (variable && variable->node && !is_element))
        return;
    bool is_own_memory = is_address || (variable && variable->type.rank && !is_element);
    flow_note(body->flow, body->function->node,
              (type.real_size ? FACT_MAY_MEAN_NAN : 0) |
                  (is_own_memory ? 0 : FACT_MAY_FOLLOW_POINTERS),
              false);
}

static bool may_hold_pointer(const struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    const struct variable *variable = body_variable(body, at);
    if (token[-1].code == '.' || token[-1].code == T_ARROW)
        return token->symbol->is_member && token->symbol->indirect_member;
    return variable && variable->type.kind == TYPE_POINTER && !variable->type.plain_target;
}

/* As n is in `i < n`, `i >= n`, `n > 0` and `while (n--)`, or the length of a group's copy. */
static bool is_used_as_count(const struct body *body, size_t at)
{
    const struct group *group = &body->groups[body->depth - 1];
    const struct token *token = &body->syntax->tokens[at],
                       *owner = &body->syntax->tokens[group->open - 1];
    return token[-1].code == '<' || token[-1].code == T_AT_LEAST || token[1].code == '>' ||
           token[1].code == T_AT_MOST || owner->code == T_WHILE ||
           (owner->code == T_NAME && group->argument == 2 &&
            span_starts(token_text(owner), "async_work_group_"));
}

/* The parameters are the first variables. */
static void note_count(struct body *body, size_t at, const struct variable *variable)
{
    size_t index = (size_t)(variable - body->variables);
    if (index < body->function->parameter_count && variable->type.kind == TYPE_NUMBER &&
        !variable->type.real_size && is_used_as_count(body, at))
        body->function->parameters[index].is_count = true;
}

static size_t read_word(struct body *body, size_t at)
{
    struct syntax *syntax = body->syntax;
    const struct token *token = &syntax->tokens[at];
    if (token->flags & TOKEN_WILD || token->code == T_ASM) {
        body->obscure = true;
        doubt_until(body, syntax_after_call(syntax, at));
    }
    if (starts_declaration(body, at))
        return start_declaration(body, at);
    if (token->code == T_SIZEOF || token->code == T_TYPEOF)
        return after_unevaluated(syntax, at + 1);

    const struct variable *variable = body_variable(body, at);
    if (may_hold_pointer(body, at))
        flow_note(body->flow, body->function->node, FACT_MAY_FOLLOW_POINTERS, false);
    if (token[-1].code == '.' || token[-1].code == T_ARROW)
        return at + 1;
    if (variable)
        note_count(body, at, variable);
    conditions_read_word(body, at);
    if (variable && variable->node)
        note_pointer_use(body, at, variable);
    else if ((token->code == T_IF || token->code == T_WHILE || token->code == T_SWITCH) &&
             token[1].code == '(')
        read_condition(body, at);
    else if (token->flags & TOKEN_DEAD)
        doubt_until(body, syntax_statement_end(syntax, at + 1));
    else if (token->code == T_NAME && token[1].code == '(' && !variable)
        read_call(body, at);
    return at + 1;
}

static size_t read_punctuator(struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    struct group *group = &body->groups[body->depth - 1];
    body->obscure |= token->code == T_GAP || token->flags & TOKEN_WILD;
    if (is_opener(token->code)) {
        body->groups[body->depth++] = (struct group){.open = at};
    } else if (is_closer(token->code)) {
        unsigned owner = code_at(body->syntax, group->open - 1);
        body->depth--;
        if (token->code == ')' && (owner == T_IF || owner == T_SWITCH))
            conditions_read_head(body, at);
        else if (token->code == ')' && owner != T_NAME && owner != T_FOR)
            read_pointer_cast(body, at);
    } else if (token->code == '?' || token->code == T_AND || token->code == T_OR) {
        read_short_circuit(body, at);
        conditions_read_operator(body, at);
    } else if (token->code == ';') {
        group->declaring = false;
    } else if (token->code == ',') {
        group->argument++;
        group->uneven |= token->region != body->syntax->tokens[group->open].region;
        if (group->declaring)
            return declare(body, at + 1);
    }
    return at + 1;
}

static void read_body(struct body *body, struct function *function)
{
    struct syntax *syntax = body->syntax;
    size_t close = syntax->partners[function->body];
    body->function = function;
    body->groups[0] = (struct group){.open = function->body};
    body->depth = 1;
    body->doubtful_until = 0;
    body->conditions.depth = body->conditions.skipped_until = 0;
    body->obscure = false;
    for (size_t i = 0; i < function->parameter_count; i++) {
        const struct parameter *parameter = &function->parameters[i];
        bind(body, (struct variable){parameter->name, parameter->type, parameter->node,
                                     .scope_end = close, .basis = BASIS_ARGUMENTS});
    }

    for (size_t at = function->body + 1; at < close && !syntax->work->failed;) {
        leave_scopes(body, at);
        conditions_advance(body, at);
        if (may_mean_nan(&syntax->tokens[at]))
            flow_note(body->flow, function->node, FACT_MAY_MEAN_NAN, false);
        note_number_use(body, at);
        at = is_word(&syntax->tokens[at]) ? read_word(body, at) : read_punctuator(body, at);
    }
    leave_scopes(body, SIZE_MAX);
    if (!body->obscure)
        return;
    flow_note(body->flow, function->node, FACTS_OF_UNKNOWN_CODE, false);
    for (size_t i = 0; i < function->parameter_count; i++)
        flow_note(body->flow, function->parameters[i].node, FACT_MAY_STORE, false);
}

void read_bodies(struct syntax *syntax, struct flow *flow, struct function *functions)
{
    struct body *body = work_allocate(syntax->work, sizeof *body);
    flow_add_node(flow);
    if (!body || syntax->work->failed)
        return;
    body->syntax = syntax;
    body->flow = flow;
    for (struct function *function = functions; function; function = function->next)
        if (function->is_kernel && !function->ambiguous)
            reach(body, function);
    while (body->unread && !syntax->work->failed) {
        struct function *function = body->unread;
        body->unread = function->next_unread;
        read_body(body, function);
    }
    free(body->variables);
    flow_solve(flow);
}
