#include "layer/api/unseen_calls.h"

#include "layer/analysis/indirect_order.h"
#include "layer/analysis/queue_waits.h"
#include "layer/api/kernels.h"
#include "layer/api/settle.h"
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/report/report.h"
#include "layer/state/memory.h"
#include "layer/state/recordings.h"
#include "layer/state/unseen.h"
#include "os/interpose.h"

enum effect {
    MAKES_RESULT = 1 << 0, /* An object of any type, which it returns. */
    MAKES_EVENT = 1 << 1,
    MAKES_ANYTHING = 1 << 2,
    WAITS = 1 << 3,
    ENQUEUES = 1 << 4,
    WRITES = 1 << 5,
    RECORDS = 1 << 6,
    SETS_ONE_ARGUMENT = 1 << 7,
    SETS_ARGUMENTS = 1 << 8,
    COUNTS = 1 << 9, /* It retains, releases or frees its subject. */
    MAPS = 1 << 10,
};

/* Handles come first in a signature. A stale word that looks like one only adds caution. */
enum { WORDS_SEARCHED = 6 };

static const char remedy[] = "check the rest of the program in a run that does not call it";

static const struct kind {
    const char *prefix;
    unsigned effects;
    const char *unchecked; /* NULL if that depends on the arguments. */
} kinds[] = {
    {"clGet", 0, NULL},
    {"clIcd", 0, NULL},
    {"clLog", 0, NULL},
    {"clTerminateContext", 0, NULL},
    {"clUnload", 0, NULL},
    {"clSetKernelArg", SETS_ONE_ARGUMENT, "the kernel arguments that one call sets"},
    {"clSet", SETS_ARGUMENTS, NULL},
    {"clRetain", COUNTS, NULL},
    {"clRelease", COUNTS, NULL},
    {"clCreate", MAKES_RESULT, "unknown handles, and calls that take them"},
    {"clImport", MAKES_RESULT, "unknown handles, and calls that take them"},
    {"clCommand", RECORDS | WRITES, "sync points, and the contents of older memory objects"},
    {"clUpdateMutable", RECORDS | WRITES, "sync points, and the contents of older memory objects"},
    {"clWait", WAITS, "races with the commands pending at one call"},
    {"clFinish", WAITS, "races with the commands pending at one call"},
    {"clFlush", WAITS, "races with the commands pending at one call"},
    {"clEnqueue", MAKES_EVENT | WAITS | ENQUEUES | WRITES,
     "unknown events, races until a queue is next waited for, and the contents of older memory "
     "objects"},
    {"", MAKES_ANYTHING | WAITS | ENQUEUES | WRITES | RECORDS | SETS_ARGUMENTS,
     "unknown handles, races until a queue is next waited for, and the contents of older memory "
     "objects"},
};

struct unknown_function {
    struct table_entry entry;
    const char *name; /* Interned. */
    void *address, *stand_in;
    struct kind kind;
    _Atomic bool was_called;
};

static struct kind kind_of(const char *name)
{
    const struct kind *listed = kinds;
    while (strncmp(name, listed->prefix, strlen(listed->prefix)) != 0)
        listed++;
    struct kind kind = *listed;
    if (!*kind.prefix && strstr(name, "Alloc"))
        kind = (struct kind){"", MAKES_RESULT, "unknown pointers and handles"};
    if (kind.effects && strstr(name, "Free"))
        kind.effects |= COUNTS;
    if ((kind.effects & ENQUEUES) && (strstr(name, "Map") || strstr(name, "Unmap")))
        kind.effects |= MAPS;
    return kind;
}

static struct object *object_given(uintptr_t word)
{
    struct object *object = word ? object_find(host_address(word)) : NULL;
    if (object && object->holds > 0)
        return object;
    struct memory *block = word ? ranges_find_allocation(host_address(word), 1) : NULL;
    return block ? &block->object : NULL;
}

static void touch_object(const char *name, unsigned effects, struct object *object)
{
    bool is_memory = object->type == OBJECT_MEMORY || object->type == OBJECT_ALLOCATION;
    if (object->type == OBJECT_QUEUE && (effects & ENQUEUES))
        order_after_unseen_queue_wait((struct queue *)object);
    else if (object->type == OBJECT_COMMAND_BUFFER && (effects & RECORDS))
        ((struct command_buffer *)object)->recording->is_partly_unseen = true;
    else if (object->type == OBJECT_SEMAPHORE && (effects & ENQUEUES))
        ((struct semaphore *)object)->is_shared = true;
    else if (is_memory && (effects & MAPS) && sees_everything())
        lose_track_with_remedy(remedy, "%s mapped or unmapped memory, unseen by the layer", name);
    if (object->type == OBJECT_ALLOCATION && (effects & COUNTS))
        object_excuse(object);
}

