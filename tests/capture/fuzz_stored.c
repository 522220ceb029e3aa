/* Takes the input as a capture's launch.json, and its two halves around a zero byte as recordings.
 * Whatever the reader accepts is also compared with other contents, and put into words. */
#include "cli/compare/comparison.h"
#include "cli/console.h"
#include "cli/replay/capture.h"
#include "cli/stored/wording.h"
#include "os/files.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_BYTES = 1 << 16 };

static char folders[2][32] = {"/tmp/cldiag-fuzz-XXXXXX", "/tmp/cldiag-fuzz-XXXXXX"};
static const char *const names[] = {CAPTURE_FILE, "kernel.cl", "launches-1.jsonl"};

static void put(const char *folder, const char *name, const uint8_t *bytes, size_t size)
{
    char *path = new_string("%s/%s", folder, name);
    unlink(path);
    if (bytes && !os_write_private_file(path, bytes, size))
        abort();
    free(path);
}

static void clean_up(void)
{
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < COUNT_OF(names); i++)
            put(folders[side], names[i], NULL, 0);
        rmdir(folders[side]);
    }
}

static unsigned char *noise(size_t size, unsigned seed)
{
    unsigned char *bytes = must_have(malloc(size));
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)(i * seed >> 2);
    return bytes;
}

static void compare_with_noise(const struct stored_launch *launch)
{
    struct stored_launch sides[2] = {*launch, *launch};
    for (size_t i = 0; i < launch->memory_count; i++)
        if (launch->memories[i].size > MOST_BYTES)
            return;
    for (unsigned side = 0; side < 2; side++) {
        sides[side].memories =
            must_have(calloc(launch->memory_count + 1, sizeof *launch->memories));
        for (size_t i = 0; i < launch->memory_count; i++) {
            struct stored_memory *memory = &sides[side].memories[i];
            *memory = launch->memories[i];
            memory->before.bytes = noise(memory->size, 3 + side);
            memory->after.bytes = noise(memory->size, 77 + side);
        }
    }
    struct pair pair = {.sides = {&sides[0], &sides[1]}};
    struct text text = {0};
    for (enum scope scope = SCOPE_VALUES; scope <= SCOPE_OUTPUTS; scope++) {
        struct difference difference = {.wants_marks = true};
        if (find_difference(&pair, scope, &difference))
            add_difference(&text, &pair, &difference, (const char *[]){"here", "there"});
        free(difference.marks);
    }
    text_free(&text);
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < launch->memory_count; i++) {
            free((void *)sides[side].memories[i].before.bytes);
            free((void *)sides[side].memories[i].after.bytes);
        }
        free(sides[side].memories);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool has_folders;
    if (!has_folders &&
        !(has_folders = mkdtemp(folders[0]) && mkdtemp(folders[1]) && !atexit(clean_up)))
        abort();
    const uint8_t *middle = memchr(data, 0, size), *second = middle ? middle + 1 : data;
    size_t first_size = middle ? (size_t)(middle - data) : size,
           second_size = size - (size_t)(second - data);
    struct text text = {0}, dropped = {0};

    struct loaded loaded = {0};
    if (loaded_parse(&loaded, (const char *)data, first_size) &&
        loaded_read_launch(&loaded, true)) {
        compare_with_noise(&loaded.launch);
        sift_options(loaded.launch.code.units->options, &text, &dropped);
    }
    loaded_free(&loaded);

    struct capture capture;
    put(folders[0], names[0], data, first_size);
    put(folders[0], names[1], second, second_size);
    capture_open(&capture, folders[0]);
    capture_close(&capture);

    put(folders[0], names[2], data, first_size);
    put(folders[1], names[2], second, second_size);
    compare_recordings((char *[]){folders[0], folders[1]}, (struct tolerance){0}, NULL, &text);
    text_free(&text);
    text_free(&dropped);
    return 0;
}
