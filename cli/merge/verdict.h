/* Decides what a merged report means for the build. */
#ifndef CLDIAG_CLI_VERDICT_H
#define CLDIAG_CLI_VERDICT_H

#include "cli/merge/merged.h"
#include "common/suppressions.h"

/* For findings that the layer wrote without these suppressions. */
void apply_suppressions(struct merged *merged, struct suppressions *list);
void note_unused_suppressions(struct merged *merged, const struct suppressions *list,
                              const char *path);

/* Adds printable lines about how a process ended, each after a newline. */
typedef void describe_end(struct text *text, struct merged *merged, const struct process *process,
                          const void *context);
/* Names each process that started and wrote no summary. `describe` may be NULL. */
void note_incomplete(struct merged *merged, describe_end *describe, const void *context);
/* The layer starts every file with a record, so one that has none has lost whatever followed. */
void note_empty_files(struct merged *merged, bool allow_no_calls);
bool saw_calls(const struct merged *merged);

/* Whether a finding or a notice of this level fails the build. */
bool level_fails(enum level level, enum level fail_on);
/* Whether such a notice fails the build. */
bool notice_fails(const struct merged *merged, enum notice kind, enum level fail_on);
/* After merged_count(). */
int verdict(const struct merged *merged, enum level fail_on, int exit_code);

#endif
