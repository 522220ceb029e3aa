#include "layer/trace/timeline.h"

#include "common/os.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/region.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"
#include "layer/trace/stats.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 << 10, LONGEST_CALLS = 384, MILLISECOND = 1000000, LONGEST_MESSAGE = 1000 };

struct timeline_chunk {
    char *start, *next, *end;
    /* How one thread's events begin during one millisecond, up to the microseconds of "ts". */
    uint32_t thread;
    uint64_t millisecond; /* Its first moment. */
    size_t prefix_length;
    char prefix[64];
};

/* Pieces of a call's event. They are padded with blanks, so that a copy of fixed size will do. */
static struct ending {
    char text[63];
    uint8_t length;
} endings[API_COUNT];
static char three_digits[1000][4], up_to_three_digits[1000][4];

_Atomic bool timeline_is_open;
static int descriptor = -1;
static struct stat identity;
static off_t length;
static uint64_t first_moment;
static struct timeline_chunk shared;
static char process[24];

static bool give_up(const char *cause)
{
    timeline_is_open = false;
    note_unchecked("timeline_file", "it ends early: %s", cause);
    sink_complaint("can't write to timeline_file: %s", cause);
    return false;
}

/* Writing the blanks first makes a full disk an error here, and not a fault later. */
static bool next_chunk(struct timeline_chunk *chunk)
{
    static char blanks[1 + CHUNK_BYTES];
    struct stat now;
    if (!timeline_is_open)
        return false;
    if (!blanks[0]) {
        memset(blanks, ' ', sizeof blanks);
        blanks[CHUNK_BYTES] = ']';
    }
    if (fstat(descriptor, &now) || now.st_ino != identity.st_ino || now.st_dev != identity.st_dev)
        return give_up("the program closed it");
    /* One write also blanks the old "]". */
    size_t overlap = length != 0;
    if (lseek(descriptor, length - (off_t)overlap, SEEK_SET) < 0 ||
        !write_without_signals(descriptor, blanks + 1 - overlap, CHUNK_BYTES + overlap)) {
        int cause = errno;
        if (length && ftruncate(descriptor, length) == 0 &&
            lseek(descriptor, length - 1, SEEK_SET) >= 0)
            write_without_signals(descriptor, "]", 1);
        return give_up(strerror(cause));
    }
    char *start = mmap(NULL, CHUNK_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, length);
    if (start == MAP_FAILED)
        return give_up(strerror(errno));
    /* A page fault in the middle of an event would give a crash time to tear it. */
    for (size_t i = 0; i < CHUNK_BYTES; i += 4096)
        ((volatile char *)start)[i] = ' ';
    length += CHUNK_BYTES;
    if (chunk->start)
        munmap(chunk->start, CHUNK_BYTES);
    chunk->start = chunk->next = start;
    chunk->end = start + CHUNK_BYTES - 1;
    return true;
}

static void add_shared(const char *bytes, size_t size)
{
    if (size < CHUNK_BYTES / 2 &&
        ((size_t)(shared.end - shared.next) >= size || next_chunk(&shared))) {
        memcpy(shared.next, bytes, size);
        shared.next += size;
    }
}

/* Microseconds with three decimals. */
static void add_time(struct text *event, const char *key, uint64_t ns)
{
    text_add(event, key);
    text_add_unsigned(event, ns / 1000);
    text_add_char(event, '.');
    text_add_bytes(event, three_digits[ns % 1000], 3);
}

void timeline_add_duration(struct text *event, uint64_t ns)
{
    add_time(event, ",\"dur\":", ns);
}

void timeline_begin_event(struct text *event, char phase, uint64_t track, uint64_t ns,
                          const char *name)
{
    text_format(event, ",\n{\"ph\":\"%c\",\"pid\":%s,\"tid\":%" PRIu64, phase, process, track);
    add_time(event, ",\"ts\":", ns > first_moment ? ns - first_moment : 0);
    record_add_string(event, "name", name);
}

void timeline_end_event(struct text *event)
{
    text_add_char(event, '}');
    if (!event->failed && timeline_is_open)
        add_shared(event->data, event->length);
    text_free(event);
}

static void add_name(struct text *event, const char *kind, uint64_t track, const char *name)
{
    timeline_begin_event(event, 'M', track, 0, kind);
    text_add(event, ",\"args\":{\"name\":");
    text_add_json(event, name);
    text_add_char(event, '}');
}

