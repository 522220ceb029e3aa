/* stats = on: what the program did, in figures. Call these only where options.times_devices. */
#ifndef CLDIAG_STATS_H
#define CLDIAG_STATS_H

#include "layer/state/command.h"

/* The bytes of the memory objects that exist. */
extern _Atomic uint64_t device_memory;

OUT_OF_LINE void stats_note_call(const struct call *call, uint64_t ended);
void stats_note_command(const struct command *command);
void stats_note_wait(void);
void stats_note_kernel(const char *name);
void stats_note_build(const struct program *program, const struct build *build, uint64_t ns);
void stats_note_memory(const struct memory *memory, bool is_new);
/* Under LOCK_TRACE. `kernel` is NULL for other commands. */
void stats_note_device_time(const char *kernel, uint64_t ns);
void stats_after_fork(void);

/* Prints the tables, and adds the summary's `stats` field. */
void stats_write(struct text *summary_fields);

#endif
