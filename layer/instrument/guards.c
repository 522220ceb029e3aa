#include "layer/instrument/guards.h"

#include "layer/analysis/races.h"
#include "layer/base/budget.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/instrument/inspection.h"
#include "layer/instrument/nan_sources.h"
#include "layer/instrument/padding.h"
#include "layer/source/builtin_types.h"
#include "layer/state/memory.h"

#include <stdlib.h>

/* What one more read costs, in bytes scanned. */
enum { READ_COST = 64 << 10, MAX_PENDING = 4096 };

static void on_unlink(struct readback *readback);
static void conclude(struct call *call, struct readback *readback, bool is_complete);

/* Under LOCK_ORDER. */
static struct readbacks pending = {
    .end = &pending.first, .room = MAX_PENDING, .on_unlink = on_unlink, .conclude = conclude};
static uint64_t unlisted_writers;

/* Only an in-order queue keeps the next writer from starting before our reads have ended. */
static void note_writers(const struct command *command)
{
    /* A command buffer may write whatever was recorded into it. */
    unlisted_writers += command->reaches_anywhere && !command->kernel;
    for (size_t i = 0; i < command->access_count; i++) {
        struct storage *storage = command->accesses[i].memory->root->storage;
        if (storage && storage->inspections && (command->accesses[i].use & USE_ANY_WRITE) &&
            (storage->inspected_queue != command->queue->object.name ||
             queue_is_out_of_order(command->queue) ||
             storage->inspected_thread != command->call->thread->number))
            storage->disturbances++;
    }
}

/* "float4" of "float4*". Empty if it is unknown or long. */
static struct element_type {
    char name[16];
} element_type(const struct parameter *parameter)
{
    struct element_type type = {""};
    size_t length = parameter->type ? strcspn(parameter->type, "* ") : 0;
    if (length && length < sizeof type.name)
        memcpy(type.name, parameter->type, length);
    return type;
}

static bool is_written_through_alias(const struct command *command, const struct access *access)
{
    for (const struct access *other = command->accesses;
         other < command->accesses + command->access_count; other++)
        if (other->memory != access->memory && other->memory->root == access->memory->root &&
            (other->use & USE_ANY_WRITE))
            return true;
    return false;
}

static void add_probe(struct inspection *inspection, const struct command *command,
                      const struct access *access, bool looks_for_nan)
{
    struct memory *memory = access->memory, *root = memory->root;
    if (object_noun(&memory->object) != NOUN_BUFFER || !storage_of(root))
        return;
    struct probe *probe = inspection->probes;
    while (probe < inspection->probes + inspection->count &&
           probe->memory.object != &memory->object)
        probe++;
    if (probe == inspection->probes + inspection->count)
        inspection->count++;
    else if (probe->may_be_written && !(access->use & USE_WRITE))
        return;
    bool may_be_written = access->use & USE_ANY_WRITE;
    bool may_stray_unseen = may_be_written && !(access->use & USE_CHECKED);
    struct element_type type = element_type(access->parameter);
    size_t stride = builtin_type_size(type.name);
    *probe = (struct probe){
        .memory = reference_to(&memory->object),
        .root = reference_to(&root->object),
        .storage = root->storage,
        .handle = root->padding ? root->padding->whole : HANDLE(memory),
        .offset = root->padding ? root->padding->zone + memory->origin : 0,
        .parameter = access->parameter->name,
        .index = access->parameter->index,
        .size = memory->size,
        .root_size = root->size,
        .zone = root->padding && may_stray_unseen && rule_is_on(RULE_GUARD_OVERFLOW)
                    ? root->padding->zone
                    : 0,
        .stride = stride,
        .is_three_vector = stride && strchr(type.name, '3'),
        .element_size = looks_for_nan ? nan_word_size(access->parameter) : 0,
        .holds_floats = nan_can_be_blamed(access->parameter),
        .may_be_written = may_be_written,
        .is_recorded = root->is_untracked,
        .is_read_only = may_stray_unseen && (memory->flags & CL_MEM_READ_ONLY) &&
                        rule_is_on(RULE_GUARD_READ_ONLY) &&
                        !is_written_through_alias(command, access),
    };
    if (!root->padding && ((memory->flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY)) ||
                           root->storage->mappings || root->is_untracked)) {
        inspection->has_unread_floats |= probe->element_size != 0;
        probe->element_size = 0;
        probe->is_read_only = false;
    }
}

