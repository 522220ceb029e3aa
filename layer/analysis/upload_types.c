#include "layer/analysis/upload_types.h"

#include "layer/analysis/storage.h"
#include "layer/base/host_memory.h"
#include "layer/base/lock.h"
#include "layer/base/unchecked.h"
#include "layer/checks/argument_types.h"
#include "layer/checks/numbers.h"
#include "layer/source/builtin_types.h"
#include "layer/state/memory.h"
#include "layer/state/unseen.h"
#include "os/probes.h"

#include <stdlib.h>

enum { SAMPLE_BYTES = 256, SAMPLES = 3 };

/* The latest thing that was written to a root, if that was an array of one known type. */
struct typed_upload {
    struct host_number numbers;
    struct byte_span span;
    const struct stack *stack;
    bool is_python;
    bool is_pattern;   /* One byte over and over, such as zeros, which suits any type. */
    unsigned looks[2]; /* As numbers of 4 bytes and of 8. */
    bool looks_like_floats;
    bool was_used; /* By a launch. */
};

/* From the start, the middle and the end, so that the cost does not grow with the upload. */
static bool take_samples(struct typed_upload *upload, const void *pointer, size_t size)
{
    unsigned char sample[SAMPLE_BYTES];
    size_t length = smaller(size, sizeof sample);
    upload->is_pattern = true;
    for (size_t i = 0; i < (size > length ? SAMPLES : 1); i++) {
        size_t offset = (size - length) / (SAMPLES - 1) * i / sizeof(double) * sizeof(double);
        if (!os_copy_memory(sample, (size_t)pointer + offset, length))
            return false;
        upload->is_pattern &= !memcmp(sample, sample + 1, length - 1);
        upload->looks_like_floats |= looks_like_floats(sample, length);
        upload->looks[0] |= looks_of(sample, length, sizeof(float));
        upload->looks[1] |= looks_of(sample, length, sizeof(double));
    }
    return true;
}

/* Malloc'd, or NULL. */
static struct typed_upload *describe_upload(struct call *call, const void *pointer,
                                            struct byte_span span)
{
    size_t size = span.end - span.start;
    struct typed_upload upload = {.span = span};
    if (size < sizeof(float))
        return NULL;
    upload.is_python = find_python_type(call, pointer, size, &upload.numbers);
    if ((!upload.is_python && !find_variable_type(call, pointer, size, &upload.numbers)) ||
        !upload.numbers.is_certain || upload.numbers.size < sizeof(float) ||
        upload.numbers.extent < size || !take_samples(&upload, pointer, size))
        return NULL;
    upload.stack = call_stack(call);
    return duplicate(&upload, sizeof upload);
}

/* Takes over `upload`, which may be NULL. */
static void replace_upload(const struct memory *memory, struct typed_upload *upload)
{
    assert_locked(LOCK_ORDER);
    struct storage *storage = upload ? storage_of(memory) : memory->root->storage;
    if (!storage) {
        free(upload);
        return;
    }
    free(storage->typed_upload);
    storage->typed_upload = upload;
}

static void note_upload(struct call *call, const struct memory *buffer, const void *pointer,
                        struct region region)
{
    struct typed_upload *upload =
        describe_upload(call, pointer, (struct byte_span){region.start, region.end});
    lock_take(LOCK_ORDER);
    replace_upload(buffer, upload);
    lock_drop(LOCK_ORDER);
}

void upload_types_note_creation(struct call *call, struct memory *buffer, const void *host_ptr)
{
    if (!buffer->is_untracked)
        note_upload(call, buffer, host_ptr, memory_whole(buffer));
}

/* A kernel that takes one element for each work-item, in a launch with a work-item for each of the
 * host's elements, is not meant to see them in halves or in pairs. */
static bool counts_hosts_elements(const struct command *command, const struct parameter *parameter,
                                  const struct typed_upload *upload, struct number_type wanted)
{
    const struct range *range = command->range;
    if (!range || !range->global || parameter->read.strided || upload->numbers.size == wanted.size)
        return false;
    size_t items = wanted.lanes == 3 ? 4 : wanted.lanes;
    for (cl_uint i = 0; i < range->dimensions; i++)
        items = multiply_sizes(items, range->global[i]);
    return multiply_sizes(items, upload->numbers.size) == upload->span.end - upload->span.start;
}

