#include "layer/source/needs.h"

#include "common/text.h"
#include "layer/source/lexer.h"
#include "layer/source/types.h"

/* Enabling one of these asks for nothing that OpenCL 1.2 lacks. */
static const char *const harmless_extensions[] = {
    "cl_khr_byte_addressable_store",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
    "cl_amd_printf",
    "cl_intel_printf",
    "cl_clang_storage_class_specifiers",
    "cl_nv_pragma_unroll",
};

static bool is_real_extension(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(harmless_extensions); i++)
        if (span_is(name, harmless_extensions[i]))
            return false;
    return span_starts(name, "cl_");
}

static bool is_qualifier(const struct token *token)
{
    return token->code == T_QUALIFIER || token->code == T_CONSTANT;
}

/* Without the extension, half may only be pointed to. */
static bool is_half_value(const struct token *half)
{
    const struct token *previous = half - 1, *next = half + 1;
    while (is_qualifier(previous))
        previous--;
    if (next->code == ')')
        return previous->code == '(' && previous[-1].code != T_SIZEOF;
    return previous->code != T_TYPEDEF && next->code == T_NAME && !(next->flags & TOKEN_OPAQUE) &&
           next[1].code != '[';
}

/* Without the extension, a name such as half2 is free for a variable. */
static bool is_half_vector(const struct token *name)
{
    return is_word(name + 1) || (name[1].code == '*' && is_qualifier(name - 1)) ||
           (name[1].code == ')' && name[2].code == '(' && name[-1].code == '(' &&
            !is_word(name - 2));
}

/* The type in convert_TYPE_sat or as_TYPE; empty for any other function. */
static struct span converted_type(const struct token *function)
{
    struct span name = token_text(function);
    if (function->symbol->function || (!span_take(&name, "convert_") && !span_take(&name, "as_")))
        return span_of("");
    name.length = strcspn(name.start, "_");
    return builtin_type(name).size ? name : span_of("");
}

static const char *extension_needed_by(const struct token *token)
{
    struct span type = token->code == T_NAME ? converted_type(token) : token_text(token);
    if (span_starts(type, "double") || span_is(type, "atomic_double"))
        return "cl_khr_fp64";
    if (span_is(type, "atomic_long") || span_is(type, "atomic_ulong"))
        return "cl_khr_int64_base_atomics";
    if (!span_starts(type, "half"))
        return NULL;
    bool computes = token->code == T_NAME ||
                    (span_is(type, "half") ? is_half_value(token) : is_half_vector(token));
    return computes ? "cl_khr_fp16" : NULL;
}

static size_t add_need(struct outline_need *needs, size_t count, const char *extension,
                       const struct token *evidence)
{
    for (size_t i = 0; i < count; i++)
        if (!strcmp(needs[i].extension, extension))
            return count;
    if (count < MAX_NEEDS)
        needs[count++] = (struct outline_need){extension, evidence->symbol->name, evidence->line};
    return count;
}

size_t find_needs(const struct syntax *syntax, const struct tokens *enabled_extensions,
                  struct outline_need needs[MAX_NEEDS])
{
    size_t count = 0, doubtful_until = 0;
    for (size_t at = 1; at < syntax->count; at++) {
        const struct token *token = &syntax->tokens[at];
        /* An opaque macro may drop its arguments. */
        if (token->flags & TOKEN_OPAQUE && at >= doubtful_until && is_word(token))
            doubtful_until = syntax_after_call(syntax, at);
        bool can_need =
            token->code == T_BUILTIN_TYPE || (token->code == T_NAME && token[1].code == '(');
        if (!can_need || token->region || at < doubtful_until)
            continue;
        const char *extension = extension_needed_by(token);
        if (extension)
            count = add_need(needs, count, extension, token);
    }
    for (size_t i = 0; i < enabled_extensions->count; i++) {
        const struct token *name = &enabled_extensions->items[i];
        if (is_real_extension(token_text(name)))
            count = add_need(needs, count, name->symbol->name, name);
    }
    return count;
}
