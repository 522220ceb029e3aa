#include "common/baseline_keys.h"

#include "common/hash.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>

#define FILE_NAME "baseline"

/* An entry is the hash of a key and a severity, and the file is an array of them. */
typedef uint64_t entry;

static entry entry_for(const char *key, enum level severity)
{
    return hash_word(hash_string(HASH_START, key), severity);
}

static int compare_entries(const void *a, const void *b)
{
    entry first = *(const entry *)a, second = *(const entry *)b;
    return (first > second) - (first < second);
}

void baseline_keys_add(struct baseline_keys *keys, const char *key, enum level severity)
{
    entry added = entry_for(key, severity);
    text_add_bytes(&keys->entries, (const char *)&added, sizeof added);
}

void baseline_keys_add_all(struct baseline_keys *keys, const struct baseline_keys *more)
{
    if (more->entries.length)
        text_add_bytes(&keys->entries, more->entries.data, more->entries.length);
}

bool baseline_keys_save(struct baseline_keys *keys, const char *folder)
{
    struct text path = {0}, *entries = &keys->entries;
    if (!entries->length)
        return true;
    qsort(entries->data, entries->length / sizeof(entry), sizeof(entry), compare_entries);
    text_format(&path, "%s/" FILE_NAME, folder);
    errno = ENOMEM;
    bool saved = !path.failed && !entries->failed &&
                 os_write_private_file(text_string(&path), entries->data, entries->length);
    text_free(&path);
    return saved;
}

bool baseline_keys_load(struct baseline_keys *keys, const char *folder)
{
    struct text path = {0};
    text_format(&path, "%s/" FILE_NAME, folder);
    bool loaded = !path.failed && (!os_is_regular_file(text_string(&path)) ||
                                   os_read_file(text_string(&path), SIZE_MAX / 2, &keys->entries));
    text_free(&path);
    return loaded;
}

static bool has_key(const struct baseline_keys *keys, const char *key, enum level severity)
{
    size_t count = keys->entries.length / sizeof(entry);
    for (enum level recorded = LEVEL_ERROR; key && count && recorded <= severity; recorded++) {
        entry wanted = entry_for(key, recorded);
        if (bsearch(&wanted, keys->entries.data, count, sizeof wanted, compare_entries))
            return true;
    }
    return false;
}

bool baseline_keys_cover(const struct baseline_keys *keys, const struct finding *finding)
{
    return has_key(keys, finding->site, finding->severity) ||
           has_key(keys, finding->replaced_site, finding->severity) ||
           has_key(keys, finding->fingerprint, finding->severity) ||
           has_key(keys, finding->replaced_fingerprint, finding->severity);
}

void baseline_keys_free(struct baseline_keys *keys)
{
    text_free(&keys->entries);
}
