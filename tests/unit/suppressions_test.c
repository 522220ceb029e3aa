#include "common/suppressions.h"
#include "tests/unit/unit.h"

static const struct frame frames[] = {
    {.module = "/opt/my app/libsolver.so.1", .function = "Solver::step(int, float)"},
    {.module = "/opt/app", .function = "main", .file = "/home/me/src/main.c", .line = 40}};
static const struct finding finding = {.rule = "arg.size", .kernel = "delta", .stack = {frames, 2}};

static struct text read_into(struct suppressions *list, struct lines lines)
{
    struct text complaints = {0};
    *list = (struct suppressions){0};
    suppressions_read(list, &lines, "f", &complaints);
    lines_close(&lines);
    return complaints;
}

static bool suppresses(const char *line)
{
    struct suppressions list;
    struct text complaints = read_into(&list, lines_of(line));
    assert_text(&complaints, "");
    bool matched = suppressions_match(&list, &finding);
    suppressions_free(&list);
    return matched;
}

TEST(where_is_a_function_file_module_or_kernel)
{
    static const char *const matching[] = {
        "arg.size main",  "ARG.* Solver::step", "* Solver::step(int, float)",
        "* src/main.c",   "* main.c",           "* libsolver.so*",
        "* \"my app/*\"", "arg.size del?a",     "* *"};
    static const char *const others[] = {"arg.kind main", "* mai",  "* Main",
                                         "* ain.c",       "* step", "# * *"};
    for (size_t i = 0; i < COUNT_OF(matching); i++)
        assert_true(suppresses(matching[i]));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(suppresses(others[i]));
}

TEST(a_file_means_the_same_however_saved)
{
    for (enum saving saving = 0; saving < SAVING_COUNT; saving++) {
        struct suppressions list;
        struct text complaints = read_into(
            &list,
            lines_saved("arg.*   main # theirs\n# old\nobject.leak *\n\"arg.size\" 'delta'\n",
                        saving));
        assert_text(&complaints, "");
        assert_int_equal(list.count, 3);
        assert_true(suppressions_match(&list, &finding));
        assert_true(list.items[0].used && !list.items[1].used && list.items[2].used);
        suppressions_free(&list);
    }
}

TEST(bad_lines_are_named_and_good_ones_kept)
{
    struct suppressions list;
    struct text complaints =
        read_into(&list, lines_of("arg.sise main\nsync.race\narg.size main\n"));
    assert_text(&complaints, "f:1: 'arg.sise' matches no rule; did you mean 'arg.size'?\n"
                             "f:2: write RULE-GLOB WHERE-GLOB, such as 'sync.race *'\n");
    assert_int_equal(list.count, 1);
    assert_int_equal(list.items[0].line, 3);
    suppressions_free(&list);
}

TEST(limits_and_missing_files_are_named)
{
    struct suppressions list;
    struct text file = {0};
    text_format(&file, "* x%9000sx\n", "");
    add_repeated(&file, "some other file\n", 1000);
    struct text complaints = read_into(&list, lines_of(text_string(&file)));
    assert_contains(text_string(&complaints),
                    "f:1: the line is longer than the limit of 8192 bytes");
    assert_text_contains(&complaints, "f:100: the limit of 100 bad lines is reached");
    suppressions_load(&list, "gone", &complaints);
    assert_text(&complaints, "gone: can't read suppressions: No such file or directory\n");
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_is_a_function_file_module_or_kernel),
        cmocka_unit_test(a_file_means_the_same_however_saved),
        cmocka_unit_test(bad_lines_are_named_and_good_ones_kept),
        IN_FOLDER(limits_and_missing_files_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
