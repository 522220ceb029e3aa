/* cldiag.h: tells the cldiag layer what a program's objects, phases and tests are called.
 *
 * It is optional, and there is nothing to link (but -ldl before glibc 2.34). Without the layer in
 * OPENCL_LAYERS, or with CLDIAG_DISABLE defined, every function does nothing and returns 0. Any
 * thread may call them, also before the first OpenCL call. Strings are copied, and errno is kept.
 *
 * C99 or C++11. A program that was built with this header works with every later layer. */
#ifndef CLDIAG_H
#define CLDIAG_H

#include <stddef.h>

#if defined(__linux__) && defined(__GNUC__) && !defined(CLDIAG_DISABLE)
#define CLDIAG_FINDS_LAYER_
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#endif

#ifdef __cplusplus
#define CLDIAG_NULL_ nullptr
#define CLDIAG_CAST_(type, value) static_cast<type>(value)
extern "C" {
#else
#define CLDIAG_NULL_ NULL
#define CLDIAG_CAST_(type, value) ((type)(value))
#endif

/* It goes up whenever a member is added to one of the structures. None is ever moved or removed. */
#define CLDIAG_INTERFACE_VERSION 1

/* The param_name for which the layer's clGetLayerInfo gives a pointer to its cldiag_interface. */
#define CLDIAG_LAYER_INTERFACE 0x636c6467u

#define CLDIAG_FAILURE_FINDING 1u /* The test made a mistake. */
#define CLDIAG_FAILURE_MISSING 2u /* It did not make one that it expects. */

/* Why a test fails. It lasts until the handler returns. */
struct cldiag_failure {
    unsigned version; /* The layer's CLDIAG_INTERFACE_VERSION. */
    unsigned kind;    /* CLDIAG_FAILURE_...; treat one that you don't know as a finding. */
    const char *rule;
    const char *text; /* The whole finding in UTF-8, as the layer prints it. */
    const char *file; /* NULL if the place is unknown. */
    size_t line;
};

typedef void cldiag_failure_handler(void *context, const struct cldiag_failure *failure);

/* For bindings to other languages. The functions below say what each member does. */
struct cldiag_interface {
    size_t version;
    void (*name)(const void *object, const char *name);
    void (*range_begin)(const char *name);
    void (*range_end)(void);
    void (*test_begin)(const char *name);
    size_t (*test_check)(cldiag_failure_handler *handler, void *context);
    size_t (*test_end)(cldiag_failure_handler *handler, void *context);
    void (*expect)(const char *rule);
    size_t (*count)(const char *rule);
};

#ifdef CLDIAG_FINDS_LAYER_

/* The library stays open, and the loader gets the same one. Opening it starts nothing. */
static inline const struct cldiag_interface *cldiag_ask_(const char *library, int flags)
{
    int (*get_layer_info)(unsigned, size_t, void *, size_t *);
    const void *answer = CLDIAG_NULL_;
    void *handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL | flags);
    void *symbol = handle ? dlsym(handle, "clGetLayerInfo") : CLDIAG_NULL_;
    if (!symbol) {
        dlerror();
        return CLDIAG_NULL_;
    }
    memcpy(&get_layer_info, &symbol, sizeof get_layer_info);
    if (get_layer_info(CLDIAG_LAYER_INTERFACE, sizeof answer, &answer, CLDIAG_NULL_) != 0)
        return CLDIAG_NULL_;
    return CLDIAG_CAST_(const struct cldiag_interface *, answer);
}

static inline const struct cldiag_interface *cldiag_find_(const char *layers)
{
    /* Once a loader has started, it may have cut the list short. */
    const struct cldiag_interface *found = cldiag_ask_("libcldiag.so", RTLD_NOLOAD);
    while (!found && *layers) {
        char path[4096];
        size_t length = strcspn(layers, ":");
        if (length < sizeof path) {
            const char *slash;
            memcpy(path, layers, length);
            path[length] = '\0';
            slash = strrchr(path, '/');
            if (strstr(slash ? slash : path, "cldiag"))
                found = cldiag_ask_(path, 0);
        }
        layers += layers[length] ? length + 1 : length;
    }
    return found;
}

#endif

/* NULL without the layer. */
static inline const struct cldiag_interface *cldiag_layer(void)
{
#ifdef CLDIAG_FINDS_LAYER_
    static const struct cldiag_interface *found;
    static int has_looked;
    if (!__atomic_load_n(&has_looked, __ATOMIC_ACQUIRE)) {
        int saved_errno = errno;
        const char *layers = getenv("OPENCL_LAYERS");
        /* The program may still set it. A setuid program must not trust it. */
        if (layers && !getauxval(AT_SECURE)) {
            __atomic_store_n(&found, cldiag_find_(layers), __ATOMIC_RELEASE);
            __atomic_store_n(&has_looked, 1, __ATOMIC_RELEASE);
        }
        errno = saved_errno;
    }
    return __atomic_load_n(&found, __ATOMIC_ACQUIRE);
#else
    return CLDIAG_NULL_;
#endif
}

/* Names an OpenCL object by its handle, or an SVM or USM allocation by its pointer. NULL or ""
 * takes the name away. */
static inline void cldiag_name(const void *object, const char *name)
{
    const struct cldiag_interface *layer = cldiag_layer();
    if (layer)
        layer->name(object, name);
}

/* A range in the timeline. Ranges nest, and each thread has its own. */
static inline void cldiag_range_begin(const char *name)
{
    const struct cldiag_interface *layer = cldiag_layer();
    if (layer)
        layer->range_begin(name);
}

static inline void cldiag_range_end(void)
{
    const struct cldiag_interface *layer = cldiag_layer();
    if (layer)
        layer->range_end();
}

/* From here on, what any thread does belongs to this test. A test may begin inside another. */
static inline void cldiag_test_begin(const char *name)
{
    const struct cldiag_interface *layer = cldiag_layer();
    if (layer)
        layer->test_begin(name);
}

/* Waits for the launches that are still to be judged, gives `handler` each reason for the running
 * test to fail that was not given before, and returns their number. `handler` may be NULL. */
static inline size_t cldiag_test_check(cldiag_failure_handler *handler, void *context)
{
    const struct cldiag_interface *layer = cldiag_layer();
    return layer ? layer->test_check(handler, context) : 0;
}

/* The same, and ends the test. */
static inline size_t cldiag_test_end(cldiag_failure_handler *handler, void *context)
{
    const struct cldiag_interface *layer = cldiag_layer();
    return layer ? layer->test_end(handler, context) : 0;
}

/* The running test is about to break a rule on purpose. Its findings of that rule, which may be a
 * glob, are only counted, and it fails if it has none. */
static inline void cldiag_expect(const char *rule)
{
    const struct cldiag_interface *layer = cldiag_layer();
    if (layer)
        layer->expect(rule);
}

/* How often this process has broken a rule, which may be a glob, or NULL for all. Repeats and
 * expected findings count, and suppressed ones don't. */
static inline size_t cldiag_count(const char *rule)
{
    const struct cldiag_interface *layer = cldiag_layer();
    return layer ? layer->count(rule) : 0;
}

#ifdef __cplusplus
}

namespace cldiag
{

/* A range that lasts as long as this object. */
class range
{
  public:
    explicit range(const char *name)
    {
        cldiag_range_begin(name);
    }
    ~range()
    {
        cldiag_range_end();
    }
    range(const range &) = delete;
    range &operator=(const range &) = delete;
};

} // namespace cldiag
#endif

#endif