/* Settles whose contents are read. Returns whether anything at all is. */
static bool choose_contents(struct inspection *inspection)
{
    bool writes_floats = false, has_zones = false;
    size_t cost = 0;
    struct probe *end = inspection->probes + inspection->count;
    for (struct probe *probe = inspection->probes; probe < end; probe++)
        writes_floats |= probe->element_size && probe->holds_floats && probe->may_be_written;
    if (inspection->has_unread_floats) {
        note_unchecked("guard.nan", "a launch used a buffer that the layer can't read");
        writes_floats = false;
    }
    for (struct probe *probe = inspection->probes; probe < end; probe++) {
        probe->element_size = writes_floats ? probe->element_size : 0;
        has_zones |= probe->zone != 0;
        if (probe->element_size || probe->is_read_only)
            cost += (probe->size + READ_COST) * (probe->may_be_written ? 2 : 1);
    }
    if (cost && inspection->is_crowded)
        note_unchecked_with_remedy("guard.nan, guard.read-only", "wait for the launches more often",
                                   "more than %d launches were held back at once", MAX_PENDING);
    bool is_affordable =
        cost && !inspection->is_crowded && budget_spend(cost, "guard.nan, guard.read-only");
    for (struct probe *probe = inspection->probes; probe < end && !is_affordable; probe++) {
        probe->element_size = 0;
        probe->is_read_only = false;
    }
    return has_zones || is_affordable;
}

static size_t count_work_items(const struct range *range)
{
    size_t count = 1;
    for (cl_uint i = 0; range && range->global && i < range->dimensions; i++)
        count = multiply_sizes(count, range->global[i]);
    return count;
}

static struct inspection *plan(const struct command *command)
{
    struct inspection *inspection =
        allocate(sizeof *inspection + command->access_count * sizeof *inspection->probes);
    if (!inspection)
        return NULL;
    inspection->queue = command->queue->object.name;
    inspection->work_items = count_work_items(command->range);
    inspection->is_crowded = pending.count >= MAX_PENDING;
    inspection->unlisted_writers = unlisted_writers;
    bool looks_for_nan = rule_is_on(RULE_GUARD_NAN) && !launch_may_be_given_nan(command);
    for (size_t i = 0; i < command->access_count; i++)
        add_probe(inspection, command, &command->accesses[i], looks_for_nan);
    if (!choose_contents(inspection)) {
        free(inspection);
        return NULL;
    }
    for (struct probe *probe = inspection->probes; probe < inspection->probes + inspection->count;
         probe++) {
        struct storage *storage = storage_share(probe->storage);
        probe->follows_unseen_launch =
            storage->had_unseen_launch || (probe->is_recorded && unlisted_writers);
        probe->disturbances = storage->disturbances;
        storage->had_unseen_launch &= !probe->zone;
        /* Readers on two queues leave no one queue whose writers are harmless. */
        bool is_elsewhere =
            storage->inspections++ && (storage->inspected_queue != command->queue->object.name ||
                                       storage->inspected_thread != command->call->thread->number);
        storage->inspected_queue = is_elsewhere ? 0 : command->queue->object.name;
        storage->inspected_thread = command->call->thread->number;
    }
    return inspection;
}

static cl_int chain(const struct command *command, cl_int status, const cl_event *event)
{
    if (status == CL_SUCCESS)
        readback_extend(&command->inspection->readback, command, *event);
    return status;
}

/* Each read waits for the one before it; the first waits for `list`. */
static cl_int read_bytes(const struct command *command, const struct probe *probe, size_t offset,
                         size_t size, void *bytes, cl_uint count, const cl_event *list)
{
    struct inspection *inspection = command->inspection;
    cl_event event;
    return chain(command,
                 driver.clEnqueueReadBuffer(
                     HANDLE(command->queue), probe->handle, CL_FALSE, offset, size, bytes,
                     inspection->readback.last ? 1 : count,
                     inspection->readback.last ? &inspection->readback.last : list, &event),
                 &event);
}

