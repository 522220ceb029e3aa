/* A native library for script.py that calls OpenCL while it holds a mutex. */
#include "tests/support/case.h"

#include <pthread.h>
#include <sched.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static _Atomic int is_held, is_wanted;

void call_under_mutex(void)
{
    pthread_mutex_lock(&mutex);
    is_held = 1;
    while (!is_wanted)
        sched_yield();
    clRetainMemObject(NULL); // locked
    pthread_mutex_unlock(&mutex);
}

int holds_mutex(void)
{
    return is_held;
}

void contend(void)
{
    is_wanted = 1;
    pthread_mutex_lock(&mutex);
    pthread_mutex_unlock(&mutex);
}
