/* Files, paths, time and the process's identity. Failures leave their cause in errno. */
#ifndef CLDIAG_OS_H
#define CLDIAG_OS_H

#include "common/text.h"

#include <time.h>

/* Fails with EFBIG past `limit` bytes. Never waits for a writer to open a FIFO. */
bool os_read_file(const char *path, size_t limit, struct text *contents);
bool os_read_rest(int descriptor, size_t limit, struct text *contents);
bool os_is_regular_file(const char *path);
/* Adds words that change when the file is replaced or edited. */
void os_add_file_identity(struct text *text, const char *path);
bool os_is_folder(const char *path);
bool os_make_folders(const char *path);
/* The folders that it has to create are for the user alone. */
bool os_make_private_folder(const char *path);
/* Close-on-exec, and never 0, 1 or 2, which the program may have closed. */
int os_open(const char *path, int flags);
bool os_write_all(int descriptor, const void *bytes, size_t length);
/* Creates a file that only the user can read. Fails if it exists, and raises no signal. */
bool os_write_private_file(const char *path, const void *bytes, size_t length);

void os_add_absolute_path(struct text *text, const char *path);
/* Replaces %p, %e, %h, %r and %%. */
void os_add_expanded_path(struct text *text, const char *pattern);
/* Whether creating `path` would stay below the working directory, links resolved. */
bool os_path_is_below_cwd(const char *path);
/* `path` relative to the working directory where it is below it. Points into `path`. */
const char *os_shorten_path(const char *path);
const char *os_base_name(const char *path);

long os_process_id(void);
const char *os_host_name(void);
const char *os_program_path(void);
/* Adds the process's arguments, each with its terminator, cut off after `limit` bytes. */
void os_add_command_line(struct text *text, size_t limit);
/* The file that holds the code at `address`, links resolved. Malloc'd, or NULL. */
char *os_module_path(const void *address);
/* The MPI or Slurm rank, or -1. */
long os_rank(void);
bool os_wants_color(int descriptor);

/* As 2026-01-31T12:00:00.000Z */
void os_add_timestamp(struct text *text);

static inline uint64_t os_monotonic_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

#endif
