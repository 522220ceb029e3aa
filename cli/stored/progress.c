#include "cli/stored/progress.h"

#include "os/clock.h"
#include "os/terminal.h"

#include <inttypes.h>
#include <stdio.h>

enum { PAUSE_NS = 300000000, WIDTH = 70 };

static uint64_t shown_at;
static bool is_shown;

void progress_show(const char *what, uint64_t done, uint64_t total)
{
    uint64_t now = os_monotonic_ns();
    shown_at = shown_at ? shown_at : now;
    if (now - shown_at < PAUSE_NS)
        return;
    shown_at = now;
    if (!os_is_terminal(OS_STDERR))
        return;
    progress_end();
    fprintf(stderr,
            total ? "cldiag: %s %" PRIu64 " of %" PRIu64 "\r"
                  : "cldiag: %s %" PRIu64 "%.0" PRIu64 "\r",
            what, done, total);
    is_shown = true;
}

void progress_end(void)
{
    if (is_shown)
        fprintf(stderr, "%*s\r", WIDTH, "");
    is_shown = false;
}
