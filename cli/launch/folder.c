#include "cli/launch/folder.h"

#include "cli/console.h"
#include "cli/merge/reader.h"
#include "common/os.h"
#include "common/relay.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

char *folder_create(struct text *complaints)
{
    const char *parent = strpbrk(temporary_folder(), ":;,$% ") ? "/tmp" : temporary_folder();
    char *folder = new_string("%s/cldiag-XXXXXX", parent);
    if (mkdtemp(folder))
        return folder;
    add_line(complaints, "can't make a folder in %s: %s; set TMPDIR", parent, strerror(errno));
    free(folder);
    return NULL;
}

void make_parent_folders(const char *path)
{
    char *parent = new_string("%.*s.", (int)(os_base_name(path) - path), path);
    os_make_folders(parent);
    free(parent);
}

bool for_each_file(const char *folder, const char *suffix, bool sorted,
                   void (*visit)(const char *path, void *context), void *context)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, sorted ? versionsort : NULL);
    if (count < 0)
        return false;
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strlen(name) > strlen(suffix) &&
            !strcmp(name + strlen(name) - strlen(suffix), suffix)) {
            char *path = new_string("%s%s%s", folder, slash, name);
            visit(path, context);
            free(path);
        }
        free(entries[i]);
    }
    free(entries);
    return true;
}

static void read_one(const char *path, void *merged)
{
    read_path(merged, path);
}

void folder_read(const char *folder, struct merged *merged)
{
    if (for_each_file(folder, ".jsonl", true, read_one, merged))
        return;
    struct text notice = {0};
    add_plain(&notice, "the folder of this run's findings, %s, is lost: %s", folder,
              strerror(errno));
    merged_add_notice(merged, NOTICE_UNREADABLE, whole_string(&notice));
    text_free(&notice);
}

static bool copy_file(const char *from, const char *to)
{
    int source = os_open(from, O_RDONLY);
    int target = source < 0 ? -1 : os_open(to, O_WRONLY | O_CREAT | O_EXCL);
    char chunk[1 << 14];
    ssize_t got = -1;
    while (target >= 0 && (got = read(source, chunk, sizeof chunk)) > 0 &&
           os_write_all(target, chunk, (size_t)got)) {
    }
    int cause = errno;
    if (source >= 0)
        close(source);
    if (target >= 0)
        close(target);
    errno = cause;
    return got == 0;
}

struct destination {
    char *prefix;
    const char *key;
};

static void pass_one(const char *path, void *context)
{
    enum { MOST_RELAYED = 256 << 20 };
    const struct destination *outer = context;
    char *target = new_string("%s%s", outer->prefix, os_base_name(path));
    struct text records = {0};
    if (rename(path, target) != 0 && !copy_file(path, target)) {
        int cause = errno;
        unlink(target);
        if (!outer->key || !os_read_file(path, MOST_RELAYED, &records) ||
            !relay_lines(outer->key, target, whole_string(&records)))
            say(LEVEL_WARNING, "can't hand %s to the cldiag run around this one: %s", target,
                strerror(cause));
    }
    text_free(&records);
    free(target);
}

void folder_pass_on(const char *folder, const char *outer_folder, const char *outer_key)
{
    char *prefix = new_string("%s/%s-", outer_folder, os_base_name(folder));
    for_each_file(folder, ".jsonl", false, pass_one, &(struct destination){prefix, outer_key});
    for_each_file(folder, ".flight", false, pass_one, &(struct destination){prefix, NULL});
    free(prefix);
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void folder_remove(char *folder)
{
    if (folder)
        nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
    free(folder);
}

char *folder_link(const char *folder, const char *name, const char *target, struct text *complaints)
{
    char *link = new_string("%s/%s", folder, name);
    if (os_make_folders(folder) && symlink(target, link) == 0)
        return link;
    add_line(complaints, "can't make the link %s: %s", link, strerror(errno));
    free(link);
    return NULL;
}
