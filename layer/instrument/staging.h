/* Host memory for the layer's own reads. On a GPU it is pinned, because a non-blocking read into
 * plain memory may block there. */
#ifndef CLDIAG_STAGING_H
#define CLDIAG_STAGING_H

#include "layer/state/objects.h"

struct stage {
    struct stage *next;
    struct staging *pool;
    size_t size_class;
    unsigned char *bytes;
};

/* NULL if too much is in use already. Call these with no lock held. */
struct stage *stage_take(const struct queue *queue, size_t size);
/* Takes NULL. */
void stage_return(struct stage *stage);
/* The context's own hold. Takes NULL. */
void staging_release(struct staging *pool);

#endif
