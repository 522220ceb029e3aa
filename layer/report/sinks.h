/* Where text and JSON go. A sink that fails never disturbs the program. */
#ifndef CLDIAG_SINKS_H
#define CLDIAG_SINKS_H

#include "common/finding.h"

/* Again in a forked child, whose paths may differ. */
void sinks_open(void);
bool sinks_use_color(void);
/* Whether such a finding is printed. */
bool sinks_show(enum area area, enum level severity);
bool sinks_take_records(void);
/* Each is one write, so that threads and processes don't mix. */
void sink_text(const struct text *text);
void sink_record(const struct text *record);
/* As sink_record, and remembers if it is lost. */
void sink_finding(const struct text *record, enum level severity);
uint64_t sinks_findings_not_in_json_file(void);
/* A finding that would fail `cldiag run` could not reach it in any way. */
bool sinks_run_misses_failure(void);
/* The layer's own trouble, on stderr: "cldiag: ...". */
void sink_complaint(const char *format, ...) PRINTF_LIKE(1);
/* Adds the path of this process's file in the folder of `cldiag run`. */
void sinks_add_run_path(struct text *path, const char *suffix);

#endif
