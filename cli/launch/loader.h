/* Which ICD loader a command gets, and how to give it one that loads layers. */
#ifndef CLDIAG_CLI_LOADER_H
#define CLDIAG_CLI_LOADER_H

#include "text/text.h"

struct loader_plan {
    char *found;      /* What the command gets by itself; NULL if there is no loader. */
    char *program;    /* The file that `found` was sought for. */
    char *shadow;     /* One that ignores layers, which the command or a child of it may get. */
    char *substitute; /* What to give instead, or NULL. */
    bool linked;      /* The program is linked with `found`; else it would have to open it. */
    bool forced;      /* By --loader PATH or shim. */
    bool is_shim;     /* The substitute calls what the command gets by itself. */
    bool kept;        /* By --loader keep. */
};

bool loader_takes_layers(const char *path);
/* False for a vendor's library that is a driver itself. */
bool loader_reads_vendors(const char *path);
/* `command` ends with NULL and may be empty. `choice` is the value of --loader, or NULL. */
void loader_plan_make(struct loader_plan *plan, char *const *command, const char *choice,
                      struct text *complaints);
/* Sets the variables that give children the substitute and the drivers that they had. */
void loader_plan_apply(const struct loader_plan *plan, const char *folder, struct text *complaints);
/* The one that the command gets once the plan is applied, or NULL. */
const char *loader_in_force(const struct loader_plan *plan);
/* The same, or the library behind it if that is the shim. */
const char *loader_of_drivers(const struct loader_plan *plan);
void loader_plan_free(struct loader_plan *plan);

#endif
