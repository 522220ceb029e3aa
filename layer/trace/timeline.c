#include "layer/trace/timeline.h"

#include "common/os.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 << 10, LONGEST_CALL = 256, LONGEST_MESSAGE = 1000 };

struct timeline_chunk {
    char *start, *next, *end;
    uint32_t thread; /* Whose calls `prefix` is for. */
    size_t prefix_length;
    char prefix[64];
};

_Atomic bool timeline_is_open;
static int descriptor = -1;
static struct stat identity;
static off_t length;
static uint64_t first_moment;
static struct timeline_chunk shared;
static char process[24];
static size_t process_length;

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
    static char blanks[CHUNK_BYTES];
    struct stat now;
    if (!timeline_is_open)
        return false;
    if (!blanks[0]) {
        memset(blanks, ' ', sizeof blanks);
        blanks[CHUNK_BYTES - 1] = ']';
    }
    if (fstat(descriptor, &now) || now.st_ino != identity.st_ino || now.st_dev != identity.st_dev)
        return give_up("the program closed it");
    if (!write_without_signals(descriptor, blanks, sizeof blanks)) {
        int cause = errno;
        return give_up(strerror(ftruncate(descriptor, length) ? errno : cause));
    }
    char *start = mmap(NULL, CHUNK_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, length);
    if ((length && pwrite(descriptor, " ", 1, length - 1) != 1) || start == MAP_FAILED)
        return give_up(strerror(errno));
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

/* Microseconds with three decimals. Writes up to 24 bytes, and returns the end of the number. */
ALWAYS_INLINE char *put_time(char *at, uint64_t ns)
{
    static const char pairs[] =
        "00010203040506070809101112131415161718192021222324252627282930313233343536373839"
        "40414243444546474849505152535455565758596061626364656667686970717273747576777879"
        "8081828384858687888990919293949596979899";
    char digits[48], *first = digits + 20;
    uint64_t whole = ns / 1000;
    size_t fraction = (size_t)(ns - whole * 1000);
    first[0] = '.';
    first[1] = (char)('0' + fraction / 100);
    memcpy(first + 2, pairs + 2 * (fraction % 100), 2);
    for (; whole >= 100; whole /= 100)
        memcpy(first -= 2, pairs + 2 * (whole % 100), 2);
    memcpy(first -= 2, pairs + 2 * whole, 2);
    first += whole < 10;
    memcpy(at, first, 24);
    return at + (digits + 24 - first);
}

ALWAYS_INLINE void add_time(struct text *event, const char *key, uint64_t ns)
{
    char digits[24];
    text_add(event, key);
    text_add_bytes(event, digits, (size_t)(put_time(digits, ns) - digits));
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
    if (!path.length)
        return;
    descriptor = open_alone(text_string(&path));
    /* A parent or a sibling is writing that file. */
    if (descriptor < 0 && errno == EWOULDBLOCK) {
        text_format(&path, ".%ld.json", os_process_id());
        descriptor = open_alone(text_string(&path));
    }
    timeline_is_open =
        descriptor >= 0 && !fstat(descriptor, &identity) && !ftruncate(descriptor, 0);
    if (!timeline_is_open)
        sink_complaint("can't open timeline_file %s: %s", text_string(&path),
                       errno == EINVAL ? "it must be a regular file" : strerror(errno));
    first_moment = os_monotonic_ns();
    process_length = (size_t)snprintf(process, sizeof process, "%ld", os_process_id());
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

RARE static struct timeline_chunk *prepare_chunk(struct thread *thread)
{
    if (!thread->number ||
        (!thread->timeline && !(thread->timeline = allocate(sizeof *thread->timeline))))
        return NULL;
    struct timeline_chunk *chunk = thread->timeline;
    lock_take(LOCK_TRACE);
    if (chunk->thread != thread->number) {
        char name[32];
        snprintf(name, sizeof name, "thread %u", thread->number);
        timeline_name_track(thread->number, name);
        chunk->thread = thread->number;
        chunk->prefix_length = (size_t)snprintf(
            chunk->prefix, sizeof chunk->prefix,
            ",\n{\"ph\":\"X\",\"pid\":%ld,\"tid\":%u,\"ts\":", os_process_id(), thread->number);
    }
    bool has_room = chunk->end - chunk->next >= LONGEST_CALL || next_chunk(chunk);
    lock_drop(LOCK_TRACE);
    return has_room ? chunk : NULL;
}

ALWAYS_INLINE char *put(char *at, const char *bytes, size_t size)
{
    return (char *)memcpy(at, bytes, size) + size;
}

void timeline_add_call(const struct call *call, uint64_t ended)
{
    struct timeline_chunk *chunk = call->thread->timeline;
    if (UNLIKELY(!chunk || chunk->end - chunk->next < LONGEST_CALL ||
                 chunk->thread != call->thread->number) &&
        !(chunk = prepare_chunk(call->thread)))
        return;
    /* Put together first, so that a crash elsewhere hardly ever finds half of it in the file. */
    char event[LONGEST_CALL];
    memcpy(event, chunk->prefix, sizeof chunk->prefix);
    char *at = put_time(event + chunk->prefix_length, call->started - first_moment);
    at = put_time(put(at, ",\"dur\":", 7), ended - call->started);
    at = put(put(at, ",\"name\":\"", 9), functions[call->function].name,
             functions[call->function].name_length);
    if (UNLIKELY(call->status))
        at += snprintf(at, 48, "\",\"args\":{\"status\":%d}}", call->status);
    else
        at = put(at, "\"}", 2);
    chunk->next = put(chunk->next, event, (size_t)(at - event));
}

void timeline_count_memory(uint64_t bytes)
{
    char room[LONGEST_CALL];
    struct text event = TEXT_IN(room);
    text_add(&event, ",\n{\"ph\":\"C\",\"name\":\"device memory\",\"pid\":");
    text_add_bytes(&event, process, process_length);
    add_time(&event, ",\"ts\":", os_monotonic_ns() - first_moment);
    text_add(&event, ",\"args\":{\"bytes\":");
    text_add_unsigned(&event, bytes);
    text_add(&event, "}}");
    add_shared(event.data, event.length);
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
