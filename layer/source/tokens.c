#include "layer/source/tokens.h"

#include "common/hash.h"
#include "layer/source/builtin_types.h"
#include "text/text.h"

#include <stdlib.h>

#define KEYWORD(name, code)                                                                        \
    {                                                                                              \
        name, sizeof(name) - 1, code                                                               \
    }

static const struct {
    const char *name;
    uint8_t length;
    uint8_t code;
} keywords[] = {
    KEYWORD("if", T_IF),
    KEYWORD("else", T_ELSE),
    KEYWORD("for", T_FOR),
    KEYWORD("while", T_WHILE),
    KEYWORD("do", T_DO),
    KEYWORD("switch", T_SWITCH),
    KEYWORD("return", T_JUMP),
    KEYWORD("goto", T_JUMP),
    KEYWORD("case", T_JUMP),
    KEYWORD("sizeof", T_SIZEOF),
    KEYWORD("vec_step", T_SIZEOF),
    KEYWORD("__alignof__", T_SIZEOF),
    KEYWORD("__alignof", T_SIZEOF),
    KEYWORD("_Alignof", T_SIZEOF),
    KEYWORD("asm", T_ASM),
    KEYWORD("__asm", T_ASM),
    KEYWORD("__asm__", T_ASM),
    KEYWORD("_Generic", T_ASM),
    KEYWORD("__builtin_choose_expr", T_ASM),
    KEYWORD("__attribute__", T_ATTRIBUTE),
    KEYWORD("__attribute", T_ATTRIBUTE),
    KEYWORD("_Alignas", T_ATTRIBUTE),
    KEYWORD("typedef", T_TYPEDEF),
    KEYWORD("kernel", T_KERNEL),
    KEYWORD("__kernel", T_KERNEL),
    KEYWORD("const", T_QUALIFIER),
    KEYWORD("__const", T_QUALIFIER),
    KEYWORD("volatile", T_QUALIFIER),
    KEYWORD("__volatile__", T_QUALIFIER),
    KEYWORD("restrict", T_QUALIFIER),
    KEYWORD("__restrict", T_QUALIFIER),
    KEYWORD("__restrict__", T_QUALIFIER),
    KEYWORD("static", T_QUALIFIER),
    KEYWORD("extern", T_QUALIFIER),
    KEYWORD("register", T_QUALIFIER),
    KEYWORD("inline", T_QUALIFIER),
    KEYWORD("__inline", T_QUALIFIER),
    KEYWORD("__inline__", T_QUALIFIER),
    KEYWORD("global", T_QUALIFIER),
    KEYWORD("__global", T_QUALIFIER),
    KEYWORD("local", T_QUALIFIER),
    KEYWORD("__local", T_QUALIFIER),
    KEYWORD("private", T_QUALIFIER),
    KEYWORD("__private", T_QUALIFIER),
    KEYWORD("generic", T_QUALIFIER),
    KEYWORD("__generic", T_QUALIFIER),
    KEYWORD("read_only", T_QUALIFIER),
    KEYWORD("__read_only", T_QUALIFIER),
    KEYWORD("write_only", T_QUALIFIER),
    KEYWORD("__write_only", T_QUALIFIER),
    KEYWORD("read_write", T_QUALIFIER),
    KEYWORD("__read_write", T_QUALIFIER),
    KEYWORD("constant", T_CONSTANT),
    KEYWORD("__constant", T_CONSTANT),
    KEYWORD("pipe", T_PIPE),
    KEYWORD("typeof", T_TYPEOF),
    KEYWORD("__typeof", T_TYPEOF),
    KEYWORD("__typeof__", T_TYPEOF),
    KEYWORD("struct", T_STRUCT),
    KEYWORD("union", T_UNION),
    KEYWORD("enum", T_ENUM),
    KEYWORD("signed", T_SIGN),
    KEYWORD("unsigned", T_SIGN),
};

static uint8_t code_of_word(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (keywords[i].length == name.length && keywords[i].name[0] == name.start[0] &&
            !memcmp(keywords[i].name, name.start, name.length))
            return keywords[i].code;
    return builtin_type(name).kind == TYPE_UNKNOWN ? T_NAME : T_BUILTIN_TYPE;
}

bool tokens_grow(struct workspace *work, struct tokens *tokens)
{
    struct token *items =
        work_extend(work, tokens->items, tokens->count, &tokens->capacity, sizeof *items);
    if (items)
        tokens->items = items;
    return items != NULL;
}

static bool grow_table(struct workspace *work)
{
    size_t capacity = work->symbol_capacity ? 2 * work->symbol_capacity : 256;
    struct symbol **table = calloc(capacity, sizeof(struct symbol *));
    if (!table) {
        work->failed = true;
        return false;
    }
    for (size_t i = 0; i < work->symbol_capacity; i++) {
        if (!work->symbols[i])
            continue;
        size_t slot = work->symbols[i]->hash & (capacity - 1);
        while (table[slot])
            slot = (slot + 1) & (capacity - 1);
        table[slot] = work->symbols[i];
    }
    free(work->symbols);
    work->symbols = table;
    work->symbol_capacity = capacity;
    return true;
}

struct symbol *symbol_intern(struct workspace *work, struct span name)
{
    if (2 * work->symbol_count >= work->symbol_capacity && !grow_table(work))
        return NULL;
    uint32_t hash = (uint32_t)(hash_word(0, hash_bytes(HASH_START, name.start, name.length)) >> 32);
    size_t mask = work->symbol_capacity - 1, slot = hash & mask;
    for (struct symbol *known; (known = work->symbols[slot]); slot = (slot + 1) & mask) {
        if (known->hash == hash && span_equals((struct span){known->name, known->length}, name))
            return known;
        if (!work_spend(work, 1))
            return NULL;
    }

    struct symbol *symbol = work_allocate(work, sizeof *symbol);
    const char *copy = work_copy(work, name);
    if (!symbol || !copy)
        return NULL;
    *symbol = (struct symbol){
        .name = copy, .length = (uint32_t)name.length, .hash = hash, .code = code_of_word(name)};
    work->symbol_count++;
    return work->symbols[slot] = symbol;
}
