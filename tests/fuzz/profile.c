#include "common/profile_clinfo.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lines lines;
    if (!open_input(&lines, data, size))
        return 0;
    struct profiles list = {0};
    struct text complaints = {0};
    profiles_read(&list, &lines, "input", &complaints);
    require(list.count || complaints.length, "a file without a device gets a complaint");
    for (size_t i = 0; i < list.count; i++) {
        const struct profile *device = &list.items[i];
        require(*device->name && device->version && device->languages, "a device is complete");
        require(!profile_has_extension(device, "cl_khr_fp64") || device->features & FEATURE_FP64,
                "features follow extensions");
    }
    check_complaints(&complaints);
    profiles_free(&list);
    lines_close(&lines);
    return 0;
}
