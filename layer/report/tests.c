#include "layer/report/tests.h"

#include "common/baseline_keys.h"
#include "common/library_frames.h"
#include "layer/base/options.h"
#include "layer/base/table.h"
#include "layer/base/unchecked.h"
#include "os/clock.h"
#include "os/strings.h"
#include "os/threads.h"

#include <stdlib.h>

struct expectation {
    struct expectation *next;
    const char *glob; /* Interned. */
    bool is_settled;  /* It came, or was told as missing. */
};

struct test {
    const char *name; /* Interned. */
    uint32_t outer;   /* 0 once it has ended. */
    uint64_t began;
    struct expectation *expectations;
    struct failure *failures; /* Newest first. */
};

/* Objects are numbered as they are made, so an object's number tells its test at no cost to calls.
 */
struct period {
    uint64_t made_before[NOUN_COUNT];
    uint32_t test;
};

_Atomic uint32_t running_test = TEST_NONE;

/* Under LOCK_TESTS. The two texts are arrays. */
static struct text tests, periods;
static struct test outside_tests;
static _Atomic uint64_t expected_counts[RULE_COUNT];

static struct test *test_numbered(uint32_t number)
{
    assert_locked(LOCK_TESTS);
    return number < TEST_FIRST ? &outside_tests
                               : (struct test *)(void *)tests.data + (number - TEST_FIRST);
}

static const struct period *period_numbered(size_t number)
{
    return (const struct period *)(const void *)periods.data + number;
}

static void switch_to(uint32_t test)
{
    struct period period = {.test = test};
    for (enum noun noun = 0; noun < NOUN_COUNT; noun++)
        period.made_before[noun] = objects_made(noun);
    size_t count = periods.length / sizeof period;
    if (count && !memcmp(period_numbered(count - 1)->made_before, period.made_before,
                         sizeof period.made_before))
        periods.length -= sizeof period;
    text_add_bytes(&periods, (const char *)&period, sizeof period);
    running_test = test;
}

void test_begin(const char *name)
{
    struct test test = {.name = intern(name && *name ? name : "(unnamed)"),
                        .began = os_monotonic_ns()};
    lock_take(LOCK_TESTS);
    size_t count = tests.length / sizeof test;
    test.outer = running_test;
    text_add_bytes(&tests, (const char *)&test, sizeof test);
    if (tests.length / sizeof test > count)
        switch_to((uint32_t)count + TEST_FIRST);
    if (tests.failed || periods.failed)
        note_out_of_memory();
    lock_drop(LOCK_TESTS);
}

const char *test_end(uint64_t *began)
{
    lock_take(LOCK_TESTS);
    struct test *test = test_numbered(running_test);
    const char *name = test->name;
    *began = test->began;
    if (test->outer)
        switch_to(test->outer);
    test->outer = 0;
    lock_drop(LOCK_TESTS);
    return name;
}

const char *test_name(uint32_t test)
{
    lock_take(LOCK_TESTS);
    const char *name = test_numbered(test)->name;
    lock_drop(LOCK_TESTS);
    return name || !*option_text(SETTING_TEST) ? name : option_text(SETTING_TEST);
}

uint32_t test_that_made(object_name object)
{
    lock_take(LOCK_TESTS);
    size_t low = 0, high = periods.length / sizeof(struct period);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (period_numbered(middle)->made_before[name_noun(object)] < name_number(object))
            low = middle + 1;
        else
            high = middle;
    }
    uint32_t test = low ? period_numbered(low - 1)->test : TEST_NONE;
    lock_drop(LOCK_TESTS);
    return test;
}

void test_expect(const char *rule_glob)
{
    const char *glob = intern(rule_glob);
    struct expectation *expectation = glob ? allocate(sizeof *expectation) : NULL;
    if (!expectation)
        return;
    lock_take(LOCK_TESTS);
    struct test *test = test_numbered(running_test);
    *expectation = (struct expectation){.next = test->expectations, .glob = glob};
    test->expectations = expectation;
    lock_drop(LOCK_TESTS);
}

