/* A balanced tree of the caller's items. The empty set is NULL. */
#ifndef CLDIAG_OS_SORTED_SET_H
#define CLDIAG_OS_SORTED_SET_H

typedef int set_order(const void *a, const void *b);

/* The item that equals `key`, or NULL. */
void *set_find(void *const *set, const void *key, set_order *order);
/* Returns `item`, or an equal one that was there already, or NULL if memory ran out. */
void *set_add(void **set, void *item, set_order *order);
void set_remove(void **set, const void *item, set_order *order);

#endif
