#include "cli/merge/skim.h"

#include <ctype.h>
#include <stdlib.h>

/* Anything deeper, and any number that is longer or not whole, is left to the real parser. */
enum { DEEPEST = 16, MOST_DIGITS = 18 };

enum field {
    FORMAT,
    TYPE,
    HOST,
    PID,
    RULE,
    SEVERITY,
    FINGERPRINT,
    SITE,
    KERNEL_STACK,
    TEST,
    FIELD_COUNT
};

/* Each skip_ function returns what follows, or NULL. None passes a terminator. */
static const char *skip_blanks(const char *at)
{
    while (*at == ' ' || *at == '\t' || *at == '\r')
        at++;
    return at;
}

static const char *skip_escape(const char *at)
{
    if (*at != 'u')
        return *at && strchr("\"\\/bfnrt", *at) ? at + 1 : NULL;
    for (int i = 1; i <= 4; i++)
        if (!isxdigit((unsigned char)at[i]))
            return NULL;
    return at + 5;
}

static const char *skip_string(const char *at)
{
    if (*at++ != '"')
        return NULL;
    while (at) {
        while (*at != '"' && *at != '\\' && (unsigned char)*at >= ' ')
            at++;
        if (*at != '\\')
            return *at == '"' ? at + 1 : NULL;
        at = skip_escape(at + 1);
    }
    return NULL;
}

static const char *skip_scalar(const char *at)
{
    const char *digits = at + (*at == '-'), *end = digits;
    while (*end >= '0' && *end <= '9')
        end++;
    if (end > digits)
        return end - digits > (*digits == '0' ? 1 : MOST_DIGITS) ? NULL : end;
    if (!strncmp(at, "true", 4) || !strncmp(at, "null", 4))
        return at + 4;
    return !strncmp(at, "false", 5) ? at + 5 : NULL;
}

/* An escape in a key may spell one of ours. */
static bool note_field(struct span *fields, struct span key, struct span value)
{
    static const char *const keys[FIELD_COUNT] = {
        "\"format\"",   "\"type\"",        "\"host\"", "\"pid\"",          "\"rule\"",
        "\"severity\"", "\"fingerprint\"", "\"site\"", "\"kernel_stack\"", "\"test\""};
    for (enum field field = 0; field < FIELD_COUNT; field++)
        if (key.start[1] == keys[field][1] && span_is(key, keys[field]))
            fields[field] = value;
    return !memchr(key.start, '\\', key.length);
}

/* Notes an object's own members in `fields`, if that is not NULL. */
static const char *skip_value(const char *at, int depth, struct span *fields)
{
    if (*at == '"')
        return skip_string(at);
    if (*at != '{' && *at != '[')
        return skip_scalar(at);
    char close = *at == '{' ? '}' : ']';
    at = skip_blanks(at + 1);
    if (depth == DEEPEST || *at == close)
        return depth == DEEPEST ? NULL : at + 1;
    for (;; at = skip_blanks(at + 1)) {
        struct span key = {at, 0};
        if (close == '}') {
            if (!(at = skip_string(at)))
                return NULL;
            key.length = (size_t)(at - key.start);
            at = skip_blanks(at);
            if (*at != ':')
                return NULL;
            at = skip_blanks(at + 1);
        }
        const char *end = skip_value(at, depth + 1, NULL);
        if (!end || (fields && !note_field(fields, key, (struct span){at, (size_t)(end - at)})))
            return NULL;
        at = skip_blanks(end);
        if (*at != ',')
            return *at == close ? at + 1 : NULL;
    }
}

/* Takes a string that is not empty and reads the same decoded. */
static bool take_plain_string(struct span value, struct span *contents)
{
    if (value.length <= 2 || *value.start != '"')
        return false;
    *contents = (struct span){value.start + 1, value.length - 2};
    for (size_t i = 0; i < contents->length; i++)
        if (contents->start[i] == '\\' || contents->start[i] & 0x80)
            return false;
    return true;
}

bool skim_finding(const char *line, size_t length, struct envelope *envelope)
{
    struct span fields[FIELD_COUNT] = {{0}};
    const char *end = *line == '{' ? skip_value(line, 0, fields) : NULL;
    if (!end || skip_blanks(end) != line + length || !fields[PID].length ||
        fields[KERNEL_STACK].length)
        return false;
    envelope->kernel_lines = 0;
    envelope->test = (struct span){"", 0};
    envelope->site = (struct span){"", 0};
    envelope->pid = strtoll(fields[PID].start, NULL, 10);
    return span_is(fields[FORMAT], "1") && span_is(fields[TYPE], "\"finding\"") &&
           (!fields[TEST].length || take_plain_string(fields[TEST], &envelope->test)) &&
           take_plain_string(fields[HOST], &envelope->host) &&
           take_plain_string(fields[RULE], &envelope->rule) &&
           take_plain_string(fields[SEVERITY], &envelope->severity) &&
           take_plain_string(fields[FINGERPRINT], &envelope->fingerprint) &&
           (!fields[SITE].length || take_plain_string(fields[SITE], &envelope->site));
}
