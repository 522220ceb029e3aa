#include "layer/api/settle.h"

#include "layer/analysis/backing.h"
#include "layer/analysis/host_watch.h"
#include "layer/base/options.h"
#include "layer/capture/capture.h"
#include "layer/instrument/guards.h"
#include "layer/twin/reports.h"

void settle(struct call *call, bool may_wait)
{
    if (options.watches_host) {
        lock_take(LOCK_ORDER);
        host_watch_settle(call);
        backing_settle();
        lock_drop(LOCK_ORDER);
    }
    bool waits = may_wait && !call->thread->callback;
    if (options.checks_kernels)
        twin_harvest(call, waits ? HARVEST_WAITED : HARVEST_SEEN);
    if (options.guards)
        guards_harvest(call, waits ? HARVEST_WAITED : HARVEST_READY);
    if (options.takes_snapshots)
        capture_harvest(call, waits ? HARVEST_WAITED : HARVEST_READY);
}
