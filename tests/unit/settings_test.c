#include "common/settings.h"
#include "tests/unit/unit.h"

#include <unistd.h>

static struct text read_into(struct settings *settings, struct lines lines)
{
    struct text complaints = {0};
    settings_init(settings);
    settings_read(settings, &lines, "f", false, &complaints);
    lines_close(&lines);
    return complaints;
}

/* With only these variables set. */
static struct text load(struct settings *settings, char **variables)
{
    struct text complaints = {0};
    char **usual = environ;
    environ = variables;
    settings_init(settings);
    settings_load(settings, &complaints);
    environ = usual;
    return complaints;
}

TEST(defaults_are_those_documented)
{
    struct settings settings;
    settings_init(&settings);
    assert_int_equal(settings.levels[AREA_ARG], LEVEL_WARNING);
    assert_int_equal(settings.levels[AREA_CALL], LEVEL_OFF);
    assert_true(settings.checks[RULE_ARG_SIZE]);
    assert_false(settings.checks[RULE_GUARD_OVERFLOW]);
    assert_int_equal(settings.number[SETTING_EXIT_CODE], 86);
    assert_int_equal(settings.number[SETTING_ARG_INFO], 1);
    assert_string_equal(settings_text(&settings, SETTING_LOG_FILE), "stderr");
    assert_string_equal(settings_text(&settings, SETTING_JSON_FILE), "");
}

TEST(a_file_means_the_same_however_saved)
{
    static const char file[] = "# Ours\n"
                               "CLDIAG.Log = Info, build = DEBUG # loud\n"
                               "cldiag.log-file=\"out#1.log\"\n"
                               "cldiag.json_file = None\n"
                               "object_lifetime.log_sink = stdout\n"
                               "cldiag.checks = none, +guard.*, -guard.nan\n"
                               "cldiag.stats = 'Yes'\n"
                               "cldiag.inject = clFinish:2:out_of_resources, clFlush:1:-9999\n"
                               "cldiag.repeat = 0\n";
    for (enum saving saving = 0; saving < SAVING_COUNT; saving++) {
        struct settings settings;
        struct text complaints = read_into(&settings, lines_saved(file, saving));
        assert_text(&complaints, "");
        assert_int_equal(settings.levels[AREA_ARG], LEVEL_INFO);
        assert_int_equal(settings.levels[AREA_BUILD], LEVEL_DEBUG);
        assert_int_equal(settings.levels[AREA_CALL], LEVEL_OFF);
        assert_string_equal(settings_text(&settings, SETTING_LOG_FILE), "out#1.log");
        assert_string_equal(settings_text(&settings, SETTING_JSON_FILE), "");
        assert_true(settings.checks[RULE_GUARD_OVERFLOW]);
        assert_false(settings.checks[RULE_GUARD_NAN] || settings.checks[RULE_ARG_SIZE]);
        assert_int_equal(settings.number[SETTING_STATS], 1);
        assert_int_equal(settings.injection_count, 2);
        assert_int_equal(settings.injections[0].function, API_clFinish);
        assert_int_equal(settings.injections[0].status, -5);
        assert_int_equal(settings.injections[1].status, -9999);
        assert_int_equal(settings.number[SETTING_REPEAT], 0);
        settings_free(&settings);
    }
}

