#include "layer/source/lexer.h"

static inline bool is_word_character(char c)
{
    unsigned byte = (unsigned char)c;
    return (byte | 0x20U) - 'a' < 26 || byte - '0' < 10 || c == '_' || c == '$' || byte >= 0x80;
}

static const char *after_line_end(const char *at)
{
    return at + 1 + (at[0] == '\r' && at[1] == '\n');
}

/* Compilers allow blanks between the backslash and the line's end. */
static const char *after_splice(const char *backslash)
{
    const char *at = backslash + 1;
    while (is_space(*at))
        at++;
    return is_line_end(*at) ? after_line_end(at) : NULL;
}

/* The line ends that go are put back after the joined line, so later lines keep their numbers. */
static const char *join_lines(struct workspace *work, const char *text)
{
    const char *backslash = strchr(text, '\\');
    while (backslash && !after_splice(backslash))
        backslash = strchr(backslash + 1, '\\');
    if (!backslash)
        return text;
    char *joined = work_allocate(work, strlen(text) + 1), *to = joined;
    if (!joined)
        return "";
    for (size_t owed = 0; *text;) {
        size_t plain = strcspn(text, owed ? "\\\r\n" : "\\");
        memcpy(to, text, plain);
        to += plain;
        text += plain;
        const char *after = *text == '\\' ? after_splice(text) : NULL;
        if (after) {
            text = after;
            owed++;
        } else if (is_line_end(*text)) {
            memset(to, '\n', owed + 1);
            to += owed + 1;
            owed = 0;
            text = after_line_end(text);
        } else if (*text) {
            *to++ = *text++;
        }
    }
    return joined;
}

struct lexer lexer_start(struct workspace *work, const char *text)
{
    if (!strncmp(text, "\xef\xbb\xbf", 3))
        text += 3;
    return (struct lexer){work, join_lines(work, text), .line = 1, .starts_line = true};
}

static const char *after_block_comment(struct lexer *lexer, const char *at)
{
    for (at += 2; *(at += strcspn(at, "*\r\n"));) {
        if (*at != '*') {
            lexer->line++;
            at = after_line_end(at);
        } else if (*++at == '/') {
            return at + 1;
        }
    }
    return at;
}

static inline void skip_blanks(struct lexer *lexer, bool within_line)
{
    const char *at = lexer->at;
    for (;;) {
        if (is_space(*at)) {
            at++;
        } else if (is_line_end(*at) && !within_line) {
            at = after_line_end(at);
            lexer->line++;
            lexer->starts_line = true;
        } else if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\r\n");
        } else if (at[0] == '/' && at[1] == '*') {
            at = after_block_comment(lexer, at);
        } else {
            break;
        }
    }
    lexer->at = at;
}

static size_t number_length(const char *start)
{
    const char *at = start + 1;
    while (is_word_character(*at) || *at == '.' ||
           ((*at == '+' || *at == '-') && strchr("eEpP", at[-1])))
        at++;
    return (size_t)(at - start);
}

/* One that is never closed ends with its line, as the apostrophe in "#error don't" does. */
static size_t quoted_length(const char *start)
{
    const char *at = start + 1;
    while (*at && *at != *start && !is_line_end(*at))
        at += 1 + (at[0] == '\\' && at[1] && !is_line_end(at[1]));
    return (size_t)(at - start) + (*at == *start);
}

static inline size_t found(uint8_t *code, enum code value, size_t length)
{
    *code = (uint8_t)value;
    return length;
}

static inline size_t scan_operator(const char *at, uint8_t *code, enum code doubled,
                                   enum code with_equals)
{
    if (doubled && at[1] == at[0])
        return found(code, doubled, 2);
    if (with_equals && at[1] == '=')
        return found(code, with_equals, 2);
    return found(code, (enum code)at[0], 1);
}

