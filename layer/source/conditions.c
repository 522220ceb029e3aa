#include "layer/source/conditions.h"

#include "layer/source/lexer.h"

/* In tokens. A longer expression counts as data, so that none is read again and again. */
enum { LONGEST_EXPRESSION = 96 };

static unsigned word_basis(const struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    if (token->code != T_NAME || token[-1].code == '.')
        return 0;
    const struct variable *variable = body_variable(body, at);
    if (variable)
        return variable->node || variable->type.rank ? BASIS_DATA : variable->basis;
    if (token[1].code != '(')
        return 0;
    struct span name = token_text(token);
    if (span_starts(name, "get_") && span_ends(name, "_id"))
        return BASIS_POSITION;
    /* A helper without parameters can only be asking where it is. */
    return token->symbol->function && token[2].code == ')' ? BASIS_POSITION : BASIS_ARGUMENTS;
}

/* `i < n` is a matter of position, and `i < n && learn` is not. */
static unsigned basis_between(const struct body *body, size_t start, size_t end)
{
    unsigned whole = 0, term = 0;
    if (end - start > LONGEST_EXPRESSION)
        return BASIS_DATA;
    for (size_t at = start; at <= end; at++) {
        unsigned code = code_at(body->syntax, at);
        if (at == end || code == T_AND || code == T_OR) {
            whole |= term & BASIS_POSITION ? term & ~(unsigned)BASIS_ARGUMENTS : term;
            term = 0;
        } else {
            term |= code == '[' ? BASIS_DATA : word_basis(body, at);
        }
    }
    return whole & BASIS_ARGUMENTS ? whole & ~(unsigned)BASIS_POSITION : whole;
}

unsigned expression_basis(const struct body *body, size_t start)
{
    size_t end = start;
    for (unsigned code; end - start <= LONGEST_EXPRESSION && (code = code_at(body->syntax, end)) &&
                        code != ',' && code != ';' && !is_closer(code);)
        end = syntax_after(body->syntax, end);
    return basis_between(body, start, end);
}

/* Inside the last branch that there is room for, nothing is sure and nothing more is kept. */
static bool makes_branch(const struct body *body, size_t start, size_t end)
{
    return body->conditions.depth < MAX_BRANCHES &&
           basis_between(body, start, end) & (BASIS_ARGUMENTS | BASIS_DATA);
}

void conditions_advance(struct body *body, size_t at)
{
    struct conditions *conditions = &body->conditions;
    while (conditions->depth && conditions->branches[conditions->depth - 1].end <= at) {
        struct branch *branch = &conditions->branches[conditions->depth - 1];
        if (branch->else_end) {
            branch->end = branch->else_end;
            branch->else_end = 0;
            branch->is_else = true;
        } else {
            conditions->depth--;
        }
    }
}

void conditions_read_head(struct body *body, size_t close)
{
    const struct syntax *syntax = body->syntax;
    size_t open = syntax->partners[close];
    if (!makes_branch(body, open + 1, close))
        return;
    struct branch branch = {.end = syntax_statement_end(syntax, close + 1)};
    if (code_at(syntax, open - 1) == T_IF && code_at(syntax, branch.end) == T_ELSE)
        branch.else_end = syntax_statement_end(syntax, branch.end + 1);
    body->conditions.branches[body->conditions.depth++] = branch;
}

static bool precedes_operand(unsigned code)
{
    return is_opener(code) || code == ';' || code == ',' || code == '=' || code == '}' ||
           code == '?' || code == ':' || code == T_ADVANCE || code == T_UPDATE || code == T_JUMP ||
           code == T_AND || code == T_OR;
}

void conditions_read_operator(struct body *body, size_t at)
{
    const struct syntax *syntax = body->syntax;
    size_t start = at;
    while (at - start <= LONGEST_EXPRESSION && !precedes_operand(code_at(syntax, start - 1)))
        start = is_closer(code_at(syntax, start - 1)) ? syntax->partners[start - 1] : start - 1;
    if (makes_branch(body, start, at))
        body->conditions.branches[body->conditions.depth++] =
            (struct branch){.end = syntax_item_end(syntax, at)};
}

/* The end of the innermost loop's or switch's braces, or else of the function. */
static size_t end_of_loop(const struct body *body, bool counts_switch)
{
    const struct syntax *syntax = body->syntax;
    for (size_t depth = body->depth - 1; depth; depth--) {
        size_t open = body->groups[depth].open;
        unsigned owner = code_at(syntax, open - 1);
        if (owner == ')')
            owner = code_at(syntax, syntax->partners[open - 1] - 1);
        if (owner == T_FOR || owner == T_WHILE || owner == T_DO ||
            (owner == T_SWITCH && counts_switch))
            return syntax->partners[open];
    }
    return SIZE_MAX;
}

static void read_jump(struct body *body, const struct token *token)
{
    size_t target = 0;
    if (token->code == T_JUMP && !is_named(token, "case"))
        target = SIZE_MAX;
    else if (is_named(token, "break") || is_named(token, "continue"))
        target = end_of_loop(body, is_named(token, "break"));
    if (target > body->conditions.skipped_until)
        body->conditions.skipped_until = target;
}

void conditions_read_word(struct body *body, size_t at)
{
    const struct token *token = &body->syntax->tokens[at];
    unsigned next = token[1].code;
    if (body->conditions.depth)
        read_jump(body, token);
    if (!body_variable(body, at) || (next != '=' && next != T_ADVANCE && next != T_UPDATE))
        return;
    /* What a branch assigns tells which way it went. */
    body->variables[token->symbol->variable - 1].basis |=
        body->conditions.depth ? BASIS_DATA : expression_basis(body, at + 2);
}

bool conditions_are_met(const struct body *body, size_t at)
{
    return !body->conditions.depth && at >= body->conditions.skipped_until;
}

unsigned conditions_sure_facts(struct body *body, size_t at, uint32_t node, unsigned facts)
{
    struct conditions *conditions = &body->conditions;
    if (at < conditions->skipped_until || conditions->depth == MAX_BRANCHES)
        return 0;
    for (size_t depth = conditions->depth; depth && facts; depth--) {
        struct branch *branch = &conditions->branches[depth - 1];
        size_t i = 0;
        while (i < branch->note_count && branch->notes[i].node != node)
            i++;
        if (branch->is_else) {
            facts &= i < branch->note_count ? branch->notes[i].facts : 0;
            continue;
        }
        if (i < MAX_BRANCH_NOTES) {
            branch->note_count += i == branch->note_count;
            branch->notes[i].node = node;
            branch->notes[i].facts |= facts;
        }
        return 0;
    }
    return facts;
}
