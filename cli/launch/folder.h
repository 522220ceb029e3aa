/* The temporary folder where the processes of a run leave their records. */
#ifndef CLDIAG_CLI_FOLDER_H
#define CLDIAG_CLI_FOLDER_H

#include "cli/merge/merged.h"

/* Its path is safe in any list of paths. NULL, with a complaint, on failure. */
char *folder_create(struct text *complaints);
void folder_read(const char *folder, struct merged *merged);
/* Hands the records to the run around this one, which would otherwise see no calls. */
void folder_pass_on(const char *folder, const char *outer_folder, const char *outer_key);
/* Frees the path too. */
void folder_remove(char *folder);

/* Links folder/name to `target`. Returns the link's path, or NULL with a complaint. */
char *folder_link(const char *folder, const char *name, const char *target,
                  struct text *complaints);
/* A failure shows when the file is opened. */
void make_parent_folders(const char *path);
/* Calls `visit` with the path of each entry whose name ends in `suffix`, in the order in which the
 * system lists them or else sorted. False if the folder can't be read. */
bool for_each_file(const char *folder, const char *suffix, bool sorted,
                   void (*visit)(const char *path, void *context), void *context);

#endif
