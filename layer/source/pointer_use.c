/* The expression around the mention is grown outwards, one operator at a time, until something
 * uses its value. Whatever is not understood on the way counts as a possible store. */
#include "layer/source/pointer_use.h"

#include "layer/source/builtins.h"
#include "layer/source/conditions.h"
#include "layer/source/lexer.h"
#include "layer/source/number_use.h"

/* What the expression so far is. */
enum shape {
    SHAPE_POINTER, /* An address in the buffer. */
    SHAPE_OBJECT,  /* A part of the buffer. */
    SHAPE_DONE,
};

struct use {
    struct body *body;
    struct syntax *syntax;
    uint32_t node;
    size_t mention;
    size_t first; /* The expression's tokens. */
    size_t last;
    size_t depth; /* Of the groups around it. */
    /* Of the object, or of the one that the pointer points to: */
    bool indirect;      /* It may be a pointer or an array that we know nothing of. */
    uint8_t least_rank; /* Subscripts left until it is no array. */
    uint8_t greatest_rank;
    uint8_t real_size; /* Of what the variable points to. */
};

static unsigned before(const struct use *use)
{
    return code_at(use->syntax, use->first - 1);
}

static unsigned after(const struct use *use)
{
    return code_at(use->syntax, use->last + 1);
}

static bool is_compiled(const struct use *use)
{
    const struct body *body = use->body;
    return body_is_certain(body, use->mention) &&
           use->syntax->tokens[use->first].region == body->function->region &&
           use->syntax->tokens[use->last + 1].region == body->function->region;
}

static bool is_certain(const struct use *use)
{
    return is_compiled(use) && conditions_are_met(use->body, use->mention);
}

static enum shape conclude(struct use *use, unsigned facts)
{
    /* In another branch of the #if, another operator may follow. */
    if (use->syntax->tokens[use->last + 1].region != use->syntax->tokens[use->mention].region)
        facts |= FACT_MAY_STORE;
    flow_note(use->body->flow, use->node, facts, false);
    if (is_compiled(use))
        flow_note(use->body->flow, use->node,
                  conditions_sure_facts(use->body, use->mention, use->node, facts), true);
    return SHAPE_DONE;
}

static bool is_control(unsigned code)
{
    return code == T_IF || code == T_WHILE || code == T_FOR || code == T_SWITCH;
}

static bool closes_control(const struct syntax *syntax, size_t at)
{
    return code_at(syntax, at) == ')' && is_control(code_at(syntax, syntax->partners[at] - 1));
}

static bool closes_cast(const struct use *use, size_t at)
{
    if (code_at(use->syntax, at) != ')')
        return false;
    size_t open = use->syntax->partners[at];
    unsigned outside = code_at(use->syntax, open - 1);
    if (outside == T_NAME || outside == T_SIZEOF || is_control(outside))
        return false;
    return body_starts_type(use->body, open + 1) || code_at(use->syntax, at - 1) == '*';
}

/* Whether an operator after this token has two operands. */
static bool ends_operand(const struct use *use, size_t at)
{
    while (code_at(use->syntax, at) == T_STEP)
        at--;
    unsigned code = code_at(use->syntax, at);
    if (code == ')')
        return !closes_cast(use, at) && !closes_control(use->syntax, at);
    return code == T_NAME || code == T_NUMBER || code == T_CHARACTER || code == ']';
}

/* "(name)" where the name may be a type or a value. */
static bool closes_possible_cast(const struct use *use, size_t at)
{
    const struct token *close = &use->syntax->tokens[at];
    return close->code == ')' && close[-1].code == T_NAME && close[-2].code == '(' &&
           close[-3].code != T_NAME && !body_variable(use->body, at - 1) &&
           !close[-1].symbol->enumerator;
}

