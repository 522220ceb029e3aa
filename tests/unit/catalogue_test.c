/* The tables, against each other and against the installed OpenCL headers. */
#include "common/catalogue.h"
#include "tests/unit/unit.h"

#include <glob.h>

static struct lines open_header(const char *path)
{
    struct lines lines;
    struct text why = {0};
    lines_open(&lines, path, &why);
    assert_text(&why, "");
    return lines;
}

/* Every negative constant is an error code, but for these. */
static bool is_other_constant(const char *name)
{
    return !strcmp(name, "CL_BUILD_NONE") || !strcmp(name, "CL_BUILD_ERROR") ||
           !strcmp(name, "CL_BUILD_IN_PROGRESS") || strstr(name, "_LIST_END");
}

static size_t check_codes_in(const char *path)
{
    struct lines lines = open_header(path);
    size_t count = 0;
    for (char *line; (line = lines_next(&lines));) {
        const char *directive = next_item(&line, " \t"), *name = next_item(&line, " \t");
        const char *value = next_item(&line, " \t");
        if (!value || strcmp(directive, "#define") != 0 || strncmp(name, "CL_", 3) != 0)
            continue;
        char *end;
        long code = strtol(value, &end, 10);
        if (code >= 0 || *end || is_other_constant(name))
            continue;
        const struct status_entry *status = status_named(name);
        if (!status || status->code != code)
            fail_msg("%s (%ld) of %s is missing from the table", name, code, path);
        count++;
    }
    lines_close(&lines);
    return count;
}

TEST(every_error_code_in_the_headers_has_its_name)
{
    glob_t headers;
    size_t count = 0;
    assert_int_equal(glob(OPENCL_HEADERS "/CL/cl*.h", 0, NULL, &headers), 0);
    for (size_t i = 0; i < headers.gl_pathc; i++)
        if (!strstr(headers.gl_pathv[i], "cl_platform.h"))
            count += check_codes_in(headers.gl_pathv[i]);
    globfree(&headers);
    assert_true(count > 62);
}

TEST(every_core_function_is_listed)
{
    struct lines lines = open_header(OPENCL_HEADERS "/CL/cl.h");
    size_t count = 0;
    for (char *line; (line = lines_next(&lines));) {
        const char *name = strsep(&line, "(");
        if (!line || strncmp(name, "cl", 2) != 0 || strpbrk(name, "_ "))
            continue;
        if (function_named(name) == API_NONE)
            fail_msg("%s is missing from the table", name);
        count++;
    }
    lines_close(&lines);
    assert_true(count > 100);
}

TEST(functions_link_to_their_own_page_a_shared_one_or_their_extension)
{
    assert_string_equal(functions[API_clFinish].specification,
                        "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFinish.html");
    assert_contains(functions[API_clEnqueueWriteBuffer].specification, "/clEnqueueReadBuffer.html");
    assert_contains(functions[API_clRetainSemaphoreKHR].specification,
                    "/clRetainSemaphoreKHR.html");
    assert_contains(functions[API_clMemFreeINTEL].specification,
                    "/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html");
    assert_null(functions[API_clCreateBufferNV].specification);
    for (enum function function = API_NONE + 1; function < API_COUNT; function++)
        assert_true(functions[function].specification || !functions[function].version);
}

TEST(codes_are_found_by_name_or_number)
{
    assert_string_equal(status_named("-52")->name, "CL_INVALID_KERNEL_ARGS");
    assert_int_equal(status_named("invalid_value")->code, -30);
    assert_null(status_named("-4294967326"));
    assert_null(status_named(""));
    struct text text = {0};
    text_add_status(&text, -30);
    text_add_status(&text, -7777);
    assert_text(&text, "CL_INVALID_VALUE (-30)-7777");
    for (size_t i = 0; i < status_count; i++) {
        assert_ptr_equal(status_named(statuses[i].name), &statuses[i]);
        assert_true(*statuses[i].meaning);
    }
}

TEST(rules_are_unique_and_named_after_their_area)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        const char *area = area_names[rules[rule].area];
        assert_int_equal(rule_named(rules[rule].name), rule);
        assert_int_equal(strcspn(rules[rule].name, "."), strlen(area));
        assert_memory_equal(rules[rule].name, area, strlen(area));
    }
    assert_int_equal(rule_named("arg"), RULE_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_error_code_in_the_headers_has_its_name),
        cmocka_unit_test(every_core_function_is_listed),
        cmocka_unit_test(functions_link_to_their_own_page_a_shared_one_or_their_extension),
        cmocka_unit_test(codes_are_found_by_name_or_number),
        cmocka_unit_test(rules_are_unique_and_named_after_their_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
