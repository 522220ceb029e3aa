#include "layer/source/needs.h"

#include "layer/source/functions.h"
#include "layer/source/lexer.h"
#include "layer/source/optional_words.h"
#include "text/text.h"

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

/* What the words of a declaration, or of a cast, say. */
enum {
    SAYS_GLOBAL = 1 << 0,
    SAYS_LOCAL = 1 << 1,
    SAYS_OTHER_SPACE = 1 << 2,
    SAYS_LONG = 1 << 3,
    SAYS_TYPEDEF_NAME = 1 << 4, /* Which may hide an address space. */
    SAYS_SHARED = SAYS_GLOBAL | SAYS_LOCAL,
};

enum { MAX_SHARED_NAMES = 64, LONGEST_SPECIFIERS = 12 };

struct search {
    const struct syntax *syntax;
    struct outline_need *needs;
    size_t count;
    /* The variables of the current function that are in, or point to, global or local memory. */
    struct {
        const struct symbol *name;
        unsigned says;
    } shared[MAX_SHARED_NAMES];
    size_t shared_count;
};

static void add_need(struct search *search, const char *need, const struct token *evidence)
{
    for (size_t i = 0; need && i < search->count; i++)
        if (!strcmp(search->needs[i].extension, need))
            return;
    if (need && search->count < MAX_NEEDS)
        search->needs[search->count++] =
            (struct outline_need){need, evidence->symbol->name, evidence->line};
}

static unsigned word_says(const struct token *word)
{
    if (word->code == T_NAME || word->flags & TOKEN_OPAQUE || word->region)
        return SAYS_TYPEDEF_NAME;
    if (word->code == T_CONSTANT || word->code == T_TYPEDEF)
        return SAYS_OTHER_SPACE;
    struct span name = token_text(word);
    span_take(&name, "__");
    return span_is(name, "global")                           ? SAYS_GLOBAL
           : span_is(name, "local")                          ? SAYS_LOCAL
           : span_is(name, "private")                        ? SAYS_OTHER_SPACE
           : span_is(name, "long") || span_is(name, "ulong") ? SAYS_LONG
                                                             : 0;
}

/* Of the words and stars that stand right before `at`. */
static unsigned said_before(const struct syntax *syntax, size_t at)
{
    unsigned says = 0;
    for (size_t length = 1; length <= LONGEST_SPECIFIERS; length++) {
        const struct token *token = &syntax->tokens[at - length];
        if (is_word(token) && token[-1].code != T_STRUCT && token[-1].code != T_UNION)
            says |= word_says(token);
        else if (!is_word(token) && token->code != '*')
            break;
    }
    return says;
}

static void note_declaration(struct search *search, size_t at, bool at_file_scope)
{
    const struct token *name = &search->syntax->tokens[at];
    unsigned next = name[1].code;
    if (next != ',' && next != ')' && next != ';' && next != '=' && next != '[')
        return;
    unsigned says = said_before(search->syntax, at);
    if (!(says & SAYS_SHARED) || says & SAYS_OTHER_SPACE)
        return;
    if (at_file_scope)
        add_need(search, "__opencl_c_program_scope_global_variables", name);
    else if (search->shared_count < MAX_SHARED_NAMES) {
        search->shared[search->shared_count].name = name->symbol;
        search->shared[search->shared_count++].says = says;
    }
}

/* Of an argument such as `p`, `p + i`, `&p[i]` or `(global long *)p`; 0 for any other. */
static unsigned argument_says(const struct search *search, size_t at)
{
    const struct syntax *syntax = search->syntax;
    if (code_at(syntax, at) == '(')
        return code_at(syntax, syntax->partners[at] - 1) == '*'
                   ? said_before(syntax, syntax->partners[at])
                   : 0;
    const struct token *name = &syntax->tokens[at + (code_at(syntax, at) == '&')];
    unsigned next = name[1].code;
    bool is_address = name[-1].code == '&' || next == ',' || next == ')' || next == '+';
    for (size_t i = 0; is_address && is_word(name) && !name->region && i < search->shared_count;
         i++)
        if (search->shared[i].name == name->symbol)
            return search->shared[i].says;
    return 0;
}

/* A pointer without an address space takes a global or local one only where it is generic. */
static void note_generic_arguments(struct search *search, size_t call)
{
    const struct syntax *syntax = search->syntax;
    const struct function *callee = syntax->tokens[call].symbol->function;
    size_t at = call + 2, close = syntax->partners[call + 1];
    for (size_t i = 0; !callee->ambiguous && i < callee->parameter_count && at < close; i++) {
        size_t name = callee->parameters[i].end - 1;
        if (code_at(syntax, name - 1) == '*' && code_at(syntax, name - 2) != '*' &&
            !(said_before(syntax, name) & ~(unsigned)SAYS_LONG) &&
            argument_says(search, at) & SAYS_SHARED)
            add_need(search, "__opencl_c_generic_address_space", &syntax->tokens[call]);
        at = syntax_item_end(syntax, at) + 1;
    }
}

static void note_wide_atomic(struct search *search, size_t call)
{
    static const char *const extended[] = {"min", "max", "and", "or", "xor"};
    const struct token *function = &search->syntax->tokens[call];
    struct span name = token_text(function);
    if (!span_take(&name, "atom_") || !(argument_says(search, call + 2) & SAYS_LONG))
        return;
    bool is_extended = false;
    for (size_t i = 0; i < COUNT_OF(extended); i++)
        is_extended |= span_is(name, extended[i]);
    add_need(search, is_extended ? "cl_khr_int64_extended_atomics" : "cl_khr_int64_base_atomics",
             function);
}

static void note_word(struct search *search, size_t at, bool at_file_scope)
{
    const struct token *token = &search->syntax->tokens[at];
    add_need(search, needed_by_word(search->syntax, at), token);
    if (token->code != T_NAME)
        return;
    if (token[1].code != '(')
        note_declaration(search, at, at_file_scope);
    else if (!token->symbol->function)
        note_wide_atomic(search, at);
    else if (!at_file_scope)
        note_generic_arguments(search, at);
}

size_t find_needs(const struct syntax *syntax, const struct tokens *enabled_extensions,
                  struct outline_need needs[MAX_NEEDS])
{
    struct search search = {.syntax = syntax, .needs = needs};
    size_t doubtful_until = 0, group_end = 0;
    for (size_t at = 1; at < syntax->count; at++) {
        const struct token *token = &syntax->tokens[at];
        if (at > group_end && is_opener(token->code))
            group_end = syntax->partners[at];
        if (at >= group_end && (token->code == ';' || token->code == '}'))
            search.shared_count = 0;
        /* An opaque macro may drop its arguments. */
        if (token->flags & TOKEN_OPAQUE && at >= doubtful_until && is_word(token))
            doubtful_until = syntax_after_call(syntax, at);
        if (is_word(token) && !token->region && at >= doubtful_until)
            note_word(&search, at, at > group_end);
    }
    for (size_t i = 0; i < enabled_extensions->count; i++) {
        const struct token *name = &enabled_extensions->items[i];
        if (is_real_extension(token_text(name)))
            add_need(&search, name->symbol->name, name);
    }
    return search.count;
}