/* Whether nothing uses the value of an expression that starts at `first`. */
static bool is_discarded(const struct use *use, size_t first)
{
    const struct group *group = &use->body->groups[use->depth - 1];
    unsigned code = code_at(use->syntax, first - 1), owner = code_at(use->syntax, group->open - 1);
    if (code_at(use->syntax, group->open) == '(')
        return owner == T_FOR && (code == '(' || code == ',' || code == ';');
    /* Braces may also hold initializers, or a statement expression. */
    bool is_block = code_at(use->syntax, group->open) == '{' && owner != '=' && owner != '(' &&
                    owner != ',' && !closes_cast(use, group->open - 1);
    if (code == '{' || code == ',')
        return is_block && (owner != '{' || after(use) != '}');
    return is_block && (code == ';' || code == '}' || code == T_ELSE || code == T_DO ||
                        closes_control(use->syntax, first - 1));
}

static bool leave_parentheses(struct use *use)
{
    if (before(use) != '(' || after(use) != ')')
        return false;
    unsigned outside = code_at(use->syntax, use->first - 2);
    if (outside == T_NAME || is_control(outside))
        return false;
    use->first--;
    use->last++;
    use->depth--;
    return true;
}

static bool is_vector_component(const struct symbol *name)
{
    struct span text = {name->name, name->length};
    if (span_is(text, "lo") || span_is(text, "hi") || span_is(text, "even") || span_is(text, "odd"))
        return true;
    if (span_take(&text, "s") || span_take(&text, "S"))
        return text.length && strspn(text.start, "0123456789abcdefABCDEF") == text.length;
    return strspn(text.start, "xyzwrgba") == text.length;
}

static enum shape select_member(struct use *use)
{
    const struct token *token = &use->syntax->tokens[use->last + 2];
    if (!is_word(token) || token->flags & TOKEN_OPAQUE)
        return conclude(use, FACT_MAY_STORE);
    const struct symbol *member = token->symbol;
    use->last += 2;
    bool may_be_component = is_vector_component(member);
    use->indirect = member->is_member ? member->indirect_member : !may_be_component;
    use->least_rank = may_be_component ? 0 : member->least_rank;
    use->greatest_rank = member->greatest_rank;
    return SHAPE_OBJECT;
}

static enum shape grow_object(struct use *use)
{
    if (after(use) == '.')
        return select_member(use);
    if (after(use) == '[' && (!use->indirect || use->least_rank)) {
        use->last = use->syntax->partners[use->last + 1];
        use->least_rank -= use->least_rank > 0;
        use->greatest_rank -= use->greatest_rank > 0;
        return SHAPE_OBJECT;
    }
    if (leave_parentheses(use))
        return SHAPE_OBJECT;
    if (use->least_rank) {
        use->least_rank--;
        use->greatest_rank--;
        return SHAPE_POINTER;
    }
    /* What follows belongs to a pointer that is kept in the buffer. */
    if (after(use) == '[' || after(use) == T_ARROW)
        return conclude(use, FACT_MAY_STORE);
    if (after(use) == T_STEP || before(use) == T_STEP)
        return conclude(use, FACT_LOADED | FACT_STORED);

    if (before(use) == '&' || before(use) == '*') {
        bool unary = !ends_operand(use, use->first - 2);
        if (unary && before(use) == '&') {
            use->first--;
            return SHAPE_POINTER;
        }
        if (unary || (before(use) == '&' && closes_possible_cast(use, use->first - 2)))
            return conclude(use, FACT_MAY_STORE);
    }
    if (after(use) == '=')
        return conclude(use, FACT_STORED |
                                 facts_of_store(use->body, use->mention, use->last + 1, use->node));
    enum loaded_value value = use->real_size ? LOADED_OTHER : LOADED_INTEGER;
    flow_note(use->body->flow, use->node, facts_of_load(use->body, use->first, use->last, value),
              false);
    if (after(use) == T_ADVANCE || after(use) == T_UPDATE)
        return conclude(use, FACT_LOADED | FACT_STORED);
    return conclude(use, use->indirect || use->greatest_rank ? FACT_MAY_STORE : FACT_LOADED);
}

