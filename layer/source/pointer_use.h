/* Decides what one mention of a pointer or image does: load, store, copy it or pass it on. */
#ifndef CLDIAG_POINTER_USE_H
#define CLDIAG_POINTER_USE_H

#include "layer/source/body.h"

void note_pointer_use(struct body *body, size_t at, const struct variable *variable);

#endif