static cl_int read_zones(const struct command *command, const struct probe *probe,
                         struct stage *stage, cl_uint count, const cl_event *list)
{
    struct inspection *inspection = command->inspection;
    const size_t zone = probe->zone, second = zone + probe->root_size, corner[3] = {0},
                 rows[3] = {zone, 2, 1};
    cl_event event;
    /* One rectangle saves a command. NVIDIA refuses it, since a whole second row would not fit. */
    if (command->queue->device->facts.shares_host_memory &&
        !chain(command,
               driver.clEnqueueReadBufferRect(
                   HANDLE(command->queue), probe->handle, CL_FALSE, corner, corner, rows, second, 0,
                   zone, 0, stage->bytes, inspection->readback.last ? 1 : count,
                   inspection->readback.last ? &inspection->readback.last : list, &event),
               &event))
        return CL_SUCCESS;
    cl_int status = read_bytes(command, probe, 0, zone, stage->bytes, count, list);
    return status ? status
                  : read_bytes(command, probe, second, zone, stage->bytes + zone, count, list);
}

static struct stage *read_back(const struct command *command, const struct probe *probe,
                               bool wants_zones, cl_uint count, const cl_event *list)
{
    struct stage *stage = wants_zones ? probe->zones : NULL;
    if (!stage)
        stage = stage_take(command->queue, wants_zones ? 2 * probe->zone : probe->size);
    if (!stage) {
        note_unchecked_with_remedy("guard.*", "wait for the launches more often",
                                   "no room was left to read a buffer back");
        return NULL;
    }
    cl_int status = wants_zones ? read_zones(command, probe, stage, count, list)
                                : read_bytes(command, probe, probe->offset, probe->size,
                                             stage->bytes, count, list);
    if (status != CL_SUCCESS) {
        note_unchecked_with_remedy("guard.*", "try smaller buffers, or another driver",
                                   "the driver refused to read a buffer back (%d)", status);
        command->inspection->is_spoilt = true;
    }
    return stage;
}

/* A GPU driver would move only the sub-buffer, and leave the zones behind on the host. This waits
 * for the first launch, because NVIDIA misorders some transfers once a buffer is on the device. */
static void move_zones_to_device(const struct command *command)
{
    struct inspection *inspection = command->inspection;
    if (command->queue->device->facts.shares_host_memory)
        return;
    for (size_t i = 0; i < command->access_count; i++) {
        struct padding *padding = command->accesses[i].memory->root->padding;
        cl_event event;
        if (padding && !atomic_exchange(&padding->is_moved, true))
            chain(command,
                  driver.clEnqueueMigrateMemObjects(
                      HANDLE(command->queue), 1, &padding->whole, 0,
                      inspection->readback.last ? 1 : command->wait_count,
                      inspection->readback.last ? &inspection->readback.last : command->wait_list,
                      &event),
                  &event);
    }
}

void guards_prepare(struct command *command)
{
    if (command->kernel)
        guards_harvest(command->call,
                       command->call->thread->callback ? HARVEST_READY : HARVEST_ROOM);
    else if (command->call->function == API_clEnqueueCommandBufferKHR)
        note_unchecked_with_remedy("guard.*", "enqueue those kernels directly for one run",
                                   "what a command buffer runs is not inspected");
    lock_take(LOCK_ORDER);
    note_writers(command);
    bool is_inspected = command->kernel && command->access_count && sees_everything() &&
                        !command->call->thread->callback;
    struct inspection *inspection = command->inspection = is_inspected ? plan(command) : NULL;
    for (size_t i = 0; !is_inspected && i < command->access_count; i++)
        if (command->accesses[i].parameter && storage_of(command->accesses[i].memory))
            command->accesses[i].memory->root->storage->had_unseen_launch = true;
    lock_drop(LOCK_ORDER);
    if (command->kernel && command->call->thread->callback)
        note_unchecked_with_remedy("guard.*", "launch it from a thread of the program for one run",
                                   "a kernel was launched from a callback");
    if (!inspection)
        return;

    thread_mute();
    move_zones_to_device(command);
    for (struct probe *probe = inspection->probes; probe < inspection->probes + inspection->count;
         probe++)
        if (probe->element_size || probe->is_read_only)
            probe->before =
                read_back(command, probe, false, command->wait_count, command->wait_list);
    thread_unmute();
    if (inspection->readback.last && queue_is_out_of_order(command->queue)) {
        command->wait_count = 1;
        command->wait_list = &inspection->readback.last;
    }
    command_want_event(command);
}

static void discard(struct inspection *inspection)
{
    readback_end(&inspection->readback);
    for (struct probe *probe = inspection->probes; probe < inspection->probes + inspection->count;
         probe++) {
        stage_return(probe->before);
        stage_return(probe->after);
        stage_return(probe->zones);
    }
    lock_take(LOCK_ORDER);
    for (size_t i = 0; i < inspection->count; i++) {
        inspection->probes[i].storage->inspections--;
        storage_release(inspection->probes[i].storage);
    }
    lock_drop(LOCK_ORDER);
    free(inspection);
}

