#include "tests/unit/unit.h"

#include "os/folders.h"
#include "os/paths.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

int enter_folder(void **state)
{
    struct text path = {0};
    const char *parent = getenv("TMPDIR");
    text_format(&path, "%s/cldiag-unit-XXXXXX", parent && *parent == '/' ? parent : "/tmp");
    char *folder = *state = text_take(&path);
    return !folder || !mkdtemp(folder) || chdir(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int leave_folder(void **state)
{
    int failed = chdir("/") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

void write_file(const char *path, const char *contents)
{
    struct text folder = {0};
    text_add_bytes(&folder, path, (size_t)(os_base_name(path) - path));
    assert_true(!folder.length || os_make_folders(text_string(&folder)));
    text_free(&folder);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(contents, file);
    assert_int_equal(fclose(file), 0);
}

static struct lines open_bytes(const char *bytes, size_t length)
{
    struct lines lines;
    struct text why = {0};
    lines_open_bytes(&lines, bytes, length, &why);
    assert_text(&why, "");
    return lines;
}

struct lines lines_of(const char *contents)
{
    return open_bytes(contents, strlen(contents));
}

void add_repeated(struct text *text, const char *piece, size_t count)
{
    while (count--)
        text_add(text, piece);
}

void assert_contains(const char *whole, const char *part)
{
    if (!strstr(whole, part))
        fail_msg("'%s' is not in '%s'", part, whole);
}

void assert_text(struct text *text, const char *expected)
{
    assert_string_equal(text_string(text), expected);
    text_free(text);
}

void assert_text_contains(struct text *text, const char *part)
{
    assert_contains(text_string(text), part);
    text_free(text);
}

struct lines lines_saved(const char *contents, enum saving saving)
{
    static const struct {
        const char *start, *blank, *newline;
    } ways[SAVING_COUNT] = {
        [SAVED_PLAIN] = {"", " ", "\n"},
        [SAVED_CRLF] = {"", " ", "\r\n"},
        [SAVED_CR] = {"", " ", "\r"},
        [SAVED_BOM] = {"\xef\xbb\xbf", " ", "\r\n"},
        [SAVED_UTF16_LE] = {"\xff\xfe", " ", "\r\n"},
        [SAVED_UTF16_BE] = {"\xfe\xff", " ", "\r\n"},
        [SAVED_NO_LAST_NEWLINE] = {"", " ", "\n"},
        [SAVED_TABS] = {"", "\t", "\n"},
        [SAVED_NO_BREAK_SPACES] = {"", "\xc2\xa0", "\n"},
        [SAVED_PADDED] = {"\n  ", " ", " \t\n\n  "},
    };
    struct text bytes = {0};
    text_add(&bytes, ways[saving].start);
    for (const char *at = contents; *at; at++) {
        const char same[] = {*at, '\0'};
        const char *saved = *at == '\n'  ? ways[saving].newline
                            : *at == ' ' ? ways[saving].blank
                                         : same;
        for (; *saved; saved++) {
            text_add_bytes(&bytes, "", saving == SAVED_UTF16_BE);
            text_add_char(&bytes, *saved);
            text_add_bytes(&bytes, "", saving == SAVED_UTF16_LE);
        }
    }
    struct lines lines = open_bytes(bytes.data, bytes.length - (saving == SAVED_NO_LAST_NEWLINE));
    text_free(&bytes);
    return lines;
}