static enum shape apply_cast(struct use *use)
{
    size_t close = use->first - 1, at = use->syntax->partners[close] + 1;
    bool is_local_type = body_variable(use->body, at);
    struct specifiers specifiers = read_specifiers(use->syntax, &at);
    struct type type = read_declarator(use->syntax, &at, &specifiers).type;
    work_spend(use->syntax->work, close - use->syntax->partners[close]);
    if (type.kind == TYPE_VOID)
        return conclude(use, 0);
    if (type.real_size != use->real_size || !type.real_size)
        flow_note(use->body->flow, use->node, FACT_REINTERPRETED, false);
    flow_note(use->body->flow, use->node, FACT_STRIDED, false);
    if (type.real_size != use->real_size)
        flow_note(use->body->flow, use->body->function->node, FACT_MAY_MEAN_NAN, false);
    if (type.kind != TYPE_POINTER || at != close)
        return conclude(use, FACT_MAY_STORE);
    use->first = use->syntax->partners[close];
    use->indirect = !type.plain_target || is_local_type;
    use->least_rank = use->greatest_rank = 0;
    return SHAPE_POINTER;
}

/* Whether the token can be part of a sum, outside any brackets. */
static bool is_in_sum(unsigned code)
{
    return code == T_NAME || code == T_NUMBER || code == T_CHARACTER || code == T_SIZEOF ||
           code == T_ARROW || code == T_STEP ||
           (code && code < T_NUMBER && strchr("+-*/%.~!", (int)code));
}

/* Whether another pointer is subtracted, which leaves a plain number. */
static bool subtracts_pointer(const struct use *use, size_t minus)
{
    size_t at = minus + 1;
    while (code_at(use->syntax, at) == '(')
        at = closes_cast(use, use->syntax->partners[at]) ? syntax_after(use->syntax, at) : at + 1;
    const struct variable *variable = body_variable(use->body, at);
    unsigned next = code_at(use->syntax, at + 1);
    return code_at(use->syntax, at) == '&' ||
           (variable && (variable->node || variable->type.rank) && next != '[' && next != T_ARROW);
}

static enum shape take_sum(struct use *use)
{
    struct syntax *syntax = use->syntax;
    while ((is_in_sum(after(use)) || after(use) == '(' || after(use) == '[') &&
           work_spend(syntax->work, 1)) {
        if (after(use) == '-' && subtracts_pointer(use, use->last + 1))
            return conclude(use, FACT_MAY_STORE);
        use->last = syntax_after(syntax, use->last + 1) - 1;
    }
    if (before(use) != '+')
        return SHAPE_POINTER;
    while (work_spend(syntax->work, 1)) {
        if (before(use) == ']' || (before(use) == ')' && !closes_control(syntax, use->first - 1)))
            use->first = syntax->partners[use->first - 1];
        else if (is_in_sum(before(use)))
            use->first--;
        else
            break;
    }
    return SHAPE_POINTER;
}

static enum shape pass_to_function(struct use *use, const struct group *group)
{
    const struct token *name = &use->syntax->tokens[group->open - 1];
    const struct function *callee = body_callee(use->body, name);
    const struct symbol *symbol = name->symbol;
    if (group->uneven || name->flags & TOKEN_OPAQUE || symbol->variable)
        return conclude(use, FACT_MAY_STORE);
    if (!symbol->function && !symbol->has_prototype)
        return conclude(use, builtin_argument_facts(token_text(name), group->argument));
    if (!callee || group->argument >= callee->parameter_count ||
        !callee->parameters[group->argument].node)
        return conclude(use, FACT_MAY_STORE);
    flow_link(use->body->flow, callee->parameters[group->argument].node, use->node,
              is_certain(use));
    return SHAPE_DONE;
}