void timeline_name_track(uint64_t track, const char *name)
{
    struct text event = {0};
    add_name(&event, "thread_name", track, name);
    timeline_end_event(&event);
}

static void prepare_pieces(void)
{
    char piece[2 * sizeof(struct ending)];
    for (unsigned i = 0; i < 1000; i++) {
        const char digits[] = {(char)('0' + i / 100), (char)('0' + i / 10 % 10),
                               (char)('0' + i % 10), '.'};
        memcpy(three_digits[i], digits, sizeof digits);
        memcpy(up_to_three_digits[i], digits, sizeof digits);
        memset(up_to_three_digits[i], ' ', (size_t)(i < 100) + (i < 10));
    }
    for (enum function function = 1; function < API_COUNT; function++) {
        int length = snprintf(piece, sizeof piece, ",\"ph\":\"X\",\"name\":\"%s\"}",
                              functions[function].name);
        memset(endings[function].text, ' ', sizeof endings->text);
        memcpy(endings[function].text, piece, smaller((size_t)length, sizeof endings->text));
        endings[function].length = (uint8_t)length;
    }
}

static int open_alone(const char *path)
{
    int opened = os_open(path, O_RDWR | O_CREAT);
    if (opened >= 0 && flock(opened, LOCK_EX | LOCK_NB) && errno == EWOULDBLOCK) {
        close(opened);
        errno = EWOULDBLOCK;
        return -1;
    }
    return opened;
}

void timeline_open(void)
{
    struct text path = {0}, header = {0};
    option_add_path(&path, SETTING_TIMELINE_FILE);
    if (path.failed)
        note_out_of_memory();
    if (!path.length || path.failed) {
        text_free(&path);
        return;
    }
    descriptor = open_alone(text_string(&path));
    /* A parent or a sibling is writing that file. */
    if (descriptor < 0 && errno == EWOULDBLOCK) {
        text_format(&path, ".%ld.json", os_process_id());
        descriptor = open_alone(text_string(&path));
    }
    timeline_is_open =
        descriptor >= 0 && !fstat(descriptor, &identity) && !ftruncate(descriptor, 0);
    if (!timeline_is_open) {
        const char *cause = errno == EINVAL ? "it must be a regular file" : strerror(errno);
        note_unchecked("timeline_file", "it could not be opened: %s", cause);
        sink_complaint("can't open timeline_file %s: %s", text_string(&path), cause);
    }
    prepare_pieces();
    /* So that no time starts with a 0, which JSON forbids. */
    first_moment = os_monotonic_ns() - MILLISECOND;
    snprintf(process, sizeof process, "%ld", os_process_id());
    add_name(&header, "process_name", 0, os_base_name(os_program_path()));
    if (header.length)
        header.data[0] = '[';
    lock_take(LOCK_TRACE);
    timeline_end_event(&header);
    lock_drop(LOCK_TRACE);
    text_free(&path);
}

void timeline_after_fork(void)
{
    if (timeline_is_open)
        close(descriptor);
    timeline_is_open = false;
    shared = (struct timeline_chunk){0};
    length = 0;
}

RARE static struct timeline_chunk *prepare_chunk(struct thread *thread, uint64_t moment)
{
    if (!thread->number ||
        (!thread->timeline && !(thread->timeline = allocate(sizeof *thread->timeline))))
        return NULL;
    struct timeline_chunk *chunk = thread->timeline;
    if (chunk->thread != thread->number || chunk->end - chunk->next < LONGEST_CALLS) {
        char name[32];
        snprintf(name, sizeof name, "thread %u", thread->number);
        lock_take(LOCK_TRACE);
        if (chunk->thread != thread->number)
            timeline_name_track(thread->number, name);
        bool has_room = chunk->end - chunk->next >= LONGEST_CALLS || next_chunk(chunk);
        lock_drop(LOCK_TRACE);
        if (!has_room)
            return NULL;
    }
    uint64_t milliseconds =
        moment > first_moment + MILLISECOND ? (moment - first_moment) / MILLISECOND : 1;
    struct text prefix = TEXT_IN(chunk->prefix);
    memset(chunk->prefix, ' ', sizeof chunk->prefix);
    text_add(&prefix, ",\n{\"pid\":");
    text_add(&prefix, process);
    text_add(&prefix, ",\"tid\":");
    text_add_unsigned(&prefix, thread->number);
    text_add(&prefix, ",\"ts\":");
    text_add_unsigned(&prefix, milliseconds);
    chunk->prefix_length = prefix.length;
    chunk->thread = thread->number;
    chunk->millisecond = first_moment + milliseconds * MILLISECOND;
    return moment >= chunk->millisecond ? chunk : NULL;
}

