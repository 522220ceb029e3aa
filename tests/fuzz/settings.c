#include "common/settings.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lines lines;
    if (!open_input(&lines, data, size))
        return 0;
    struct settings settings;
    struct text complaints = {0};
    settings_init(&settings);
    settings_read(&settings, &lines, "input", size % 2, &complaints);
    require(settings.injection_count <= MAX_INJECTIONS, "faults fit their array");
    require(settings.number[SETTING_EXIT_CODE] <= 255, "numbers stay in range");
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        require(!settings.given[setting] == !settings.origin[setting], "a value has an origin");
    check_complaints(&complaints);
    settings_free(&settings);
    lines_close(&lines);
    return 0;
}
