#include "layer/twin/known_macros.h"

#include "layer/base/driver.h"
#include "layer/base/table.h"
#include "layer/base/unchecked.h"
#include "layer/twin/cache.h"
#include "layer/twin/macro_probe.h"

#include <stdlib.h>

/* A larger entry is not loaded, and so starts afresh. */
enum { MOST_CACHED_BYTES = 128 << 10 };

/* The answers of one compiler under one set of options. Never freed. */
struct compiler {
    struct compiler *next;
    const char *identity; /* Interned. */
    struct text answers;  /* Under LOCK_PROGRAMS, with the list. */
};
static struct compiler *compilers;

static void add_and_free(struct text *text, char *line)
{
    text_format(text, "%s\n", line ? line : "");
    free(line);
}

void add_compiler_identity(struct text *text, const struct device *device)
{
    static const cl_device_info facts[] = {CL_DEVICE_NAME,    CL_DEVICE_VENDOR,
                                           CL_DEVICE_VERSION, CL_DEVICE_OPENCL_C_VERSION,
                                           CL_DRIVER_VERSION, CL_DEVICE_EXTENSIONS};
    /* With these, drivers add options to every build. */
    static const char *const variables[] = {"POCL_EXTRA_BUILD_FLAGS", "AMD_OCL_BUILD_OPTIONS",
                                            "AMD_OCL_BUILD_OPTIONS_APPEND",
                                            "OCLGRIND_BUILD_OPTIONS"};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        add_and_free(text, driver_device_block(HANDLE(device), facts[i], NULL));
    if (device->facts.platform)
        add_and_free(text,
                     driver_platform_text(HANDLE(device->facts.platform), CL_PLATFORM_VERSION));
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        text_format(text, "%s\n", getenv(variables[i]) ? getenv(variables[i]) : "");
    text_format(text, "%x\n", device->facts.profile.features);
}

static struct compiler *find_listed(const char *identity)
{
    struct compiler *compiler = compilers;
    while (compiler && compiler->identity != identity)
        compiler = compiler->next;
    return compiler;
}

static struct compiler *find_compiler(const struct device *device, const char *options)
{
    struct text words = {0}, cached = {0};
    add_compiler_identity(&words, device);
    add_compiler_options(&words, options);
    const char *identity = words.failed ? NULL : intern(text_string(&words));
    text_free(&words);
    lock_take(LOCK_PROGRAMS);
    struct compiler *compiler = find_listed(identity);
    lock_drop(LOCK_PROGRAMS);
    struct compiler *fresh = compiler || !identity ? NULL : allocate(sizeof *fresh);
    if (!fresh)
        return compiler;

    if (cache_load(CACHE_MACROS, identity, strlen(identity), &cached) &&
        cached.length > MOST_CACHED_BYTES)
        text_free(&cached);
    lock_take(LOCK_PROGRAMS);
    compiler = find_listed(identity);
    if (!compiler) {
        *fresh = (struct compiler){compilers, identity, cached};
        compilers = fresh;
    }
    lock_drop(LOCK_PROGRAMS);
    if (!compiler)
        return fresh;
    text_free(&cached);
    free(fresh);
    return compiler;
}

static void copy_answers(struct text *text, const struct compiler *compiler)
{
    lock_take(LOCK_PROGRAMS);
    text_add_bytes(text, text_string(&compiler->answers), compiler->answers.length);
    lock_drop(LOCK_PROGRAMS);
}

void known_macros_add(struct text *request, const struct device *device, const char *options)
{
    const struct compiler *compiler = find_compiler(device, options);
    if (compiler)
        copy_answers(request, compiler);
}

static bool is_answered(const struct text *answers, const char *name, size_t length)
{
    size_t at = 0;
    for (const char *key, *value; twin_request_next(answers, &at, &key, &value);)
        if (!strncmp(value, name, length) && (!value[length] || value[length] == '='))
            return true;
    return false;
}

/* Another thread may have asked about the same names meanwhile. */
static void keep_answers(struct compiler *compiler, const struct text *news)
{
    struct text all = {0};
    size_t at = 0;
    lock_take(LOCK_PROGRAMS);
    for (const char *key, *value; twin_request_next(news, &at, &key, &value);)
        if (!is_answered(&compiler->answers, value, strcspn(value, "=")) &&
            text_reserve(&compiler->answers, strlen(key) + strlen(value) + 2))
            twin_request_add(&compiler->answers, key, value);
    lock_drop(LOCK_PROGRAMS);
    copy_answers(&all, compiler);
    cache_store(CACHE_MACROS, compiler->identity, strlen(compiler->identity), &all);
    text_free(&all);
}

bool known_macros_learn(struct target target, const char *options, const char *names,
                        struct setback *setback)
{
    struct compiler *compiler = find_compiler(target.device, options);
    if (!compiler)
        return setback_out_of_memory(setback);
    struct text known = {0}, unknown = {0}, news = {0};
    copy_answers(&known, compiler);
    for (size_t length; (length = strcspn(names += strspn(names, " "), " ")); names += length)
        if (!is_answered(&known, names, length))
            text_format(&unknown, "%.*s ", (int)length, names);
    bool is_learnt =
        !unknown.length || probe_macros(target, options, text_string(&unknown), &news, setback);
    if (is_learnt && news.length)
        keep_answers(compiler, &news);
    text_free(&news);
    text_free(&unknown);
    text_free(&known);
    return is_learnt;
}
