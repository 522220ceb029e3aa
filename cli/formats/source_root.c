#include "cli/formats/source_root.h"

#include "cli/console.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>

/* A CI job may get its sources without .git. */
static bool is_checkout(const char *folder)
{
    static const char *const variables[] = {"GITHUB_WORKSPACE", "CI_PROJECT_DIR"};
    char *marker = new_string("%s/.git", folder);
    bool found = os_exists(marker);
    free(marker);
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        found |= value && !strcmp(value, folder);
    }
    return found;
}

static void cut_to_checkout(char *folder)
{
    char *above = new_string("%s", folder);
    while (*above && !is_checkout(above))
        *strrchr(above, '/') = '\0';
    if (*above)
        folder[strlen(above)] = '\0';
    free(above);
}

char *find_source_root(const char *given, struct text *complaints)
{
    char *root = os_resolve_path(given ? given : ".");
    /* A report may be made on another machine than the run, where the sources are not. */
    if (!root && given && *given == '/') {
        struct text plain = {0};
        text_add_char(&plain, '/');
        add_rooted_path(&plain, given, "");
        return must_have(text_take(&plain));
    }
    if (!root || !os_is_folder(root)) {
        add_line(complaints, "can't use '%s' as the source root: %s", given ? given : ".",
                 strerror(root ? ENOTDIR : errno));
        free(root);
        return NULL;
    }
    if (!given)
        cut_to_checkout(root);
    if (!strcmp(root, "/"))
        *root = '\0';
    return root;
}

/* Each part gets a slash before it. */
static void add_parts(struct text *text, const char *path)
{
    while (*(path += strspn(path, "/"))) {
        size_t length = strcspn(path, "/");
        if (length == 2 && !strncmp(path, "..", 2)) {
            while (text->length && text->data[--text->length] != '/') {
            }
        } else if (length != 1 || *path != '.') {
            text_add_char(text, '/');
            text_add_bytes(text, path, length);
        }
        path += length;
    }
}

static const char *below(const char *path, const char *root)
{
    size_t length = strlen(root);
    return !strncmp(path, root, length) && path[length] == '/' ? path + length + 1 : NULL;
}

bool add_rooted_path(struct text *text, const char *path, const char *root)
{
    struct text plain = {0};
    /* -ffile-prefix-map leaves paths relative to the project. */
    if (*path != '/')
        add_parts(&plain, root);
    add_parts(&plain, path);
    const char *rest = below(whole_string(&plain), root);
    char *resolved = rest || *path != '/' ? NULL : os_resolve_path(path);
    if (resolved)
        rest = below(resolved, root);
    text_add(text, rest ? rest : plain.length ? text_string(&plain) : "/");
    free(resolved);
    text_free(&plain);
    return rest != NULL;
}
