#include "layer/source/declarations.h"

#include "layer/source/constant.h"
#include "layer/source/members.h"
#include "text/text.h"

enum { MAX_ALIGNMENT = 1 << 16, MAX_RECORD_BYTES = 1 << 30 };

struct layout {
    uint64_t size;
    uint32_t alignment;
    bool is_union;
    bool packed;
    bool known;
    struct element *members; /* May be NULL. */
};

static struct constant constant_in(struct syntax *syntax, size_t open)
{
    return constant_of_expression(syntax->work, &syntax->tokens[open + 1],
                                  syntax->partners[open] - open - 1);
}

static void read_attribute(struct syntax *syntax, size_t at, struct attributes *attributes)
{
    static const char *const harmless[] = {"unused", "used", "deprecated", "may_alias", "nosvm"};
    const struct symbol *word = syntax->tokens[at].symbol;
    struct span name = {word->name, word->length};
    if (span_take(&name, "__") && span_ends(name, "__"))
        name.length -= 2;

    if (span_is(name, "packed")) {
        attributes->packed = true;
    } else if (span_is(name, "aligned") && code_at(syntax, at + 1) == '(') {
        struct constant bytes = constant_in(syntax, at + 1);
        if (!bytes.known || bytes.value < 1 || bytes.value > MAX_ALIGNMENT)
            attributes->strange = true;
        else if (bytes.value > attributes->alignment)
            attributes->alignment = (uint32_t)bytes.value;
    } else {
        size_t i = 0;
        while (i < COUNT_OF(harmless) && !span_is(name, harmless[i]))
            i++;
        attributes->strange |= i == COUNT_OF(harmless);
    }
}

static void read_attributes(struct syntax *syntax, size_t *at, struct attributes *attributes)
{
    for (; code_at(syntax, *at) == T_ATTRIBUTE; *at = syntax_after_call(syntax, *at)) {
        if (code_at(syntax, *at + 1) != '(' || code_at(syntax, *at + 2) != '(') {
            attributes->strange = true;
            continue;
        }
        for (size_t i = *at + 3; i < syntax->partners[*at + 2]; i = syntax_after(syntax, i))
            if (is_word(&syntax->tokens[i]))
                read_attribute(syntax, i, attributes);
    }
}

