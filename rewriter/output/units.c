#include "rewriter/output/units.h"

#include "rewriter/analysis/values.h"
#include "rewriter/output/calls.h"
#include "rewriter/output/cbs.h"
#include "rewriter/output/joins.h"
#include "rewriter/syntax/reading.h"

static bool has_word(const char *at, const char *end, const char *words)
{
    for (; at < end; at = after_token(at))
        if (is_one_of(copy_of(at, identifier_length(at)), words))
            return true;
    return false;
}

/* A function's declaration, up to its body. */
struct heading {
    const char *start, *name, *parameters, *closing, *end;
};

static struct heading heading_of(const struct unit *unit, const struct function_text *text)
{
    const char *source = unit->expansion.text, *name = source + text->name;
    struct heading heading = {source + text->start, name, strchr(name, '(') + 1,
                              after_parentheses(name) - 1, source + text->end};
    for (const char *at = heading.closing; text->is_definition && at < heading.end;
         at = after_token(at))
        heading.end = *at == '{' ? at : heading.end;
    return heading;
}

/* PoCL gives a whole group one copy of a struct argument, and gets by only where the optimiser
 * removes the stores to it. */
static bool needs_own_copy(const struct variable *parameter)
{
    return parameter->function == program.kernel && parameter->is_parameter &&
           parameter->type->kind == TYPE_RECORD && !parameter->type->is_const &&
           (parameter->escapes || parameter->changes.count);
}

static void add_parameters(struct text *out, struct heading heading,
                           const struct function *function, const char *added)
{
    put(out, "(");
    const char *done = heading.parameters;
    for (size_t i = 0; function == program.kernel && i < function->parameters.count; i++) {
        const char *name = function->unit->expansion.text + function->parameters.items[i]->offset;
        if (needs_own_copy(function->parameters.items[i])) {
            put(out, "%.*scld_given_", (int)(name - done), done);
            done = name;
        }
    }
    if (function->parameters.count)
        put(out, "%.*s, ", (int)(heading.closing - done), done);
    put(out, "%s)", added);
}

/* Its checks would make a compiler keep such a helper apart, and a work-item's state in memory. */
static bool is_cheap_to_inline(const struct function *function)
{
    enum { MOST_COPIED_NODES = 200 };
    return !function->calls_helpers &&
           function->node_count * function->caller_count <= MOST_COPIED_NODES;
}

static const char *result_type(struct heading heading)
{
    struct text type = {0};
    for (const char *at = heading.start, *next; at < heading.name; at = next) {
        const char *word = copy_of(at, identifier_length(at));
        next = starts_with(word, "__attribute") ? after_parentheses(at) : after_token(at);
        if (!starts_with(word, "__attribute") &&
            !is_one_of(word, "static extern inline __inline __inline__ kernel __kernel"))
            text_add_bytes(&type, at, next - at);
    }
    return finished(&type);
}

/* Its linkage is the twin's business, and attributes such as `pure` would no longer be true. */
static void add_checked_heading(struct text *out, struct heading heading,
                                const struct function *function)
{
    put(out, "%s", function->is_called_from_elsewhere ? "" : "CLD_STATIC ");
    if (has_word(heading.start, heading.end, "noinline __noinline__"))
        put(out, "__attribute__((noinline)) ");
    else if (wants(TWIN_DEFERRED) || function->has_barrier || is_cheap_to_inline(function) ||
             has_word(heading.start, heading.end, "always_inline __always_inline__"))
        put(out, "__attribute__((always_inline)) ");
    put(out, "%s%s", result_type(heading), checked_name(function));
    add_parameters(out, heading, function, added_parameters(function));
}

static void add_companions(struct text *out, const struct function *function)
{
    EACH (each, function->variables) {
        const struct variable *variable = *each;
        size_t words = (variable->type->size + 63) / 64;
        bool is_given = variable->is_parameter && function != program.kernel;
        if (needs_own_copy(variable))
            put(out, "__typeof__(cld_given_%s) %s = cld_given_%s;\n", variable->name,
                variable->name, variable->name);
        if (variable->is_parameter)
            put(out, "%s", keeping_apart(variable));
        if (has_object_beside(variable) && !variable->is_parameter)
            put(out, "cld_object %s = cld_no_object();\n", object_beside(variable));
        if (carries_value(variable) && !is_given)
            put(out, "cld_value %s = cld_clean();\n", value_beside(variable));
        if (variable->may_be_unwritten && words > 1)
            put(out, "cld_u64 cld_b%u[%zu] = {0};\n", variable->number, words);
    }
}

static const char *after_pragmas(const char *at)
{
    while (at[strspn(at, " \t\n")] == '#') {
        const char *line = at + strspn(at, " \t\n");
        char *pragma = copy_of(line, strcspn(line, "\n"));
        if (strstr(pragma, "unroll"))
            break;
        at = line + strlen(pragma) + 1;
    }
    return at;
}

/* Local variables must stay in the kernel's outermost block, and pragmas such as FP_CONTRACT at
 * its start. */
static void add_body(struct text *out, struct heading heading, const struct function *function,
                     struct kernel_entry entry)
{
    refuse_unjoined_gotos(function);
    const char *body = emitted(function->body, UNUSED);
    const char *code = after_pragmas(body + 1);
    put(out, "\n%.*s\n%s", (int)(code - body), body, entry.prologue);
    add_companions(out, function);
    put(out, "%s", join_variables(function, result_type(heading)));
    put(out, "%.*s%s%s}\n", (int)strlen(code) - 1, code, joins_after(function->body),
        entry.epilogue);
}

static void add_kernel(struct text *out, struct heading heading)
{
    struct kernel_entry entry = write_kernel_entry();
    text_add_bytes(out, heading.start, heading.parameters - 1 - heading.start);
    add_parameters(out, heading, program.kernel, entry.parameters);
    text_add_bytes(out, heading.closing + 1, heading.end - heading.closing - 1);
    add_body(out, heading, program.kernel, entry);
}

static void add_function(struct text *out, const struct unit *unit,
                         const struct function_text *text)
{
    const struct function *function = function_declared_by(text->cursor);
    struct heading heading = heading_of(unit, text);
    bool has_body = text->is_definition && function && function->unit == unit;
    if (function == program.kernel) {
        if (has_body)
            add_kernel(out, heading);
        return;
    }
    if (function && (!text->is_definition || has_body)) {
        add_checked_heading(out, heading, function);
        if (has_body)
            add_body(out, heading, function, (struct kernel_entry){"", "", ""});
        else
            put(out, ";\n");
    }
    if (!has_word(heading.start, heading.name, "kernel __kernel"))
        put(out, "%.*s%s", (int)(heading.end - heading.start), heading.start,
            text->is_definition ? ";" : "");
}

char *write_unit(const struct unit *unit)
{
    struct text out = {0};
    unsigned done = 0;
    EACH (text, unit->functions) {
        text_add_bytes(&out, unit->expansion.text + done, text->start - done);
        add_function(&out, unit, text);
        done = text->end;
    }
    text_add(&out, unit->expansion.text + done);
    return finished(&out);
}
