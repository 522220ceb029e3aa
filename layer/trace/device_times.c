#include "layer/trace/device_times.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/state/describe.h"
#include "layer/state/devices.h"
#include "layer/state/given_names.h"
#include "layer/trace/stats.h"
#include "layer/trace/timeline.h"
#include "os/clock.h"
#include "os/threads.h"

#include <inttypes.h>
#include <stdlib.h>

/* Commands of one queue that overlap in time go on tracks of their own, numbered above threads. */
enum { TRACKS_PER_QUEUE = 8, FIRST_TRACK = 1000000, MAX_ARROWS = 8, LARGEST_SKEW_NS = 5000 };

/* All of this is under LOCK_TRACE. */
struct tracks {
    size_t references;
    struct device *device; /* Not held: only its clock's offset is used. */
    char *title;
    uint64_t first;
    uint64_t busy_until[TRACKS_PER_QUEUE];
};

/* From a command to one that waited for it. Drawn when both have their times. */
struct arrow {
    struct arrow *next; /* Among those that wait for the same start. */
    struct timed_command *from, *to;
};

struct timed_command {
    size_t references;
    struct tracks *tracks;
    const char *kernel;
    enum function function;
    uint32_t thread;
    size_t bytes;
    char *named_objects; /* May be NULL. */
    uint64_t call_started, call_ended;
    bool is_over;
    uint64_t track, start, end; /* `track` is 0 if the driver gave no times. */
    struct arrow *waiting;
    size_t arrow_count;
    struct arrow arrows[];
};

static _Atomic size_t outstanding;
static uint64_t last_arrow;

static void release_tracks(struct tracks *tracks)
{
    assert(!tracks || tracks->references > 0);
    if (tracks && --tracks->references == 0) {
        free(tracks->title);
        free(tracks);
    }
}

static void release(struct timed_command *timed)
{
    assert(!timed || (lock_is_mine(LOCK_TRACE) && timed->references > 0));
    if (timed && --timed->references == 0) {
        release_tracks(timed->tracks);
        free(timed->named_objects);
        free(timed);
    }
}

static void draw_arrow(const char *name, uint64_t from_track, uint64_t from,
                       const struct timed_command *to)
{
    struct text event = {0};
    last_arrow++;
    timeline_begin_event(&event, 's', from_track, from, name);
    text_format(&event, ",\"cat\":\"%s\",\"id\":%" PRIu64, name, last_arrow);
    timeline_end_event(&event);
    timeline_begin_event(&event, 'f', to->track, to->start + (to->end - to->start) / 2, name);
    text_format(&event, ",\"cat\":\"%s\",\"id\":%" PRIu64 ",\"bp\":\"e\"", name, last_arrow);
    timeline_end_event(&event);
}

static void finish_arrow(const struct arrow *arrow)
{
    struct timed_command *from = arrow->from, *to = arrow->to;
    if (from->track && to->track)
        draw_arrow("dependency", from->track, from->start + (from->end - from->start) / 2, to);
    release(from);
    release(to);
}

/* CL_PROFILING_COMMAND_QUEUED is a moment within the enqueueing call. The offset between the
 * clocks moves only as far as that demands, which follows drift and keeps commands in step. */
static void align(struct timed_command *timed, const cl_ulong times[3])
{
    int64_t *offset = &timed->tracks->device->clock_offset;
    int64_t least = (int64_t)(timed->call_started - times[0]),
            most = (int64_t)(timed->call_ended - times[0]);
    *offset = !*offset || *offset < least ? least : *offset > most ? most : *offset;
    timed->start = (times[1] > times[0] ? times[1] : times[0]) + (uint64_t)*offset;
    timed->end = timed->start + (times[2] > times[1] ? times[2] - times[1] : 0);
}

static void choose_track(struct timed_command *timed)
{
    struct tracks *tracks = timed->tracks;
    size_t i = 0;
    while (i + 1 < TRACKS_PER_QUEUE && tracks->busy_until[i] > timed->start + LARGEST_SKEW_NS)
        i++;
    timed->track = tracks->first + i;
    if (!tracks->busy_until[i])
        timeline_name_track(timed->track, tracks->title ? tracks->title : "queue");
    uint64_t skew = tracks->busy_until[i] > timed->start ? tracks->busy_until[i] - timed->start : 0;
    timed->start += skew;
    tracks->busy_until[i] = timed->end += skew;
}

static void draw(struct timed_command *timed)
{
    struct text event = {0};
    choose_track(timed);
    timeline_begin_event(&event, 'X', timed->track, timed->start,
                         timed->kernel ? timed->kernel
                                       : functions[timed->function].name + strlen("clEnqueue"));
    timeline_add_duration(&event, timed->end - timed->start);
    text_format(&event, ",\"cat\":\"%s\",\"args\":{\"call\":\"%s\"",
                timed->kernel ? "kernel" : "command", functions[timed->function].name);
    if (timed->bytes)
        text_format(&event, ",\"bytes\":%zu", timed->bytes);
    record_add_string(&event, "objects", timed->named_objects);
    text_add_char(&event, '}');
    timeline_end_event(&event);
    draw_arrow("enqueue", timed->thread, timed->call_started + 1, timed);
}

