#include "layer/state/unseen.h"

#include "layer/base/unchecked.h"

static _Atomic unsigned unseen_types;
/* For each noun, the number of the last object that is in doubt. */
static _Atomic uint64_t address_in_doubt[NOUN_COUNT], contents_in_doubt[NOUN_COUNT];

static void doubt_all_so_far(_Atomic uint64_t *last_in_doubt, unsigned types)
{
    for (enum noun noun = 0; noun < NOUN_COUNT; noun++) {
        uint64_t made = types & TYPE_BIT(nouns[noun].type) ? objects_made(noun) : 0;
        uint64_t last = last_in_doubt[noun];
        while (last < made && !atomic_compare_exchange_weak(&last_in_doubt[noun], &last, made))
            continue;
    }
}

static bool is_in_doubt(const _Atomic uint64_t *last_in_doubt, const struct object *object)
{
    object_name name = LOAD(object->name);
    return name_number(name) <= last_in_doubt[name_noun(name)];
}

void unseen_objects_may_exist(unsigned types)
{
    unseen_types |= types;
}

void unseen_objects_may_be_anywhere(unsigned types)
{
    unseen_objects_may_exist(types);
    doubt_all_so_far(address_in_doubt, types);
}

bool may_be_unseen_object(enum object_type type, const struct object *stale)
{
    return !sees_everything() ||
           ((unseen_types & TYPE_BIT(type)) &&
            (!stale || stale->type != type || is_in_doubt(address_in_doubt, stale)));
}

void unseen_writes_may_have_happened(void)
{
    doubt_all_so_far(contents_in_doubt, TYPE_BIT(OBJECT_MEMORY) | TYPE_BIT(OBJECT_ALLOCATION));
}

bool may_have_unseen_writes(const struct memory *root)
{
    return is_in_doubt(contents_in_doubt, &root->object);
}
