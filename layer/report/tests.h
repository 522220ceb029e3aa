/* The program's tests, as cldiag.h announces them: which one runs, what it expects, and why it
 * fails. All this works before a loader has started the layer. */
#ifndef CLDIAG_TESTS_H
#define CLDIAG_TESTS_H

#include "common/finding.h"
#include "layer/state/objects.h"

/* Tests are numbered as they begin. */
enum { TEST_RUNNING_NOW, TEST_NONE, TEST_FIRST };
extern _Atomic uint32_t running_test;

struct failure {
    struct failure *next;
    bool is_missing;         /* An expected finding did not come. */
    const char *rule, *file; /* Interned or constant; the second may be NULL. */
    unsigned line;
    char text[];
};

void test_begin(const char *name);
/* What has newly come to fail the running test, oldest first. The caller frees each. */
struct failure *test_take_failures(bool has_layer_started);
/* Returns the test's name, or NULL if none runs, and sets when it began. */
const char *test_end(uint64_t *began);
void test_expect(const char *rule_glob);

/* NULL if it has none. */
const char *test_name(uint32_t test);
uint32_t test_that_made(object_name object);
/* If the test expects this rule, it is counted as come. */
bool test_takes_as_expected(uint32_t test, enum rule rule);
uint64_t tests_expected_count(enum rule rule);
void tests_after_fork(void);
/* The test fails by it, unless it is too mild or in the baseline, or the test is over. */
void test_add_finding(uint32_t test, const struct finding *finding);

#endif
