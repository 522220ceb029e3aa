#include "os/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fts.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool os_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool make_folders(const char *path, mode_t mode)
{
    char *copy = strdup(path);
    if (!copy)
        return false;
    for (char *slash = copy; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(copy, mode);
        *slash = '/';
    }
    free(copy);
    return mkdir(path, mode) == 0 || (errno == EEXIST && os_is_folder(path));
}

bool os_make_folders(const char *path)
{
    return make_folders(path, 0777);
}

bool os_make_private_folder(const char *path)
{
    return make_folders(path, 0700);
}

bool os_make_new_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool os_make_temporary_folder(struct text *path)
{
    text_add(path, "/cldiag-XXXXXX");
    if (!path->failed)
        return mkdtemp((char *)text_string(path));
    errno = ENOMEM;
    return false;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void os_remove_tree(const char *path)
{
    nftw(path, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

/* Missing folders are made, so what counts is the nearest thing that exists. */
int os_why_unwritable(char *path, bool is_folder)
{
    for (; access(*path ? path : "/", F_OK) != 0; is_folder = true) {
        char *slash = strrchr(path, '/');
        if (errno != ENOENT || !slash)
            return errno;
        *slash = '\0';
    }
    const char *existing = *path ? path : "/";
    if (os_is_folder(existing) != is_folder)
        return is_folder ? ENOTDIR : EISDIR;
    return access(existing, W_OK) == 0 ? 0 : errno;
}

bool os_list_folder(const char *path, bool sorted, void (*visit)(const char *name, void *context),
                    void *context)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, sorted ? versionsort : NULL);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        visit(entries[i]->d_name, context);
        free(entries[i]);
    }
    free(entries);
    return true;
}

static struct os_tree_entry describe_entry(const FTSENT *found)
{
    return (struct os_tree_entry){
        .path = found->fts_path,
        .name = found->fts_name,
        .kind = found->fts_info == FTS_F   ? OS_PLAIN_FILE
                : found->fts_info == FTS_D ? OS_FOLDER
                                           : OS_OTHER_ENTRY,
        .is_root = found->fts_level == FTS_ROOTLEVEL,
        .size = found->fts_info == FTS_F ? (uint64_t)found->fts_statp->st_size : 0};
}

bool os_walk_tree(const char *root,
                  enum os_walk (*visit)(const struct os_tree_entry *entry, void *context),
                  void *context)
{
    FTS *tree = fts_open((char *[]){(char *)root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!tree)
        return false;
    enum os_walk next = OS_WALK_ON;
    for (FTSENT *found; next != OS_WALK_NO_FURTHER && (found = fts_read(tree));) {
        struct os_tree_entry entry = describe_entry(found);
        if ((next = visit(&entry, context)) == OS_WALK_PAST_FOLDER)
            fts_set(tree, found, FTS_SKIP);
    }
    fts_close(tree);
    return next != OS_WALK_NO_FURTHER;
}
