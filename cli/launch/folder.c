#include "cli/launch/folder.h"

#include "cli/console.h"
#include "cli/merge/reader.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/relay.h"

#include <errno.h>
#include <stdlib.h>

char *folder_create(struct text *complaints)
{
    const char *parent =
        strpbrk(temporary_folder(), ":;,$% ") ? OS_TEMPORARY_FOLDER : temporary_folder();
    struct text folder = {0};
    text_add(&folder, parent);
    if (os_make_temporary_folder(&folder))
        return must_have(text_take(&folder));
    add_line(complaints, "can't make a folder in %s: %s; set TMPDIR", parent, strerror(errno));
    text_free(&folder);
    return NULL;
}

void make_parent_folders(const char *path)
{
    char *parent = new_string("%.*s.", (int)(os_base_name(path) - path), path);
    os_make_folders(parent);
    free(parent);
}

struct filter {
    const char *folder, *suffix;
    void (*visit)(const char *path, void *context);
    void *context;
};

static void visit_if_matching(const char *name, void *state)
{
    const struct filter *filter = state;
    const char *folder = filter->folder, *suffix = filter->suffix;
    if (strlen(name) <= strlen(suffix) || strcmp(name + strlen(name) - strlen(suffix), suffix) != 0)
        return;
    char *path = new_string("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    filter->visit(path, filter->context);
    free(path);
}

bool for_each_file(const char *folder, const char *suffix, bool sorted,
                   void (*visit)(const char *path, void *context), void *context)
{
    return os_list_folder(folder, sorted, visit_if_matching,
                          &(struct filter){folder, suffix, visit, context});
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
    if (!os_move_file(path, target) && !os_copy_file(path, target)) {
        int cause = errno;
        os_remove_file(target);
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

void folder_remove(char *folder)
{
    if (folder)
        os_remove_tree(folder);
    free(folder);
}

char *folder_link(const char *folder, const char *name, const char *target, struct text *complaints)
{
    char *link = new_string("%s/%s", folder, name);
    if (os_make_folders(folder) && os_link_file(target, link))
        return link;
    add_line(complaints, "can't make the link %s: %s", link, strerror(errno));
    free(link);
    return NULL;
}
