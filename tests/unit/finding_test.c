#include "common/finding.h"
#include "tests/unit/unit.h"

static const struct frame frames[] = {
    {.module = "/bin/app", .function = "run", .file = "calc.c", .line = 2, .offset = 16},
    {.module = "/lib/libx.so", .function = "call", .function_offset = 0x1f, .offset = 32},
    {.module = "/lib/liby.so", .offset = 0xabc}};
static const char *const objects[] = {"kernel#1 delta(int start)"};
static const struct related related[] = {
    {"kernel#1 created by clCreateKernel", .stack = {frames, 1}}};
static const struct finding finding = {.rule = "arg.size",
                                       .severity = LEVEL_ERROR,
                                       .message = "too large",
                                       .call = "clSetKernelArg",
                                       .status = "CL_INVALID_ARG_SIZE",
                                       .help = "pass 4",
                                       .fingerprint = "00ff",
                                       .thread = 1,
                                       .stack = {frames, 3},
                                       .objects = objects,
                                       .object_count = 1,
                                       .related = related,
                                       .related_count = 1};

TEST(text_has_every_part)
{
    struct text text = {0};
    write_file("calc.c", "\r\n\tclSetKernelArg(k);\r\n");
    finding_add_text(&text, &finding, false);
    assert_text(&text, "cldiag: error: too large [arg.size]\n"
                       "  clSetKernelArg returned CL_INVALID_ARG_SIZE (-51)\n"
                       "  at run (calc.c:2)\n"
                       "           2 | clSetKernelArg(k);\n"
                       "     call+0x1f (libx.so)\n"
                       "     liby.so+0xabc\n"
                       "  kernel#1 delta(int start)\n"
                       "    created by clCreateKernel at run (calc.c:2)\n"
                       "  help: pass 4\n");
    finding_add_text(&text, &finding, true);
    assert_text_contains(&text, "\033[1;31merror\033[0m");
}

TEST(a_record_is_one_line_with_every_part)
{
    static const char *const parts[] = {
        "{\"format\":1,\"type\":\"finding\",\"host\":\"",
        "\"rule\":\"arg.size\",\"severity\":\"error\",\"message\":\"too large\"",
        "\"status\":\"CL_INVALID_ARG_SIZE\"",
        "\"fingerprint\":\"00ff\"",
        "\"stack\":[{\"module\":\"/bin/app\",\"offset\":16,",
        "\"function\":\"run\",\"file\":\"calc.c\",\"line\":2},",
        "{\"module\":\"/lib/liby.so\",\"offset\":2748}]",
        "\"objects\":[\"kernel#1 delta(int start)\"]",
        "\"related\":[{\"label\":\"kernel#1 created by clCreateKernel\",\"stack\":[{"};
    struct text text = {0};
    finding_add_record(&text, &finding);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(text_string(&text), parts[i]);
    assert_null(strstr(text_string(&text), "\"detail\""));
    assert_string_equal(strchr(text_string(&text), '\n') - 1, "}\n");
    text_free(&text);
}

TEST(a_finding_inside_a_kernel_leads_with_the_kernels_line)
{
    static const struct kernel_frame inside[] = {
        {"tap", "blur.cl", "\treturn src[i + 1];\r", 7, 12, 0},
        {"blur", "blur.cl", "x = tap(src, i);", 15, 9, 0},
        {"blur", NULL, "src[0] = 1;", 14, 0, 0}};
    const struct related other = {"written", .inside = {inside + 2, 1, .has_work_item = true}};
    const struct finding bounds = {.rule = "kernel.bounds",
                                   .severity = LEVEL_ERROR,
                                   .message = "too far",
                                   .call = "clEnqueueNDRangeKernel",
                                   .stack = {frames, 1},
                                   .inside = {inside, 2, true, {1023}, {63}, {15}, 2},
                                   .launch = "global 1024, local 64",
                                   .related = &other,
                                   .related_count = 1};
    struct text text = {0};
    write_file("calc.c", "\nlaunch();\n");
    finding_add_text(&text, &bounds, false);
    assert_text(
        &text, "cldiag: error: too far [kernel.bounds]\n"
               "  in tap (blur.cl:7:12), work-item (1023, 0, 0) of group (15, 0, 0); 2 more "
               "work-items did so\n"
               "       7 | return src[i + 1];\n"
               "     blur (blur.cl:15)\n"
               "  written in blur (<source>:14), work-item (0, 0, 0) of group (0, 0, 0)\n"
               "      14 | src[0] = 1;\n"
               "  launched with global 1024, local 64 by clEnqueueNDRangeKernel at run (calc.c:2)\n"
               "       2 | launch();\n");
    finding_add_record(&text, &bounds);
    assert_contains(
        text_string(&text),
        "\"kernel_stack\":[{\"line\":7,\"column\":12,\"function\":\"tap\",\"file\":\"blur.cl\",");
    assert_contains(text_string(&text),
                    "\"label\":\"written\",\"stack\":[],\"kernel_stack\":[{\"line\":14,");
    assert_text_contains(
        &text, "\"work_item\":{\"global\":[1023,0,0],\"local\":[63,0,0],\"group\":[15,0,0]}");
}

TEST(a_programs_text_cannot_forge_lines)
{
    struct finding forged = {.rule = "build.failed",
                             .severity = LEVEL_WARNING,
                             .message = "a\ncldiag: \033[2J",
                             .detail = "::error::x\r\n\ny"};
    struct text text = {0};
    finding_add_text(&text, &forged, false);
    assert_text(
        &text,
        "cldiag: warning: a\\x0acldiag: \\x1b[2J [build.failed]\n  | ::error::x\n  |\n  | y\n");
    finding_add_record(&text, &forged);
    assert_text_contains(&text, "\"message\":\"a\\ncldiag: \\u001b[2J\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(text_has_every_part),
        IN_FOLDER(a_finding_inside_a_kernel_leads_with_the_kernels_line),
        cmocka_unit_test(a_record_is_one_line_with_every_part),
        cmocka_unit_test(a_programs_text_cannot_forge_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
