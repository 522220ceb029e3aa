#include "layer/source/lexer.h"
#include "layer/source/preprocessor.h"
#include "tests/unit/unit.h"

#include <sys/stat.h>

/* Shows a token that depends on the device as "?token", and an opaque macro as "!name". */
static void assert_unit(struct source_unit unit, const char *expected)
{
    struct workspace work = {.steps = BASE_STEPS};
    struct preprocessed result = preprocess(&work, &unit);
    struct text seen = {0};
    for (size_t i = 1; !work.failed && i < result.tokens.count; i++) {
        const struct token *token = &result.tokens.items[i];
        struct span text = token_text(token);
        text_separate(&seen, " ");
        text_format(&seen, "%s%s%.*s", token->region ? "?" : "",
                    token->flags & TOKEN_OPAQUE ? "!" : "", (int)text.length, text.start);
    }
    if (work.failed)
        text_add(&seen, "refused");
    assert_text(&seen, expected);
    free(result.tokens.items);
    free(result.extensions.items);
    work_free(&work);
}

static void assert_built(const char *source, const char *options, const char *expected)
{
    assert_unit((struct source_unit){(char *)source, .options = (char *)options}, expected);
}

static void assert_expands(const char *source, const char *expected)
{
    assert_built(source, NULL, expected);
}

static void assert_condition(const char *condition, const char *expected)
{
    struct text source = {0};
    text_format(&source,
                "#define TWO 2\n#define HAS_TWO defined(TWO)\n#if %s\nyes\n#else\nno\n#endif",
                condition);
    assert_expands(text_string(&source), expected);
    text_free(&source);
}

TEST(tokens_are_cut_as_in_c)
{
    assert_expands("\xef\xbb\xbfx+++=1.5e-3f>>=.5/**/y->z", "x ++ += 1.5e-3f >>= .5 y -> z");
    assert_expands("a\\\r\nb \"/*\\\"\" '\"' // c \\ \n d\re", "ab \"/*\\\"\" '\"' e");
    assert_expands("/* c */ # /* d\n */ define A 1\nA # B /* open", "1 # B");
}

TEST(macros_expand_as_in_c)
{
    assert_expands("#define F(a, b) b a\nF((1, 2), F(3, 4)) F", "4 3 ( 1 , 2 ) F");
    assert_expands("#define A A B\n#define B A\nA", "A A");
    assert_expands("#define F(x) x G\n#define G(x) F(x)\nF(1)(2)", "1 2 G");
    assert_expands("#define J(a, b) a##b\n#define K(a, b) J(a, b)\n#define N 4\n"
                   "J(float, N) K(float, N) J(, x) J(y, ) J(,) J(+, =)",
                   "floatN float4 x y +=");
    assert_expands("#define J(a, b, c) s a##b##c\nJ(1, , 3) J(, , 3) J(a b, c, d e)",
                   "s 13 s 3 s a bcd e");
    assert_expands("#define S(x) #x\nS(a  +b \"\\n\")", "\"a +b \\\"\\\\n\\\"\"");
    assert_expands("#define V(f, ...) g(f, ##__VA_ARGS__)\nV(1) V(1, 2, 3)",
                   "g ( 1 ) g ( 1 , 2 , 3 )");
    assert_expands("#define V(rest...) rest\n#define E() e\nV(1, 2) E()", "1 , 2 e");
    assert_expands("#define F(x) [x]\nF(\n#if 1\na\n#else\nb\n#endif\n)", "[ a ]");
    assert_expands("#define A (x)\nA\n#undef A\nA", "( x ) A");
}

TEST(conditions_have_three_values)
{
    static const char *const yes[] = {"TWO * 3 - 1 == 5",
                                      "defined TWO && !defined(OTHER)",
                                      "HAS_TWO",
                                      "-1 < 0",
                                      "-1 > 0u",
                                      "(0x10 | 010) >> 3 == 3",
                                      "1 || cl_khr_fp64",
                                      "defined(cl_khr_fp16) || TWO",
                                      "0 ? 0 : 7 % 4",
                                      "defined(__OPENCL_VERSION__)",
                                      "!defined(__cplusplus)",
                                      "!defined(__COMMON_H__)",
                                      "~0 == -1"};
    static const char *const no[] = {"UNDEFINED", "0 && 1 / 0",
                                     "__OPENCL_VERSION__ > 100 && TWO == 3",
                                     "defined(HALF_PRECISION)"};
    static const char *const unknown[] = {"defined(cl_khr_fp64)",
                                          "__OPENCL_VERSION__ >= 120",
                                          "__ENDIAN_LITTLE__",
                                          "1 / 0",
                                          "defined(__NV_CL_C_VERSION) && 1",
                                          "__has_extension(x)",
                                          "defined(FP_FAST_FMAF)",
                                          "defined(M_PI)",
                                          "defined(DBL_MAX)",
                                          "CL_VERSION_2_0"};
    for (size_t i = 0; i < COUNT_OF(yes); i++)
        assert_condition(yes[i], "yes");
    for (size_t i = 0; i < COUNT_OF(no); i++)
        assert_condition(no[i], "no");
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_condition(unknown[i], "?yes ?no");
}

