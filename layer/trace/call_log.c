#include "layer/trace/call_log.h"

#include "layer/base/options.h"
#include "layer/report/sinks.h"
#include "layer/trace/decode.h"

#include <inttypes.h>

void call_log_write(const struct call *call, const uint64_t *words, uint64_t ended)
{
    bool is_verbose = area_logs(AREA_CALL, LEVEL_DEBUG);
    char room[1024];
    struct text line = TEXT_IN(room);
    text_add(&line, "cldiag: call: thread ");
    text_add_unsigned(&line, call->thread->number);
    text_add(&line, ": ");
    decode_call(&line, call, words, is_verbose);
    if (call->refused)
        text_add(&line, call->injected ? " (injected)" : " (answered by cldiag)");
    if (is_verbose)
        text_format(&line, " [at %" PRIu64 ".%06" PRIu64 " s, for %" PRIu64 " ns]",
                    call->started / 1000000000, call->started / 1000 % 1000000,
                    ended - call->started);
    text_add_char(&line, '\n');
    sink_text(&line);
    text_free(&line);
}