/* The array's values don't suit its own type, or do suit the parameter's. */
static bool is_mere_storage(const struct typed_upload *upload, struct number_type wanted)
{
    const struct host_number *given = &upload->numbers;
    if (!given->is_real)
        return wanted.is_real && (upload->looks[wanted.size == sizeof(double)] & LOOKS_REAL);
    return !(upload->looks[given->size == sizeof(double)] & LOOKS_REAL) ||
           (wanted.is_real && upload->looks_like_floats == (wanted.size == sizeof(float)));
}

/* Kernels copy, clear, sort and hash the bits of any type through pointers to another. */
static bool is_wrong(const struct command *command, const struct parameter *parameter,
                     const struct typed_upload *upload, struct number_type wanted)
{
    const struct outline_parameter *read = &parameter->read;
    const struct host_number *given = &upload->numbers;
    if (!wanted.size || (given->size == wanted.size && given->is_real == wanted.is_real))
        return false;
    /* A later kernel may take the buffer as scratch space. */
    if (upload->was_used && !read->only_loaded)
        return false;
    if (!upload->is_pattern && is_mere_storage(upload, wanted))
        return false;
    bool are_both_real = given->is_real && wanted.is_real;
    if (counts_hosts_elements(command, parameter, upload, wanted))
        return are_both_real || ((read->computed || read->copied) && !upload->is_pattern);
    if (!read->computed || upload->is_pattern)
        return false;
    return wanted.is_real ||
           (given->is_real && !wanted.is_unsigned && !read->beside_bit_operations);
}

/* The same bytes under two types are an arena, or are being reinterpreted. */
static bool has_other_view(const struct command *command, const struct access *access)
{
    for (const struct access *other = command->accesses;
         other < command->accesses + command->access_count; other++)
        if (other->memory->root == access->memory->root && other->parameter &&
            other->parameter->type != access->parameter->type &&
            regions_overlap(&other->region, &access->region))
            return true;
    return false;
}

static void report_type(const struct command *command, const struct access *access,
                        const struct typed_upload *upload, struct number_type wanted)
{
    struct call *call = command->call;
    const struct parameter *parameter = access->parameter;
    call_about_parameter(call, parameter->index);
    struct report *report = hazard(
        call, RULE_ARG_TYPE, LEVEL_WARNING, "%s is '%s', but %s was filled from an array of %s%s",
        ARGUMENT(command->kernel, parameter->index), parameter->declaration, NAME(access->memory),
        upload->numbers.type, variable_label(&upload->numbers).text);
    report_related(report, upload->stack, "filled");
    report_object(report, access->memory);
    if (upload->is_python)
        report_help(report, "the bytes are copied, not converted: upload array.astype(numpy.%s%u)",
                    numpy_stem(wanted), 8U * wanted.size);
    else
        report_help(report, "the bytes are copied, not converted: give the host's array and the "
                            "parameter the same type of element");
    call->parameter = 0;
}

static void check_access(const struct command *command, const struct access *access)
{
    const struct memory *root = access->memory->root;
    const struct typed_upload *upload = root->storage ? root->storage->typed_upload : NULL;
    if (!upload || !access->parameter || root->is_untracked || may_have_unseen_writes(root))
        return;
    /* Less may be a header, or one of many arrays. */
    const struct region *region = &access->region;
    bool fills_it = upload->span.start <= region->start &&
                    upload->span.end > region->start + (region->end - region->start - 1) / 2;
    struct number_type wanted = parameter_numbers(access->parameter);
    if (fills_it && is_wrong(command, access->parameter, upload, wanted) &&
        !has_other_view(command, access))
        report_type(command, access, upload, wanted);
}

void upload_types_check_command(const struct command *command)
{
    const struct access *first = command->accesses, *end = first + command->access_count;
    /* One that waits for events may take effect after launches that are enqueued later. */
    bool is_prompt = command->is_blocking || !command->program_wait_count;
    if (command->call->function == API_clEnqueueWriteBuffer && is_prompt &&
        !command->call->invalid && first < end) {
        note_upload(command->call, first->memory, host_address(command->host->region.start),
                    first->region);
        return;
    }
    lock_take(LOCK_ORDER);
    for (const struct access *access = first;
         command->kernel && !command->call->invalid && access < end; access++)
        check_access(command, access);
    for (const struct access *access = first; access < end; access++) {
        const struct storage *storage = access->memory->root->storage;
        if (access->use & USE_ANY_WRITE)
            replace_upload(access->memory, NULL);
        else if (storage && storage->typed_upload)
            storage->typed_upload->was_used = true;
    }
    lock_drop(LOCK_ORDER);
}
