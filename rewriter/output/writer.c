#include "rewriter/output/writer.h"

#include "rewriter/analysis/built_ins.h"
#include "rewriter/analysis/ranges.h"
#include "rewriter/input/positions.h"
#include "rewriter/plan.h"

#include <ctype.h>

enum { MOST_SITES = 1 << 17, LONGEST_EXPRESSION = 80 };

char *emitted(struct node *node, struct sink sink)
{
    struct text text = {0};
    emit(&text, node, sink);
    return finished(&text);
}

void emit_around_children(struct text *out, struct node *node, part_writer *emit_part,
                          struct sink sink)
{
    unsigned done = node->start;
    EACH (part, node->children) {
        if ((*part)->start < done)
            continue;
        text_add_bytes(out, text_at(node, done), (*part)->start - done);
        emit_part(out, *part, sink);
        done = (*part)->end;
    }
    if (done < node->end)
        text_add_bytes(out, text_at(node, done), node->end - done);
}

char *temporary(void)
{
    static unsigned count;
    return formatted("cld_t%u", count++);
}

/* The original text serves, since every function keeps its prototype. */
char *type_text(const struct node *node)
{
    return formatted("__typeof__(((void)0, %s))", text_of(node));
}

const char *zero_of(const struct type *type)
{
    return type->kind == TYPE_RECORD || type->kind == TYPE_ARRAY ? "{}" : "0";
}

char *evaluated(struct text *out, struct node *node, struct sink sink)
{
    char *name = temporary();
    put(out, "%s %s = ", type_text(node), name);
    emit(out, node, sink);
    put(out, "; ");
    return name;
}

const char *address_macro(enum twin_space space)
{
    return space == SPACE_CONSTANT ? "CLD_CONSTANT_ADDRESS" : "CLD_ADDRESS";
}

char *object_beside(const struct variable *variable)
{
    return formatted("cld_o%u", variable->number);
}

char *value_beside(const struct variable *variable)
{
    return formatted("cld_v%u", variable->number);
}

char *bits_beside(const struct variable *variable)
{
    size_t words = (variable->type->size + 63) / 64;
    return words > 1 ? formatted("cld_b%u, %zu", variable->number, words)
                     : formatted("&%s.unwritten, 1", value_beside(variable));
}

char *object_of_whole(struct variable *variable)
{
    if (!variable->type->size)
        return "cld_no_object()";
    char *object =
        formatted("cld_object_at(%s(&%s), sizeof(%s), %u)", address_macro(variable->type->space),
                  variable->name, variable->name, object_of_variable(variable));
    return variable->has_tracked_address
               ? formatted("cld_attach_bits(%s, %s)", object, bits_beside(variable))
               : object;
}

static const char *object_of_address(const struct node *operand)
{
    struct place place;
    if (!find_place(operand, &place))
        return "cld_no_object()";
    return place.variable ? object_of_whole(place.variable) : known_object(place.pointer);
}

/* The bits are those of Clang's header, which the text was parsed with. */
static const char *object_of_sampler(int64_t bits)
{
    enum { NORMALIZED = 1, ADDRESSING = 0xe };
    return formatted("cld_object_at(0, %d, 0)",
                     (bits & ADDRESSING ? 0 : CLD_SAMPLER_UNCLAMPED) |
                         (bits & NORMALIZED ? CLD_SAMPLER_NORMALIZED : 0));
}

const char *known_object(const struct node *node)
{
    node = unwrapped(node);
    if (node->type->kind == TYPE_ARRAY)
        return object_of_address(node);
    if (!carries_object(node->type))
        return "cld_no_object()";
    switch (node->kind) {
    case NODE_SAMPLER:
        return object_of_sampler(node->value);
    case NODE_VARIABLE:
        if (node->type->kind == TYPE_SAMPLER && node->variable->has_value)
            return object_of_sampler(node->variable->value);
        return has_object_beside(node->variable) ? object_beside(node->variable)
                                                 : "cld_no_object()";
    case NODE_ADDRESS:
        return object_of_address(child(node, 0));
    case NODE_BINARY:
        return is_binary(node, ",") ? NULL
                                    : known_object(child(node, !is_pointer_like(child(node, 0))));
    case NODE_CAST:
    case NODE_UPDATE:
    case NODE_STEP:
        return known_object(child(node, 0));
    case NODE_CHOICE:
    case NODE_ASSIGNMENT:
        return NULL;
    case NODE_CALL:
        if (built_in_of(node).kind == BUILT_IN_RETYPE)
            return known_object(child(node, 0));
        return node->callee ? NULL : "cld_no_object()";
    default:
        return "cld_no_object()";
    }
}

static char *shortened(const struct node *node)
{
    struct text text = {0};
    for (const char *at = text_at(node, node->start); at < text_at(node, node->end); at++) {
        if (text.length >= LONGEST_EXPRESSION && (unsigned char)*at < 0x80) {
            text_add(&text, "...");
            break;
        }
        if (!isspace((unsigned char)*at))
            text_add_char(&text, *at);
        else if (!isspace((unsigned char)at[1]))
            text_add_char(&text, ' ');
    }
    return finished(&text);
}

static uint32_t add_site_at(const struct unit *unit, unsigned offset, struct twin_site site)
{
    struct position position = position_of(&unit->expansion, offset);
    if (plan.sites.count == MOST_SITES)
        refuse("leave this kernel out with the setting kernels", "it needs more than %d checks",
               MOST_SITES);
    site.file = plan_string(position.file);
    site.line = position.line;
    site.column = position.column;
    site.text = plan_string(position.text);
    return LIST_ADD(plan.sites, site);
}

uint32_t add_site(const struct node *node, enum twin_site_kind kind, const struct node *expression)
{
    bool is_built_in = node->kind == NODE_CALL && !node->callee && kind != SITE_CONDITION;
    return add_site_at(
        node->function->unit, node->start,
        (struct twin_site){.kind = kind,
                           .function = plan_string(node->function->name),
                           .expression =
                               plan_string(kind == SITE_CALL ? node->name : shortened(expression)),
                           .built_in = plan_string(is_built_in ? node->name : "")});
}

uint32_t add_declaration_site(const struct variable *variable)
{
    return add_site_at(variable->unit, variable->offset,
                       (struct twin_site){.kind = SITE_DECLARATION,
                                          .function = plan_string(
                                              variable->function ? variable->function->name : ""),
                                          .expression = plan_string(variable->name)});
}
