#include "os/paths.h"

#include "os/names.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char *os_working_folder(void)
{
    return getcwd(NULL, 0);
}

char *os_resolve_path(const char *path)
{
    return realpath(path, NULL);
}

void os_add_absolute_path(struct text *text, const char *path)
{
    char *folder = path[0] == '/' ? NULL : getcwd(NULL, 0);
    if (folder)
        text_format(text, "%s/", folder);
    text_add(text, path);
    free(folder);
}

/* What follows `folder` in `path`, or NULL if the path is elsewhere. */
static const char *path_below(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") ? strlen(folder) : 0;
    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/'))
        return NULL;
    return path + length + (path[length] == '/');
}

/* Resolves the longest part of the absolute `path` that exists, cutting it. */
static char *resolve_existing_part(char *path)
{
    for (;;) {
        char *resolved = realpath(*path ? path : "/", NULL);
        struct stat status;
        char *slash = strrchr(path, '/');
        /* A name that is there but doesn't resolve is a dangling link, which may lead anywhere. */
        if (resolved || lstat(path, &status) == 0 || !slash || !strcmp(slash, "/.."))
            return resolved;
        *slash = '\0';
    }
}

bool os_path_is_below_cwd(const char *path)
{
    struct text absolute = {0};
    os_add_absolute_path(&absolute, path);
    char *copy = text_take(&absolute);
    char *resolved = copy ? resolve_existing_part(copy) : NULL;
    char *folder = realpath(".", NULL);
    bool below = resolved && folder && path_below(resolved, folder);
    free(folder);
    free(resolved);
    free(copy);
    return below;
}

bool os_matches_are_below_cwd(const char *wildcards)
{
    glob_t found;
    int result = glob(wildcards, GLOB_NOSORT, NULL, &found);
    bool below = result == 0 || result == GLOB_NOMATCH;
    for (size_t i = 0; result == 0 && i < found.gl_pathc; i++)
        below &= os_path_is_below_cwd(found.gl_pathv[i]);
    globfree(&found);
    return below;
}

const char *os_shorten_path(const char *path)
{
    char *folder = getcwd(NULL, 0);
    const char *rest = folder && folder[1] ? path_below(path, folder) : NULL;
    free(folder);
    return rest && *rest ? rest : path;
}

const char *os_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

const char *os_temporary_folder(void)
{
    const char *named = variable(OS_TEMPORARY_VARIABLE);
    return named ? named : OS_TEMPORARY_FOLDER;
}

const char *os_home_folder(void)
{
    return variable("HOME");
}

bool os_add_data_folder(struct text *path)
{
    const char *named = variable("XDG_DATA_HOME"), *home = os_home_folder();
    if (named)
        text_add(path, named);
    else if (home)
        text_format(path, "%s/.local/share", home);
    return named || home;
}

bool os_add_cache_folder(struct text *path)
{
    const char *named = variable("XDG_CACHE_HOME"), *home = os_home_folder();
    if (named && *named == '/')
        text_add(path, named);
    else if (home && *home == '/')
        text_format(path, "%s/.cache", home);
    else
        return false;
    return true;
}
