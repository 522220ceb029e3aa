/* The lock, the steering variables, objects' lives and callbacks. mock.h describes the driver. */
#include "tests/mock/mock.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

cl_icd_dispatch dispatch;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static struct object *free_objects[KINDS];
static long live_objects, queries;
static struct counter {
    const char *function;
    long calls;
} counters[512], *current;
static struct callback *due, **due_end = &due;
static struct {
    const char *fail, *command, *crash, *message, *fail_query, *answer, *answer_size;
} plan;

const char *setting(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value ? value : otherwise;
}

long number_setting(const char *name, long otherwise)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 0) : otherwise;
}

static const char *next_entry(const char *list)
{
    list = strchr(list, ',');
    return list ? list + 1 : NULL;
}

/* What follows "FUNCTION:" if the entry is about the current call's function. */
static const char *after_function(const char *entry)
{
    size_t length = strlen(current->function);
    return !strncmp(entry, current->function, length) && entry[length] == ':' ? entry + length + 1
                                                                              : NULL;
}

/* The STATUS of the entry that names the current call: 1 if it has none, 0 without an entry. */
static cl_int planned_for_call(const char *list)
{
    for (; list; list = next_entry(list)) {
        const char *rest = after_function(list);
        char *end;
        long nth = rest ? strtol(rest, &end, 10) : -1;
        if (nth == 0 || (rest && nth == current->calls))
            return rest && *end == ':' ? strtol(end + 1, NULL, 10) : 1;
    }
    return 0;
}

static bool planned_for_query(const char *list, cl_uint name, cl_ulong *number)
{
    for (; list; list = next_entry(list)) {
        char *end;
        bool by_count = *list == '#';
        if (strtol(list + by_count, &end, 0) == (by_count ? queries : (long)name)) {
            *number = *end == ':' ? strtoull(end + 1, NULL, 0) : 0;
            return true;
        }
    }
    return false;
}

cl_int planned_command_status(void)
{
    return planned_for_call(plan.command);
}

bool is(const void *handle, enum kind kind)
{
    return handle && ((const struct object *)handle)->kind == kind;
}

/* Each function passes the same pointer every time, so that is the key. */
static struct counter *counter_of(const char *function)
{
    size_t count = sizeof counters / sizeof *counters, i = (uintptr_t)function % count;
    while (counters[i].function && counters[i].function != function)
        i = (i + 1) % count;
    counters[i].function = function;
    return &counters[i];
}

static void send_message(const struct object *object)
{
    const char *text = plan.message ? after_function(plan.message) : NULL;
    cl_context context = text && object ? object->context : NULL;
    if (context && context->notify) {
        struct callback *callback = new_callback(context->notify, (void *)text, context->user);
        callback->shape = ON_MESSAGE;
        call_later(callback);
    }
}

cl_int enter(const char *function, const void *handle, enum kind kind)
{
    static const cl_int invalid[KINDS] = {
        [PLATFORM] = CL_INVALID_PLATFORM, [DEVICE] = CL_INVALID_DEVICE,
        [CONTEXT] = CL_INVALID_CONTEXT,   [QUEUE] = CL_INVALID_COMMAND_QUEUE,
        [MEMORY] = CL_INVALID_MEM_OBJECT, [SAMPLER] = CL_INVALID_SAMPLER,
        [PROGRAM] = CL_INVALID_PROGRAM,   [KERNEL] = CL_INVALID_KERNEL,
        [EVENT] = CL_INVALID_EVENT};
    pthread_mutex_lock(&lock);
    current = counter_of(function);
    current->calls++;
    if (planned_for_call(plan.crash)) {
        signal(SIGSEGV, SIG_DFL);
        raise(SIGSEGV);
    }
    if (kind != DEAD && !is(handle, kind))
        return invalid[kind];
    send_message(handle);
    return planned_for_call(plan.fail);
}

/* A real driver has a thread for this, so bench/budget leaves the function out by its name. */
__attribute__((noinline)) static void announce_event(const struct callback *callback)
{
    ((void (*)(cl_event, cl_int, void *))callback->function)((cl_event)callback->object,
                                                             callback->status, callback->user);
}

static void run_callback(const struct callback *callback)
{
    void *object = callback->object, *user = callback->user;
    if (callback->shape == ON_MESSAGE)
        ((void (*)(const char *, const void *, size_t, void *))callback->function)(object, NULL, 0,
                                                                                   user);
    else if (callback->shape == ON_EVENT)
        announce_event(callback);
    else
        ((void (*)(void *, void *))callback->function)(object, user);
}

