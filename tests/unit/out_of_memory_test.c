/* Runs each parser again and again, with its first, second, ... allocation failing. */
#include "common/profile_lookup.h"
#include "common/settings.h"
#include "common/suppressions.h"
#include "layer/source/build_log.h"
#include "tests/unit/unit.h"

static size_t allocations, failing;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
char *__real_strdup(const char *string);

void *__wrap_malloc(size_t size)
{
    return ++allocations == failing ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return ++allocations == failing ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return ++allocations == failing ? NULL : __real_realloc(block, size);
}

char *__wrap_strdup(const char *string)
{
    return ++allocations == failing ? NULL : __real_strdup(string);
}

static void fail_each_allocation(void (*run)(void))
{
    for (failing = 1;; failing++) {
        allocations = 0;
        run();
        if (allocations < failing)
            break;
    }
    assert_true(failing > 2);
    failing = 0;
}

static struct text kernel_source;

static void read_outline(void)
{
    struct outline *outline = outline_read(
        &(struct source_unit){(char *)text_string(&kernel_source), .options = "-DN=3 -I inc"});
    assert_true(outline || allocations >= failing);
    const struct outline_kernel *kernel = outline_kernel(outline, "k");
    assert_true(!outline ||
                (kernel && kernel->parameters[0].stored && kernel->parameters[1].size == 12));
    outline_free(outline);
}

TEST(an_outline_is_right_or_absent)
{
    write_file("inc/types.h", "typedef struct { int a[N]; } S;\n#define J(a, b) \\\n a##b #a\n");
    text_add(&kernel_source, "#include <types.h>\nvoid f0(global double *p) { *p = 1; }\n");
    for (int i = 1; i <= 300; i++)
        text_format(&kernel_source,
                    "#ifdef cl_x\nenum { E%d };\n#endif\n#define M%d(x) x\ntypedef int T%d;\n"
                    "void f%d(global double *p) { global double *q = M%d(p); f%d(q); J(a, %d); }\n"
                    "kernel void k%d(int a) {}\n",
                    i, i, i, i, i, i - 1, i, i);
    text_add(&kernel_source, "kernel void k(global double *p, S s) { f300(p); }");
    fail_each_allocation(read_outline);
    text_free(&kernel_source);
}

static void read_log(void)
{
    struct log_digest digest;
    build_log_read(&digest, "\"a.h\", line 1: error: x\n          y\n1:1:1: warning: z\nerror: w\n",
                   &(struct source_unit){.text = "main"});
    assert_true(digest.errors == 1 && digest.warnings == 1);
    build_log_free(&digest);
}

TEST(a_log_is_still_counted)
{
    write_file("a.h", "header");
    fail_each_allocation(read_log);
}

static void read_files(void)
{
    struct text complaints = {0};
    struct profiles profiles = {0};
    profiles_load(&profiles, "minimum-1.2,gpu.txt", &complaints);
    assert_true(profiles.count == 2 || complaints.length);
    profiles_free(&profiles);
    text_free(&complaints);

    struct suppressions suppressions = {0};
    suppressions_load(&suppressions, "known.txt", &complaints);
    assert_true(suppressions.count == 1 || complaints.length);
    suppressions_free(&suppressions);
    text_free(&complaints);

    struct settings settings;
    settings_init(&settings);
    settings_set(&settings, SETTING_LOG, "debug", "here", &complaints);
    assert_true(settings.levels[AREA_ARG] == LEVEL_DEBUG || complaints.length);
    settings_free(&settings);
    text_free(&complaints);
}

TEST(files_are_read_or_complained_of)
{
    write_file("gpu.txt",
               "CL_DEVICE_NAME x\nCL_DEVICE_VERSION OpenCL 1.2\nCL_DEVICE_EXTENSIONS cl_a\n");
    write_file("known.txt", "arg.size main\n");
    fail_each_allocation(read_files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(an_outline_is_right_or_absent),
        IN_FOLDER(a_log_is_still_counted),
        IN_FOLDER(files_are_read_or_complained_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
