#include "layer/trace/timeline.h"

#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/region.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"
#include "layer/trace/json_steps.h"
#include "layer/trace/stats.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/pages.h"
#include "os/paths.h"
#include "os/process.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHUNK_BYTES = 64 << 10, LONGEST_CALLS = 384, MILLISECOND = 1000000, LONGEST_MESSAGE = 1000 };

/* Four groups of digits and "}}" fit in a step. */
#define VAST_MEMORY UINT64_C(1000000000000)

struct timeline_chunk {
    char *start, *next, *end;
    /* How one thread's events begin during one millisecond, up to the microseconds of "ts". */
    uint32_t thread;
    char prefix[3][STEP_BYTES];
};

/* ,"name":"clFinish, still open. A name that needs more steps has none. */
static struct step names[API_COUNT][3];
/* 007. and   7. for whole microseconds, and 007} for the rest. */
static char three_digits[1000][4], up_to_three_digits[1000][4], last_digits[1000][4];

_Atomic bool timeline_is_open;
static int descriptor = -1;
static struct os_file_id identity;
static uint64_t length;
static uint64_t first_moment;
static struct timeline_chunk shared;
static uint64_t process;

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
    if (!timeline_is_open)
        return false;
    if (!blanks[0]) {
        memset(blanks, ' ', sizeof blanks);
        blanks[CHUNK_BYTES] = ']';
    }
    if (!os_is_same_file(descriptor, identity))
        return give_up("the program closed it");
    /* One write also blanks the old "]". */
    size_t overlap = length != 0;
    if (!os_write_harmlessly_at(descriptor, length - overlap, blanks + 1 - overlap,
                                CHUNK_BYTES + overlap)) {
        int cause = errno;
        if (length && os_set_file_size(descriptor, length))
            os_write_harmlessly_at(descriptor, length - 1, "]", 1);
        return give_up(strerror(cause));
    }
    char *start = os_map_file(descriptor, length, CHUNK_BYTES);
    if (!start)
        return give_up(strerror(errno));
    /* A page fault in the middle of a shared event would give a crash time to tear it. */
    for (size_t i = 0; chunk == &shared && i < CHUNK_BYTES; i += 4096)
        ((volatile char *)start)[i] = ' ';
    length += CHUNK_BYTES;
    os_unmap(chunk->start, CHUNK_BYTES);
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
    text_format(event, ",\n{\"ph\":\"%c\",\"pid\":%" PRIu64 ",\"tid\":%" PRIu64, phase, process,
                track);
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

static void lock_and_end_event(struct text *event)
{
    lock_take(LOCK_TRACE);
    timeline_end_event(event);
    lock_drop(LOCK_TRACE);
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

static void prepare_name(struct step *steps, const char *name)
{
    char text[128];
    size_t count = COUNT_OF(*names), room = STEP_BYTES - strlen("\"}");
    size_t left = (size_t)snprintf(text, sizeof text, ",\"name\":\"%s", name);
    for (size_t i = 0; left <= (count - i) * room && i < count; i++) {
        steps[i].length = smaller(left, room);
        memset(steps[i].text, ' ', STEP_BYTES);
        memcpy(steps[i].text, text + i * room, steps[i].length);
        steps[i].text[steps[i].length] = '"';
        steps[i].text[steps[i].length + 1] = '}';
        left -= steps[i].length;
    }
}

static void prepare_pieces(void)
{
    for (unsigned i = 0; i < 1000; i++) {
        const char digits[] = {(char)('0' + i / 100), (char)('0' + i / 10 % 10),
                               (char)('0' + i % 10), '.'};
        memcpy(three_digits[i], digits, sizeof digits);
        memcpy(up_to_three_digits[i], digits, sizeof digits);
        memset(up_to_three_digits[i], ' ', (size_t)(i < 100) + (i < 10));
        memcpy(last_digits[i], digits, sizeof digits);
        last_digits[i][3] = '}';
    }
    for (enum function function = 1; function < API_COUNT; function++)
        prepare_name(names[function], functions[function].name);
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
    descriptor = os_open_alone(text_string(&path));
    /* A parent or a sibling is writing that file. */
    if (descriptor < 0 && errno == EWOULDBLOCK) {
        text_format(&path, ".%ld.json", os_process_id());
        descriptor = os_open_alone(text_string(&path));
    }
    timeline_is_open = descriptor >= 0 && os_identify_file(descriptor, &identity) &&
                       os_set_file_size(descriptor, 0);
    if (!timeline_is_open) {
        const char *cause = errno == EINVAL ? "it must be a regular file" : strerror(errno);
        note_unchecked("timeline_file", "it could not be opened: %s", cause);
        sink_complaint("can't open timeline_file %s: %s", text_string(&path), cause);
    }
    prepare_pieces();
    /* So that no time starts with a 0, which JSON forbids. */
    first_moment = os_monotonic_ns() - MILLISECOND;
    process = (uint64_t)os_process_id();
    add_name(&header, "process_name", 0, os_base_name(os_program_path()));
    if (header.length)
        header.data[0] = '[';
    lock_take(LOCK_TRACE);
    timeline_end_event(&header);
    lock_drop(LOCK_TRACE);
    text_free(&path);
}

void timeline_close(void)
{
    lock_take(LOCK_TRACE);
    timeline_is_open = false;
    lock_drop(LOCK_TRACE);
}

void timeline_after_fork(void)
{
    if (timeline_is_open)
        os_close(descriptor);
    timeline_is_open = false;
    shared = (struct timeline_chunk){0};
    length = 0;
}

/* Blanks before the number make it a full step. False if it doesn't fit. */
static bool prepare_number(char step[STEP_BYTES], const char *key, size_t key_length,
                           uint64_t number)
{
    memset(step, ' ', STEP_BYTES);
    memcpy(step, key, key_length);
    char *digit = &step[STEP_BYTES - 1];
    *digit = '}';
    for (; number && digit > step + key_length; number /= 10)
        *--digit = (char)('0' + number % 10);
    return !number;
}

RARE static bool prepare_chunk(struct thread *thread, uint64_t moment)
{
    if (!thread->number ||
        (!thread->timeline && !(thread->timeline = allocate(sizeof *thread->timeline))))
        return false;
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
            return false;
    }
    uint64_t milliseconds =
        moment > first_moment + MILLISECOND ? (moment - first_moment) / MILLISECOND : 1;
    bool fits = prepare_number(chunk->prefix[0], ",\n{\"tid\":", 9, thread->number) &&
                prepare_number(chunk->prefix[1], ",\"pid\":", 7, process) &&
                prepare_number(chunk->prefix[2], ",\"ts\":", 6, milliseconds);
    chunk->thread = thread->number;
    thread->timeline_millisecond = fits ? first_moment + milliseconds * MILLISECOND : 0;
    return fits && moment >= thread->timeline_millisecond;
}

