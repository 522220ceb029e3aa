/* The limits of docs/limits.md, met on a thread with a small stack. */
#include "layer/source/outline.h"
#include "layer/source/workspace.h"
#include "tests/unit/unit.h"

#include <pthread.h>
#include <unistd.h>

static void *read_on_thread(void *source)
{
    struct source_header header = {"self.h", "#include \"self.h\"\n#include \"self.h\"\n"};
    return outline_read(
        &(struct source_unit){.text = source, .headers = &header, .header_count = 1});
}

/* Adds a kernel, and frees the source. */
static bool is_read(struct text *source)
{
    text_add(source, "\nkernel void k(int i) {}\n");
    size_t stack = 64 << 10, least = (size_t)sysconf(_SC_THREAD_STACK_MIN);
    pthread_attr_t attributes;
    pthread_t thread;
    void *outline = NULL;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, stack > least ? stack : least), 0);
    assert_int_equal(
        pthread_create(&thread, &attributes, read_on_thread, (char *)text_string(source)), 0);
    pthread_join(thread, &outline);
    pthread_attr_destroy(&attributes);
    bool read = outline_kernel(outline, "k");
    outline_free(outline);
    text_free(source);
    return read;
}

struct nesting {
    const char *start, *open, *middle, *close, *end;
};

static bool is_read_nested(struct nesting nesting, size_t depth)
{
    struct text source = {0};
    text_add(&source, nesting.start);
    add_repeated(&source, nesting.open, depth);
    text_add(&source, nesting.middle);
    add_repeated(&source, nesting.close, depth);
    text_add(&source, nesting.end);
    return is_read(&source);
}

static void assert_limit(struct nesting nesting, size_t limit)
{
    assert_true(is_read_nested(nesting, limit));
    assert_false(is_read_nested(nesting, limit + 1));
    assert_false(is_read_nested(nesting, 50000));
}

TEST(nesting_is_read_up_to_its_limit)
{
    assert_limit((struct nesting){"int a = ", "(", "1", ")", ";"}, MAX_BRACKET_DEPTH);
    assert_limit((struct nesting){"", "#if 1\n", "", "#endif\n", ""}, MAX_CONDITION_DEPTH);
    assert_limit((struct nesting){"#define F(x) x\n", "F(", ";", ")", ""}, MAX_MACRO_DEPTH);
    assert_limit((struct nesting){"", "struct {", "int i;", "} s;", ""}, MAX_RECORD_DEPTH);
    assert_limit((struct nesting){"int ", "a", "", "", ";"}, MAX_WORD_BYTES);
}

TEST(a_deep_expression_is_only_unknown)
{
    assert_true(is_read_nested((struct nesting){"#if ", "(", "1", ")", "\n#endif"}, 50000));
    assert_true(is_read_nested((struct nesting){"#if ", "1 ? 1 : !", "1", "", "\n#endif"}, 50000));
}

TEST(long_chains_are_read)
{
    static const char start[] = "kernel void f(global int *p, int i) {";
    assert_true(
        is_read_nested((struct nesting){start, "if (i) *p = 1; else ", ";", "", "}"}, 20000));
    assert_true(is_read_nested((struct nesting){start, "p[i] && ", "1;", "", "}"}, 20000));
    assert_true(is_read_nested((struct nesting){start, "*p + ", "1;", "", "}"}, 20000));

    struct text source = {0};
    text_add(&source, "#define M0 int\nvoid f0(global int *p) { *p = 1; }\n");
    for (int i = 1; i <= 20000; i++)
        text_format(&source, "#define M%d M%d\nvoid f%d(global int *p) { f%d(p); }\n", i, i - 1, i,
                    i - 1);
    text_add(&source, "kernel void top(global M20000 *p) { f20000(p); }");
    assert_true(is_read(&source));
}

static bool is_read_doubled(const char *first, const char *head, const char *use)
{
    struct text source = {0};
    text_format(&source, "#define J(a, b) a##b\n#define M0%s %s\n", head, first);
    for (int i = 1; i <= 40; i++)
        text_format(&source, *head ? "#define M%d(x) M%d(M%d(x))\n" : "#define M%d M%d M%d\n", i,
                    i - 1, i - 1);
    text_add(&source, use);
    return is_read(&source);
}

TEST(bombs_are_refused)
{
    assert_false(is_read_doubled(";", "", "M40"));
    assert_false(is_read_doubled("", "", "M40"));
    assert_false(is_read_doubled("1 +", "", "#if M40 1\n#endif"));
    assert_false(is_read_doubled("x x", "(x)", "M40(;)"));
    assert_false(is_read_doubled("J(x, x)", "(x)", "M40(a)"));
    assert_false(is_read_doubled("#x", "(x)", "M40(\"\")"));
    assert_false(is_read_nested((struct nesting){"#include \"self.h\"", "", "", "", ""}, 0));
}

TEST(size_is_limited)
{
    struct nesting comment = {"/*", "sixteen bytes.. ", "", "", "*/"};
    assert_true(is_read_nested(comment, MAX_SOURCE_BYTES / 16 - 16));
    assert_false(is_read_nested(comment, MAX_SOURCE_BYTES / 16));
    assert_false(is_read_nested((struct nesting){"", ";", "", "", ""}, MAX_TOKENS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nesting_is_read_up_to_its_limit),
        cmocka_unit_test(a_deep_expression_is_only_unknown),
        cmocka_unit_test(long_chains_are_read),
        cmocka_unit_test(bombs_are_refused),
        cmocka_unit_test(size_is_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
