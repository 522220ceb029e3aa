/* The tokens of OpenCL C, and what is known about each name. */
#ifndef CLDIAG_TOKENS_H
#define CLDIAG_TOKENS_H

#include "layer/source/workspace.h"

/* A punctuator of one character has that character as its code. */
enum code {
    T_END = 0,
    T_NUMBER = 128,
    T_STRING,
    T_CHARACTER,
    T_ARROW,
    T_STEP,    /* ++ -- */
    T_ADVANCE, /* += -= */
    T_UPDATE,  /* The other compound assignments. */
    T_SHIFT_LEFT,
    T_SHIFT_RIGHT,
    T_AT_MOST,
    T_AT_LEAST,
    T_EQUAL,
    T_UNEQUAL,
    T_AND,
    T_OR,
    T_PASTE,
    T_ELLIPSIS,
    T_GAP,       /* Stands for text that was left out. */
    T_MACRO_END, /* These two never leave the preprocessor. */
    T_PARAMETER,

    T_NAME, /* From here on, tokens have a symbol. */
    T_IF,
    T_ELSE,
    T_FOR,
    T_WHILE,
    T_DO,
    T_SWITCH,
    T_JUMP, /* return, goto, case */
    T_SIZEOF,
    T_ASM,

    T_ATTRIBUTE, /* From here on, tokens can start a declaration. */
    T_TYPEDEF,
    T_KERNEL,
    T_QUALIFIER,
    T_CONSTANT,
    T_PIPE,
    T_TYPEOF,
    T_STRUCT,
    T_UNION,
    T_ENUM,
    T_SIGN,
    T_BUILTIN_TYPE,
};

enum token_flag {
    TOKEN_SPACED = 1 << 0,
    TOKEN_STARTS_LINE = 1 << 1,
    TOKEN_PAINTED = 1 << 2, /* Met inside its own macro, so never to be expanded. */
    TOKEN_OPAQUE = 1 << 3,  /* A macro whose definition depends on the device. */
    TOKEN_WILD = 1 << 4,    /* Opaque, and maybe more than a type or a number. */
    TOKEN_DEAD = 1 << 5,    /* An `else` that may never be taken. */
};

struct symbol {
    const char *name;
    uint32_t length;
    uint32_t hash;
    uint8_t code;

    bool macro_set;  /* By #define or #undef, in `macro_region`. */
    bool macro_wild; /* Some definition was more than a type or a number. */
    bool expanding;
    uint16_t macro_region;
    uint16_t macro_parameter; /* 1 + its index, while a definition is read. */
    const struct macro *macro;

    struct named_type *type;
    struct named_type *tag;
    const struct enumerator *enumerator;
    struct function *function;
    uint32_t variable; /* 1 + the index of the local that has this name now. */
    bool has_prototype;

    /* Over all structs that have a member of this name. */
    bool is_member;
    bool indirect_member; /* It may hold a pointer. */
    uint8_t least_rank;
    uint8_t greatest_rank;
};

struct token {
    union {
        struct symbol *symbol;
        const char *text; /* Not terminated: see token_text. */
        size_t parameter;
    };
    uint32_t line; /* In the main source. */
    uint16_t region;
    uint8_t code;
    uint8_t flags;
};

/* All zeros is the empty list. */
struct tokens {
    struct token *items;
    size_t count;
    size_t capacity;
};

static inline bool is_word(const struct token *token)
{
    return token->code >= T_NAME;
}

static inline bool is_named(const struct token *token, const char *name)
{
    return is_word(token) && !strcmp(token->symbol->name, name);
}

static inline bool is_opener(unsigned code)
{
    return code == '(' || code == '[' || code == '{';
}

static inline bool is_closer(unsigned code)
{
    return code == ')' || code == ']' || code == '}';
}

bool tokens_grow(struct workspace *work, struct tokens *tokens);

static inline void tokens_add(struct workspace *work, struct tokens *tokens, struct token token)
{
    if (tokens->count < tokens->capacity || tokens_grow(work, tokens))
        tokens->items[tokens->count++] = token;
}

/* NULL if the workspace failed. */
struct symbol *symbol_intern(struct workspace *work, struct span name);

#endif