static void touch_subject(const char *name, unsigned effects, const uintptr_t *words)
{
    struct object *subject = object_given(words[0]);
    if (subject && subject->type == OBJECT_KERNEL) {
        struct kernel *kernel = (struct kernel *)subject;
        if (effects & SETS_ARGUMENTS)
            note_unchecked_with_remedy("a kernel's arguments, until they are set again", remedy,
                                       "the program called %s, which the layer does not know",
                                       name);
        if (effects & (SETS_ARGUMENTS | SETS_ONE_ARGUMENT))
            unseen_writes_may_have_happened();
        for (cl_uint i = 0; i < kernel->argument_count; i++)
            if ((effects & SETS_ARGUMENTS) ||
                ((effects & SETS_ONE_ARGUMENT) && i == (cl_uint)words[1]))
                record_opaque_argument(kernel, i);
    }
    if (subject && effects == COUNTS) {
        object_excuse(subject);
        lose_track_with_remedy(remedy, "%s changed a reference count, unseen by the layer", name);
    }
}

/* Harmless to repeat. Other threads go on during the call, so it is done before and after. */
static void allow_for(const char *name, unsigned effects, const uintptr_t *words)
{
    if (effects & MAKES_RESULT)
        unseen_objects_may_exist(ALL_TYPES);
    if (effects & (MAKES_EVENT | MAKES_ANYTHING))
        unseen_objects_may_be_anywhere(effects & MAKES_EVENT ? TYPE_BIT(OBJECT_EVENT) : ALL_TYPES);
    if (effects & WRITES)
        unseen_writes_may_have_happened();
    for (size_t i = 0; i < WORDS_SEARCHED; i++) {
        struct object *object = object_given(words[i]);
        if (object)
            touch_object(name, effects, object);
    }
    if (effects & WAITS) {
        struct call call = call_of_nobody();
        order_after_unseen_host_wait();
        settle(&call, false);
        reports_write(&call);
    }
}

static void allow_for_result(uintptr_t result)
{
    /* A status, so what it made came back through a pointer. */
    if ((cl_int)result <= 0 && (cl_int)result > -10000)
        unseen_objects_may_be_anywhere(ALL_TYPES);
    object_forget_destroyed(host_address(result));
    object_forget_destroyed(allocation_key(host_address(result)));
}

static void before_call(void *state, const uintptr_t *words)
{
    struct unknown_function *function = state;
    if (function->kind.unchecked && !atomic_exchange(&function->was_called, true))
        note_unchecked_with_remedy(function->kind.unchecked, remedy,
                                   "the program called %s, which the layer does not know",
                                   function->name);
    touch_subject(function->name, function->kind.effects, words);
    allow_for(function->name, function->kind.effects, words);
}

static void after_call(void *state, const uintptr_t *words, uintptr_t result)
{
    const struct unknown_function *function = state;
    allow_for(function->name, function->kind.effects, words);
    if (function->kind.effects & MAKES_RESULT)
        allow_for_result(result);
}

void *watch_unknown_function(const char *name, void *address)
{
    static struct table known;
    struct kind kind = kind_of(name);
    if (!kind.effects || !(name = intern(name)))
        return address;
    uint64_t hash = hash_word(0, (uintptr_t)address);
    lock_take(LOCK_DEVICES);
    struct unknown_function *function = table_chain(&known, hash);
    while (function && (function->address != address || function->name != name))
        function = (struct unknown_function *)function->entry.next;
    if (!function && (function = allocate(sizeof *function))) {
        *function = (struct unknown_function){.name = name, .address = address, .kind = kind};
        function->stand_in =
            interpose((struct interposition){address, function, before_call, after_call});
        table_add(&known, &function->entry, hash);
    }
    lock_drop(LOCK_DEVICES);
    if (function && function->stand_in)
        return function->stand_in;
    lose_track_with_remedy("check the program in a run that does not fetch it",
                           "the program fetched %s, whose calls the layer can't see", name);
    return address;
}

static unsigned effects_of(enum function function)
{
    switch (function) {
    case API_clGetEventInfo:
    case API_clSetEventCallback:
    case API_clSetUserEventStatus:
    case API_clBuildProgram:
    case API_clCompileProgram:
    case API_clFinalizeCommandBufferKHR:
        return 0;
    case API_clCloneKernel:
    case API_clLinkProgram:
    case API_clRemapCommandBufferKHR:
        return MAKES_RESULT;
    default:
        return kind_of(functions[function].name).effects & ~(unsigned)COUNTS;
    }
}

void note_unrecorded_call(const struct call *call, const uint64_t *words, size_t parameter_count,
                          bool are_results_known)
{
    const char *name = functions[call->function].name;
    unsigned effects = effects_of(call->function);
    if (are_results_known)
        effects &= ~(unsigned)(MAKES_RESULT | MAKES_EVENT);
    if (call->invalid)
        effects &= ~(unsigned)MAPS;
    uintptr_t first[WORDS_SEARCHED] = {0};
    for (size_t i = 0; i < smaller(parameter_count, WORDS_SEARCHED); i++)
        first[i] = (uintptr_t)words[i];
    allow_for(name, effects, first);
    if (effects & MAKES_RESULT)
        allow_for_result((uintptr_t)words[parameter_count]);
}