static enum shape copy_to_variable(struct use *use, const struct group *group)
{
    size_t equals = use->first - 1;
    const struct variable *target = body_variable(use->body, equals - 1);
    uint32_t node = group->initializer == equals ? group->initialized : 0;
    if (group->initializer != equals && target && is_discarded(use, equals - 1))
        node = target->node;
    if (!node)
        return conclude(use, FACT_MAY_STORE);
    flow_copy(use->body->flow, node, use->node, is_certain(use));
    return SHAPE_DONE;
}

static bool is_test(unsigned code)
{
    return code == T_EQUAL || code == T_UNEQUAL || code == '<' || code == '>' ||
           code == T_AT_MOST || code == T_AT_LEAST || code == T_AND || code == T_OR;
}

/* The pointer's own value is used. */
static enum shape consume_pointer(struct use *use)
{
    const struct group *group = &use->body->groups[use->depth - 1];
    unsigned owner = code_at(use->syntax, group->open - 1);
    bool ends_item = after(use) == ',' || after(use) == ')' || after(use) == ';';
    bool is_item = ends_item && (before(use) == '(' || before(use) == ',');

    if (after(use) == '=' || before(use) == '&') {
        struct flow_node *node = &use->body->flow->nodes[use->node];
        node->mixed |= use->first != use->last || before(use) == '&';
        node->unexplained += after(use) == '=' && !body_assigns_null(use->body, use->last + 1);
    }
    if (before(use) == '&' || (after(use) == '=' && use->first != use->last))
        return conclude(use, FACT_MAY_STORE);
    if (is_item && owner == T_NAME && code_at(use->syntax, group->open) == '(')
        return pass_to_function(use, group);
    if (ends_item && before(use) == '=')
        return copy_to_variable(use, group);
    if (is_test(before(use)) || is_test(after(use)) || before(use) == '!' || after(use) == '?' ||
        (is_item && is_control(owner)))
        return conclude(use, 0);
    bool stands_alone = after(use) == '=' || after(use) == T_ADVANCE || after(use) == ';' ||
                        (ends_item && owner == T_FOR);
    return conclude(use, stands_alone && is_discarded(use, use->first) ? 0 : FACT_MAY_STORE);
}

static enum shape grow_pointer(struct use *use)
{
    if (after(use) == '[') {
        flow_note(use->body->flow, use->node, facts_of_subscript(use->syntax, use->last + 1),
                  false);
        use->last = use->syntax->partners[use->last + 1];
        return SHAPE_OBJECT;
    }
    /* Only a plain subscript shows which element is meant. */
    flow_note(use->body->flow, use->node, FACT_STRIDED, false);
    if (after(use) == T_ARROW)
        return select_member(use);
    if (after(use) == T_STEP) {
        use->last++;
        return SHAPE_POINTER;
    }
    if (before(use) == T_STEP || before(use) == '*')
        return code_at(use->syntax, --use->first) == '*' ? SHAPE_OBJECT : SHAPE_POINTER;
    if (closes_cast(use, use->first - 1))
        return apply_cast(use);
    if (before(use) == '-' || before(use) == '!' || before(use) == '&')
        return before(use) == '&' ? consume_pointer(use) : conclude(use, 0);
    if (after(use) == '+' || after(use) == '-' || before(use) == '+')
        return take_sum(use);
    return leave_parentheses(use) ? SHAPE_POINTER : consume_pointer(use);
}

void note_pointer_use(struct body *body, size_t at, const struct variable *variable)
{
    struct use use = {body,
                      body->syntax,
                      variable->node,
                      at,
                      at,
                      at,
                      body->depth,
                      .indirect = !variable->type.plain_target,
                      .real_size = variable->type.real_size};
    enum shape shape = SHAPE_POINTER;
    while (shape != SHAPE_DONE && work_spend(body->syntax->work, 1))
        shape = shape == SHAPE_POINTER ? grow_pointer(&use) : grow_object(&use);
}
