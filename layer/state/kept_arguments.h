/* A kernel's arguments byte for byte, and its clSetKernelExecInfo calls: enough to repeat them on
 * another kernel object. Kept only with options.keeps_arguments. Call these with no lock held. */
#ifndef CLDIAG_KEPT_ARGUMENTS_H
#define CLDIAG_KEPT_ARGUMENTS_H

#include "layer/state/objects.h"

typedef cl_int(CL_API_CALL *pointer_setter)(cl_kernel, cl_uint, const void *);
typedef cl_int(CL_API_CALL *exec_info_setter)(cl_kernel, cl_uint, size_t, const void *);

enum kept_form {
    KEPT_NOTHING, /* Never set, or set in a way that the layer can't repeat. */
    KEPT_BYTES,
    KEPT_SIZE,    /* arg_value was NULL: local memory, or no buffer. */
    KEPT_POINTER, /* SVM or USM. */
};

struct kept_argument {
    enum kept_form form;
    size_t size;
    pointer_setter set_pointer; /* The driver's function that took it. */
    union {
        const void *pointer;
        unsigned char small[16];
        unsigned char *large;
    };
};

struct kept_exec_info {
    struct kept_exec_info *next;
    exec_info_setter set;
    cl_uint name;
    size_t size;
    unsigned char bytes[];
};

struct kept_arguments {
    struct kept_exec_info *exec_infos; /* The latest call for each name, oldest first. */
    uint64_t exec_info_stamp;          /* Equal stamps stand for equal calls; 0 for none. */
    cl_uint count;
    struct kept_argument items[];
};

/* After the driver has accepted the call. */
OUT_OF_LINE void keep_argument(struct kernel *kernel, cl_uint index, size_t size,
                               const void *bytes);
void keep_pointer_argument(struct kernel *kernel, cl_uint index, const void *pointer,
                           pointer_setter set);
void keep_exec_info(struct kernel *kernel, cl_uint name, size_t size, const void *bytes,
                    exec_info_setter set);
void forget_kept_argument(struct kernel *kernel, cl_uint index);

/* As they stand now. NULL if memory ran out. */
struct kept_arguments *kept_arguments_copy(const struct kernel *kernel);
/* Takes NULL. */
void kept_arguments_free(struct kept_arguments *kept);

/* Both return the driver's first error. */
cl_int kept_arguments_apply(const struct kept_arguments *kept, cl_kernel kernel);
cl_int kept_exec_infos_apply(const struct kept_arguments *kept, cl_kernel kernel);

static inline const void *kept_bytes(const struct kept_argument *argument)
{
    if (argument->form != KEPT_BYTES)
        return NULL;
    return argument->size > sizeof argument->small ? argument->large : argument->small;
}

#endif
