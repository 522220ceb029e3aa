#include "layer/twin/plans.h"

#include "layer/base/options.h"
#include "layer/twin/cache.h"
#include "layer/twin/known_macros.h"
#include "layer/twin/recipe_text.h"
#include "os/files.h"

/* An answer can open a branch that tests further names. */
enum { MOST_ROUNDS = 8 };
/* A Clang that always hangs must not hold up every kernel of a program. */
enum { MOST_TIMEOUTS_IN_A_ROW = 2 };
static _Atomic unsigned timeouts;

static void add_heading(struct text *text, const struct plan_order *order,
                        const struct rewriter *rewriter)
{
    twin_request_add(text, "kernel", order->kernel);
    twin_request_add(text, "clang", rewriter->clang);
    twin_request_add_number(text, "features", order->features);
    twin_request_add_number(text, "address_bits",
                            order->target.device->facts.address_bits == 32 ? 32 : 64);
}

static void add_local_size(struct text *text, const size_t *size)
{
    char room[72];
    struct text numbers = TEXT_IN(room);
    if (!size)
        return;
    text_format(&numbers, "%zu %zu %zu", size[0], size[1], size[2]);
    twin_request_add(text, "local_size", text_string(&numbers));
}

/* The compiler's identity stands for its macros, of which a request holds whichever are known. */
static void write_key(struct text *key, const struct plan_order *order,
                      const struct rewriter *rewriter)
{
    os_add_file_identity(key, rewriter->program);
    os_add_file_identity(key, rewriter->clang);
    add_compiler_identity(key, order->target.device);
    add_heading(key, order, rewriter);
    for (size_t i = 0; i < order->recipe->unit_count; i++)
        add_unit_contents(key, &order->recipe->units[i]);
}

static void write_request(struct text *request, const struct plan_order *order,
                          const struct rewriter *rewriter)
{
    request->length = 0;
    add_heading(request, order, rewriter);
    add_local_size(request, order->local_size);
    for (size_t i = 0; i < order->recipe->unit_count; i++) {
        add_unit(request, &order->recipe->units[i]);
        known_macros_add(request, order->target.device, order->recipe->units[i].options);
    }
}

/* One slow kernel counts once, though it may be tried again with fewer features. */
static void count_timeouts(const char *kernel, bool is_timeout)
{
    static const char *_Atomic slow_kernel;
    if (!is_timeout)
        timeouts = 0;
    else if (atomic_exchange(&slow_kernel, kernel) != kernel || !timeouts)
        timeouts++;
}

static bool rewrite(const struct plan_order *order, const struct rewriter *rewriter,
                    struct text *bytes, struct twin_plan *plan, struct setback *setback)
{
    if (timeouts >= MOST_TIMEOUTS_IN_A_ROW)
        return setback_set(
            setback, "raise the setting 'rewrite_timeout'",
            "the rewriter was given up after it ran out of time on %d kernels in a row",
            MOST_TIMEOUTS_IN_A_ROW);
    struct text request = {0};
    bool goes_well = true;
    for (int round = 1; goes_well; round++) {
        write_request(&request, order, rewriter);
        goes_well = rewriter_ask(rewriter, &request, option_number(SETTING_REWRITE_TIMEOUT), bytes,
                                 plan, setback);
        count_timeouts(order->kernel, setback->is_timeout);
        if (!goes_well || plan->header->status == TWIN_READY)
            break;
        if (round == MOST_ROUNDS)
            goes_well = setback_set(setback, LEAVE_KERNEL_OUT,
                                    "its conditions were not settled after %d questions to the "
                                    "device's compiler",
                                    MOST_ROUNDS - 1);
        for (size_t i = 0; goes_well && i < order->recipe->unit_count; i++)
            goes_well = known_macros_learn(order->target, order->recipe->units[i].options,
                                           twin_text(plan, plan->header->macros), setback);
    }
    text_free(&request);
    return goes_well;
}

static bool recall(const struct text *key, size_t key_size, struct text *bytes,
                   struct twin_plan *plan)
{
    return !key->failed && cache_load(CACHE_PLAN, key->data, key_size, bytes) &&
           twin_plan_open(plan, bytes->data, bytes->length) && plan->header->status == TWIN_READY;
}

static bool find_rewriter(struct rewriter *rewriter, struct setback *setback)
{
    struct text clang = {0};
    if (strchr(option_text(SETTING_CLANG), '/'))
        option_add_path(&clang, SETTING_CLANG);
    else
        text_add(&clang, option_text(SETTING_CLANG));
    bool is_found = rewriter_find(rewriter, options.layer_file, text_string(&clang), setback);
    text_free(&clang);
    return is_found;
}

bool plan_obtain(const struct plan_order *order, struct text *bytes, struct twin_plan *plan,
                 struct setback *setback)
{
    struct rewriter rewriter;
    struct text key = {0};
    bool is_ready = find_rewriter(&rewriter, setback);
    if (is_ready) {
        write_key(&key, order, &rewriter);
        /* A plan for which the local size turned out not to matter serves every size. */
        size_t without_size = key.length;
        add_local_size(&key, order->local_size ? order->local_size : (const size_t[3]){0});
        if (!recall(&key, without_size, bytes, plan) && !recall(&key, key.length, bytes, plan)) {
            is_ready = rewrite(order, &rewriter, bytes, plan, setback);
            if (is_ready && !plan->header->reads_disk && !key.failed)
                cache_store(CACHE_PLAN, key.data,
                            order->local_size && !plan->header->local_size[0] ? without_size
                                                                              : key.length,
                            bytes);
        }
    }
    text_free(&key);
    rewriter_free(&rewriter);
    return is_ready;
}
