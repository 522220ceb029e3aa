/* Files. An open one is a descriptor, and -1 is none. Failures leave their cause in errno. */
#ifndef CLDIAG_OS_FILES_H
#define CLDIAG_OS_FILES_H

#include "text/text.h"

#include <stdio.h>

/* Children inherit none of these descriptors, and none takes the place of a standard stream that
 * the program has closed. None waits for the other end of a FIFO. */
int os_open_to_read(const char *path);
/* Creates the file if it is missing. */
int os_open_to_append(const char *path);
/* Creates or empties the file. Fails if `path` is a link. */
int os_open_to_replace(const char *path);
/* To read and write. Fails with EEXIST if the name is taken. */
int os_open_new(const char *path);
/* To read and write, created if missing. Fails with EWOULDBLOCK while another has opened it so. */
int os_open_alone(const char *path);
/* A new file in `folder` that vanishes when it is closed. */
int os_open_unnamed(const char *folder);
bool os_close(int descriptor);

/* These fail with EFBIG past `limit` bytes. */
bool os_read_file(const char *path, size_t limit, struct text *contents);
bool os_read_rest(int descriptor, size_t limit, struct text *contents);
/* Only a plain file that nobody but the user can have written. It then counts as just modified. */
bool os_read_private_file(const char *path, size_t limit, struct text *contents);
/* Returns the bytes read, fewer at the end of the file, or -1. */
int64_t os_read_at(int descriptor, uint64_t offset, void *bytes, size_t length);

bool os_write_all(int descriptor, const void *bytes, size_t length);
bool os_write_at(int descriptor, uint64_t offset, const void *bytes, size_t length);
/* For a guest in a process: a closed pipe or a limit on files is a failure, and ends nothing. */
bool os_write_harmlessly(int descriptor, const void *bytes, size_t length);
bool os_write_harmlessly_at(int descriptor, uint64_t offset, const void *bytes, size_t length);
/* Adds to a file that exists and is no link, harmlessly, and whole or not at all. Sets `is_torn` if
 * a part could not be taken back. */
bool os_append_whole(const char *path, const void *bytes, size_t length, bool *is_torn);
/* Creates a file that only the user can read, harmlessly. Fails if it exists. */
bool os_write_private_file(const char *path, const void *bytes, size_t length);
/* Fails with EINVAL for anything but a plain file. */
bool os_set_file_size(int descriptor, uint64_t size);

/* Replaces `to` in one step. */
bool os_move_file(const char *from, const char *to);
/* Fails if `to` exists. */
bool os_copy_file(const char *from, const char *to);
bool os_link_file(const char *target, const char *link);
void os_remove_file(const char *path);

/* The same by whatever name a file is reached. */
struct os_file_id {
    uint64_t device, number;
};

bool os_identify_file(int descriptor, struct os_file_id *id);
/* A program may close every descriptor, and get the number again for a file of its own. */
bool os_is_same_file(int descriptor, struct os_file_id id);

struct os_file_facts {
    struct os_file_id id;
    uint64_t size;
    uint64_t modified_ns; /* As os_calendar_ns() counts. Tools can set it back. */
    uint64_t changed_ns;  /* Nothing can set this one back. */
    bool is_users_own;
    bool raises_privileges; /* When it is run. */
};

bool os_file_facts(const char *path, struct os_file_facts *facts);
/* Of a link, and not of its target. */
bool os_entry_facts(const char *path, struct os_file_facts *facts);
bool os_exists(const char *path);
bool os_is_regular_file(const char *path);
/* A plain file that the user may run. */
bool os_is_program(const char *path);
/* Adds words that change when the file is replaced or edited. */
void os_add_file_identity(struct text *text, const char *path);

/* Creates or empties a file, to write. */
FILE *os_create_stream(const char *path);
/* These read. The first takes the descriptor; the second borrows the bytes. */
FILE *os_stream_of_file(int descriptor);
FILE *os_stream_of_bytes(const char *bytes, size_t length);
bool os_seek_stream(FILE *stream, uint64_t offset);
/* The bytes up to the next NUL. Malloc'd; NULL at the end. */
char *os_read_string(FILE *stream);

#endif
