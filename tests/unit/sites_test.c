#include "common/cpp_names.h"
#include "common/library_frames.h"
#include "common/statements.h"
#include "tests/unit/unit.h"

/* Of the statement at the @, which is taken out. */
static uint64_t digest_at(enum syntax syntax, const char *marked)
{
    const char *mark = strchr(marked, '@'), *line_start = marked;
    unsigned line = 1;
    for (const char *at = marked; at < mark; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            line++;
            line_start = at + 1;
        }
    }
    struct text source = {0};
    text_format(&source, "%.*s%s", (int)(mark - marked), marked, mark + 1);
    uint64_t digest;
    assert_true(digest_statement(text_string(&source), syntax, line,
                                 (unsigned)(mark - line_start) + 1, &digest));
    text_free(&source);
    return digest;
}
#define IN_C(marked) digest_at(SYNTAX_C, marked)
#define IN_PYTHON(marked) digest_at(SYNTAX_PYTHON, marked)

TEST(a_c_statement_keeps_its_digest_across_layout)
{
    const uint64_t plain = IN_C("void f() { @run(a, {1, 2}, \"x;y\"); }");
    static const char *const same[] = {
        "void f()\n{\n    other();\n    // run; {\n    run(a,\n  @{1, 2}, /* ; */ \"x;y\");\n}",
        "void f()\r\n{\r\n#if A\r\n@run(a, {1, 2},\r\n\"x;\" \"y\");\r\n#endif\r\n}",
        "void f()\r{\r// c\r@run(a, {1, 2}, \"x;y\");\r}",
        "void g() { run(a, {1, 2}, \"x;y\"); }\nvoid f() { @run(a, {1, 2}, \"x;y\"); }",
        ("namespace n { auto s = R\"(\" {)\"; int k = 1'000; "
         "void f() { @run(a, {1, 2}, \"x;y\"); } }"),
        "void f() { each([&] { @run(a, {1, 2}, \"x;y\"); }); }"};
    for (size_t i = 0; i < COUNT_OF(same); i++)
        assert_int_equal(IN_C(same[i]), plain);
}

TEST(other_c_statements_have_other_digests)
{
    const uint64_t plain = IN_C("void f() { @run(a,\n{1}, b); }");
    assert_int_not_equal(IN_C("void f() { @run(a,\n{1}, c); }"), plain);
    assert_int_not_equal(IN_C("void f() { run(a,\n{1}, b); @run(a,\n{1}, b); }"), plain);
    assert_int_not_equal(IN_C("void f() { @run(a, 1, 23); }"),
                         IN_C("void f() { @run(a, 12, 3); }"));
    uint64_t digest;
    assert_false(digest_statement("a;\n", SYNTAX_C, 3, 0, &digest));
    assert_int_equal(digest_line("x[i] = 1; // why"), digest_line("x[i]=/* a */1;"));
}

TEST(python_statements_end_with_their_brackets)
{
    const uint64_t plain = IN_PYTHON("def f():\n@    run(a, 'x#')\n");
    assert_int_equal(IN_PYTHON("def f():\n    # c\n    run(  # d\n@  a,\n  \"x#\",\n)"), plain);
    assert_int_equal(IN_PYTHON("def g():\n  run(a, 'x#')\n  '''\n(\n'''\n@run(a, \\\n'x#')"),
                     plain);
    assert_int_not_equal(IN_PYTHON("def f():\n    run(a, 'x#')\n@    run(a, 'x#')\n"), plain);
    assert_int_not_equal(IN_PYTHON("def f():\n@    run(a,\n 'x#y')\n"), plain);
}

TEST(names_lose_their_brackets)
{
    static const char *const names[][3] = {
        {"int cl::Kernel::setArg<std::pair<int, int> >(unsigned int, T const&) const",
         "cl::Kernel::setArg<...>(...) const", "setArg"},
        {"std::vector<int> (anonymous namespace)::load[abi:cxx11]()", "(...)::load()", "load"},
        {"bool A<int>::operator<(A<int> const&)", "A<...>::operator<(...)", "operator"},
        {"main::{lambda(int)#1}::operator()(int) const", "main::{lambda}::operator()(...) const",
         "operator"},
        {"plain", "plain", "plain"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct text text = {0};
        add_name_outline(&text, names[i][0]);
        assert_text(&text, names[i][1]);
        add_bare_name(&text, names[i][0]);
        assert_text(&text, names[i][2]);
    }
}

static bool is_library(const char *file, const char *function, const char *globs)
{
    const struct frame frame = {"/opt/app", .function = function, .file = file,
                                .is_python = file && strstr(file, ".py")};
    return is_library_frame(&frame, globs);
}

TEST(libraries_are_told_from_the_users_code)
{
    assert_true(is_library("/src/third_party/CL/opencl.hpp", "f", ""));
    assert_true(is_library(NULL, "int cl::detail::f<int>(int)", ""));
    assert_true(is_library("/v/lib/python3.14/threading.py", "run", ""));
    assert_true(is_library("/v/lib/python3.14/site-packages/pyopencl/array.py", "f", ""));
    assert_true(is_library("/src/vendor/gpu/wrap.h", "f", "x, vendor/gpu"));
    assert_true(is_library("/src/a.cpp", "void gpu::Queue<int>::run(int)", "gpu::*"));
    assert_false(is_library(NULL, "std::vector<int> mine(cl::Buffer)", ""));
    assert_false(is_library("/v/lib/python3.14/site-packages/mine/solve.py", "f", ""));
    assert_false(is_library("/home/me/pyopencl/try.py", "f", ""));
    assert_false(is_library("/src/my_opencl.hpp", "f", "vendor"));
    assert_false(is_library_frame(&(struct frame){.module = "/v/lib/python3.14/mine.so"}, ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_c_statement_keeps_its_digest_across_layout),
        cmocka_unit_test(other_c_statements_have_other_digests),
        cmocka_unit_test(python_statements_end_with_their_brackets),
        cmocka_unit_test(names_lose_their_brackets),
        cmocka_unit_test(libraries_are_told_from_the_users_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