ALWAYS_INLINE char *put(char *at, const char *bytes, size_t size)
{
    return (char *)memcpy(at, bytes, size) + size;
}

/* Less than a millisecond, as microseconds. It writes one byte too many. */
ALWAYS_INLINE char *put_time(char *at, char whole[1000][4], uint32_t ns)
{
    return put(put(at, whole[ns / 1000], 4), three_digits[ns % 1000], 4) - 1;
}

ALWAYS_INLINE char *put_start(const struct timeline_chunk *chunk, uint64_t moment)
{
    memcpy(chunk->next, chunk->prefix, sizeof chunk->prefix);
    return put_time(chunk->next + chunk->prefix_length, three_digits,
                    (uint32_t)(moment - chunk->millisecond));
}

RARE static void add_unusual_call(const struct call *call, uint64_t ended)
{
    struct text event = {0};
    timeline_begin_event(&event, 'X', call->thread->number, call->started,
                         functions[call->function].name);
    timeline_add_duration(&event, ended - call->started);
    if (call->status != CL_SUCCESS) {
        text_add(&event, ",\"args\":{\"status\":\"");
        text_add_status(&event, call->status);
        text_add(&event, "\"}");
    }
    lock_take(LOCK_TRACE);
    timeline_end_event(&event);
    lock_drop(LOCK_TRACE);
}

static void count_memory(struct timeline_chunk *chunk, uint64_t moment, uint64_t bytes)
{
    static const char middle[] = ",\"ph\":\"C\",\"name\":\"device memory\",\"args\":{\"bytes\":";
    char digits[48], *first = digits + 24;
    memcpy(first, "}}                      ", 24);
    for (; bytes >= 1000; bytes /= 1000)
        memcpy(first -= 3, three_digits[bytes % 1000], 3);
    memcpy(first -= 3, up_to_three_digits[bytes], 3);
    char *at = put(put_start(chunk, moment), middle, sizeof middle - 1);
    memcpy(at, first, 24);
    chunk->next = at + (digits + 26 - first);
}

void timeline_add_call(const struct call *call, uint64_t ended)
{
    static _Atomic uint64_t counted_memory;
    struct timeline_chunk *chunk = call->thread->timeline;
    uint64_t started = call->started, memory = LOAD(device_memory);
    if (UNLIKELY(!chunk || chunk->end - chunk->next < LONGEST_CALLS ||
                 chunk->thread != call->thread->number ||
                 started - chunk->millisecond >= MILLISECOND) &&
        !(chunk = prepare_chunk(call->thread, started)))
        return;
    if (memory != LOAD(counted_memory)) {
        STORE(counted_memory, memory);
        count_memory(chunk, started, memory);
    }
    const struct ending *ending = &endings[call->function];
    if (UNLIKELY(call->status != CL_SUCCESS || ended - started >= MILLISECOND ||
                 ending->length > sizeof ending->text)) {
        add_unusual_call(call, ended);
        return;
    }
    char *at = put_time(put(put_start(chunk, started), ",\"dur\": ", 8), up_to_three_digits,
                        (uint32_t)(ended - started));
    memcpy(at, ending->text, sizeof ending->text);
    chunk->next = at + ending->length;
}

void timeline_add_finding(const struct finding *finding)
{
    char message[LONGEST_MESSAGE] = "";
    struct text event = {0};
    if (!timeline_is_open || finding->severity > LEVEL_WARNING)
        return;
    strncpy(message, finding->message, sizeof message - 1);
    timeline_begin_event(&event, 'i', finding->thread ? finding->thread : 1, os_monotonic_ns(),
                         finding->rule);
    text_format(&event, ",\"cat\":\"finding\",\"s\":\"p\",\"args\":{\"severity\":\"%s\"",
                level_names[finding->severity]);
    record_add_string(&event, "message", message);
    text_add_char(&event, '}');
    lock_take(LOCK_TRACE);
    timeline_end_event(&event);
    lock_drop(LOCK_TRACE);
}
