#include "common/statements.h"

#include "common/hash.h"
#include "text/text.h"

#include <ctype.h>
#include <stdlib.h>

enum { DEEPEST_SCOPE = 32, LONGEST_RAW_DELIMITER = 16, LONGEST_INITIALIZER = 1 << 16 };

struct scanner {
    enum syntax syntax;
    const char *source, *at;
    unsigned open; /* Brackets in Python, braces of initializers in C. */
    unsigned blocks;
    /* The functions around `at`, with the indentation or the number of blocks outside each. */
    struct {
        size_t level;
        const char *start;
    } scopes[DEEPEST_SCOPE];
    size_t scope_count;
};

struct statement {
    uint64_t hash;
    size_t scope; /* 1 + the offset of its function, or 0. */
    uint64_t end; /* The position after it. */
};

static bool is_word_byte(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static const char *end_of_line(const char *at)
{
    return at + strcspn(at, "\r\n");
}

static const char *next_line(const char *at)
{
    at = end_of_line(at);
    return at + (at[0] == '\r' && at[1] == '\n' ? 2 : *at != '\0');
}

static const char *after(const char *at, const char *closing)
{
    const char *found = strstr(at, closing);
    return found ? found + strlen(closing) : at + strlen(at);
}

/* These return `at` itself if no such thing starts there. A directive counts as a comment. */
static const char *skip_comment(const char *at, enum syntax syntax)
{
    if (syntax == SYNTAX_PYTHON)
        return *at == '#' ? end_of_line(at) : at;
    if (at[0] == '/' && at[1] == '*')
        return after(at + 2, "*/");
    if (*at != '#' && !(at[0] == '/' && at[1] == '/'))
        return at;
    while (*(at = end_of_line(at)) && at[-1] == '\\')
        at = next_line(at);
    return at;
}

static const char *skip_raw_string(const char *at)
{
    char closing[LONGEST_RAW_DELIMITER + 3] = ")";
    size_t length = strcspn(at + 1, "(\" \n");
    if (length > LONGEST_RAW_DELIMITER || at[1 + length] != '(')
        return at + 1;
    memcpy(closing + 1, at + 1, length);
    closing[1 + length] = '"';
    return after(at + 2 + length, closing);
}

static const char *skip_string(const struct scanner *scanner, const char *at)
{
    if (*at != '"' && *at != '\'')
        return at;
    bool is_c = scanner->syntax == SYNTAX_C, follows = at > scanner->source;
    if (is_c && follows && *at == '"' && at[-1] == 'R')
        return skip_raw_string(at);
    if (is_c && follows && *at == '\'' && isxdigit((unsigned char)at[-1]))
        return at; /* As in 1'000. */
    const char *opening = at;
    size_t quotes = !is_c && at[1] == *at && at[2] == *at ? 3 : 1;
    for (at += quotes; *at && (quotes == 3 || !strchr("\r\n", *at));) {
        if (!strncmp(at, opening, quotes))
            return at + quotes;
        at = *at != '\\' ? at + 1 : strchr("\r\n", at[1]) ? next_line(at) : at + 2;
    }
    return at;
}

static const char *skip_token(const struct scanner *scanner, const char *at)
{
    const char *end = skip_comment(at, scanner->syntax);
    end = end > at ? end : skip_string(scanner, at);
    return end > at ? end : at + 1;
}

/* A block has a semicolon somewhere in it, and an initializer has none. */
static bool opens_block(const struct scanner *scanner, const char *brace)
{
    size_t depth = 0;
    for (const char *at = brace; *at && at - brace < LONGEST_INITIALIZER;
         at = skip_token(scanner, at)) {
        if (*at == ';')
            return true;
        depth += *at == '{';
        if (*at == '}' && !--depth)
            break;
    }
    return false;
}

static void enter_scope(struct scanner *scanner, size_t level, const char *start)
{
    if (scanner->scope_count < DEEPEST_SCOPE) {
        scanner->scopes[scanner->scope_count].level = level;
        scanner->scopes[scanner->scope_count++].start = start;
    }
}

static void leave_scopes(struct scanner *scanner, size_t level)
{
    while (scanner->scope_count && scanner->scopes[scanner->scope_count - 1].level >= level)
        scanner->scope_count--;
}

static bool ends_c_statement(struct scanner *scanner, const char *at, bool has_parentheses)
{
    if (*at == '{' && (scanner->open || !opens_block(scanner, at))) {
        scanner->open++;
        return false;
    }
    if (*at == '}' && scanner->open) {
        scanner->open--;
        return false;
    }
    if (*at == '{' && has_parentheses && !scanner->scope_count)
        enter_scope(scanner, scanner->blocks, at);
    scanner->blocks += *at == '{';
    if (*at == '}' && scanner->blocks)
        leave_scopes(scanner, --scanner->blocks);
    return strchr(";{}", *at);
}

static bool ends_python_statement(struct scanner *scanner, const char *at)
{
    scanner->open += strchr("([{", *at) != NULL;
    scanner->open -= scanner->open && strchr(")]}", *at);
    return !scanner->open && strchr("\r\n", *at);
}

static void begin_python_statement(struct scanner *scanner, const char *at)
{
    const char *line = at;
    while (line > scanner->source && strchr(" \t", line[-1]))
        line--;
    leave_scopes(scanner, (size_t)(at - line));
    const char *word = strncmp(at, "async ", 6) ? at : at + 6;
    if (!strncmp(word, "def", 3) && !is_word_byte(word[3]))
        enter_scope(scanner, (size_t)(at - line), at);
}

/* Formatters also split strings, change their quotes, and add parentheses and last commas. */
static uint64_t hash_token(uint64_t hash, const char *at, const char *end)
{
    for (; at < end; at++)
        if (!strchr(" \t\r\n\f\\\"'()", *at))
            hash = hash_bytes(hash, at, 1);
    return hash;
}

static bool is_last_comma(const char *at, enum syntax syntax)
{
    if (*at++ != ',')
        return false;
    for (const char *before = NULL; at != before;) {
        before = at;
        at = skip_comment(at + strspn(at, " \t\r\n"), syntax);
    }
    return strchr(")]}", *at);
}

static bool next_statement(struct scanner *scanner, struct statement *statement)
{
    const bool is_c = scanner->syntax == SYNTAX_C;
    bool has_begun = false, has_parentheses = false;
    if (!*scanner->at)
        return false;
    *statement = (struct statement){.hash = HASH_START};
    for (const char *at; *(at = scanner->at);) {
        scanner->at =
            *at == '\\' && strchr("\r\n", at[1]) ? next_line(at) : skip_token(scanner, at);
        if (skip_comment(at, scanner->syntax) > at || (!has_begun && isspace((unsigned char)*at)))
            continue;
        if (!has_begun && !is_c)
            begin_python_statement(scanner, at);
        if (!has_begun && scanner->scope_count)
            statement->scope =
                1 + (size_t)(scanner->scopes[scanner->scope_count - 1].start - scanner->source);
        has_begun = true;
        has_parentheses |= *at == '(';
        if (is_c ? ends_c_statement(scanner, at, has_parentheses)
                 : ends_python_statement(scanner, at))
            break;
        if (!is_last_comma(at, scanner->syntax))
            statement->hash = hash_token(statement->hash, at, scanner->at);
    }
    return true;
}

static uint64_t position(unsigned line, size_t column)
{
    return (uint64_t)line << 32 | column;
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int by_position(const void *first, const void *second)
{
    return compare(((const struct statement *)first)->end, ((const struct statement *)second)->end);
}

static int by_text(const void *first, const void *second)
{
    const struct statement *a = first, *b = second;
    return a->hash != b->hash     ? compare(a->hash, b->hash)
           : a->scope != b->scope ? compare(a->scope, b->scope)
                                  : by_position(a, b);
}

/* Not the empty ones: those are the closing braces, at which destructors run. */
static void tell_equal_ones_apart(struct statement *items, size_t count)
{
    qsort(items, count, sizeof *items, by_text);
    uint64_t previous = HASH_START;
    for (size_t i = 0; i < count; i++) {
        uint64_t hash = items[i].hash;
        if (hash != HASH_START && hash == previous && items[i].scope == items[i - 1].scope)
            items[i].hash = hash_string(items[i - 1].hash, "again");
        previous = hash;
    }
    qsort(items, count, sizeof *items, by_position);
}

struct statements statements_read(const char *source, enum syntax syntax)
{
    source += strncmp(source, "\xef\xbb\xbf", 3) ? 0 : 3;
    struct scanner scanner = {syntax, source, .at = source};
    struct statements list = {0};
    size_t capacity = 0;
    unsigned number = 1;
    const char *line = source, *line_end = end_of_line(line);
    for (struct statement statement; next_statement(&scanner, &statement);) {
        for (; *line_end && next_line(line_end) <= scanner.at; number++) {
            line = next_line(line_end);
            line_end = end_of_line(line);
        }
        statement.end = position(number, (size_t)(scanner.at - line) + 1);
        if (list.count == capacity) {
            capacity = 2 * capacity + 64;
            struct statement *items = realloc(list.items, capacity * sizeof *items);
            if (!items) {
                free(list.items);
                return (struct statements){0};
            }
            list.items = items;
        }
        list.items[list.count++] = statement;
    }
    if (list.count)
        tell_equal_ones_apart(list.items, list.count);
    return list;
}

bool statements_find(const struct statements *statements, unsigned line, unsigned column,
                     uint64_t *digest)
{
    const uint64_t place = position(line, column ? column : 1);
    size_t first = 0;
    for (size_t end = statements->count; first < end;) {
        size_t middle = first + (end - first) / 2;
        if (statements->items[middle].end <= place)
            first = middle + 1;
        else
            end = middle;
    }
    if (!line || first == statements->count)
        return false;
    *digest = statements->items[first].hash;
    return true;
}

bool digest_statement(const char *source, enum syntax syntax, unsigned line, unsigned column,
                      uint64_t *digest)
{
    struct statements statements = statements_read(source, syntax);
    bool found = statements_find(&statements, line, column, digest);
    free(statements.items);
    return found;
}

uint64_t digest_line(const char *line)
{
    const struct scanner scanner = {SYNTAX_C, line, .at = line};
    uint64_t hash = HASH_START;
    for (const char *at = line, *end; *at; at = end) {
        end = skip_token(&scanner, at);
        if (skip_comment(at, SYNTAX_C) == at)
            hash = hash_token(hash, at, end);
    }
    return hash;
}

bool source_has_line(const char *source, unsigned number, const char *text)
{
    const char *line = source;
    for (; number > 1 && *line; number--)
        line = next_line(line);
    line += strspn(line, " \t");
    text += strspn(text, " \t");
    return *text && !strncmp(line, text, strlen(text));
}