static void run_due_callbacks(void)
{
    while (due) {
        struct callback *callback = due;
        due = NULL;
        due_end = &due;
        for (struct callback *next; callback; callback = next) {
            pthread_mutex_unlock(&lock);
            run_callback(callback);
            pthread_mutex_lock(&lock);
            if (callback->holds_reference)
                release(callback->object);
            next = callback->next;
            free(callback);
        }
    }
}

cl_int leave(cl_int status)
{
    run_due_callbacks();
    pthread_mutex_unlock(&lock);
    return status;
}

void *leave_with(void *result, cl_int status, cl_int *errcode_ret)
{
    leave(status);
    if (errcode_ret)
        *errcode_ret = status;
    return result;
}

void await_change(void)
{
    if (due)
        run_due_callbacks();
    else
        pthread_cond_wait(&changed, &lock);
}

void announce_change(void)
{
    pthread_cond_broadcast(&changed);
}

void *allocate(size_t size)
{
    void *block = calloc(1, size ? size : 1);
    if (!block) {
        fputs("mock driver: out of memory\n", stderr);
        abort();
    }
    return block;
}

/* Objects are never given back to the C library, so a dead handle can always be read. A leak
 * checker still finds them all through this list. */
static void *allocate_object(size_t size)
{
    static void **all;
    void **block = allocate(2 * sizeof *block + size);
    *block = all;
    all = block;
    return block + 2;
}

void *create(enum kind kind, size_t size, void *parent)
{
    struct object *object = free_objects[kind];
    if (object) {
        free_objects[kind] = object->next_free;
        /* The loader reads `dispatch` without the lock. */
        memset(&object->kind, 0, size - offsetof(struct object, kind));
    } else {
        object = allocate_object(size);
        object->dispatch = &dispatch;
    }
    object->kind = kind;
    object->references = 1;
    object->parent = parent;
    object->context = kind == CONTEXT ? (cl_context)object
                      : parent        ? object->parent->context
                                      : NULL;
    retain(parent);
    live_objects += kind > DEVICE;
    return object;
}

void retain(void *handle)
{
    if (handle)
        ((struct object *)handle)->references++;
}

void release(void *handle)
{
    for (struct object *object = handle; object && --object->references == 0;
         object = object->parent) {
        if (object->destructors) {
            /* The object lives until its callbacks have run. */
            for (struct callback *callback; (callback = object->destructors);) {
                object->destructors = callback->next;
                callback->holds_reference = true;
                call_later(callback);
            }
            return;
        }
        if (object->destroy)
            object->destroy(object);
        object->next_free = free_objects[object->kind];
        free_objects[object->kind] = object;
        object->kind = DEAD;
        live_objects--;
    }
}

struct callback *new_callback(void (*function)(void), void *object, void *user)
{
    struct callback *callback = allocate(sizeof *callback);
    *callback = (struct callback){.function = function, .object = object, .user = user};
    return callback;
}

void call_later(struct callback *callback)
{
    if (callback->holds_reference)
        retain(callback->object);
    callback->next = NULL;
    *due_end = callback;
    due_end = &callback->next;
}

cl_int answer(struct query query, const void *bytes, size_t size)
{
    cl_ulong number;
    if (query.value && query.size < size)
        return CL_INVALID_VALUE;
    if (query.size_ret)
        *query.size_ret = planned_for_query(plan.answer_size, query.name, &number) ? number : size;
    if (!query.value || !size)
        return CL_SUCCESS;
    if (!planned_for_query(plan.answer, query.name, &number))
        memcpy(query.value, bytes, size);
    else if (size == sizeof(cl_uint))
        memcpy(query.value, &(cl_uint){number}, size);
    else if (size == sizeof number)
        memcpy(query.value, &number, size);
    else
        memset(query.value, (int)number, size);
    return CL_SUCCESS;
}

cl_int answer_text(struct query query, const char *text)
{
    return answer(query, text ? text : "", text ? strlen(text) + 1 : 1);
}

cl_int query_object(const char *function, void *handle, enum kind kind, struct query query,
                    cl_int (*describe)(void *handle, struct query query))
{
    cl_ulong unused;
    cl_int status = enter(function, handle, kind);
    queries++;
    if (!status && planned_for_query(plan.fail_query, query.name, &unused))
        status = CL_OUT_OF_RESOURCES;
    return leave(status ? status : describe(handle, query));
}

