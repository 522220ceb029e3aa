#include "cli/compare/matching.h"

#include "cli/console.h"
#include "cli/stored/progress.h"
#include "common/hash.h"
#include "os/files.h"
#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>

/* What two launches may have in common, the best evidence first. */
enum key {
    KEY_ALL_INPUTS,
    KEY_RESULTS,
    KEY_INPUT_PARAMETERS, /* An output buffer from a pool holds anything. */
    KEY_HOST_INPUTS,      /* What earlier kernels made may differ by rounding. */
    KEY_VALUES,
    KEY_SIZES,
    KEY_KERNEL,
    KEY_COUNT
};

/* Entries are numbered from 1, and 0 is none. So is a key of 0. */
struct entry {
    struct place place;
    uint64_t keys[KEY_COUNT];
    uint64_t next_with_key[KEY_COUNT];
    uint64_t next_in_stream;
    uint64_t stream;
    uint64_t is_taken;
};

struct slot {
    uint64_t key, first;
    int64_t spare; /* For KEY_ALL_INPUTS: how many more launches have it in the second recording. */
};

static void must_succeed(bool has_succeeded)
{
    if (has_succeeded)
        return;
    say(LEVEL_ERROR, "can't keep an index in the folder for temporary files: %s", strerror(errno));
    exit(EXIT_USAGE);
}

static int temporary_file(void)
{
    int descriptor = os_open_unnamed(os_temporary_folder());
    must_succeed(descriptor >= 0);
    return descriptor;
}

/* What was never written reads as zeros. */
static void get(int file, uint64_t number, void *item, size_t size)
{
    memset(item, 0, size);
    must_succeed(os_read_at(file, number * size, item, size) >= 0);
}

static void put(int file, uint64_t number, const void *item, size_t size)
{
    must_succeed(os_write_at(file, number * size, item, size));
}

static struct entry entry_at(const struct matching *matching, uint64_t number)
{
    struct entry entry;
    get(matching->entries, number, &entry, sizeof entry);
    return entry;
}

/* Padding, and bytes of an unknown type, may differ between equal values. */
static uint64_t hash_value(uint64_t hash, const struct stored_argument *argument)
{
    const struct element *element = argument->element;
    for (size_t i = 0;
         element != plain_bytes() && element->size <= argument->size && i < element->field_count;
         i++) {
        const struct field *field = &element->fields[i];
        hash = hash_bytes(hash, argument->bytes + field->offset,
                          (size_t)field->count * scalar_table[field->scalar].size);
    }
    return hash;
}

static void make_keys(const struct stored_launch *launch, uint64_t keys[KEY_COUNT])
{
    uint64_t hash = keys[KEY_KERNEL] = hash_string(HASH_START, launch->kernel);
    hash = hash_bytes(hash, launch->global, sizeof launch->global);
    hash = hash_bytes(hash, launch->offset, sizeof launch->offset);
    for (size_t i = 0; i < launch->memory_count; i++)
        hash = hash_bytes(hash, &launch->memories[i].size, sizeof(size_t));
    keys[KEY_SIZES] = hash;
    for (size_t i = 0; i < launch->argument_count; i++)
        if (launch->arguments[i].kind == STORED_VALUE)
            hash = hash_value(hash, &launch->arguments[i]);
    for (enum key key = 0; key <= KEY_VALUES; key++)
        keys[key] = hash_word(hash, key + 1);
    bool has_inputs = false, has_host_inputs = false;
    for (size_t i = 0; i < launch->memory_count; i++) {
        const struct stored_memory *memory = &launch->memories[i];
        const struct stored_argument *argument = argument_of_memory(launch, i);
        const char *before = memory->before.digest.text;
        keys[KEY_ALL_INPUTS] = hash_string(keys[KEY_ALL_INPUTS], before);
        keys[KEY_RESULTS] =
            hash_string(keys[KEY_RESULTS], memory->has_after ? memory->after.digest.text : before);
        keys[KEY_HOST_INPUTS] = hash_string(
            keys[KEY_HOST_INPUTS], memory->unset_count ? memory->before.partial.text : before);
        has_host_inputs |=
            !memory->unset_count || memory->unset[0].end - memory->unset[0].start < memory->size;
        if (argument && argument->is_input) {
            keys[KEY_INPUT_PARAMETERS] = hash_string(keys[KEY_INPUT_PARAMETERS], before);
            has_inputs = true;
        }
    }
    keys[KEY_INPUT_PARAMETERS] *= has_inputs;
    keys[KEY_HOST_INPUTS] *= has_host_inputs;
}

static uint32_t stream_of(struct table *streams, const struct stored_launch *launch,
                          uint32_t process)
{
    const uint64_t name[] = {process, launch->queue, launch->thread};
    return table_add(streams, name, sizeof name, NULL);
}

/* The place of the slot that has this key, or of the free one that would. */
static uint64_t find_slot(const struct matching *matching, uint64_t key, struct slot *slot)
{
    for (uint64_t place = hash_word(0, key) >> 20;; place++) {
        get(matching->slots, place % matching->slot_count, slot, sizeof *slot);
        if (!slot->key || slot->key == key)
            return place % matching->slot_count;
    }
}

