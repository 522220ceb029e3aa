/* The names that the program has given to its objects through cldiag.h. */
#ifndef CLDIAG_GIVEN_NAMES_H
#define CLDIAG_GIVEN_NAMES_H

#include "layer/state/objects.h"
#include "text/text.h"

extern _Atomic bool has_given_names;

/* `name` is made printable, and cut so that it fits in a label. "" takes the name away. */
void given_name_set(struct object *object, const char *name);
/* Adds " 'weights'", and returns whether the object has a name. */
RARE bool given_name_add(struct text *text, object_name object);

#endif
