#include "layer/source/build_log.h"
#include "tests/unit/unit.h"

static char source[] = "// one\r\n\tp[0] = y;\r\nx == 1; // k.cl:1:1: warning: no\r\n";
static const char second_line[] = "    2 | \tp[0] = y;\n      | \t       ^\n";

/* `expected` is "ERRORS WARNINGS|first error|first warning". */
static void assert_digest(const char *log, const char *expected)
{
    struct log_digest digest;
    struct text seen = {0};
    build_log_read(&digest, log, NULL);
    text_format(&seen, "%zu %zu|%s|%s", digest.errors, digest.warnings,
                text_string(&digest.first_error), text_string(&digest.first_warning));
    assert_text(&seen, expected);
    assert_int_equal(digest.cited_lines.length, 0);
    build_log_free(&digest);
}

static void assert_cited(const char *log, struct source_unit unit, const char *expected)
{
    struct log_digest digest;
    build_log_read(&digest, log, &unit);
    assert_text(&digest.cited_lines, expected);
    build_log_free(&digest);
}

TEST(every_vendor_gives_the_same_error)
{
    static const char *const logs[] = {
        "error: /home/me/.cache/pocl/kcache/tempfile_2CFT4j.cl:2:9: no 'y'\n"
        "Device cpu failed to build the program\n",
        "error: /c/tempfile_a.cl:2:9 <Spelling=<command line>:6:11>: no 'y'\n",
        "Compilation started\n1:2:9: error: no 'y'\n    2 |   p[0] = y;\n      |          ^\n"
        "opencl-c.h:8366:22: note: candidate\nCompilation failed\n",
        "input.cl:2:9: error: no 'y'\nError executing LLVM compilation action.\n",
        "<kernel>:2:9: error: no 'y'\n        p[0] = y;\n               ^\n",
        ":2:9: fatal error: no 'y'\r\n",
        "/tmp/comgr-1a/input/CompileSource:2:9: error: no 'y'\n1 error generated.\n"
        "Error: Failed to compile source (from CL or HIP source to LLVM IR).\n",
        "/tmp/AMD_7_19/t_7_21.cl:2:9: error: no 'y'\n",
        "C:\\Temp\\OCL12T1.cl(2,9): error: no 'y'",
    };
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        assert_digest(logs[i], "1 0|line 2: no 'y'|");
        assert_cited(logs[i], (struct source_unit){.text = source}, second_line);
    }
}

TEST(edg_logs_are_read)
{
    static const char log[] =
        "\"/tmp/OCL7T1.cl\", line 2: error: identifier \"y\" is\n          undefined\n"
        "  p[0] = y;\n         ^\n\n"
        "\"/tmp/OCL7T1.cl\", line 1: warning #177-D: unused\n\n1 error detected in the "
        "compilation.\n";
    assert_digest(log, "1 1|line 2: identifier \"y\" is undefined|line 1: unused");
    assert_cited(log, (struct source_unit){.text = source},
                 "    2 | \tp[0] = y;\n    1 | // one\n");
}

TEST(clean_builds_have_no_warnings)
{
    static const char *const logs[] = {
        "",
        "\n\n",
        "Compilation started\nCompilation done\nLinking started\nKernel \"error\" was not "
        "vectorized\nDone.",
        "(): Warning: Function k is a kernel, so overriding noinline attribute. The function may "
        "be "
        "inlined when called.\n",
        "ptxas info    : 0 bytes gmem\nptxas warning : Stack size can't be determined\n",
        "warning: argument unused during compilation: '-I .'\n",
        "<command line>:3:9: warning: 'A' macro redefined\n",
        "warning: <unknown>:0:0: loop not vectorized\n",
        "input.cl:3:1: remark: a warning: or an error: in a remark\n",
    };
    for (size_t i = 0; i < COUNT_OF(logs); i++)
        assert_digest(logs[i], "0 0||");
    assert_digest(NULL, "0 0||");
}

TEST(quoted_source_is_no_diagnostic)
{
    assert_digest(
        "1:3:3: warning: unused\n    3 | x == 1; // k.cl:1:1: warning: no\n      | ~~^~~~\n",
        "0 1||line 3: unused");
    assert_digest("<kernel>:3:3: warning: unused\nerror: x == 1; // k.cl:1:1: warning: no\n  ^\n",
                  "0 1||line 3: unused");
    assert_digest("<kernel>:4:2: warning: a.c:1:1: error: text of a #warning\n",
                  "0 1||line 4: a.c:1:1: error: text of a #warning");
}

