/* The mock's compiler: finds kernels and their parameters in a source text. */
#include "tests/mock/mock.h"

#include <ctype.h>

struct token {
    char text[NAME_SIZE];
};

static const char *skip_blanks(const char *at)
{
    for (;;) {
        const char *end = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        if (end)
            at = end + 2;
        else if (*at == '#' || (at[0] == '/' && at[1] == '/'))
            at += strcspn(at, "\n");
        else if (isspace((unsigned char)*at))
            at++;
        else
            return at;
    }
}

/* A word, or one other character; empty at the end. */
static struct token next_token(const char **cursor)
{
    struct token token = {""};
    const char *at = skip_blanks(*cursor);
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_')
        length++;
    length += !length && *at;
    *cursor = at + length;
    memcpy(token.text, at, length < NAME_SIZE ? length : NAME_SIZE - 1);
    return token;
}

static bool is_word(const struct token *token, const char *word)
{
    return !strcmp(token->text + (strncmp(token->text, "__", 2) ? 0 : 2), word);
}

static size_t built_in_size(const char *type)
{
    static const struct {
        const char *name;
        size_t size;
    } scalars[] = {{"char", 1},  {"short", 2}, {"half", 2},  {"int", 4},
                   {"float", 4}, {"long", 8},  {"double", 8}};
    type += *type == 'u';
    for (size_t i = 0; i < sizeof scalars / sizeof *scalars; i++) {
        size_t length = strlen(scalars[i].name);
        if (strncmp(type, scalars[i].name, length) != 0)
            continue;
        char *end;
        size_t lanes = strtoul(type + length, &end, 10);
        if (!*end)
            return scalars[i].size * (lanes == 3 ? 4 : lanes ? lanes : 1);
    }
    return 0;
}

static size_t size_of(const char *source, const char *type)
{
    size_t size = built_in_size(type);
    for (struct token token; !size && *(token = next_token(&source)).text;) {
        if (is_word(&token, "typedef")) {
            struct token meaning = next_token(&source), name = next_token(&source);
            size = is_word(&name, type) ? built_in_size(meaning.text) : 0;
        }
    }
    return size ? size : (size_t)number_setting("MOCK_SIZEOF", 16);
}

/* Reads "(X, Y, Z)", each a number or sizeof(TYPE). */
static void read_required_size(const char *source, const char **cursor, size_t required[3])
{
    for (int i = 0; i < 3; i++) {
        next_token(cursor);
        struct token token = next_token(cursor), type = token;
        required[i] = strtoul(token.text, NULL, 0);
        if (!is_word(&token, "sizeof"))
            continue;
        while (*(token = next_token(cursor)).text && *token.text != ')')
            type = token;
        required[i] = size_of(source, type.text);
    }
}

static bool read_qualifier(const struct token *token, struct parameter *parameter)
{
    static const char *const addresses[] = {"global", "local", "constant", "private"};
    static const char *const accesses[] = {"read_only", "write_only", "read_write"};
    static const char *const qualifiers[] = {"const", "restrict", "volatile", "pipe"};
    for (unsigned i = 0; i < 4; i++) {
        if (is_word(token, addresses[i]))
            parameter->address = CL_KERNEL_ARG_ADDRESS_GLOBAL + i;
        else if (i < 3 && is_word(token, accesses[i]))
            parameter->access = CL_KERNEL_ARG_ACCESS_READ_ONLY + i;
        else if (is_word(token, qualifiers[i]))
            parameter->qualifier |= 1U << i;
        else
            continue;
        return true;
    }
    return false;
}

/* Returns whether another parameter follows. */
static bool read_parameter(const char *source, const char **cursor, struct parameter *parameter)
{
    struct token token;
    *parameter = (struct parameter){.address = CL_KERNEL_ARG_ADDRESS_PRIVATE,
                                    .access = CL_KERNEL_ARG_ACCESS_NONE};
    while (!strchr(",)", *(token = next_token(cursor)).text)) {
        if (read_qualifier(&token, parameter))
            continue;
        /* What looked like the name was part of the type. */
        char *end = strchr(parameter->type, '\0');
        if (end - parameter->type + strlen(parameter->name) + 2 <= NAME_SIZE) {
            if (end > parameter->type && *parameter->name != '*')
                *end++ = ' ';
            memmove(end, parameter->name, strlen(parameter->name) + 1);
        }
        memcpy(parameter->name, token.text, NAME_SIZE);
    }
    if (!strncmp(parameter->type, "image", 5) || parameter->qualifier & CL_KERNEL_ARG_TYPE_PIPE) {
        parameter->address = CL_KERNEL_ARG_ADDRESS_GLOBAL;
        if (parameter->access == CL_KERNEL_ARG_ACCESS_NONE)
            parameter->access = CL_KERNEL_ARG_ACCESS_READ_ONLY;
    }
    bool is_handle = parameter->address != CL_KERNEL_ARG_ADDRESS_PRIVATE ||
                     !strcmp(parameter->type, "sampler_t");
    parameter->size = is_handle ? sizeof(cl_mem) : size_of(source, parameter->type);
    return *token.text == ',';
}

const char *next_kernel(const char *source, const char *cursor, struct signature *signature)
{
    bool is_kernel = false;
    memset(signature, 0, offsetof(struct signature, parameters));
    for (struct token token; *(token = next_token(&cursor)).text;) {
        if (is_word(&token, "reqd_work_group_size")) {
            read_required_size(source, &cursor, signature->required);
        } else if (is_word(&token, "kernel")) {
            is_kernel = true;
        } else if (is_kernel && is_word(&token, "void")) {
            memcpy(signature->name, next_token(&cursor).text, NAME_SIZE);
            next_token(&cursor);
            for (bool more = true; more && signature->count < MOST_PARAMETERS;) {
                struct parameter *parameter = &signature->parameters[signature->count];
                more = read_parameter(source, &cursor, parameter);
                signature->count += *parameter->type != '\0';
            }
            return cursor;
        }
    }
    return NULL;
}
