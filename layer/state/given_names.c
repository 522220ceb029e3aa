#include "layer/state/given_names.h"

#include "layer/base/table.h"
#include "layer/base/unchecked.h"
#include "os/strings.h"

#include <stdlib.h>

enum { LONGEST_NAME = 100, FIRST_SWEEP = 1024 };

/* Apart from the shadows, so that only a program that gives names pays for them. */
struct given_name {
    struct table_entry entry;
    struct reference object;
    char text[LONGEST_NAME + 1];
};

_Atomic bool has_given_names;

/* Under LOCK_NAMES. */
static struct table names;
static size_t next_sweep = FIRST_SWEEP;

static struct given_name *find(object_name object)
{
    struct given_name *name = table_chain(&names, hash_word(0, object));
    while (name && name->object.name != object)
        name = (struct given_name *)name->entry.next;
    return name;
}

/* A program may name a new event in every frame. */
static void drop_names_of_recycled(void)
{
    struct table kept = {0};
    for (struct given_name *name = table_next(&names, NULL), *next; name; name = next) {
        next = table_next(&names, &name->entry);
        if (!reference_target(name->object) || !table_add(&kept, &name->entry, name->entry.hash))
            free(name);
    }
    free(names.buckets);
    names = kept;
    next_sweep = 2 * names.count + FIRST_SWEEP;
}

static struct given_name *find_or_add(struct reference object)
{
    struct given_name *name = find(object.name);
    if (name)
        return name;
    if (names.count >= next_sweep)
        drop_names_of_recycled();
    name = allocate(sizeof *name);
    if (!name || !table_add(&names, &name->entry, hash_word(0, object.name))) {
        free(name);
        return NULL;
    }
    name->object = object;
    return name;
}

void given_name_set(struct object *object, const char *name)
{
    struct text printable = {0};
    text_add_printable(&printable, name);
    const char *whole = text_string(&printable);
    size_t length = string_length_up_to(whole, LONGEST_NAME);
    while ((whole[length] & 0xc0) == 0x80) /* Not in the middle of a character. */
        length--;
    lock_take(LOCK_NAMES);
    struct given_name *given = find_or_add(reference_to(object));
    if (given) {
        memcpy(given->text, whole, length);
        given->text[length] = '\0';
    }
    lock_drop(LOCK_NAMES);
    has_given_names = true;
    text_free(&printable);
}

bool given_name_add(struct text *text, object_name object)
{
    lock_take(LOCK_NAMES);
    const struct given_name *name = find(object);
    bool has_name = name && *name->text;
    if (has_name)
        text_format(text, " '%s'", name->text);
    lock_drop(LOCK_NAMES);
    return has_name;
}