static uint64_t round_up(uint64_t size, uint32_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

static void place_member(struct layout *layout, const struct symbol *name, struct type type,
                         struct attributes attributes)
{
    layout->known &= type.size && !attributes.strange && layout->size < MAX_RECORD_BYTES;
    if (!layout->known)
        return;
    uint32_t alignment = layout->packed || attributes.packed ? 1 : type.alignment;
    if (attributes.alignment > alignment)
        alignment = attributes.alignment;
    if (alignment > layout->alignment)
        layout->alignment = alignment;
    uint64_t end = (layout->is_union ? 0 : round_up(layout->size, alignment)) + type.size;
    layout->members = members_add(layout->members, name, type, end - type.size);
    if (end > layout->size)
        layout->size = end;
}

static void note_member(struct symbol *name, struct type type)
{
    if (!name->is_member || type.rank < name->least_rank)
        name->least_rank = type.rank;
    if (type.rank > name->greatest_rank)
        name->greatest_rank = type.rank;
    name->is_member = true;
    name->indirect_member |= type.kind != TYPE_NUMBER && type.kind != TYPE_RECORD;
}

static struct type read_enumerators(struct syntax *syntax, size_t open, bool certain)
{
    struct constant next = {.known = certain};
    bool fits_int = true, fits_unsigned = true;
    for (size_t at = open + 1, end; at < syntax->partners[open]; at = end + 1) {
        const struct token *name = &syntax->tokens[at];
        end = syntax_item_end(syntax, at);
        if (code_at(syntax, at + 1) == '=' && at + 1 < end)
            next = constant_of_expression(syntax->work, name + 2, end - at - 2);
        else if (at + 1 != end)
            next.known = false;
        next.known &=
            certain && next.value >= (next.is_unsigned ? 0 : INT32_MIN) && next.value <= UINT32_MAX;
        fits_int &= next.known && next.value <= INT32_MAX;
        fits_unsigned &= next.known && next.value >= 0;

        struct enumerator *enumerator = work_allocate(syntax->work, sizeof *enumerator);
        if (enumerator && name->code == T_NAME) {
            *enumerator = (struct enumerator){{next.value, next.known, false}, name->region};
            name->symbol->enumerator = enumerator;
        }
        next.value = next.known ? next.value + 1 : 0;
    }
    uint32_t size = fits_int || fits_unsigned ? 4 : 0;
    return (struct type){size, size, TYPE_NUMBER, .dense = true, .number = {SCALAR_INT, size != 0}};
}

/* NOLINTBEGIN(misc-no-recursion): MAX_RECORD_DEPTH bounds it. */
static void read_members(struct syntax *syntax, size_t open, struct layout *layout)
{
    size_t close = syntax->partners[open];
    for (size_t at = open + 1; at < close && work_spend(syntax->work, 1); at++) {
        if (code_at(syntax, at) == ';')
            continue;
        struct specifiers specifiers = read_specifiers(syntax, &at);
        if (code_at(syntax, at) == ';') {
            layout->known &= specifiers.is_anonymous_record;
            place_member(layout, NULL, specifiers.type, specifiers.attributes);
            continue;
        }
        for (;; at++) {
            struct declarator member = read_declarator(syntax, &at, &specifiers);
            size_t end = syntax_item_end(syntax, at);
            layout->known &= member.name && end == at;
            place_member(layout, member.name, member.type, member.attributes);
            if (member.name)
                note_member(member.name, member.type);
            at = end;
            if (code_at(syntax, at) != ',')
                break;
        }
    }
}

static struct type read_record(struct syntax *syntax, size_t open, bool is_union,
                               struct attributes attributes)
{
    syntax->has_union |= is_union;
    struct layout layout = {.alignment = attributes.alignment ? attributes.alignment : 1,
                            .is_union = is_union,
                            .packed = attributes.packed,
                            .known = !attributes.strange,
                            .members = is_union ? NULL : members_begin(syntax->work)};
    syntax->work->failed |= ++syntax->record_depth > MAX_RECORD_DEPTH;
    read_members(syntax, open, &layout);
    syntax->record_depth--;
    uint32_t size = layout.known ? (uint32_t)round_up(layout.size, layout.alignment) : 0;
    if (layout.members)
        layout.members->size = size;
    /* Which member of a union is in use is unknown, so it counts as bytes. */
    return (struct type){size, layout.alignment, .kind = TYPE_RECORD, .members = layout.members,
                         .number = {SCALAR_UCHAR, is_union && size}};
}

/* Reads from `struct`, `union` or `enum` on. */
static void read_tagged(struct syntax *syntax, size_t *at, struct specifiers *specifiers)
{
    const struct token *keyword = &syntax->tokens[*at];
    size_t start = (*at)++;
    struct attributes attributes = {0};
    read_attributes(syntax, at, &attributes);
    /* An opaque macro here stands for attributes. */
    if (syntax->tokens[*at].flags & TOKEN_OPAQUE && code_at(syntax, *at + 1) == T_NAME &&
        code_at(syntax, *at + 2) == '{')
        ++*at;
    struct symbol *tag = code_at(syntax, *at) == T_NAME ? syntax->tokens[(*at)++].symbol : NULL;
    if (code_at(syntax, *at) != '{') {
        if (tag && !attributes.packed && !attributes.alignment && !attributes.strange)
            specifiers->type = type_tagged(syntax->work, tag, keyword->region);
        else if (tag) /* They carry over to a later definition, which then can't match this. */
            type_define(syntax->work, &tag->tag, (struct type){0}, 0);
        return;
    }

    size_t open = *at;
    *at = syntax_after(syntax, open);
    read_attributes(syntax, at, &attributes);
    /* The token after it counts too: it could be a doubtful attribute. */
    bool certain = syntax_is_certain(syntax, start, *at + 1) && !syntax->changes_layout;
    struct type type;
    if (keyword->code == T_ENUM) {
        type = read_enumerators(syntax, open, certain);
        certain &= !attributes.packed && !attributes.alignment && !attributes.strange;
    } else {
        type = read_record(syntax, open, keyword->code == T_UNION, attributes);
        specifiers->is_anonymous_record = !tag;
    }
    specifiers->type = certain ? type : type_blurred(type);
    if (tag) {
        type_define(syntax->work, &tag->tag, specifiers->type, keyword->region);
        specifiers->type = type_tagged(syntax->work, tag, keyword->region);
    }
}

/* Only `int` goes with another type's name; `long long` and `long double` are reserved. */
static struct type add_builtin(struct type so_far, bool has_type, const struct token *word,
                               struct type named)
{
    if (!has_type || (so_far.size == 4 && !so_far.real_size))
        return named;
    return is_named(word, "int") ? so_far : type_blurred(named);
}

/* An opaque word is part of the type if a declarator can still follow. */
static bool is_opaque_specifier(const struct syntax *syntax, size_t at)
{
    if (!(syntax->tokens[at].flags & TOKEN_OPAQUE) || !is_word(&syntax->tokens[at]))
        return false;
    const struct token *next = &syntax->tokens[syntax_after_call(syntax, at)];
    return is_word(next) || next->code == '*';
}

struct specifiers read_specifiers(struct syntax *syntax, size_t *at)
{
    struct specifiers result = {0};
    bool has_type = false, has_sign = false, is_constant = false, is_pipe = false;
    bool opaque = false, wild = false, is_unsigned = false;
    while (is_word(&syntax->tokens[*at]) && work_spend(syntax->work, 1)) {
        const struct token *word = &syntax->tokens[*at];
        if (is_opaque_specifier(syntax, *at) || word->code == T_TYPEOF) {
            opaque = true;
            wild |= word->flags & TOKEN_WILD || word->code == T_TYPEOF;
            *at = syntax_after_call(syntax, *at);
        } else if (word->code == T_ATTRIBUTE) {
            read_attributes(syntax, at, &result.attributes);
        } else if (word->code == T_STRUCT || word->code == T_UNION || word->code == T_ENUM) {
            read_tagged(syntax, at, &result);
            has_type = true;
        } else if (word->code == T_BUILTIN_TYPE) {
            result.type = add_builtin(result.type, has_type, word, type_named(syntax->work, word));
            has_type = true;
            ++*at;
        } else if (word->code == T_NAME && !has_type && !has_sign &&
                   (!opaque || is_word(word + 1) || word[1].code == '*')) {
            result.type = type_named(syntax->work, word);
            has_type = true;
            ++*at;
        } else if (word->code > T_ATTRIBUTE && (word->code != T_PIPE || is_word(word + 1))) {
            result.is_typedef |= word->code == T_TYPEDEF;
            has_sign |= word->code == T_SIGN;
            is_unsigned |= word->code == T_SIGN && is_named(word, "unsigned");
            is_constant |= word->code == T_CONSTANT;
            is_pipe |= word->code == T_PIPE;
            ++*at;
        } else {
            break;
        }
    }
    if (!has_type && (has_sign || (opaque && !wild)))
        result.type = builtin_type(span_of("int"));
    if (is_unsigned && scalar_table[result.type.number.scalar].is_signed &&
        result.type.number.scalar < SCALAR_HALF)
        result.type.number.scalar++;
    result.type.is_constant |= is_constant && result.type.kind != TYPE_POINTER;
    if (opaque)
        result.type = type_blurred(result.type);
    if (is_pipe)
        result.type = (struct type){.kind = TYPE_HANDLE};
    return result;
}
/* NOLINTEND(misc-no-recursion) */

/* `pipe` and `generic` are plain names before OpenCL C 2.0. */
static bool is_declared_name(const struct token *token)
{
    return token->code == T_NAME || token->code == T_PIPE ||
           (token->code == T_QUALIFIER && is_named(token, "generic") && !is_word(token + 1));
}

/* As in (*rows)[4]. Only the name is kept, and whether it is a pointer. */
static void read_bracketed_name(struct syntax *syntax, size_t *at, struct declarator *result)
{
    size_t close = syntax->partners[*at], name = *at + 1;
    while (name < close && code_at(syntax, name) != T_NAME)
        name++;
    if (name < close)
        result->name = syntax->tokens[name].symbol;
    bool is_pointer = code_at(syntax, *at + 1) == '*' && name + 1 == close;
    result->type = (struct type){.kind = is_pointer ? TYPE_POINTER : TYPE_UNKNOWN};
    for (*at = close + 1; code_at(syntax, *at) == '[' || code_at(syntax, *at) == '(';)
        *at = syntax_after(syntax, *at);
}

struct declarator read_declarator(struct syntax *syntax, size_t *at,
                                  const struct specifiers *specifiers)
{
    struct declarator result = {.type = specifiers->type, .attributes = specifiers->attributes};
    for (;; ++*at) {
        read_attributes(syntax, at, &result.attributes);
        const struct token *token = &syntax->tokens[*at];
        if (token->code == '*')
            result.type = type_pointer_to(result.type);
        else if (is_declared_name(token) ? !is_opaque_specifier(syntax, *at)
                                         : token->code != T_QUALIFIER && token->code != T_CONSTANT)
            break;
    }

    const struct token *name = &syntax->tokens[*at];
    if (name->code == '(') {
        read_bracketed_name(syntax, at, &result);
    } else if (is_declared_name(name)) {
        result.name = name->flags & TOKEN_OPAQUE ? NULL : name->symbol;
        ++*at;
    }
    for (; code_at(syntax, *at) == '['; *at = syntax_after(syntax, *at)) {
        struct constant count = constant_in(syntax, *at);
        result.type = type_array_of(result.type, count.known ? count.value : 0);
    }
    if (code_at(syntax, *at) == '(') {
        result.is_function = true;
        result.type = (struct type){0};
        *at = syntax_after(syntax, *at);
    }
    read_attributes(syntax, at, &result.attributes);
    return result;
}

struct type typedef_type(const struct declarator *declarator)
{
    struct type type = declarator->type;
    if (declarator->attributes.strange)
        return type_blurred(type);
    /* On a typedef, `aligned` leaves the size alone and `packed` is ignored. */
    if (declarator->attributes.alignment) {
        type.alignment = declarator->attributes.alignment;
        type.awaited_tag = NULL;
    }
    return type;
}
