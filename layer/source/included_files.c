#include "layer/source/included_files.h"

#include "layer/source/option_words.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/paths.h"

#include <stdlib.h>

enum { MOST_FILES = 2048, MOST_BYTES = 16 << 20, MOST_LOOKUPS = 50000 };

struct search {
    struct source_unit *unit;
    size_t bytes, lookups;
};

/* Drops "." and "..", as Clang does when it looks a path up among the kept files. */
static char *normal_path(const char *path)
{
    struct text normal = {0};
    for (size_t length; (length = strcspn(path += strspn(path, "/"), "/")); path += length) {
        struct span part = {path, length};
        if (span_is(part, "..")) {
            while (normal.length && normal.data[--normal.length] != '/') {
            }
        } else if (!span_is(part, ".")) {
            text_format(&normal, "/%.*s", (int)length, path);
        }
    }
    return text_take(&normal);
}

static bool is_kept(const struct source_unit *unit, const char *name)
{
    for (size_t i = 0; i < unit->file_count; i++)
        if (!strcmp(unit->files[i].name, name))
            return true;
    return false;
}

static void keep_file(struct search *search, const char *path)
{
    struct source_unit *unit = search->unit;
    char *name = os_is_regular_file(path) ? normal_path(path) : NULL;
    struct text contents = {0};
    struct source_header *files = NULL;
    if (name && !is_kept(unit, name) && os_read_file(path, MOST_BYTES - search->bytes, &contents) &&
        contents.length <= MOST_BYTES - search->bytes &&
        strlen(text_string(&contents)) == contents.length)
        files = realloc(unit->files, (unit->file_count + 1) * sizeof *files);
    unit->files = files ? files : unit->files;
    search->bytes += files ? contents.length : 0;
    char *text = files ? text_take(&contents) : NULL;
    if (text)
        files[unit->file_count++] = (struct source_header){name, text};
    else
        free(name);
    text_free(&contents);
}

static void look_in(struct search *search, struct span folder, struct span name)
{
    if (search->unit->file_count == MOST_FILES || ++search->lookups > MOST_LOOKUPS)
        return;
    struct text path = {0};
    if (!span_starts(name, "/"))
        text_format(&path, "%s/%.*s/", span_starts(folder, "/") ? "" : search->unit->folder,
                    (int)folder.length, folder.start);
    text_add_bytes(&path, name.start, name.length);
    if (!path.failed)
        keep_file(search, text_string(&path));
    text_free(&path);
}

static void look_everywhere(struct search *search, struct span name, const char *includer)
{
    if (includer)
        look_in(search, span_between(includer, strrchr(includer, '/')), name);
    look_in(search, span_of("."), name);
    const char *options = search->unit->options;
    for (struct span option;
         options && search->lookups < MOST_LOOKUPS && (option = next_option(&options)).length;)
        if (span_take(&option, "-I"))
            look_in(search, without_quotes(option.length ? option : next_option(&options)), name);
}

/* The word also ends __has_include. A match in a comment costs only a look. */
static void follow_includes(struct search *search, const char *text, const char *includer)
{
    static const char word[] = "include";
    while ((text = strstr(text, word))) {
        text += strlen(word);
        text += strncmp(text, "_next", 5) ? 0 : 5;
        text += strspn(text, " \t(");
        if (*text != '"' && *text != '<')
            continue;
        struct span name = {text + 1, strcspn(text + 1, "\"<>\r\n")};
        text = span_end(name);
        if (name.length)
            look_everywhere(search, name, includer);
    }
}

void source_unit_keep_files(struct source_unit *unit)
{
    unit->built_at = os_calendar_ns();
    if (!(unit->folder = os_working_folder()))
        return;
    struct search search = {.unit = unit};
    follow_includes(&search, unit->text, NULL);
    for (size_t i = 0; i < unit->header_count; i++)
        follow_includes(&search, unit->headers[i].text, NULL);
    for (size_t i = 0; i < unit->file_count; i++)
        follow_includes(&search, unit->files[i].text, unit->files[i].name);
}