static cl_int count_reference(const char *function, void *handle, enum kind kind, bool more)
{
    cl_int status = enter(function, handle, kind);
    if (!status && kind != DEVICE)
        (more ? retain : release)(handle);
    return leave(status);
}

#define COUNTED(Name, type, kind)                                                                  \
    static cl_int mock_clRetain##Name(type handle)                                                 \
    {                                                                                              \
        return count_reference("clRetain" #Name, handle, kind, true);                              \
    }                                                                                              \
    static cl_int mock_clRelease##Name(type handle)                                                \
    {                                                                                              \
        return count_reference("clRelease" #Name, handle, kind, false);                            \
    }
COUNTED(Device, cl_device_id, DEVICE)
COUNTED(Context, cl_context, CONTEXT)
COUNTED(CommandQueue, cl_command_queue, QUEUE)
COUNTED(MemObject, cl_mem, MEMORY)
COUNTED(Sampler, cl_sampler, SAMPLER)
COUNTED(Program, cl_program, PROGRAM)
COUNTED(Kernel, cl_kernel, KERNEL)
COUNTED(Event, cl_event, EVENT)

static cl_int add_destructor(cl_int status, void *handle, void (*function)(void), void *user)
{
    struct object *object = handle;
    if (status || !function)
        return leave(status ? status : CL_INVALID_VALUE);
    struct callback *callback = new_callback(function, object, user);
    callback->next = object->destructors;
    object->destructors = callback;
    return leave(CL_SUCCESS);
}

static cl_int mock_clSetMemObjectDestructorCallback(cl_mem memory, void (*function)(cl_mem, void *),
                                                    void *user)
{
    return add_destructor(ENTER(memory, MEMORY), memory, (void (*)(void))function, user);
}

static cl_int mock_clSetContextDestructorCallback(cl_context context,
                                                  void (*function)(cl_context, void *), void *user)
{
    return add_destructor(ENTER(context, CONTEXT), context, (void (*)(void))function, user);
}

static cl_int mock_clSetProgramReleaseCallback(cl_program program,
                                               void (*function)(cl_program, void *), void *user)
{
    return add_destructor(ENTER(program, PROGRAM), program, (void (*)(void))function, user);
}

static void take_lock(void)
{
    pthread_mutex_lock(&lock);
}

static void drop_lock(void)
{
    pthread_mutex_unlock(&lock);
}

static void restart_in_child(void)
{
    pthread_cond_init(&changed, NULL);
    drop_lock();
}

__attribute__((constructor)) static void start(void)
{
    cl_icd_dispatch *table = &dispatch;
    plan.fail = getenv("MOCK_FAIL");
    plan.command = getenv("MOCK_COMMAND");
    plan.crash = getenv("MOCK_CRASH");
    plan.message = getenv("MOCK_MESSAGE");
    plan.fail_query = getenv("MOCK_FAIL_QUERY");
    plan.answer = getenv("MOCK_ANSWER");
    plan.answer_size = getenv("MOCK_ANSWER_SIZE");
    pthread_atfork(take_lock, drop_lock, restart_in_child);
    SLOT(clRetainDevice), SLOT(clReleaseDevice);
    SLOT(clRetainContext), SLOT(clReleaseContext);
    SLOT(clRetainCommandQueue), SLOT(clReleaseCommandQueue);
    SLOT(clRetainMemObject), SLOT(clReleaseMemObject);
    SLOT(clRetainSampler), SLOT(clReleaseSampler);
    SLOT(clRetainProgram), SLOT(clReleaseProgram);
    SLOT(clRetainKernel), SLOT(clReleaseKernel);
    SLOT(clRetainEvent), SLOT(clReleaseEvent);
    SLOT(clSetMemObjectDestructorCallback);
    SLOT(clSetContextDestructorCallback);
    SLOT(clSetProgramReleaseCallback);
    add_platform_slots(table);
    add_command_slots(table);
    add_memory_slots(table);
    add_transfer_slots(table);
    add_program_slots(table);
    add_kernel_slots(table);
}

__attribute__((destructor)) static void write_report(void)
{
    const char *path = getenv("MOCK_REPORT");
    FILE *file = path ? fopen(path, "w") : NULL;
    if (!file)
        return;
    take_lock();
    for (size_t i = 0; i < sizeof counters / sizeof *counters; i++)
        if (counters[i].function)
            fprintf(file, "%s %ld\n", counters[i].function, counters[i].calls);
    fprintf(file, "queries %ld\nlive %ld\n", queries, live_objects);
    drop_lock();
    fclose(file);
}
