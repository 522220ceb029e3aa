#include "layer/twin/binaries.h"

#include "common/hash.h"
#include "layer/twin/cache.h"
#include "layer/twin/recipe_text.h"

/* The latest stay in memory, which also serves a process that has no cache. */
enum { BINARIES_IN_MEMORY = 32 };

static struct saved_binary {
    uint64_t hash;
    size_t size;
    struct recipe *recipe;
} saved[BINARIES_IN_MEMORY];
static size_t saved_count;

static struct recipe *recall_from_memory(uint64_t hash, size_t size)
{
    struct recipe *recipe = NULL;
    lock_take(LOCK_PROGRAMS);
    for (size_t age = 1; age <= smaller(saved_count, BINARIES_IN_MEMORY) && !recipe; age++) {
        const struct saved_binary *entry = &saved[(saved_count - age) % BINARIES_IN_MEMORY];
        if (entry->size == size && entry->hash == hash)
            recipe = recipe_share(entry->recipe);
    }
    lock_drop(LOCK_PROGRAMS);
    return recipe;
}

void binary_remember(const void *binary, size_t size, struct recipe *recipe)
{
    struct saved_binary entry = {hash_block(0, binary, size), size, recipe_share(recipe)};
    lock_take(LOCK_PROGRAMS);
    struct saved_binary *slot = &saved[saved_count++ % BINARIES_IN_MEMORY];
    struct recipe *forgotten = slot->recipe;
    *slot = entry;
    lock_drop(LOCK_PROGRAMS);
    recipe_release(forgotten);

    if (!cache_is_on())
        return;
    struct text text = {0};
    recipe_write(&text, recipe);
    cache_store(CACHE_RECIPE, binary, size, &text);
    text_free(&text);
}

static struct recipe *recall(const void *binary, size_t size)
{
    if (!binary)
        return NULL;
    struct text text = {0};
    struct recipe *recipe = recall_from_memory(hash_block(0, binary, size), size);
    if (!recipe && cache_load(CACHE_RECIPE, binary, size, &text))
        recipe = recipe_read(&text);
    text_free(&text);
    return recipe;
}

static bool have_same_contents(const struct recipe *first, const struct recipe *second)
{
    const struct recipe *recipes[] = {first, second};
    struct text texts[2] = {{0}};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < recipes[side]->unit_count; i++)
            add_unit_contents(&texts[side], &recipes[side]->units[i]);
        text_add(&texts[side], recipes[side]->link_options ? recipes[side]->link_options : "");
    }
    bool are_same = !texts[0].failed && !texts[1].failed && texts[0].length == texts[1].length &&
                    !memcmp(text_string(&texts[0]), text_string(&texts[1]), texts[0].length);
    text_free(&texts[0]);
    text_free(&texts[1]);
    return are_same;
}

struct recipe *binaries_recall(size_t count, const unsigned char *const *binaries,
                               const size_t *sizes)
{
    struct recipe *recipe = recall(binaries[0], sizes[0]);
    for (size_t i = 1; recipe && i < count; i++) {
        struct recipe *other = recall(binaries[i], sizes[i]);
        if (!other || !have_same_contents(recipe, other)) {
            recipe_release(recipe);
            recipe = NULL;
        }
        recipe_release(other);
    }
    return recipe;
}
