/* Reads a recording one launch at a time. */
#ifndef CLDIAG_CLI_COMPARE_RECORDING_H
#define CLDIAG_CLI_COMPARE_RECORDING_H

#include "cli/stored/reader.h"

#include <stdio.h>

/* Of a line. */
struct place {
    uint32_t process;
    uint32_t line;
    uint64_t offset;
};

struct recording {
    const char *path;
    int folder;
    FILE *stream;
    char *line;
    struct place next;
    json_t *start;   /* The first record of the process that `next` is in. */
    struct text why; /* What is wrong with it; once there is something, nothing more is read. */
    /* Of the processes that recording_next has passed. */
    uint32_t process_count, ended_count;
    uint64_t lost_launches;
};

bool recording_open(struct recording *recording, const char *path);
void recording_rewind(struct recording *recording);
/* Both free `loaded` first. False at the end, and if something is wrong. */
bool recording_next(struct recording *recording, struct loaded *loaded, struct place *place);
bool recording_read_at(struct recording *recording, struct place place, struct loaded *loaded);
/* Maps those of the launch's contents that are stored. */
bool recording_load_contents(struct recording *recording, struct loaded *loaded);
void recording_close(struct recording *recording);

#endif