static bool survey(struct matching *matching, struct recording *recording, size_t side,
                   struct table *streams)
{
    struct loaded loaded = {0};
    struct entry entry = {0};
    for (uint64_t last = 0; recording_next(recording, &loaded, &entry.place);
         last = loaded.launch.number) {
        entry.stream = stream_of(streams, &loaded.launch, entry.place.process);
        matching->is_in_order &= !entry.stream && loaded.launch.number > last;
        matching->counts[side]++;
        progress_show("reading launch", matching->counts[0] + matching->counts[1], 0);
        make_keys(&loaded.launch, entry.keys);
        if (side)
            put(matching->entries, matching->counts[1], &entry, sizeof entry);
        else
            put(matching->wanted, matching->counts[0], &entry.keys[KEY_ALL_INPUTS],
                sizeof *entry.keys);
    }
    loaded_free(&loaded);
    return !recording->why.length;
}

/* Backwards, so that each chain starts with its earliest launch. */
static void link_entries(struct matching *matching, struct table *streams)
{
    matching->slot_count = matching->counts[1] * 2 * KEY_COUNT + 1;
    for (uint64_t number = matching->counts[1]; number; number--) {
        struct entry entry = entry_at(matching, number);
        uint64_t *stream_start = table_value(streams, (uint32_t)entry.stream);
        entry.next_in_stream = *stream_start;
        *stream_start = number;
        for (enum key key = 0; key < KEY_COUNT; key++) {
            struct slot slot;
            if (!entry.keys[key])
                continue;
            uint64_t place = find_slot(matching, entry.keys[key], &slot);
            entry.next_with_key[key] = slot.first == number ? 0 : slot.first;
            slot = (struct slot){entry.keys[key], number, slot.spare + 1};
            put(matching->slots, place, &slot, sizeof slot);
        }
        put(matching->entries, number, &entry, sizeof entry);
        progress_show("indexing launch", matching->counts[1] - number, matching->counts[1]);
    }
}

static void subtract_wanted(const struct matching *matching)
{
    for (uint64_t number = 1, key; number <= matching->counts[0]; number++) {
        struct slot slot;
        get(matching->wanted, number, &key, sizeof key);
        uint64_t place = find_slot(matching, key, &slot);
        slot.spare--;
        if (slot.key)
            put(matching->slots, place, &slot, sizeof slot);
    }
}

bool matching_prepare(struct matching *matching, struct recording recordings[2])
{
    struct table second_streams = {.value_size = sizeof(uint64_t)};
    *matching = (struct matching){temporary_file(),     temporary_file(),
                                  temporary_file(),     .has_files = true,
                                  .first_unmatched = 1, .streams.value_size = sizeof(uint64_t),
                                  .is_in_order = true};
    bool is_read = survey(matching, &recordings[0], 0, &matching->streams) &&
                   survey(matching, &recordings[1], 1, &second_streams);
    if (is_read && !matching->is_in_order) {
        link_entries(matching, &second_streams);
        subtract_wanted(matching);
    }
    table_free(&second_streams);
    return is_read;
}

/* A mere guess must leave alone what a later launch matches exactly. */
static bool is_free_for(const struct matching *matching, const struct entry *entry, enum key key)
{
    struct slot exact = {.spare = 1};
    if (!entry->is_taken && key >= KEY_VALUES)
        find_slot(matching, entry->keys[KEY_ALL_INPUTS], &exact);
    return !entry->is_taken && exact.spare > 0;
}

/* Those that are not free drop out of the chain, so each is passed only once. */
static uint64_t first_free_with(const struct matching *matching, enum key key, uint64_t value)
{
    struct slot slot;
    uint64_t place = find_slot(matching, value, &slot), first = slot.first;
    while (slot.first) {
        struct entry entry = entry_at(matching, slot.first);
        if (is_free_for(matching, &entry, key))
            break;
        slot.first = entry.next_with_key[key];
    }
    if (slot.first != first)
        put(matching->slots, place, &slot, sizeof slot);
    return slot.first;
}

/* Among equally good ones, it keeps to the stream of the launch before. */
static uint64_t best_match(const struct matching *matching, const struct stored_launch *launch,
                           uint64_t expected)
{
    uint64_t keys[KEY_COUNT], found = 0;
    struct entry next = entry_at(matching, expected);
    make_keys(launch, keys);
    for (enum key key = 0; key < KEY_COUNT && !found; key++)
        if (keys[key])
            found = !next.is_taken && next.keys[key] == keys[key]
                        ? expected
                        : first_free_with(matching, key, keys[key]);
    return found;
}

bool matching_take(struct matching *matching, const struct stored_launch *launch, uint32_t process,
                   struct place *match)
{
    uint64_t *expected =
        table_value(&matching->streams, stream_of(&matching->streams, launch, process));
    uint64_t number = matching->is_in_order ? matching->first_unmatched++
                                            : best_match(matching, launch, *expected);
    if (!number || number > matching->counts[1])
        return false;
    struct entry entry = entry_at(matching, number);
    entry.is_taken = true;
    put(matching->entries, number, &entry, sizeof entry);
    *expected = entry.next_in_stream;
    *match = entry.place;
    return true;
}

bool matching_find_leftover(struct matching *matching, struct place *place)
{
    for (; matching->first_unmatched <= matching->counts[1]; matching->first_unmatched++) {
        struct entry entry = entry_at(matching, matching->first_unmatched);
        *place = entry.place;
        if (!entry.is_taken)
            return true;
    }
    return false;
}

void matching_free(struct matching *matching)
{
    if (matching->has_files) {
        os_close(matching->entries);
        os_close(matching->slots);
        os_close(matching->wanted);
    }
    table_free(&matching->streams);
}