TEST(errors_without_a_line_count)
{
    assert_digest("Error(s) while linking: \nCannot find symbol f in kernel library\n",
                  "1 0|Cannot find symbol f in kernel library|");
    assert_digest("(file=input,line=0,column=0,index=0): Unresolved external reference to \"f\".\n",
                  "1 0|Unresolved external reference to \"f\".|");
    assert_digest("ptxas fatal   : Unresolved extern function 'f'\n",
                  "1 0|Unresolved extern function 'f'|");
    assert_digest("ptxas application ptx input, line 9; error   : Bad call\n", "1 0|Bad call|");
    assert_digest("Failed to build device program\nJIT session error: Symbols not found: [ f ]\n",
                  "1 0|JIT session error: Symbols not found: [ f ]|");
    assert_digest("ld.lld: error: undefined symbol: f\n", "1 0|undefined symbol: f|");
    assert_digest("Error: unimplemented function(s) used:\nf is undefined\n",
                  "1 0|unimplemented function(s) used: f is undefined|");
}

TEST(a_repeated_warning_counts_once)
{
    assert_digest("warning: /c/tempfile_a.cl:4:2: hi\nwarning: /c/tempfile_a.cl:2:6: unused\n"
                  "warning: /c/tempfile_a.cl:4:2: hi\n",
                  "0 2||line 4: hi");
}

TEST(temporary_names_are_left_out)
{
    assert_digest("error: /c/tempfile_x.cl:1:2: bad 'struct (unnamed at /c/tempfile_x.cl:1:9)'",
                  "1 0|line 1: bad 'struct (unnamed at <source>:1:9)'|");
    assert_digest("error: /c/tempdir_x/a.h:1:2: bad", "1 0|line 1 of a.h: bad|");
}

TEST(lines_come_from_the_right_file)
{
    struct source_header headers[] = {{"h.h", "short"}, {"e/h.h", "long"}};
    struct source_unit unit = {.text = source, .headers = headers, .header_count = 2};
    write_file("inc.h", "on disk");
    write_file("input.cl", "a stranger");
    assert_cited("/tmp/x/e/h.h:1: error: a\n./inc.h:1: error: b\ninput.cl:1: error: c\n", unit,
                 "in e/h.h:\n    1 | long\nin inc.h:\n    1 | on disk\n"
                 "in the program's source:\n    1 | // one\n");
    assert_cited("gone.h:1: error: a\noh.h:1: error: a\ninput.cl:99:1: error: b\n", unit, "");
    assert_cited("input.cl:2:9: error: a\ninput.cl:2:2: warning: b\ninput.cl:1:1: note: c\n", unit,
                 second_line);
}

TEST(line_directives_are_followed)
{
    struct source_unit unit = {.text = "a\n#line 40 \"k.cl\"\nb\n/*\n#line 1\n*/\nc\n"};
    assert_cited("k.cl:40: error: x\nk.cl:44: error: x", unit, "in k.cl:\n   40 | b\n   44 | c\n");
    assert_cited("input.cl:1: error: x\ninput.cl:3: error: x", unit, "    1 | a\n");

    static char *const unclear[] = {"a\nb\n#line 1\nc\nd\n", "#if X\n#line 9\n#endif\n",
                                    "#line N\na\nb\n"};
    for (size_t i = 0; i < COUNT_OF(unclear); i++)
        assert_cited("input.cl:2: error: x", (struct source_unit){.text = unclear[i]}, "");
}

TEST(the_caret_stays_under_its_character)
{
    assert_cited("input.cl:1:8: error: x", (struct source_unit){.text = "/*\xc3\xa9*/ y"},
                 "    1 | /*\xc3\xa9*/ y\n      |       ^\n");
    struct text line = {0}, expected = {0};
    text_format(&line, "%1000sy%1000s", "", "");
    text_format(&expected, "    1 | ...%80sy%79s...\n      | %83s^\n", "", "", "");
    assert_cited("input.cl:1:1001: error: x",
                 (struct source_unit){.text = (char *)text_string(&line)}, text_string(&expected));
    text_free(&line);
    text_free(&expected);
}

TEST(a_long_log_is_counted_whole_and_quoted_in_part)
{
    struct text log = {0}, lines = {0};
    for (int i = 1; i <= 1000; i++)
        text_format(&log, "input.cl:%d: warning: w\n", i);
    add_repeated(&lines, "x\n", 1000);
    struct log_digest digest;
    build_log_read(&digest, text_string(&log),
                   &(struct source_unit){.text = (char *)text_string(&lines)});
    assert_int_equal(digest.warnings, 1000);
    assert_int_equal(digest.cited_lines.length, 20 * strlen("    1 | x\n"));
    build_log_free(&digest);
    text_free(&log);
    text_free(&lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vendor_gives_the_same_error),
        cmocka_unit_test(edg_logs_are_read),
        cmocka_unit_test(clean_builds_have_no_warnings),
        cmocka_unit_test(quoted_source_is_no_diagnostic),
        cmocka_unit_test(errors_without_a_line_count),
        cmocka_unit_test(a_repeated_warning_counts_once),
        cmocka_unit_test(temporary_names_are_left_out),
        IN_FOLDER(lines_come_from_the_right_file),
        cmocka_unit_test(line_directives_are_followed),
        cmocka_unit_test(the_caret_stays_under_its_character),
        cmocka_unit_test(a_long_log_is_counted_whole_and_quoted_in_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
