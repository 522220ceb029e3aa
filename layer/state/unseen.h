/* What calls that the layer could not follow may have done to objects. */
#ifndef CLDIAG_UNSEEN_H
#define CLDIAG_UNSEEN_H

#include "layer/state/objects.h"

#define TYPE_BIT(type) (1U << (type))
enum { ALL_TYPES = TYPE_BIT(OBJECT_TYPE_COUNT) - 1 };

/* Objects of these types may exist without a shadow. */
void unseen_objects_may_exist(unsigned types);
/* They may also have the address of any object made so far, once that is released. */
void unseen_objects_may_be_anywhere(unsigned types);
/* Whether a handle that no live shadow has may still be valid. `stale` is the shadow that last had
 * it, or NULL. */
bool may_be_unseen_object(enum object_type type, const struct object *stale);

/* Any memory object made so far may have been written. */
void unseen_writes_may_have_happened(void);
bool may_have_unseen_writes(const struct memory *root);

#endif