static void on_unlink(struct readback *readback)
{
    struct inspection *inspection = (struct inspection *)readback;
    for (struct probe *probe = inspection->probes; probe < inspection->probes + inspection->count;
         probe++) {
        if (probe->storage->last_crowded == inspection)
            probe->storage->last_crowded = NULL;
        probe->is_disturbed |=
            probe->is_recorded && inspection->unlisted_writers != unlisted_writers;
    }
}

/* Damage stays in a zone, so in a crowd a later read can stand for an earlier one. It takes over
 * the earlier one's memory, which only an in-order queue makes safe. */
static void supersede(const struct command *command, struct probe *probe)
{
    bool is_needed = false;
    lock_take(LOCK_ORDER);
    struct inspection *older = probe->storage->last_crowded;
    if (older &&
        (older->queue != command->inspection->queue || queue_is_out_of_order(command->queue)))
        older = NULL;
    for (size_t i = 0; older && i < older->count; i++) {
        struct probe *earlier = &older->probes[i];
        if (earlier->storage == probe->storage && !probe->zones) {
            probe->zones = earlier->zones;
            probe->follows_unseen_launch = true;
            earlier->zones = NULL;
        }
        is_needed |= earlier->zones != NULL;
    }
    if (older && !is_needed)
        readbacks_remove(&pending, &older->readback);
    lock_drop(LOCK_ORDER);
    /* Even if this read fails, the earlier one must end before the memory is given back. */
    if (probe->zones && !command->inspection->readback.last &&
        !driver.clRetainEvent(command->own_event))
        command->inspection->readback.last = command->own_event;
    if (older && !is_needed) {
        held_events_move(&command->inspection->readback.held, &older->readback.held);
        discard(older);
    }
}

static void read_results(struct command *command, struct inspection *inspection)
{
    cl_event last_before = inspection->readback.last;
    inspection->readback.last = NULL;
    thread_mute();
    for (struct probe *probe = inspection->probes; probe < inspection->probes + inspection->count;
         probe++) {
        if (probe->zone && inspection->is_crowded)
            supersede(command, probe);
        if (probe->zone)
            probe->zones = read_back(command, probe, true, 1, &command->own_event);
        if (probe->before && probe->may_be_written && (probe->holds_floats || probe->is_read_only))
            probe->after = read_back(command, probe, false, 1, &command->own_event);
    }
    thread_unmute();
    if (!inspection->readback.last)
        inspection->readback.last = last_before;
    else if (last_before)
        driver.clReleaseEvent(last_before);
}

void guards_follow(struct command *command)
{
    struct inspection *inspection = command->inspection;
    if (!inspection) {
        lock_take(LOCK_ORDER);
        note_writers(command);
        lock_drop(LOCK_ORDER);
        return;
    }
    inspection->origin = origin_of(command->call, command->kernel->name);
    inspection->is_spoilt |= command->call->status != CL_SUCCESS;
    if (!inspection->is_spoilt)
        read_results(command, inspection);
    if (!inspection->readback.last) {
        discard(inspection);
        return;
    }
    /* The program may wait for its launch alone, or never flush. */
    driver.clFlush(HANDLE(command->queue));
    lock_take(LOCK_ORDER);
    for (struct probe *probe = inspection->probes; probe < inspection->probes + inspection->count;
         probe++) {
        probe->is_disturbed = probe->after && races_may_be_overwritten(probe->storage, command);
        if (inspection->is_crowded && probe->zones)
            probe->storage->last_crowded = inspection;
    }
    readbacks_add(&pending, &inspection->readback, command);
    lock_drop(LOCK_ORDER);
}

static void conclude(struct call *call, struct readback *readback, bool is_complete)
{
    struct inspection *inspection = (struct inspection *)readback;
    if (is_complete && !inspection->is_spoilt)
        inspection_judge(call, inspection);
    discard(inspection);
}

void guards_harvest(struct call *call, enum harvest which)
{
    readbacks_harvest(call, &pending, which);
}

void guards_after_fork(void)
{
    readbacks_after_fork(&pending);
}

void guards_note_unjudged(void)
{
    if (pending.count)
        note_unchecked_with_remedy("guard.*", "call clFinish before the program ends",
                                   "the program ended without waiting for its last launches");
}
