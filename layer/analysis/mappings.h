/* Open mappings: memory.map and sync.mapped. A NULL memory object is passed over. */
#ifndef CLDIAG_MAPPINGS_H
#define CLDIAG_MAPPINGS_H

#include "layer/analysis/storage.h"

extern _Atomic size_t open_mappings;

void mapping_open(struct command *command, const struct memory *memory, const void *pointer,
                  cl_map_flags flags);
/* Also gives the command its access. */
void mapping_check_unmap(struct command *command, struct memory *memory, const void *pointer);
void mapping_close(const struct memory *memory, const void *pointer);
void mappings_check_command(struct command *command);
OUT_OF_LINE void mappings_check_release(struct call *call, const struct memory *memory);
/* memory.host: a transfer starts in a mapping and runs past its end. */
void mappings_check_host_ranges(struct command *command);

/* The rest under LOCK_ORDER. */
/* The root of a buffer that is mapped at these addresses, or NULL. */
const struct memory *mapped_at(const struct region *addresses);
/* Whether the program has another mapping of the bytes that this map command has just opened. */
bool mapping_has_company(const struct command *command);
void mappings_forget(const struct memory *memory);

#endif
