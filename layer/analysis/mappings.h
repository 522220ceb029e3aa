/* Open mappings: memory.map and sync.mapped. A NULL memory object is passed over. */
#ifndef CLDIAG_MAPPINGS_H
#define CLDIAG_MAPPINGS_H

#include "layer/analysis/storage.h"

struct mapping {
    struct mapping *next;
    const struct memory *memory;
    const void *pointer;
    const struct stack *stack;
    cl_map_flags flags;
    size_t count;    /* Of alike mappings. */
    bool is_certain; /* It is in force now, and is known from others at the same pointer. */
    struct region region;
};

extern _Atomic size_t open_mappings;

void mapping_open(struct command *command, const struct memory *memory, const void *pointer,
                  cl_map_flags flags);
/* Also gives the command its access. */
void mapping_check_unmap(struct command *command, struct memory *memory, const void *pointer);
void mapping_close(const struct memory *memory, const void *pointer);
void mappings_check_command(struct command *command);
OUT_OF_LINE void mappings_check_release(struct call *call, const struct memory *memory);
/* Under LOCK_ORDER. */
void mappings_forget(const struct memory *memory);

#endif
