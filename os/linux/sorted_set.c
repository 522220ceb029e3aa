#include "os/sorted_set.h"

#include <search.h>
#include <stddef.h>

void *set_find(void *const *set, const void *key, set_order *order)
{
    void **node = tfind(key, set, order);
    return node ? *node : NULL;
}

void *set_add(void **set, void *item, set_order *order)
{
    void **node = tsearch(item, set, order);
    return node ? *node : NULL;
}

void set_remove(void **set, const void *item, set_order *order)
{
    tdelete(item, set, order);
}
