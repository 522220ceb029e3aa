/* The command's end of the relay (os/relay.h). */
#ifndef CLDIAG_CLI_INBOX_H
#define CLDIAG_CLI_INBOX_H

#include "cli/merge/merged.h"
#include "os/relay.h"
#include "os/threads.h"

#include <stdatomic.h>

/* All zeros is an empty one that is closed. */
struct inbox {
    char key[RELAY_KEY_LENGTH + 1];
    int socket;
    struct os_thread receiver;
    _Atomic bool is_open;
    struct table files; /* Of struct text, by base name. */
    size_t bytes;
    bool overflowed;
};

/* Starts receiving, and tells children the key. Where the system forbids that, they have only the
 * folder. */
void inbox_open(struct inbox *inbox);
void inbox_close(struct inbox *inbox);
/* These two after closing. The first follows folder_read, since it continues the folder's files. */
void inbox_read(const struct inbox *inbox, const char *folder, struct merged *merged);
void inbox_pass_on(const struct inbox *inbox, const char *folder, const char *outer_key);
void inbox_free(struct inbox *inbox);

#endif
