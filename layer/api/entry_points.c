#include "layer/api/entry_points.h"

#include "layer/base/unchecked.h"
#include "layer/state/devices.h"

/* What the program would have called if its handle tells nothing. */
static void *_Atomic last_fetched[API_COUNT];

bool extension_remember(struct platform *platform, enum function function, void *address)
{
    lock_take(LOCK_DEVICES);
    if (platform && !platform->entry_points)
        platform->entry_points = allocate(API_COUNT * sizeof *platform->entry_points);
    bool remembered = !platform || platform->entry_points;
    if (platform && remembered)
        platform->entry_points[function] = address;
    lock_drop(LOCK_DEVICES);
    last_fetched[function] = address;
    return remembered;
}

void *extension_entry(const struct call *call)
{
    const struct platform *platform = object_platform(call->objects[0]);
    void *_Atomic *entry_points = platform ? platform->entry_points : NULL;
    void *address = entry_points ? entry_points[call->function] : NULL;
    return address ? address : last_fetched[call->function];
}
