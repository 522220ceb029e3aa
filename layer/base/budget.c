#include "layer/base/budget.h"

#include "layer/base/unchecked.h"
#include "os/clock.h"

/* The first allowance covers a test whatever its speed. The refill, a quarter of a byte per
 * nanosecond, keeps scanning to a fraction of a long run. */
enum { ALLOWANCE = 512 << 20, NS_PER_BYTE = 4 };

bool budget_spend(size_t bytes, const char *rules)
{
    static _Atomic uint64_t paid_until;
    const uint64_t allowance_ns = (uint64_t)ALLOWANCE * NS_PER_BYTE;
    uint64_t now = os_monotonic_ns() + allowance_ns, start = paid_until;
    start = start > now - allowance_ns ? start : now - allowance_ns;
    if (bytes <= ALLOWANCE && start + bytes * NS_PER_BYTE <= now) {
        paid_until = start + bytes * NS_PER_BYTE;
        return true;
    }
    note_unchecked_with_remedy(
        rules, "run a smaller input",
        "some commands were skipped, to scan no more than 512 MiB at once and "
        "250 MB a second");
    return false;
}