TEST(a_bad_line_gets_one_message_and_the_rest_applies)
{
    static const char *const cases[][2] = {
        {"cldiag.colour = never", "did you mean 'cldiag.color'?"},
        {"cldaig.log = info", "did you mean 'cldiag.log'?"},
        {"CLDIAG_LOG=info", "did you mean 'cldiag.log'?"},
        {"log = info", "did you mean 'cldiag.log'?"},
        {"cldiag.log: info", "has no '='"},
        {"cldiag.log = info,biuld=debug", "did you mean 'build'?"},
        {"cldiag.color = nevr", "did you mean 'never'?"},
        {"cldiag.checks = none,+arg.sise", "did you mean 'arg.size'?"},
        {"cldiag.exit_code = 256", "from 0 to 255"},
        {"cldiag.exit_code = -1", "from 0 to 255"},
        {"cldiag.inject = clFinsh:1:-5", "did you mean 'clFinish'?"},
        {"cldiag.inject = clFinish:0:-5", "with N from 1"},
        {"cldiag.inject = clFinish:1:CL_SUCCESS", "is not an error code"},
        {"cldiag.stats = \033[2J", "'\\x1b[2J'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text file = {0};
        struct settings settings;
        text_format(&file, "\n%s\ncldiag.repeat = 5\n", cases[i][0]);
        struct text complaints = read_into(&settings, lines_of(text_string(&file)));
        assert_memory_equal(text_string(&complaints), "f:2: ", 5);
        assert_string_equal(strchr(text_string(&complaints), '\n'), "\n");
        assert_text_contains(&complaints, cases[i][1]);
        assert_int_equal(settings.number[SETTING_REPEAT], 5);
        assert_int_equal(settings.levels[AREA_ARG], LEVEL_WARNING);
        assert_true(settings.checks[RULE_ARG_SIZE]);
        settings_free(&settings);
        text_free(&file);
    }
}

TEST(limits_are_named)
{
    struct text file = {0};
    struct settings settings;
    text_format(&file, "cldiag.log_file = x%*sx\ncldiag.inject = ", MAX_SETTING_BYTES, "");
    add_repeated(&file, "clFinish:1:-5,", MAX_INJECTIONS + 1);
    add_repeated(&file, "\ncldiag.nonsense = 1", 1000);
    struct text complaints = read_into(&settings, lines_of(text_string(&file)));
    assert_contains(text_string(&complaints),
                    "f:1: log_file: longer than the limit of 65536 bytes");
    assert_contains(text_string(&complaints), "f:2: inject: more than the limit of 32 faults");
    assert_null(strstr(text_string(&complaints), "f:101:"));
    assert_text_contains(&complaints, "f:100: the limit of 100 bad lines is reached");
    settings_free(&settings);
    text_free(&file);
}

TEST(later_sources_win_key_by_key)
{
    static const char *const keys[] = {"log_file", "json_file", "dump_dir", "timeline_file",
                                       "suppressions"};
    static const char *const paths[] = {"home/.local/share/settings.d/opencl/cl_layer_settings.txt",
                                        "cl_layer_settings.txt", "shared/cl_layer_settings.txt",
                                        "own.txt"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct text file = {0};
        for (size_t key = i; key < COUNT_OF(keys); key++)
            text_format(&file, "cldiag.%s = %zu\n", keys[key], i);
        write_file(paths[i], text_string(&file));
        text_free(&file);
    }
    struct settings settings;
    struct text complaints =
        load(&settings, (char *[]){"HOME=home", "OPENCL_LAYERS_SETTINGS_PATH=shared",
                                   "CLDIAG_CONFIG=own.txt", "CLDIAG_SUPPRESSIONS=4", NULL});
    assert_text(&complaints, "");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_string_equal(settings_text(&settings, setting_named(keys[i])),
                            ((char[]){(char)('0' + i), 0}));
    assert_string_equal(settings.origin[SETTING_TIMELINE_FILE], "own.txt:1");
    settings_free(&settings);

    complaints = load(&settings, (char *[]){"HOME=home", "XDG_DATA_HOME=elsewhere", NULL});
    assert_text(&complaints, "");
    assert_string_equal(settings_text(&settings, SETTING_LOG_FILE), "stderr");
    settings_free(&settings);
}

TEST(mistakes_in_the_environment)
{
    struct settings settings;
    struct text complaints = load(
        &settings, (char *[]){"CLDIAG_CONFIG=gone.txt", "CLDIAG_CHEKS=all", "CLDIAG_LOG=", NULL});
    assert_text(&complaints, "gone.txt: can't read settings: No such file or directory\n"
                             "CLDIAG_CHEKS: not a setting; did you mean CLDIAG_CHECKS?\n");
    settings_free(&settings);
}

static bool is_allowed(const char *path, char **variables)
{
    struct text file = {0};
    struct settings settings;
    text_format(&file, "cldiag.json_file = %s\n", path);
    write_file("cl_layer_settings.txt", text_string(&file));
    struct text complaints = load(&settings, variables);
    bool allowed = settings.given[SETTING_JSON_FILE];
    if (allowed)
        assert_text(&complaints, "");
    else
        assert_text_contains(&complaints, "leaves the working directory");
    settings_free(&settings);
    text_free(&file);
    return allowed;
}

TEST(the_working_directorys_file_is_confined)
{
    char *none[] = {NULL};
    write_file("work/sub/file", "");
    write_file("work2/file", "");
    assert_int_equal(chdir("work"), 0);
    assert_int_equal(symlink("..", "up") | symlink("../new", "dangling") | symlink("sub", "down"),
                     0);
    static const char *const inside[] = {"a.json", "new/%p/a.json", "sub/../a.json", "down/a.json"};
    static const char *const outside[] = {"../a.json", "../work2/a.json", "up/a.json", "dangling",
                                          "new/../../a.json"};
    for (size_t i = 0; i < COUNT_OF(inside); i++)
        assert_true(is_allowed(inside[i], none));
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        assert_false(is_allowed(outside[i], none));
    assert_true(is_allowed("../a.json", (char *[]){"CLDIAG_CONFIG=cl_layer_settings.txt", NULL}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_those_documented),
        cmocka_unit_test(a_file_means_the_same_however_saved),
        cmocka_unit_test(a_bad_line_gets_one_message_and_the_rest_applies),
        cmocka_unit_test(limits_are_named),
        IN_FOLDER(later_sources_win_key_by_key),
        IN_FOLDER(mistakes_in_the_environment),
        IN_FOLDER(the_working_directorys_file_is_confined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
