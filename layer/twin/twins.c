/* Keeps each kernel function's twins with its signature. All of it is under LOCK_PROGRAMS. */
#include "layer/twin/twins.h"

#include "common/lines.h"
#include "layer/base/options.h"
#include "layer/base/thread.h"
#include "layer/base/unchecked.h"
#include "layer/state/devices.h"
#include "layer/twin/making.h"
#include "os/process.h"
#include "os/strings.h"
#include "os/threads.h"

#include <stdlib.h>

enum { MOST_SIZED_TWINS = 3 };
enum { NAP_NS = 2000000, MOST_NAPS = 60000 };

/* The twins for one device and set of features. The last is right for any local size. */
struct twin_set {
    struct twin_set *next;
    size_t device_index;
    unsigned features;
    struct twin *twins[MOST_SIZED_TWINS + 1];
    size_t sized_count;
    bool has_failed;
    const struct thread
        *maker; /* It is making one, unless this is a child that was forked since. */
    long maker_process;
};

static bool is_named(const char *name)
{
    const char *setting = option_text(SETTING_KERNELS);
    char *globs = duplicate(setting, strlen(setting) + 1), *rest = globs;
    bool matches = false;
    for (const char *glob; !matches && (glob = next_item(&rest, ",; \t"));)
        matches = wildcards_match(glob, name);
    free(globs);
    return matches;
}

bool twin_is_wanted(const struct kernel *kernel)
{
    enum { UNKNOWN, WANTED, LEFT_OUT };
    struct signature *signature = kernel->signature;
    if (LOAD(signature->is_twin_wanted) == UNKNOWN)
        STORE(signature->is_twin_wanted, is_named(kernel->name) ? WANTED : LEFT_OUT);
    return LOAD(signature->is_twin_wanted) == WANTED;
}

void twin_release(struct twin *twin)
{
    if (!twin)
        return;
    lock_take(LOCK_PROGRAMS);
    bool was_last = --twin->references == 0;
    lock_drop(LOCK_PROGRAMS);
    if (was_last)
        twin_destroy(twin);
}

static void free_sets(struct twin_set *set)
{
    for (struct twin_set *next; set; set = next) {
        next = set->next;
        for (size_t i = 0; i < COUNT_OF(set->twins); i++)
            twin_release(set->twins[i]);
        free(set);
    }
}

static struct twin_set *find_set(struct signature *signature, size_t device_index,
                                 unsigned features)
{
    struct twin_set *set = signature->twins;
    while (set && (set->device_index != device_index || set->features != features))
        set = set->next;
    if (!set && (set = allocate(sizeof *set))) {
        *set = (struct twin_set){signature->twins, device_index, .features = features};
        signature->twins = set;
        signature->free_twins = free_sets;
    }
    return set;
}

static bool fits(const struct twin *twin, const size_t *local_size)
{
    const uint32_t *most = twin->plan.header->local_size;
    for (size_t i = 0; i < 3; i++)
        if (most[i] && (!local_size || local_size[i] > most[i]))
            return false;
    return true;
}

static struct twin *share_fitting(struct twin_set *set, const size_t *local_size)
{
    for (size_t i = 0; i < COUNT_OF(set->twins); i++) {
        if (set->twins[i] && fits(set->twins[i], local_size)) {
            set->twins[i]->references++;
            return set->twins[i];
        }
    }
    return NULL;
}

/* One that finds no place serves only the launch that it was made for. */
static void keep(struct twin_set *set, struct twin *twin)
{
    struct twin **place = &set->twins[MOST_SIZED_TWINS];
    if (!fits(twin, NULL))
        place = set->sized_count < MOST_SIZED_TWINS ? &set->twins[set->sized_count++] : NULL;
    if (place && !*place) {
        *place = twin;
        twin->references++;
    }
}

/* A callback makes its own: the other thread may be waiting for the driver's thread. */
static bool should_await_maker(const struct twin_set *set, const struct thread *self)
{
    return set->maker && set->maker != self && !self->callback &&
           set->maker_process == os_process_id();
}

/* The lock is held on entry and on return, but not while the twin is made. */
static struct twin *make_in(struct twin_set *set, const struct kernel *kernel,
                            const struct thread *self, const size_t *local_size)
{
    const size_t *asked_size = set->sized_count < MOST_SIZED_TWINS ? local_size : NULL;
    set->maker = self;
    set->maker_process = os_process_id();
    lock_drop(LOCK_PROGRAMS);
    struct twin *twin = twin_make(kernel, set->device_index, set->features, asked_size);
    /* The plan is for the kernel's required size, so the driver will refuse this launch. */
    bool is_useless = twin && local_size && !fits(twin, local_size);
    lock_take(LOCK_PROGRAMS);
    set->maker = set->maker == self ? NULL : set->maker;
    set->has_failed |= !twin;
    if (twin)
        keep(set, twin);
    if (!is_useless)
        return twin;
    lock_drop(LOCK_PROGRAMS);
    twin_release(twin);
    lock_take(LOCK_PROGRAMS);
    return NULL;
}

struct twin *twin_obtain(const struct kernel *kernel, const struct device *device,
                         unsigned features, const size_t *local_size)
{
    int device_index = context_device_index(kernel->object.context, device);
    if (device_index < 0 || !twin_is_wanted(kernel))
        return NULL;
    const struct thread *self = thread_self();
    struct twin *twin = NULL;
    lock_take(LOCK_PROGRAMS);
    struct twin_set *set = find_set(kernel->signature, (size_t)device_index, features);
    for (int naps = 0; set && !(twin = share_fitting(set, local_size)) && !set->has_failed;
         naps++) {
        if (naps == MOST_NAPS || !should_await_maker(set, self)) {
            twin = make_in(set, kernel, self, local_size);
            break;
        }
        lock_drop(LOCK_PROGRAMS);
        nap(NAP_NS);
        lock_take(LOCK_PROGRAMS);
    }
    lock_drop(LOCK_PROGRAMS);
    return twin;
}