static bool is_about(const struct expectation *expectation, enum rule rule)
{
    return wildcards_match(expectation->glob, rules[rule].name);
}

bool test_takes_as_expected(uint32_t test, enum rule rule)
{
    bool is_expected = false;
    lock_take(LOCK_TESTS);
    for (struct expectation *each = test_numbered(test)->expectations; each; each = each->next)
        if (is_about(each, rule))
            is_expected = each->is_settled = true;
    lock_drop(LOCK_TESTS);
    expected_counts[rule] += is_expected;
    return is_expected;
}

uint64_t tests_expected_count(enum rule rule)
{
    return expected_counts[rule];
}

void tests_after_fork(void)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        expected_counts[rule] = 0;
}

/* Frees `text`. */
static void add_failure(struct test *test, const struct failure *facts, struct text *text)
{
    struct failure *failure = allocate(sizeof *failure + text->length + 1);
    if (failure) {
        *failure = *facts;
        memcpy(failure->text, text_string(text), text->length);
        failure->next = test->failures;
        test->failures = failure;
    }
    text_free(text);
}

static void judge_missing(struct test *test, const struct expectation *expectation,
                          bool has_layer_started)
{
    bool is_known = false, could_come = false;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        if (is_about(expectation, rule)) {
            is_known = true;
            /* Leaks are only found at exit. */
            could_come |= rule != RULE_OBJECT_LEAK && (!has_layer_started || rule_is_on(rule));
        }
    }
    if (is_known && !could_come)
        return;
    struct text text = {0};
    text_add(&text, "cldiag: the test expects a finding of ");
    text_add_printable(&text, expectation->glob);
    text_add(&text, !is_known           ? ", but there is no such rule; see 'cldiag explain'\n"
                    : has_layer_started ? ", but there was none\n"
                                        : ", but no OpenCL call has reached the layer\n");
    add_failure(test, &(struct failure){.is_missing = true, .rule = expectation->glob}, &text);
}

struct failure *test_take_failures(bool has_layer_started)
{
    lock_take(LOCK_TESTS);
    struct test *test = test_numbered(running_test);
    for (struct expectation *each = test->expectations; each; each = each->next) {
        if (!each->is_settled)
            judge_missing(test, each, has_layer_started);
        each->is_settled = true;
    }
    struct failure *oldest = NULL;
    for (struct failure *failure; (failure = test->failures); oldest = failure) {
        test->failures = failure->next;
        failure->next = oldest;
    }
    lock_drop(LOCK_TESTS);
    return oldest;
}

static struct baseline_keys baseline;

static void load_baseline(void)
{
    if (options.run_folder && !baseline_keys_load(&baseline, options.run_folder))
        note_unchecked("the baseline", "it could not be read here, so its findings fail tests");
}

static bool fails_a_test(const struct finding *finding)
{
    static struct os_once loaded;
    unsigned fail_on =
        options.settings.given[SETTING_FAIL_ON] ? option_number(SETTING_FAIL_ON) : LEVEL_ERROR;
    if (finding->severity > fail_on)
        return false;
    os_run_once(&loaded, load_baseline);
    return !baseline_keys_cover(&baseline, finding);
}

void test_add_finding(uint32_t test, const struct finding *finding)
{
    if (test < TEST_FIRST || !fails_a_test(finding))
        return;
    struct text text = {0};
    const struct frame *place = users_frame(finding->stack);
    struct failure facts = {.rule = finding->rule,
                            .file = place ? intern(place->file) : NULL,
                            .line = place ? place->line : 0};
    finding_add_text(&text, finding, false);
    lock_take(LOCK_TESTS);
    if (test_numbered(test)->outer)
        add_failure(test_numbered(test), &facts, &text);
    lock_drop(LOCK_TESTS);
    text_free(&text);
}