TEST(doubt_spreads_to_macros)
{
    assert_expands("#if cl_a\na\n#elif 0\nb\n#elif 1\nc\n#else\nd\n#endif\ne", "?a ?c e");
    assert_expands("#if 0\n#if cl_a\na\n#else\nb\n#endif\n#elif 1\nc\n#elif cl_a\nd\n#endif", "c");
    assert_expands("#if cl_a\n#define A 1\nA\n#else\nA\n#endif\nA\n#ifdef A\nx\n#endif",
                   "?1 ?!A !A ?x");
    assert_expands("#define A 1\n#if cl_a\n#undef A\n#endif\nA\n#define A 2\nA", "!A 2");
    assert_expands(
        "#if cl_a\n#define N 4\n#endif\n#define J(a, b) a##b\n#define K(a, b) J(a, b)\nK(int, N)",
        "!intN");
    assert_expands("#if cl_a\n#error no\n#endif\nx", "x");
}

TEST(options_define_macros)
{
    assert_built("A B C F(1) D", "-DA -D B=2 -DC= -DF(x)=x+x\t-w -DD -U D", "1 2 1 + 1 D");
    assert_built("#if defined cl_khr_fp64\nx\n#endif", "-Dcl_khr_fp64", "x");
    assert_built("A B C", "-DA=\"x -DC y\" -D 'B=1'", "!A !B C");
    assert_built("x", "-cl-std=CLC++", "refused");
}

TEST(embedded_headers_are_found)
{
    struct source_header headers[] = {{"lib/a.h", "#pragma once\na\n#include \"b.h\""},
                                      {"lib/b.h", "b"}};
    assert_unit((struct source_unit){.text = "#include <lib/a.h>\n#include \"./lib/a.h\"\nc",
                                     .headers = headers,
                                     .header_count = 2},
                "a b c");
}

TEST(files_are_found)
{
    write_file("here.h", "here");
    write_file("my lib/a.h", "#ifndef __A_H__\n#define __A_H__\na\n#include \"sub/b.h\"\n#endif");
    write_file("my lib/sub/b.h", "#include \"../a.h\"\nb");
    assert_built("#include \"here.h\"\n#include <a.h>\nc", "-I \"my lib\"", "here a b c");
    assert_built("#define S(x) #x\n#define T(x) S(x)\n#include T(DIR/here.h)", "-DDIR=.", "here");
}

TEST(reading_ends_at_an_unknown_include)
{
    write_file("a.h", "one");
    write_file("other/a.h", "another");
    assert_int_equal(mkfifo("fifo.h", 0600), 0);
    assert_expands("a\n#if 1\n#include \"missing.h\"\nb\n#endif\nc", "a");
    assert_expands("a\n#include \"fifo.h\"\nb", "a");
    assert_expands("#if 0\n#include \"missing.h\"\n#endif\nc", "c");
    assert_built("a\n#include \"a.h\"\nb", "-Iother", "a");
}

TEST(what_no_compiler_takes_is_refused)
{
    static const char *const sources[] = {"#endif",
                                          "#if 1",
                                          "#error stop",
                                          "#define",
                                          "#define F(a",
                                          "#define F(a) a\nF(1",
                                          "#define F(a) a\nF(1, 2)",
                                          "#define F(a, b) a\nF(1)",
                                          "#define J(a, b) a##b\nJ(+, /)"};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_expands(sources[i], "refused");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tokens_are_cut_as_in_c),
        cmocka_unit_test(macros_expand_as_in_c),
        cmocka_unit_test(conditions_have_three_values),
        cmocka_unit_test(doubt_spreads_to_macros),
        cmocka_unit_test(options_define_macros),
        cmocka_unit_test(embedded_headers_are_found),
        IN_FOLDER(files_are_found),
        IN_FOLDER(reading_ends_at_an_unknown_include),
        cmocka_unit_test(what_no_compiler_takes_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
