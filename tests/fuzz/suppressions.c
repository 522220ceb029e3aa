#include "common/suppressions.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct frame frames[] = {
        {.module = "/opt/app/lib/libsolver.so.1", .function = "Solver::step(int, float (*)(int))"},
        {.module = "/opt/app/bin/app", .function = "main", .file = "src/main.c", .line = 40}};
    static const struct finding finding = {
        .rule = "arg.size", .kernel = "delta", .stack = {frames, COUNT_OF(frames)}};
    struct lines lines;
    if (!open_input(&lines, data, size))
        return 0;
    struct suppressions list = {0};
    struct text complaints = {0};
    suppressions_read(&list, &lines, "input", &complaints);
    bool matched = suppressions_match(&list, &finding), used = false;
    for (size_t i = 0; i < list.count; i++)
        used |= list.items[i].used;
    require(matched == used, "a match marks its line");
    check_complaints(&complaints);
    suppressions_free(&list);
    lines_close(&lines);
    return 0;
}
