/* The input is LOG@SOURCE@HEADER. */
#include "layer/source/build_log.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *log = next_part(&data, &size);
    struct source_unit unit = {.text = next_part(&data, &size), .header_count = 1};
    struct source_header header = {"h.h", next_part(&data, &size)};
    unit.headers = &header;

    struct log_digest digest, bare;
    build_log_read(&digest, log, &unit);
    build_log_read(&bare, log, NULL);
    require(digest.errors == bare.errors && digest.warnings == bare.warnings,
            "counts don't depend on the source");
    require(!bare.cited_lines.length, "nothing is quoted without a source");
    require(!digest.warnings == !digest.first_warning.length, "a warning is described");
    build_log_free(&digest);
    build_log_free(&bare);
    free(header.text);
    free(unit.text);
    free(log);
    return 0;
}
