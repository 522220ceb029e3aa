#include "layer/analysis/storage.h"

#include "layer/base/unchecked.h"

#include <stdlib.h>

struct storage *storage_create(struct memory *root)
{
    root->storage = allocate(sizeof *root->storage);
    return storage_share(root->storage);
}

static void free_records(struct record_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        record_release(&list->items[i]);
    free(list->items);
}

void storage_release(struct storage *storage)
{
    assert(!storage || (lock_is_mine(LOCK_ORDER) && storage->references > 0));
    if (!storage || --storage->references)
        return;
    free_records(&storage->reads);
    free_records(&storage->writes);
    free(storage->unwritten);
    free(storage->not_from_host);
    free(storage->typed_upload);
    free(storage->damaged_zones);
    free(storage);
}

static const struct record *latest_pending(const struct record_list *list)
{
    for (size_t i = list->count; i--;)
        if (!mark_is_done(&list->items[i].mark))
            return &list->items[i];
    return NULL;
}

const struct record *storage_pending_use(const struct storage *storage)
{
    const struct record *write = storage ? latest_pending(&storage->writes) : NULL;
    return write || !storage ? write : latest_pending(&storage->reads);
}

bool storage_is_idle(const struct storage *storage)
{
    return !storage->deferred && !storage_pending_use(storage) && !has_forgotten();
}

static void complete_records(const struct record_list *list, bool is_part)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct record *record = &list->items[i];
        if (mark_is_done(&record->mark))
            continue;
        if (is_part)
            note_unrecorded_accesses();
        complete(record->mark.chain, record->mark.position, record->clock);
    }
}

void storage_complete_uses(const struct storage *storage, bool is_part)
{
    if (storage) {
        complete_records(&storage->reads, is_part);
        complete_records(&storage->writes, is_part);
    }
}
