#include "layer/source/constant.h"

#include "layer/source/lexer.h"
#include "layer/source/macros.h"
#include "layer/source/types.h"

struct evaluator {
    struct workspace *work;
    const struct token *at;
    const struct token *end;
    bool in_directive;
    bool confused;
    unsigned depth;
};

static const struct constant unknown = {0};

static struct constant integer(int64_t value)
{
    return (struct constant){value, .known = true};
}

static unsigned peek(const struct evaluator *evaluator)
{
    return evaluator->at < evaluator->end && !evaluator->confused ? evaluator->at->code : T_END;
}

static bool accept(struct evaluator *evaluator, unsigned code)
{
    bool found = peek(evaluator) == code;
    evaluator->at += found;
    return found;
}

static unsigned digit_value(char c)
{
    unsigned letter = ((unsigned char)c | 0x20U) - 'a';
    return is_decimal_digit(c) ? (unsigned)(c - '0') : letter < 6 ? letter + 10 : 16;
}

static struct constant read_number(struct span text)
{
    unsigned base = *text.start == '0' ? 8 : 10;
    if (span_take(&text, "0x") || span_take(&text, "0X"))
        base = 16;
    uint64_t value = 0;
    for (; text.length && digit_value(*text.start) < base; span_skip(&text, 1))
        if (__builtin_mul_overflow(value, base, &value) ||
            __builtin_add_overflow(value, digit_value(*text.start), &value))
            return unknown;
    struct constant result = {(int64_t)value, true, value > INT64_MAX};
    for (; text.length; span_skip(&text, 1)) {
        if (!strchr("uUlL", *text.start))
            return unknown;
        result.is_unsigned |= *text.start == 'u' || *text.start == 'U';
    }
    return result;
}

static void skip_group(struct evaluator *evaluator)
{
    size_t depth = 0;
    do {
        depth += (size_t)is_opener(evaluator->at->code) - (size_t)is_closer(evaluator->at->code);
        evaluator->at++;
    } while (depth && evaluator->at < evaluator->end);
}

static struct constant read_sizeof(struct evaluator *evaluator, const struct token *keyword)
{
    const struct token *open = evaluator->at;
    if (peek(evaluator) != '(') {
        evaluator->confused = true;
        return unknown;
    }
    skip_group(evaluator);
    if (evaluator->at != open + 3 || !is_named(keyword, "sizeof") || !is_word(&open[1]) ||
        open[1].symbol->variable)
        return unknown;
    uint32_t size = type_named(evaluator->work, &open[1]).size;
    return (struct constant){size, size != 0, true};
}

static struct constant read_name(struct evaluator *evaluator, const struct token *token)
{
    const struct symbol *name = token->symbol;
    if (evaluator->in_directive) {
        /* The program's own macros were replaced, so what is left is 0 or the device's. */
        bool is_zero = macro_is_defined(evaluator->work, name, token->region) == TRUTH_NO;
        return is_zero ? integer(0) : unknown;
    }
    if (token->code == T_SIZEOF)
        return read_sizeof(evaluator, token);
    evaluator->confused |= token->code != T_NAME;
    if (is_named(token, "true") || is_named(token, "false"))
        return integer(is_named(token, "true"));
    bool visible = name->enumerator && !name->variable &&
                   region_contains(evaluator->work, name->enumerator->region, token->region);
    return visible ? name->enumerator->constant : unknown;
}

/* In C most values are 32 bits wide, so only those that any width agrees on are kept. */
static struct constant narrowed(const struct evaluator *evaluator, struct constant constant)
{
    int64_t least = constant.is_unsigned ? 0 : INT32_MIN;
    bool fits = constant.value >= least && constant.value <= INT32_MAX;
    return evaluator->in_directive || fits ? constant : unknown;
}

static int precedence(unsigned code)
{
    switch (code) {
    case '*':
    case '/':
    case '%':
        return 11;
    case '+':
    case '-':
        return 10;
    case T_SHIFT_LEFT:
    case T_SHIFT_RIGHT:
        return 9;
    case '<':
    case '>':
    case T_AT_MOST:
    case T_AT_LEAST:
        return 8;
    case T_EQUAL:
    case T_UNEQUAL:
        return 7;
    case '&':
        return 6;
    case '^':
        return 5;
    case '|':
        return 4;
    case T_AND:
        return 3;
    case T_OR:
        return 2;
    case '?':
        return 1;
    default:
        return 0;
    }
}

