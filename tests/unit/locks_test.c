/* The assertions of a debug build, which this program is whatever the build type. */
#include "layer/base/lock.h"
#include "tests/unit/unit.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static bool aborts(void (*steps)(void))
{
    int status;
    fflush(NULL);
    pid_t child = fork();
    if (!child) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        close(STDERR_FILENO);
        steps();
        _exit(0);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

static void take_in_order(void)
{
    lock_take(LOCK_ORDER);
    lock_take(LOCK_STRINGS);
    assert_locked(LOCK_ORDER);
    lock_drop(LOCK_ORDER);
    lock_drop(LOCK_STRINGS);
    locks_take_all();
    locks_drop_all();
    assert_no_lock();
}

static void take_against_the_order(void)
{
    lock_take(LOCK_STRINGS);
    lock_take(LOCK_ORDER);
}

static void take_twice(void)
{
    lock_take(LOCK_ORDER);
    lock_take(LOCK_ORDER);
}

static void drop_without_taking(void)
{
    lock_drop(LOCK_ORDER);
}

static void call_out_with_a_lock(void)
{
    lock_take(LOCK_SINKS);
    assert_no_lock();
}

TEST(only_misuse_of_locks_aborts)
{
    assert_false(aborts(take_in_order));
    assert_true(aborts(take_against_the_order));
    assert_true(aborts(take_twice));
    assert_true(aborts(drop_without_taking));
    assert_true(aborts(call_out_with_a_lock));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_misuse_of_locks_aborts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
