#include "os/strings.h"

#include <errno.h>
#include <fnmatch.h>
#include <iconv.h>
#include <locale.h>
#include <string.h>
#include <strings.h>

char *string_copy(const char *string)
{
    return strdup(string);
}

char *string_copy_up_to(const char *string, size_t most)
{
    return strndup(string, most);
}

size_t string_length_up_to(const char *string, size_t most)
{
    return strnlen(string, most);
}

char *string_cut(char **rest, const char *separators)
{
    return strsep(rest, separators);
}

void *find_bytes(const void *bytes, size_t size, const void *wanted, size_t wanted_size)
{
    return memmem(bytes, size, wanted, wanted_size);
}

bool equals_in_any_case(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

bool starts_alike_in_any_case(const char *a, const char *b, size_t length)
{
    return strncasecmp(a, b, length) == 0;
}

const char *find_in_any_case(const char *string, const char *part)
{
    return strcasestr(string, part);
}

bool wildcards_match(const char *wildcards, const char *string)
{
    return fnmatch(wildcards, string, 0) == 0;
}

bool wildcards_match_in_any_case(const char *wildcards, const char *string)
{
    return fnmatch(wildcards, string, FNM_CASEFOLD) == 0;
}

bool decode_utf16(struct text *text, const char *bytes, size_t length)
{
    size_t room = length / 2 * 3;
    iconv_t decoder = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)decoder == -1)
        return false;
    if (text_reserve(text, room)) {
        char *end = text->data;
        while (iconv(decoder, (char **)&bytes, &length, &end, &room) == (size_t)-1 &&
               errno == EILSEQ) {
            bytes += 2;
            length -= 2;
        }
        text->length = (size_t)(end - text->data);
    }
    iconv_close(decoder);
    return true;
}

void run_with_plain_numbers(void (*work)(void *state), void *state)
{
    locale_t plain = newlocale(LC_NUMERIC_MASK, "C", NULL), own = uselocale(plain);
    work(state);
    uselocale(own);
    if (plain)
        freelocale(plain);
}
