/* Under LOCK_PROGRAMS, so that a program whose threads share a kernel object can't crash here. */
#include "layer/state/kept_arguments.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

static struct kept_arguments *create(cl_uint count)
{
    struct kept_arguments *kept = allocate(sizeof *kept + count * sizeof *kept->items);
    if (kept)
        kept->count = count;
    return kept;
}

static struct kept_arguments *kept_of(struct kernel *kernel)
{
    if (!kernel->kept)
        kernel->kept = create(kernel->argument_count);
    return kernel->kept;
}

static bool is_large(const struct kept_argument *argument)
{
    return argument->form == KEPT_BYTES && argument->size > sizeof argument->small;
}

static struct kept_argument with_bytes(size_t size, const void *bytes)
{
    struct kept_argument argument = {.form = bytes ? KEPT_BYTES : KEPT_SIZE, .size = size};
    if (is_large(&argument)) {
        argument.large = duplicate(bytes, size);
        argument.form = argument.large ? KEPT_BYTES : KEPT_NOTHING;
    } else if (bytes) {
        memcpy(argument.small, bytes, size);
    }
    return argument;
}

static void replace(struct kernel *kernel, cl_uint index, struct kept_argument argument)
{
    lock_take(LOCK_PROGRAMS);
    struct kept_arguments *kept = kept_of(kernel);
    struct kept_argument old = argument;
    if (kept && index < kept->count) {
        old = kept->items[index];
        kept->items[index] = argument;
    }
    lock_drop(LOCK_PROGRAMS);
    if (is_large(&old))
        free(old.large);
}

void keep_argument(struct kernel *kernel, cl_uint index, size_t size, const void *bytes)
{
    replace(kernel, index, with_bytes(size, bytes));
}

void keep_pointer_argument(struct kernel *kernel, cl_uint index, const void *pointer,
                           pointer_setter set)
{
    replace(kernel, index,
            (struct kept_argument){KEPT_POINTER, sizeof pointer, set, .pointer = pointer});
}

void forget_kept_argument(struct kernel *kernel, cl_uint index)
{
    replace(kernel, index, (struct kept_argument){.form = KEPT_NOTHING});
}

void keep_exec_info(struct kernel *kernel, cl_uint name, size_t size, const void *bytes,
                    exec_info_setter set)
{
    static uint64_t last_stamp;
    size = bytes ? size : 0;
    struct kept_exec_info *info = allocate(sizeof *info + size);
    if (!info)
        return;
    *info = (struct kept_exec_info){.set = set, .name = name, .size = size};
    if (size)
        memcpy(info->bytes, bytes, size);
    lock_take(LOCK_PROGRAMS);
    struct kept_arguments *kept = kept_of(kernel);
    struct kept_exec_info **link = kept ? &kept->exec_infos : NULL;
    while (link && *link) {
        struct kept_exec_info *older = *link;
        if (older->name == name) {
            *link = older->next;
            free(older);
        } else {
            link = &older->next;
        }
    }
    if (kept) {
        *link = info;
        kept->exec_info_stamp = ++last_stamp;
    } else {
        free(info);
    }
    lock_drop(LOCK_PROGRAMS);
}

static bool copy_into(struct kept_arguments *copy, const struct kept_arguments *kept)
{
    for (cl_uint i = 0; i < copy->count; i++)
        copy->items[i] = is_large(&kept->items[i])
                             ? with_bytes(kept->items[i].size, kept->items[i].large)
                             : kept->items[i];
    copy->exec_info_stamp = kept->exec_info_stamp;
    struct kept_exec_info **link = &copy->exec_infos;
    for (const struct kept_exec_info *info = kept->exec_infos; info; info = info->next) {
        if (!(*link = duplicate(info, sizeof *info + info->size)))
            return false;
        link = &(*link)->next;
    }
    return true;
}

struct kept_arguments *kept_arguments_copy(const struct kernel *kernel)
{
    struct kept_arguments *copy = create(kernel->argument_count);
    lock_take(LOCK_PROGRAMS);
    bool is_whole = copy && (!kernel->kept || copy_into(copy, kernel->kept));
    lock_drop(LOCK_PROGRAMS);
    if (is_whole)
        return copy;
    kept_arguments_free(copy);
    return NULL;
}

void kept_arguments_free(struct kept_arguments *kept)
{
    if (!kept)
        return;
    for (cl_uint i = 0; i < kept->count; i++)
        if (is_large(&kept->items[i]))
            free(kept->items[i].large);
    for (struct kept_exec_info *info = kept->exec_infos, *next; info; info = next) {
        next = info->next;
        free(info);
    }
    free(kept);
}

cl_int kept_arguments_apply(const struct kept_arguments *kept, cl_kernel kernel)
{
    cl_int status = CL_SUCCESS;
    for (cl_uint i = 0; i < kept->count && status == CL_SUCCESS; i++) {
        const struct kept_argument *argument = &kept->items[i];
        if (argument->form == KEPT_NOTHING)
            status = CL_INVALID_KERNEL_ARGS;
        else if (argument->form == KEPT_POINTER)
            status = argument->set_pointer(kernel, i, argument->pointer);
        else
            status = driver.clSetKernelArg(kernel, i, argument->size, kept_bytes(argument));
    }
    return status;
}

cl_int kept_exec_infos_apply(const struct kept_arguments *kept, cl_kernel kernel)
{
    cl_int status = CL_SUCCESS;
    for (const struct kept_exec_info *info = kept->exec_infos; info && status == CL_SUCCESS;
         info = info->next)
        status = info->set(kernel, info->name, info->size, info->size ? info->bytes : NULL);
    return status;
}
