/* An entry is a file with a value and its whole key, so a collision of hashes is only a miss. It is
 * written under another name and then renamed, so processes need no lock. */
#include "layer/twin/cache.h"

#include "common/hash.h"
#include "layer/base/options.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/process.h"
#include "os/strings.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_BYTES = 256 << 20, MOST_ENTRIES = 4096, MOST_ENTRY_BYTES = 64 << 20 };
/* A process trims at its first store, and whenever it has added this share of a limit. */
enum { TRIM_SHARE = 16 };
enum { HASH_DIGITS = 16 };

static const char *const endings[] = {".plan", ".macros", ".recipe"};

/* A file holds the value, the key, and this. */
struct trailer {
    uint64_t key_size, checksum;
};

static bool add_folder(struct text *path)
{
    const char *setting = option_text(SETTING_CACHE_DIR);
    if (equals_in_any_case(setting, "none"))
        return false;
    if (!equals_in_any_case(setting, "auto"))
        option_add_path(path, SETTING_CACHE_DIR);
    else if (os_add_cache_folder(path))
        text_add(path, "/cldiag");
    return path->length && !path->failed;
}

bool cache_is_on(void)
{
    struct text folder = {0};
    bool is_on = add_folder(&folder);
    text_free(&folder);
    return is_on;
}

static bool add_name(struct text *path, enum cache_kind kind, const void *key, size_t key_size)
{
    text_format(path, "/%0*" PRIx64 "%s", HASH_DIGITS, hash_block(0, key, key_size), endings[kind]);
    return !path->failed;
}

static bool cut_to_value(struct text *entry, const void *key, size_t key_size)
{
    struct trailer trailer;
    if (entry->length < key_size + sizeof trailer)
        return false;
    size_t checked = entry->length - sizeof trailer;
    memcpy(&trailer, entry->data + checked, sizeof trailer);
    entry->length = checked - key_size;
    return trailer.key_size == key_size && !memcmp(entry->data + entry->length, key, key_size) &&
           trailer.checksum == hash_block(0, entry->data, checked);
}

bool cache_load(enum cache_kind kind, const void *key, size_t key_size, struct text *value)
{
    struct text path = {0};
    value->length = 0;
    /* A plan is code that will run, so nobody else may have had a hand in it. */
    bool found = add_folder(&path) && add_name(&path, kind, key, key_size) &&
                 os_read_private_file(text_string(&path), MOST_ENTRY_BYTES, value) &&
                 cut_to_value(value, key, key_size);
    if (!found)
        text_free(value);
    text_free(&path);
    return found;
}

struct listed {
    char name[64];
    uint64_t used;
    size_t size;
};

/* The folder may hold the user's own files. Drafts that a killed process left count as ours. */
static bool is_our_name(const char *name)
{
    bool is_ours = false;
    for (size_t i = 0; i < COUNT_OF(endings) && strspn(name, "0123456789abcdef") == HASH_DIGITS;
         i++)
        is_ours |= !strncmp(name + HASH_DIGITS, endings[i], strlen(endings[i]));
    return is_ours;
}

static int latest_first(const void *first, const void *second)
{
    const struct listed *a = first, *b = second;
    return (a->used < b->used) - (a->used > b->used);
}

struct listing {
    const char *folder;
    struct text entries, path;
};

static const char *path_of(struct listing *listing, const char *name)
{
    listing->path.length = 0;
    text_format(&listing->path, "%s/%s", listing->folder, name);
    return listing->path.failed ? "" : text_string(&listing->path);
}

static void list_entry(const char *name, void *state)
{
    struct listing *listing = state;
    struct listed entry = {0};
    struct os_file_facts facts;
    size_t length = strlen(name);
    if (!is_our_name(name) || length >= sizeof entry.name ||
        !os_entry_facts(path_of(listing, name), &facts) || !facts.is_users_own)
        return;
    memcpy(entry.name, name, length);
    entry.used = facts.modified_ns;
    entry.size = (size_t)facts.size;
    text_add_bytes(&listing->entries, (const char *)&entry, sizeof entry);
}

/* Removes the entries that were used longest ago, and leaves room until the next time. */
static void trim_folder(const char *path)
{
    struct listing listing = {.folder = path};
    os_list_folder(path, false, list_entry, &listing);
    struct listed *entries = (void *)listing.entries.data;
    size_t count = listing.entries.length / sizeof *entries, bytes = 0;
    if (count)
        qsort(entries, count, sizeof *entries, latest_first);
    for (size_t i = 0; i < count; i++) {
        bytes += entries[i].size;
        if (bytes > MOST_BYTES - MOST_BYTES / TRIM_SHARE ||
            i >= MOST_ENTRIES - MOST_ENTRIES / TRIM_SHARE)
            os_remove_file(path_of(&listing, entries[i].name));
    }
    text_free(&listing.entries);
    text_free(&listing.path);
}

static bool is_time_to_trim(size_t bytes)
{
    static _Atomic size_t added = MOST_BYTES;
    size_t weight = bytes > MOST_BYTES / MOST_ENTRIES ? bytes : MOST_BYTES / MOST_ENTRIES;
    if (atomic_fetch_add(&added, weight) + weight < MOST_BYTES / TRIM_SHARE)
        return false;
    added = 0;
    return true;
}

static void write_entry(const char *path, const struct text *entry)
{
    struct text draft = {0};
    text_format(&draft, "%s.%lx-%" PRIx64, path, os_process_id(), os_monotonic_ns());
    if (!draft.failed && (!os_write_private_file(text_string(&draft), entry->data, entry->length) ||
                          !os_move_file(text_string(&draft), path)))
        os_remove_file(text_string(&draft));
    text_free(&draft);
}

void cache_store(enum cache_kind kind, const void *key, size_t key_size, const struct text *value)
{
    struct text folder = {0}, path = {0}, entry = {0};
    if (!value->failed && value->length + key_size + sizeof(struct trailer) <= MOST_ENTRY_BYTES &&
        add_folder(&folder) && os_make_private_folder(text_string(&folder))) {
        text_add_bytes(&entry, text_string(value), value->length);
        text_add_bytes(&entry, key, key_size);
        struct trailer trailer = {key_size, hash_block(0, text_string(&entry), entry.length)};
        text_add_bytes(&entry, (const char *)&trailer, sizeof trailer);
        text_add(&path, text_string(&folder));
        if (!entry.failed && add_name(&path, kind, key, key_size))
            write_entry(text_string(&path), &entry);
        if (is_time_to_trim(entry.length))
            trim_folder(text_string(&folder));
    }
    text_free(&entry);
    text_free(&path);
    text_free(&folder);
}
