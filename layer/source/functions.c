#include "layer/source/functions.h"

/* The '(' of the parameters if the brace at `open` starts a function's body, else 0. */
static size_t parameters_before(const struct syntax *syntax, size_t open)
{
    for (size_t at = open - 1; code_at(syntax, at) == ')'; at = syntax->partners[at] - 2) {
        const struct token *word = &syntax->tokens[syntax->partners[at] - 1];
        if (word->code != T_ATTRIBUTE)
            return syntax->partners[at];
    }
    /* An opaque macro may stand for a whole head, or for attributes after one. */
    bool after_opaque = syntax->tokens[open - 1].flags & TOKEN_OPAQUE;
    return after_opaque && code_at(syntax, open - 2) == ')' ? syntax->partners[open - 2] : 0;
}

static size_t count_parameters(const struct syntax *syntax, size_t open)
{
    size_t close = syntax->partners[open], count = 0;
    if (close == open + 2 && is_named(&syntax->tokens[open + 1], "void"))
        return 0;
    for (size_t at = open + 1; at < close; at = syntax_item_end(syntax, at) + 1)
        count++;
    return count;
}

static struct type parameter_type(const struct declarator *declarator)
{
    struct type type = declarator->type;
    if (type.rank) {
        type.rank--;
        return type_pointer_to(type);
    }
    bool odd_size = type.size && type.size % type.alignment;
    bool changed = declarator->attributes.strange || declarator->attributes.alignment;
    return odd_size || changed ? type_blurred(type) : type;
}

static void read_parameters(struct syntax *syntax, size_t open, struct function *function)
{
    size_t at = open + 1;
    for (size_t i = 0; i < function->parameter_count && !syntax->work->failed; i++) {
        size_t start = at, end = syntax_item_end(syntax, at);
        struct specifiers specifiers = read_specifiers(syntax, &at);
        struct declarator declarator = read_declarator(syntax, &at, &specifiers);
        struct type type = parameter_type(&declarator);
        if (!syntax_is_certain(syntax, start, end))
            type = type_blurred(type);
        function->parameters[i] = (struct parameter){declarator.name, type, start, .end = end};
        function->ambiguous |= !declarator.name || at != end ||
                               syntax->tokens[end].region != function->region ||
                               syntax->tokens[end - 1].region != function->region;
        at = end + 1;
    }
}

static struct function *read_function(struct syntax *syntax, size_t start, size_t open, size_t body)
{
    const struct token *name = &syntax->tokens[open - 1];
    size_t count = count_parameters(syntax, open);
    if (name->code != T_NAME || name->flags & TOKEN_OPAQUE)
        return NULL;
    syntax->work->failed |= count > MAX_PARAMETERS;
    struct function *function =
        syntax->work->failed
            ? NULL
            : work_allocate(syntax->work, sizeof *function + count * sizeof(struct parameter));
    if (!function)
        return NULL;
    *function = (struct function){name->symbol, body, name->region, .parameter_count = count};
    for (size_t at = start; at < open; at = syntax_after(syntax, at)) {
        const struct token *token = &syntax->tokens[at];
        function->is_kernel |= token->code == T_KERNEL || token->flags & TOKEN_OPAQUE ||
                               is_named(token, "__kernel_exec") || is_named(token, "kernel_exec");
    }
    function->ambiguous = syntax->tokens[body].region != name->region ||
                          syntax->tokens[syntax->partners[body]].region != name->region;
    read_parameters(syntax, open, function);

    if (name->symbol->function)
        name->symbol->function->ambiguous = function->ambiguous = true;
    name->symbol->function = function;
    return function;
}

static void read_declaration(struct syntax *syntax, size_t start, size_t end)
{
    size_t at = start;
    struct specifiers specifiers = read_specifiers(syntax, &at);
    bool certain = specifiers.is_typedef && syntax_is_certain(syntax, start, end + 1);
    for (; at < end && !syntax->work->failed; at = syntax_item_end(syntax, at) + 1) {
        struct declarator declarator = read_declarator(syntax, &at, &specifiers);
        if (!declarator.name)
            continue;
        declarator.name->has_prototype |= declarator.is_function;
        if (!specifiers.is_typedef)
            continue;
        struct type type = typedef_type(&declarator);
        if (at != syntax_item_end(syntax, at))
            type = (struct type){0};
        type_define(syntax->work, &declarator.name->type, certain ? type : type_blurred(type),
                    syntax->tokens[start].region);
    }
}

struct function *read_file_scope(struct syntax *syntax)
{
    struct function *functions = NULL;
    bool has_value = false;
    for (size_t start = 1, at = 1; at < syntax->count && !syntax->work->failed;) {
        unsigned code = code_at(syntax, at);
        size_t open = code == '{' && !has_value ? parameters_before(syntax, at) : 0;
        struct function *function = open ? read_function(syntax, start, open, at) : NULL;
        if (function) {
            function->next = functions;
            functions = function;
        }
        if (code == ';')
            read_declaration(syntax, start, at);
        at = syntax_after(syntax, at);
        has_value = code == '=' || (has_value && code != ';');
        if (open || code == ';')
            start = at;
    }
    return functions;
}
