/* An entry is a file with a value and its whole key, so a collision of hashes is only a miss. It is
 * written under another name and then renamed, so processes need no lock. */
#include "layer/twin/cache.h"

#include "common/hash.h"
#include "common/os.h"
#include "layer/base/options.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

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
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (!strcasecmp(setting, "none"))
        return false;
    if (strcasecmp(setting, "auto") != 0)
        option_add_path(path, SETTING_CACHE_DIR);
    else if (base && *base == '/')
        text_format(path, "%s/cldiag", base);
    else if (home && *home == '/')
        text_format(path, "%s/.cache/cldiag", home);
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

/* A plan is code that will run, so nobody else may have had a hand in it. */
static bool is_private(const struct stat *status)
{
    return S_ISREG(status->st_mode) && status->st_uid == geteuid() && !(status->st_mode & 077);
}

static bool read_entry(const char *path, struct text *entry)
{
    int descriptor = os_open(path, O_RDONLY | O_NOFOLLOW);
    if (descriptor < 0)
        return false;
    struct stat status;
    bool is_read = fstat(descriptor, &status) == 0 && is_private(&status) &&
                   os_read_rest(descriptor, MOST_ENTRY_BYTES, entry);
    if (is_read)
        futimens(descriptor, NULL);
    close(descriptor);
    return is_read;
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
    bool found = add_folder(&path) && add_name(&path, kind, key, key_size) &&
                 read_entry(text_string(&path), value) && cut_to_value(value, key, key_size);
    if (!found)
        text_free(value);
    text_free(&path);
    return found;
}

struct listed {
    char name[64];
    struct timespec used;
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
    const struct timespec *a = &((const struct listed *)first)->used;
    const struct timespec *b = &((const struct listed *)second)->used;
    if (a->tv_sec != b->tv_sec)
        return a->tv_sec < b->tv_sec ? 1 : -1;
    return (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

static void list_entries(DIR *folder, struct text *list)
{
    for (const struct dirent *file; (file = readdir(folder));) {
        struct listed entry = {0};
        struct stat status;
        size_t length = strlen(file->d_name);
        if (!is_our_name(file->d_name) || length >= sizeof entry.name ||
            fstatat(dirfd(folder), file->d_name, &status, AT_SYMLINK_NOFOLLOW) ||
            status.st_uid != geteuid())
            continue;
        memcpy(entry.name, file->d_name, length);
        entry.used = status.st_mtim;
        entry.size = (size_t)status.st_size;
        text_add_bytes(list, (const char *)&entry, sizeof entry);
    }
}

/* Removes the entries that were used longest ago, and leaves room until the next time. */
static void trim_folder(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    struct text list = {0};
    list_entries(folder, &list);
    struct listed *entries = (void *)list.data;
    size_t count = list.length / sizeof *entries, bytes = 0;
    if (count)
        qsort(entries, count, sizeof *entries, latest_first);
    for (size_t i = 0; i < count; i++) {
        bytes += entries[i].size;
        if (bytes > MOST_BYTES - MOST_BYTES / TRIM_SHARE ||
            i >= MOST_ENTRIES - MOST_ENTRIES / TRIM_SHARE)
            unlinkat(dirfd(folder), entries[i].name, 0);
    }
    text_free(&list);
    closedir(folder);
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
                          rename(text_string(&draft), path) != 0))
        unlink(text_string(&draft));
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
