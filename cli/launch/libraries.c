#include "cli/launch/libraries.h"

#include "cli/console.h"
#include "os/children.h"
#include "os/files.h"
#include "os/libraries.h"
#include "os/programs.h"
#include "os/strings.h"

#include <stdlib.h>

enum { LARGEST_FILE = 64 << 20 };

/* NULL for an empty one. */
static char *take_answer(struct text *path)
{
    if (*whole_string(path))
        return must_have(text_take(path));
    text_free(path);
    return NULL;
}

char *find_program(const char *name)
{
    struct text path = {0};
    os_add_program_named(&path, name);
    return take_answer(&path);
}

char *linked_library(const char *program, const char *prefix)
{
    struct text path = {0};
    os_add_linked_library(&path, program, prefix);
    return take_answer(&path);
}

char *opened_library(const char *program, const char *name)
{
    struct text path = {0};
    os_add_opened_library(&path, program, name);
    return take_answer(&path);
}

char *library_in_the_way(const char *program, const char *library, struct text *why)
{
    struct text path = {0};
    os_add_library_in_the_way(&path, program, library, why);
    return take_answer(&path);
}

void list_installed(const char *name, struct table *paths)
{
    struct text list = {0};
    os_add_installed_libraries(&list, name);
    for (const char *at = whole_string(&list), *end = at + list.length; at < end;
         at += strlen(at) + 1)
        table_add_string(paths, at, NULL);
    text_free(&list);
}

bool library_mentions(const char *path, const char *name)
{
    struct text bytes = {0};
    bool found = os_read_file(path, LARGEST_FILE, &bytes) &&
                 find_bytes(whole_string(&bytes), bytes.length, name, strlen(name));
    whole_string(&bytes);
    text_free(&bytes);
    return found;
}

static bool try_loading(const void *path)
{
    if (library_open(path))
        return true;
    fputs(library_error(), stdout);
    return false;
}

bool library_loads(const char *path, struct text *why)
{
    struct text output = {0};
    bool loads = child_capture(try_loading, path, &output) == 0;
    if (!loads)
        text_add(why,
                 *whole_string(&output) ? text_string(&output) : "it crashes or hangs when loaded");
    text_free(&output);
    return loads;
}
