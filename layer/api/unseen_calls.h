/* Calls whose effects the layer can't record: those of unknown extension functions, and those on
 * objects that such functions made. The name and the arguments tell what each can have touched. */
#ifndef CLDIAG_UNSEEN_CALLS_H
#define CLDIAG_UNSEEN_CALLS_H

#include "layer/base/call.h"

/* What to give the program for the driver's function that has no wrapper. */
void *watch_unknown_function(const char *name, void *address);
/* A known function has succeeded in a call that skipped its steps. `words` are its parameters,
 * then its result. */
void note_unrecorded_call(const struct call *call, const uint64_t *words, size_t parameter_count,
                          bool are_results_known);

#endif