/* Gives the length and the code of any token but a word. */
static inline size_t scan(const char *at, uint8_t *code)
{
    if (is_decimal_digit(at[0]) || (at[0] == '.' && is_decimal_digit(at[1])))
        return found(code, T_NUMBER, number_length(at));
    switch (at[0]) {
    case '"':
        return found(code, T_STRING, quoted_length(at));
    case '\'':
        return found(code, T_CHARACTER, quoted_length(at));
    case '.':
        return at[1] == '.' && at[2] == '.' ? found(code, T_ELLIPSIS, 3) : found(code, '.', 1);
    case '+':
    case '-':
        if (at[0] == '-' && at[1] == '>')
            return found(code, T_ARROW, 2);
        return scan_operator(at, code, T_STEP, T_ADVANCE);
    case '<':
    case '>':
        if (at[1] == at[0] && at[2] == '=')
            return found(code, T_UPDATE, 3);
        return at[0] == '<' ? scan_operator(at, code, T_SHIFT_LEFT, T_AT_MOST)
                            : scan_operator(at, code, T_SHIFT_RIGHT, T_AT_LEAST);
    case '&':
        return scan_operator(at, code, T_AND, T_UPDATE);
    case '|':
        return scan_operator(at, code, T_OR, T_UPDATE);
    case '*':
    case '/':
    case '%':
    case '^':
        return scan_operator(at, code, T_END, T_UPDATE);
    case '=':
        return scan_operator(at, code, T_EQUAL, T_END);
    case '!':
        return scan_operator(at, code, T_END, T_UNEQUAL);
    case '#':
        return scan_operator(at, code, T_PASTE, T_END);
    default:
        return found(code, (enum code)at[0], 1);
    }
}

struct token lexer_next(struct lexer *lexer, bool within_line)
{
    const char *before = lexer->at;
    skip_blanks(lexer, within_line);
    const char *at = lexer->at;
    struct token token = {.text = at, .line = lexer->line};
    if (!*at || is_line_end(*at))
        return token;
    token.flags = (at != before ? TOKEN_SPACED : 0) | (lexer->starts_line ? TOKEN_STARTS_LINE : 0);
    lexer->starts_line = false;

    size_t length = 1;
    if (is_word_character(*at) && !is_decimal_digit(*at)) {
        while (is_word_character(at[length]))
            length++;
        token.symbol = symbol_intern(lexer->work, (struct span){at, length});
        token.code = token.symbol ? token.symbol->code : T_END;
    } else {
        length = scan(at, &token.code);
    }
    if (length > MAX_WORD_BYTES && token.code != T_STRING && token.code != T_CHARACTER)
        lexer->work->failed = true;
    lexer->at += length;
    return token;
}

void lexer_skip_to_directive(struct lexer *lexer)
{
    for (;;) {
        skip_blanks(lexer, false);
        const char *at = lexer->at;
        if (!*at || (*at == '#' && lexer->starts_line))
            return;
        lexer->starts_line = false;
        lexer->at += *at == '"' || *at == '\'' ? quoted_length(at) : 1;
        lexer->at += strcspn(lexer->at, "/\"'\r\n");
    }
}

bool lexer_take_header_name(struct lexer *lexer, struct span *name, bool *quoted)
{
    skip_blanks(lexer, true);
    *quoted = *lexer->at == '"';
    if (!*quoted && *lexer->at != '<')
        return false;
    *name = (struct span){lexer->at + 1, strcspn(lexer->at + 1, *quoted ? "\"\r\n" : ">\r\n")};
    if (!*span_end(*name) || is_line_end(*span_end(*name)))
        return false;
    lexer->at = span_end(*name) + 1;
    return true;
}

struct span token_text(const struct token *token)
{
    uint8_t code;
    if (is_word(token))
        return (struct span){token->symbol->name, token->symbol->length};
    if (token->code == T_END || token->code == T_GAP)
        return span_of("");
    return (struct span){token->text, scan(token->text, &code)};
}
