#include "tests/robustness/choices.h"

#include <sys/mman.h>

enum { RECENT = 6, MOST_HELD = 4096, HOST_SIZE = 32 << 20 };

static const uint8_t *input, *input_end;
static void *recent[KINDS][RECENT];
static struct reference {
    enum kind kind;
    void *handle;
} held[MOST_HELD];
static cl_event user_events[MOST_HELD];
static size_t held_count, user_event_count;

void choices_start(const uint8_t *data, size_t size)
{
    input = data;
    input_end = data + size;
}

bool choices_left(void)
{
    return input < input_end && held_count < MOST_HELD / 2;
}

unsigned choose(unsigned count)
{
    return input < input_end ? *input++ % count : 0;
}

static size_t any_extreme(void)
{
    return ONE_OF(size_t, SIZE_MAX, SIZE_MAX - 7, SIZE_MAX / 2 + 1, 1UL << 31, 1UL << 32,
                  1UL << 62);
}

size_t any_number(void)
{
    return choose(16) == 15 ? any_extreme() : ONE_OF(size_t, 0, 1, 1, 1, 2, 3, 4, 4, 8, 16, 32);
}

size_t any_size(void)
{
    return choose(4) == 3 ? any_number() : ONE_OF(size_t, 0, 0, 16, 64, 128, 1024, LARGEST_SIZE);
}

const size_t *any_triple(void)
{
    static size_t triples[8][3] = {{0, 0, 0}, {1, 1, 1}, {4, 4, 1}}, next;
    unsigned choice = choose(8);
    if (choice < 6)
        return triples[choice % 3];
    if (choice == 7 && choose(4) == 3)
        return NULL;
    size_t *triple = triples[3 + next++ % 5];
    for (int i = 0; i < 3; i++)
        triple[i] = any_number();
    return triple;
}

cl_mem_flags any_flags(void)
{
    if (choose(8) == 7)
        return (cl_mem_flags)choose(256) << choose(8);
    return ONE_OF(cl_mem_flags, 0, CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY) |
           ONE_OF(cl_mem_flags, 0, 0, CL_MEM_USE_HOST_PTR, CL_MEM_COPY_HOST_PTR,
                  CL_MEM_ALLOC_HOST_PTR, CL_MEM_HOST_NO_ACCESS);
}

void *host_memory(void)
{
    static char *memory;
    if (!memory)
        memory = mmap(NULL, HOST_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(memory != MAP_FAILED);
    return memory + ONE_OF(size_t, 0, 1, 128, 4096, 8192, 65536);
}

void *any_host_pointer(void)
{
    return choose(8) == 7 ? NULL : host_memory();
}

void *any(enum kind kind)
{
    static char garbage[64];
    unsigned choice = choose(64);
    if (choice == 63)
        return ONE_OF(void *, NULL, garbage, garbage + 1, (void *)8, MAP_FAILED);
    void **handles = recent[choice == 62 ? choose(KINDS) : kind];
    void *handle = handles[choice % RECENT];
    return handle ? handle : handles[0];
}

void keep(enum kind kind, void *handle)
{
    if (!handle)
        return;
    memmove(&recent[kind][1], &recent[kind][0], (RECENT - 1) * sizeof handle);
    recent[kind][0] = handle;
    if (kind != DEVICE)
        held[held_count++] = (struct reference){kind, handle};
}

static cl_int count_reference(enum kind kind, void *handle, bool more)
{
    switch (kind) {
    case CONTEXT:
        return (more ? clRetainContext : clReleaseContext)(handle);
    case QUEUE:
        return (more ? clRetainCommandQueue : clReleaseCommandQueue)(handle);
    case MEMORY:
        return (more ? clRetainMemObject : clReleaseMemObject)(handle);
    case SAMPLER:
        return (more ? clRetainSampler : clReleaseSampler)(handle);
    case PROGRAM:
        return (more ? clRetainProgram : clReleaseProgram)(handle);
    case KERNEL:
        return (more ? clRetainKernel : clReleaseKernel)(handle);
    case EVENT:
        return (more ? clRetainEvent : clReleaseEvent)(handle);
    default:
        return (more ? clRetainDevice : clReleaseDevice)(handle);
    }
}

void retain_any(void)
{
    enum kind kind = choose(KINDS);
    void *handle = any(kind);
    if (count_reference(kind, handle, true) == CL_SUCCESS)
        keep(kind, handle);
}

/* The layer must pass a release if the program has that reference, and stop it if not. */
static void release(enum kind kind, void *handle)
{
    size_t place = 0;
    while (place < held_count && (held[place].kind != kind || held[place].handle != handle))
        place++;
    for (size_t i = 0; i < user_event_count; i++)
        if (user_events[i] == handle)
            end_user_events(CL_COMPLETE);
    bool is_held = place < held_count;
    if (is_held)
        held[place] = held[--held_count];
    bool released = count_reference(kind, handle, false) == CL_SUCCESS;
    REQUIRE(kind == DEVICE || released == is_held);
}

void release_any(enum kind kind)
{
    release(kind, any(kind));
}

void release_all(void)
{
    input = input_end;
    end_user_events(CL_COMPLETE);
    while (held_count)
        release(held[held_count - 1].kind, held[held_count - 1].handle);
    memset(recent, 0, sizeof recent);
}

void add_user_event(cl_context context)
{
    cl_event event = clCreateUserEvent(context, NULL);
    keep(EVENT, event);
    if (event)
        user_events[user_event_count++] = event;
}

void end_user_events(cl_int status)
{
    while (user_event_count)
        clSetUserEventStatus(user_events[--user_event_count], status);
}

cl_bool any_blocking(void)
{
    bool blocking = choose(4) == 3;
    if (blocking)
        end_user_events(CL_COMPLETE);
    return blocking;
}