static struct constant calculate(unsigned code, struct constant left, struct constant right)
{
    uint64_t a = (uint64_t)left.value, b = (uint64_t)right.value;
    bool is_unsigned = left.is_unsigned || right.is_unsigned;
    bool less = is_unsigned ? a < b : left.value < right.value;
    switch (code) {
    case '*':
        return (struct constant){(int64_t)(a * b), true, is_unsigned};
    case '+':
        return (struct constant){(int64_t)(a + b), true, is_unsigned};
    case '-':
        return (struct constant){(int64_t)(a - b), true, is_unsigned};
    case '&':
        return (struct constant){(int64_t)(a & b), true, is_unsigned};
    case '^':
        return (struct constant){(int64_t)(a ^ b), true, is_unsigned};
    case '|':
        return (struct constant){(int64_t)(a | b), true, is_unsigned};
    case '/':
    case '%':
        if (right.value <= 0 || (is_unsigned && left.value < 0))
            return unknown;
        return (struct constant){code == '/' ? left.value / right.value : left.value % right.value,
                                 true, is_unsigned};
    case T_SHIFT_LEFT:
    case T_SHIFT_RIGHT:
        if (b >= 32 || left.value < 0)
            return unknown;
        return (struct constant){(int64_t)(code == T_SHIFT_LEFT ? a << b : a >> b), true,
                                 left.is_unsigned};
    case '<':
        return integer(less);
    case '>':
        return integer(!less && a != b);
    case T_AT_MOST:
        return integer(less || a == b);
    case T_AT_LEAST:
        return integer(!less);
    default:
        return integer((a == b) == (code == T_EQUAL));
    }
}

static struct constant combine(const struct evaluator *evaluator, unsigned code,
                               struct constant left, struct constant right)
{
    if (code == T_AND || code == T_OR) {
        bool deciding = code == T_OR;
        if ((left.known && (left.value != 0) == deciding) ||
            (right.known && (right.value != 0) == deciding))
            return integer(deciding);
        return left.known && right.known ? integer(!deciding) : unknown;
    }
    if (!narrowed(evaluator, left).known || !narrowed(evaluator, right).known)
        return unknown;
    return narrowed(evaluator, calculate(code, left, right));
}

/* NOLINTBEGIN(misc-no-recursion): MAX_EXPRESSION_DEPTH bounds it. */
static struct constant read_expression(struct evaluator *evaluator, int weakest);

static struct constant read_primary(struct evaluator *evaluator)
{
    const struct token *token = evaluator->at++;
    struct constant result = unknown;
    if (token->code == '(') {
        result = read_expression(evaluator, 1);
        evaluator->confused |= !accept(evaluator, ')');
    } else if (token->code == T_NUMBER) {
        struct span digits = token_text(token);
        evaluator->confused |= !work_spend(evaluator->work, digits.length / 8);
        result = read_number(digits);
    } else if (is_word(token)) {
        result = read_name(evaluator, token);
    } else {
        evaluator->confused |= token->code != T_CHARACTER;
    }
    if (token->flags & TOKEN_OPAQUE)
        result = unknown;

    for (;; result = unknown) {
        if (peek(evaluator) == '(' || peek(evaluator) == '[')
            skip_group(evaluator);
        else if (accept(evaluator, '.') || accept(evaluator, T_ARROW))
            evaluator->confused |= !accept(evaluator, T_NAME);
        else
            return result;
    }
}

static struct constant read_operand(struct evaluator *evaluator)
{
    unsigned code = peek(evaluator);
    if (code == T_END) {
        evaluator->confused = true;
        return unknown;
    }
    if (code != '!' && code != '-' && code != '+' && code != '~')
        return read_primary(evaluator);
    evaluator->at++;
    struct constant operand = read_expression(evaluator, precedence('*') + 1);
    if (code == '~')
        return combine(evaluator, '^', integer(-1), operand);
    return combine(evaluator, code == '!' ? T_EQUAL : code, integer(0), operand);
}

static struct constant read_choice(struct evaluator *evaluator, struct constant condition)
{
    struct constant yes = read_expression(evaluator, 1);
    evaluator->confused |= !accept(evaluator, ':');
    struct constant no = read_expression(evaluator, 1);
    struct constant chosen = condition.value ? yes : no;
    chosen.is_unsigned = yes.is_unsigned || no.is_unsigned;
    return condition.known ? narrowed(evaluator, chosen) : unknown;
}

static struct constant read_expression(struct evaluator *evaluator, int weakest)
{
    evaluator->confused |= ++evaluator->depth > MAX_EXPRESSION_DEPTH;
    struct constant left = read_operand(evaluator);
    for (unsigned code; precedence(code = peek(evaluator)) >= weakest;) {
        evaluator->at++;
        if (code == '?')
            left = read_choice(evaluator, left);
        else
            left = combine(evaluator, code, left, read_expression(evaluator, precedence(code) + 1));
    }
    evaluator->depth--;
    return left;
}
/* NOLINTEND(misc-no-recursion) */

static struct constant evaluate(struct workspace *work, const struct token *tokens, size_t count,
                                bool in_directive)
{
    if (!count || !work_spend(work, count))
        return unknown;
    struct evaluator evaluator = {work, tokens, tokens + count, .in_directive = in_directive};
    struct constant result = read_expression(&evaluator, 1);
    return evaluator.confused || evaluator.at != evaluator.end ? unknown : result;
}

struct constant constant_of_condition(struct workspace *work, const struct token *tokens,
                                      size_t count)
{
    return evaluate(work, tokens, count, true);
}

struct constant constant_of_expression(struct workspace *work, const struct token *tokens,
                                       size_t count)
{
    return evaluate(work, tokens, count, false);
}
