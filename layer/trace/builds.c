#include "layer/trace/builds.h"

#include "layer/trace/dump.h"
#include "layer/trace/log.h"
#include "layer/trace/stats.h"

void trace_build(struct call *call, const struct build_attempt *attempt, uint64_t ns)
{
    log_build(call, attempt->program, attempt->devices, attempt->options, ns);
    if (attempt->build && dumps_programs())
        dump_build(attempt->program, attempt->build, attempt->devices, call->status == CL_SUCCESS);
    if (attempt->build && options.times_devices)
        stats_note_build(attempt->program, attempt->build, ns);
}
