#include "rewriter/analysis/ranges.h"
#include "rewriter/analysis/values.h"
#include "rewriter/output/access.h"
#include "rewriter/output/operators.h"

struct sink operand_sink(const struct node *operand, struct sink outer)
{
    return outer.takes_overflow && passes_overflow_on(operand)
               ? (struct sink){.value = outer.value, .takes_overflow = true}
               : USED;
}

void emit_index(struct text *out, struct node *node)
{
    if (!may_have_overflowed(node)) {
        emit(out, node, USED);
        return;
    }
    put(out, "({ ");
    const char *value = clean_value(out);
    const char *index = evaluated(out, node, (struct sink){.value = value, .takes_overflow = true});
    put(out, "cld_use_as_index(cld_s, %u, %s); %s; })", add_site(node, SITE_USE, node), value,
        index);
}

char *overflowing_operation(const struct node *node, const char *value)
{
    const char *name = *node->operation == '+'   ? "add"
                       : *node->operation == '-' ? "subtract"
                                                 : "multiply";
    return formatted("cld_%s%zu(&%s, cld_calls, %u, ", name, 8 * node->type->size, value,
                     add_site(node, SITE_ARITHMETIC, node));
}

/* Dividing by zero only gives an unspecified value, which select() is there to throw away. */
static bool is_one_side_of_selection(const struct node *node)
{
    const struct node *parent = wrapped(node)->parent;
    return (parent->kind == NODE_CALL && !parent->callee && !strcmp(parent->name, "select")) ||
           (parent->kind == NODE_CHOICE && child(parent, 0)->type->kind == TYPE_VECTOR);
}

bool may_divide_by_zero(struct node *node)
{
    if (!wants(TWIN_ARITHMETIC) || !is_one_of(node->operation, "/ %") ||
        node->children.count != 2 || !is_integer_or_its_vector(node->type) ||
        !is_integer_or_its_vector(child(node, 1)->type))
        return false;
    struct range_of_values divisor = range_of(child(node, 1));
    return divisor.low <= 0 && divisor.high >= 0 && !is_one_side_of_selection(node);
}

void check_divisor(struct text *out, const struct node *node, const char *divisor)
{
    const struct type *type = child(node, 1)->type;
    uint32_t site = add_site(node, SITE_DIVISION, unwrapped(child(node, 1)));
    if (type->kind == TYPE_VECTOR)
        put(out, "cld_mend_divisors(cld_s, cld_calls, %u, (__private cld_byte *)&%s, %zu, %zu); ",
            site, divisor, type->count, type->element->size);
    else
        put(out, "if (CLD_UNLIKELY(!%s)) { cld_divides_by_zero(cld_s, cld_calls, %u); %s = 1; } ",
            divisor, site, divisor);
}

void emit_division(struct text *out, struct node *node, struct sink sink)
{
    put(out, "({ ");
    const char *dividend = evaluated(out, child(node, 0), operand_sink(child(node, 0), sink));
    const char *divisor = evaluated(out, child(node, 1), operand_sink(child(node, 1), sink));
    check_divisor(out, node, divisor);
    put(out, "%s %s %s; })", dividend, node->operation, divisor);
}
