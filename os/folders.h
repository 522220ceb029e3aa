/* Folders. Failures leave their cause in errno. */
#ifndef CLDIAG_OS_FOLDERS_H
#define CLDIAG_OS_FOLDERS_H

#include "text/text.h"

bool os_is_folder(const char *path);
/* With its parents. It may exist. */
bool os_make_folders(const char *path);
/* The folders that it has to create are for the user alone. */
bool os_make_private_folder(const char *path);
/* Fails with EEXIST if the name is taken. */
bool os_make_new_folder(const char *path);
/* A private one in the folder `path`, to which it adds the name. */
bool os_make_temporary_folder(struct text *path);
/* With all that is in it. It follows no link. */
void os_remove_tree(const char *path);
/* 0 if a file, or a folder, could be written at `path` once its parents are made; else an errno. It
 * cuts `path`. */
int os_why_unwritable(char *path, bool is_folder);

/* Gives each entry's name, in the system's order, or sorted with numbers by their value. */
bool os_list_folder(const char *path, bool sorted, void (*visit)(const char *name, void *context),
                    void *context);

struct os_tree_entry {
    const char *path, *name;
    enum { OS_PLAIN_FILE, OS_FOLDER, OS_OTHER_ENTRY } kind;
    bool is_root;
    uint64_t size; /* Of a plain file. */
};

enum os_walk { OS_WALK_ON, OS_WALK_PAST_FOLDER, OS_WALK_NO_FURTHER };

/* It follows no link, and leaves each folder as an OS_OTHER_ENTRY. False unless it reached the end.
 */
bool os_walk_tree(const char *root,
                  enum os_walk (*visit)(const struct os_tree_entry *entry, void *context),
                  void *context);

#endif
