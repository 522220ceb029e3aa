/* dump_dir: saves what went into each build, and what came out. */
#ifndef CLDIAG_DUMP_H
#define CLDIAG_DUMP_H

#include "layer/state/builds.h"

bool dumps_programs(void);
/* One file of the program: PROCESS-PID-programN followed by `suffix`. */
void dump_file(const struct program *program, const char *suffix, const void *bytes, size_t size);
void dump_build(const struct program *program, const struct build *build, uint64_t devices,
                bool succeeded);

#endif