static void conclude(struct timed_command *timed, const cl_ulong *times)
{
    lock_take(LOCK_TRACE);
    timed->is_over = true;
    if (times) {
        align(timed, times);
        stats_note_device_time(timed->kernel, timed->end - timed->start);
    }
    if (times && timeline_is_open)
        draw(timed);
    for (struct arrow *arrow = timed->waiting, *next; arrow; arrow = next) {
        next = arrow->next;
        finish_arrow(arrow);
    }
    for (struct arrow *arrow = timed->arrows; arrow < timed->arrows + timed->arrow_count; arrow++) {
        if (arrow->from->is_over) {
            finish_arrow(arrow);
        } else {
            arrow->next = arrow->from->waiting;
            arrow->from->waiting = arrow;
        }
    }
    release(timed);
    lock_drop(LOCK_TRACE);
    if (!times)
        note_unchecked("device times", "the driver gave none for some commands");
    outstanding--;
}

static void CL_CALLBACK on_complete(cl_event event, cl_int status, void *timed)
{
    static const cl_profiling_info names[] = {CL_PROFILING_COMMAND_QUEUED,
                                              CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END};
    cl_ulong times[COUNT_OF(names)] = {0};
    thread_mute();
    for (size_t i = 0; i < COUNT_OF(names) && status == CL_COMPLETE; i++)
        status = driver.clGetEventProfilingInfo(event, names[i], sizeof *times, &times[i], NULL);
    thread_unmute();
    /* A driver may leave the first time out for a command that has nothing to do. */
    times[0] = times[0] ? times[0] : times[1];
    conclude(timed, status == CL_COMPLETE && times[0] ? times : NULL);
}

static struct tracks *tracks_of(struct queue *queue)
{
    if (!queue->tracks && (queue->tracks = allocate(sizeof *queue->tracks))) {
        struct text title = {0};
        text_format(&title, "%s on %s", NAME(queue), device_title(queue->device));
        *queue->tracks = (struct tracks){
            .references = 1,
            .device = queue->device,
            .title = text_take(&title),
            .first = FIRST_TRACK + TRACKS_PER_QUEUE * name_number(queue->object.name)};
    }
    if (queue->tracks)
        queue->tracks->references++;
    return queue->tracks;
}

static void add_arrows(struct timed_command *timed, const struct command *command, size_t most)
{
    for (size_t i = 0; i < most; i++) {
        const struct event *waited = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        if (waited && waited->timed) {
            timed->arrows[timed->arrow_count++] = (struct arrow){NULL, waited->timed, timed};
            waited->timed->references++;
            timed->references++;
        }
    }
}

static void add_if_named(struct text *list, const struct object *object)
{
    size_t before = list->length;
    text_separate(list, ", ");
    text_add(list, plain_name_label(object->name).text);
    if (!given_name_add(list, object->name))
        list->length = before;
}

RARE static char *named_objects_of(const struct command *command)
{
    struct text list = {0};
    add_if_named(&list, &command->queue->object);
    if (command->kernel)
        add_if_named(&list, &command->kernel->object);
    for (size_t i = 0; i < command->access_count; i++)
        add_if_named(&list, &command->accesses[i].memory->object);
    return text_take(&list);
}

void device_times_follow(struct command *command, struct event *event)
{
    const struct call *call = command->call;
    size_t arrows = timeline_is_open ? smaller(command->program_wait_count, MAX_ARROWS) : 0;
    struct timed_command *timed = allocate(sizeof *timed + arrows * sizeof *timed->arrows);
    if (!timed)
        return;
    timed->references = 1 + (event != NULL);
    timed->kernel = command->kernel ? command->kernel->name : NULL;
    timed->function = call->function;
    timed->thread = call->thread->number;
    timed->bytes =
        command->access_count && !command->kernel ? region_bytes(&command->accesses[0].region) : 0;
    if (UNLIKELY(LOAD(has_given_names)) && timeline_is_open)
        timed->named_objects = named_objects_of(command);
    timed->call_started = call->started;
    timed->call_ended = os_monotonic_ns();
    lock_take(LOCK_TRACE);
    timed->tracks = tracks_of(command->queue);
    add_arrows(timed, command, arrows);
    if (event)
        event->timed = timed;
    lock_drop(LOCK_TRACE);
    outstanding++;
    if (!timed->tracks || driver.clSetEventCallback(command->own_event, CL_COMPLETE, on_complete,
                                                    timed) != CL_SUCCESS)
        conclude(timed, NULL);
}

void device_times_forget_event(struct event *event)
{
    lock_take(LOCK_TRACE);
    release(event->timed);
    event->timed = NULL;
    lock_drop(LOCK_TRACE);
}

void device_times_forget_queue(struct queue *queue)
{
    lock_take(LOCK_TRACE);
    release_tracks(queue->tracks);
    queue->tracks = NULL;
    lock_drop(LOCK_TRACE);
}

void device_times_drain(void)
{
    enum { NAP_NS = 1000000, IDLE_NAPS = 200 };
    for (size_t naps = 0, fewest = SIZE_MAX; outstanding && naps < IDLE_NAPS; naps++) {
        naps = outstanding < fewest ? 0 : naps;
        fewest = smaller(fewest, outstanding);
        nap(NAP_NS);
    }
    if (outstanding)
        note_unchecked("device times", "some commands were not complete at exit");
}

void device_times_after_fork(void)
{
    outstanding = 0;
}
