/* Texts, lines, spelling and paths. */
#include "common/placeholders.h"
#include "common/spelling.h"
#include "tests/unit/unit.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(a_text_outgrows_its_array)
{
    char array[8];
    struct text text = TEXT_IN(array);
    text_add(&text, "1234567");
    assert_ptr_equal(text_string(&text), array);
    text_format(&text, "%d ", 8);
    text_add_signed(&text, INT64_MIN);
    text_separate(&text, ", ");
    text_add_unsigned(&text, UINT64_MAX);
    assert_text(&text, "12345678 -9223372036854775808, 18446744073709551615");
}

TEST(an_impossible_size_fails_the_text)
{
    struct text text = {0};
    text_add(&text, "kept");
    assert_false(text_reserve(&text, SIZE_MAX));
    assert_string_equal(text_string(&text), "kept");
    assert_null(text_take(&text));
}

TEST(foreign_text_stays_text)
{
    static const char foreign[] = "\"\\\n\t\033[1m\xc3\xa9\xc2\x9b\xff\xc0\x80\xed\xa0\x80\xe2\x82";
    struct text text = {0};
    text_add_json(&text, foreign);
    assert_text(&text, "\"\\\"\\\\\\n\\u0009\\u001b[1m\xc3\xa9\xc2\x9b"
                       "\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\"");
    text_add_printable(&text, foreign);
    assert_text(&text,
                "\"\\\\x0a\t\\x1b[1m\xc3\xa9\\xc2\\x9b\\xff\\xc0\\x80\\xed\\xa0\\x80\\xe2\\x82");
}

TEST(every_line_ending_counts_once)
{
    struct lines lines = lines_of(" a \r\nb\r\rc\n\xef\xbb\xbf"
                                  "d");
    static const char *const expected[] = {"a", "b", "", "c", "d"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(lines_next(&lines), expected[i]);
        assert_int_equal(lines.number, i + 1);
    }
    assert_null(lines_next(&lines));
    lines_close(&lines);
}

TEST(utf16_becomes_utf8)
{
    struct lines lines;
    struct text why = {0};
    assert_true(lines_open_bytes(&lines, "\xff\xfe\xe9\x00\x3d\xd8\x00\xde", 8, &why));
    assert_string_equal(lines_next(&lines), "\xc3\xa9\xf0\x9f\x98\x80");
    lines_close(&lines);
}

TEST(damaged_utf16_keeps_its_whole_characters)
{
    static const char bytes[] = "\xfe\xff\0a\xd8\x3d\x20\xac\xde\x00\0b\xd8\x3d\0";
    struct lines lines;
    struct text why = {0};
    assert_true(lines_open_bytes(&lines, bytes, sizeof bytes - 1, &why));
    assert_string_equal(lines_next(&lines), "a\u20acb");
    lines_close(&lines);
    assert_true(lines_open_bytes(&lines, bytes, 2, &why));
    assert_null(lines_next(&lines));
    lines_close(&lines);
}

TEST(damaged_utf16_is_read_to_its_end)
{
    struct text bytes = {0}, why = {0};
    struct lines lines;
    text_add_bytes(&bytes, "\xff\xfe\x00\xde", 4);
    for (int i = 0; i < 50000; i++)
        text_add_bytes(&bytes, "a", 2);
    assert_true(lines_open_bytes(&lines, bytes.data, bytes.length, &why));
    assert_int_equal(strlen(lines_next(&lines)), 50000);
    lines_close(&lines);
    text_free(&bytes);
}

TEST(what_is_no_text_file_is_refused)
{
    struct lines lines;
    struct text why = {0};
    assert_false(lines_open_bytes(&lines, "a\0b", 3, &why));
    assert_text_contains(&why, "NUL byte");
    write_file("huge", "");
    assert_int_equal(truncate("huge", LINES_MAX_BYTES + 1), 0);
    assert_false(lines_open(&lines, "huge", &why));
    assert_text(&why, "larger than the limit of 16 MiB");

    assert_int_equal(mkfifo("fifo", 0600), 0);
    assert_true(lines_open(&lines, "fifo", &why));
    assert_null(lines_next(&lines));
    lines_close(&lines);
}

TEST(comments_quotes_and_lists)
{
    assert_string_equal(strip_comment((char[]){"a#1 = \"b # c\" # d"}), "a#1 = \"b # c\"");
    assert_string_equal(strip_comment((char[]){"it's # d"}), "it's");
    assert_string_equal(unquote((char[]){" \u201ca b\u201d "}), "a b");
    assert_string_equal(unquote((char[]){"\"a\",\"b\""}), "\"a\",\"b\"");
    char list[] = " a ,, 'b';", *rest = list;
    assert_string_equal(next_item(&rest, ",;"), "a");
    assert_string_equal(next_item(&rest, ",;"), "b");
    assert_null(next_item(&rest, ",;"));
}

TEST(the_nearest_word_wins)
{
    struct spelling spelling = {.typed = "COLOUR"};
    spelling_offer(&spelling, "log");
    spelling_offer(&spelling, "color");
    spelling_offer(&spelling, "checks");
    assert_string_equal(spelling.nearest, "color");
    assert_int_equal(spelling.distance, 1);
}

TEST(paths_expand)
{
    struct text path = {0}, expected = {0};
    setenv("OMPI_COMM_WORLD_RANK", "7", 1);
    add_expanded_path(&path, "%e.%p.%r.%%p.%x%");
    text_format(&expected, "unit_text.%d.7.%%p.%%x%%", (int)getpid());
    assert_text(&path, text_string(&expected));
    text_free(&expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_outgrows_its_array),
        cmocka_unit_test(an_impossible_size_fails_the_text),
        cmocka_unit_test(foreign_text_stays_text),
        cmocka_unit_test(every_line_ending_counts_once),
        cmocka_unit_test(utf16_becomes_utf8),
        cmocka_unit_test(damaged_utf16_keeps_its_whole_characters),
        cmocka_unit_test(damaged_utf16_is_read_to_its_end),
        IN_FOLDER(what_is_no_text_file_is_refused),
        cmocka_unit_test(comments_quotes_and_lists),
        cmocka_unit_test(the_nearest_word_wins),
        cmocka_unit_test(paths_expand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
