/* Work, right or wrong, and the things that a program may do to its descriptors. */
#include "tests/layer/scenes.h"
#include "tests/robustness/work.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OWN_FILES = 16 };

static int own_files[OWN_FILES], own_file_count;

static void correct(void)
{
    struct env e = env_open();
    work(e);
    env_close(e);
}

static void *call_correct(void *unused)
{
    correct();
    return unused;
}

static void correct_in_thread(void)
{
    pthread_t thread;
    REQUIRE(!pthread_create(&thread, NULL, call_correct, NULL) && !pthread_join(thread, NULL));
}

static void mistakes(void)
{
    struct env e = env_open();
    make_mistakes(e);
    env_close(e);
}

static void read_into(void *host)
{
    struct env e = env_open();
    cl_mem buffer = env_buffer(e, BYTES);
    clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, BYTES, host, 0, NULL, NULL);
    OK(clReleaseMemObject(buffer));
    env_close(e);
}

static void read_into_small_block(void)
{
    void *block = malloc(ITEMS);
    read_into(block);
    free(block);
}

static void read_into_freed_block(void)
{
    void *volatile block = malloc(BYTES);
    free(block);
    read_into(block);
}

static void limit_files(void)
{
    const char *bytes = getenv("FILE_LIMIT");
    REQUIRE(bytes);
    rlim_t limit = strtoul(bytes, NULL, 10);
    REQUIRE(!setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit}));
}

static void close_stderr(void)
{
    close(STDERR_FILENO);
}

static void break_stderr(void)
{
    int ends[2];
    REQUIRE(!pipe(ends) && dup2(ends[1], STDERR_FILENO) >= 0);
    close(ends[0]);
    close(ends[1]);
}

static void close_all(void)
{
    for (int descriptor = STDERR_FILENO + 1; descriptor < 2048; descriptor++)
        close(descriptor);
}

static void use_up_descriptors(void)
{
    REQUIRE(!setrlimit(RLIMIT_NOFILE, &(struct rlimit){64, 64}));
    while (open("/dev/null", O_RDONLY) >= 0)
        continue;
}

/* They take the lowest free numbers, and must stay open and empty. */
static void open_own_files(void)
{
    for (; own_file_count < OWN_FILES; own_file_count++) {
        char name[32];
        snprintf(name, sizeof name, "own-%d", own_file_count);
        own_files[own_file_count] = open(name, O_RDWR | O_CREAT, 0600);
    }
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {
        SCENE(correct),        SCENE(mistakes),           SCENE(read_into_small_block),
        SCENE(limit_files),    SCENE(close_stderr),       SCENE(read_into_freed_block),
        SCENE(close_all),      SCENE(use_up_descriptors), SCENE(break_stderr),
        SCENE(open_own_files), SCENE(correct_in_thread)};
    PLAY(scenes, argc, argv);
    for (int i = 0; i < own_file_count; i++) {
        struct stat file;
        REQUIRE(!fstat(own_files[i], &file) && S_ISREG(file.st_mode) && !file.st_size);
    }
    sigset_t blocked;
    REQUIRE(!sigprocmask(SIG_BLOCK, NULL, &blocked));
    REQUIRE(!sigismember(&blocked, SIGPIPE) && !sigismember(&blocked, SIGXFSZ));
    return 0;
}