/* Less than a millisecond, as microseconds. */
ALWAYS_INLINE uint64_t time_step(char whole[1000][4], uint64_t ns)
{
    return short_step(whole[(uint32_t)ns / 1000], last_digits[(uint32_t)ns % 1000]);
}

/* Viewers skip an event without "ph", so callers add that last. */
ALWAYS_INLINE char *put_start(char *at, const struct timeline_chunk *chunk, uint64_t time)
{
    at = put_full_step(put_full_step(at, chunk->prefix[0]), chunk->prefix[1]);
    return put_short_step(put_full_step(at, chunk->prefix[2]), time);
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
    lock_and_end_event(&event);
}

RARE static void count_vast_memory(uint32_t thread, uint64_t moment, uint64_t bytes)
{
    struct text event = {0};
    timeline_begin_event(&event, 'C', thread, moment, "device memory");
    text_format(&event, ",\"args\":{\"bytes\":%" PRIu64 "}", bytes);
    lock_and_end_event(&event);
}

static char *put_memory(char *at, uint64_t bytes)
{
    char number[] = "              }}", *group = &number[STEP_BYTES - 5];
    for (; bytes >= 1000; bytes /= 1000, group -= 3)
        memcpy(group, three_digits[bytes % 1000], 3);
    memcpy(group, up_to_three_digits[bytes], 3);
    at = put_step(at, STEP(",\"name\":\"devic", "\"}"));
    at = put_step(put_step(at, STEP("e memory\"", "}")), STEP(",\"args\":{", "}}"));
    at = put_step(at, STEP("\"bytes\":", "0}}"));
    at = put_full_step(at, number) - 1;
    return put_step(at, STEP("},\"ph\":\"C\"}", ""));
}

void timeline_add_call(const struct call *call, uint64_t ended)
{
    static _Atomic uint64_t counted_memory;
    struct thread *thread = call->thread;
    uint64_t started = call->started, memory = LOAD(device_memory);
    if (UNLIKELY(started - thread->timeline_millisecond >= MILLISECOND ||
                 thread->timeline->end - thread->timeline->next < LONGEST_CALLS) &&
        !prepare_chunk(thread, started)) {
        if (thread->number)
            add_unusual_call(call, ended);
        return;
    }
    struct timeline_chunk *chunk = thread->timeline;
    uint64_t time = time_step(three_digits, started - thread->timeline_millisecond);
    if (memory != LOAD(counted_memory)) {
        STORE(counted_memory, memory);
        if (LIKELY(memory < VAST_MEMORY))
            chunk->next = put_memory(put_start(chunk->next, chunk, time), memory);
        else
            count_vast_memory(thread->number, started, memory);
    }
    const struct step *name = names[call->function];
    if (UNLIKELY(call->status != CL_SUCCESS || ended - started >= MILLISECOND || !name->length)) {
        add_unusual_call(call, ended);
        return;
    }
    char *at = put_step(put_start(chunk->next, chunk, time), STEP(",\"dur\":", "0}"));
    at = put_short_step(at, time_step(up_to_three_digits, ended - started));
    at = put_step(put_step(put_step(at, name[0]), name[1]), name[2]);
    chunk->next = put_step(at, STEP("\",\"ph\":\"X\"}", ""));
}

void timeline_add_range(const char *category, const char *name, uint64_t began)
{
    struct text event = {0};
    if (!timeline_is_open)
        return;
    began = began > first_moment ? began : first_moment;
    timeline_begin_event(&event, 'X', thread_self()->number, began, *name ? name : category);
    timeline_add_duration(&event, os_monotonic_ns() - began);
    record_add_string(&event, "cat", category);
    lock_and_end_event(&event);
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
    record_add_string(&event, "test", finding->test);
    text_add_char(&event, '}');
    lock_and_end_event(&event);
}
