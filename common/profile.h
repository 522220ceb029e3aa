/* What a portable_to device offers: built in, or read from the output of `clinfo --raw`. */
#ifndef CLDIAG_PROFILE_H
#define CLDIAG_PROFILE_H

#include "text/text.h"

enum limit {
    LIMIT_MAX_WORK_GROUP_SIZE,
    LIMIT_MAX_WORK_ITEM_SIZE_0,
    LIMIT_MAX_WORK_ITEM_SIZE_1,
    LIMIT_MAX_WORK_ITEM_SIZE_2,
    LIMIT_LOCAL_MEM_SIZE,
    LIMIT_MAX_CONSTANT_BUFFER_SIZE,
    LIMIT_MAX_CONSTANT_ARGS,
    LIMIT_MAX_PARAMETER_SIZE,
    LIMIT_MAX_MEM_ALLOC_SIZE,
    LIMIT_MEM_BASE_ADDR_ALIGN, /* In bits. */
    LIMIT_IMAGE2D_MAX_WIDTH,
    LIMIT_IMAGE2D_MAX_HEIGHT,
    LIMIT_IMAGE3D_MAX_WIDTH,
    LIMIT_IMAGE3D_MAX_HEIGHT,
    LIMIT_IMAGE3D_MAX_DEPTH,
    LIMIT_IMAGE_MAX_BUFFER_SIZE,
    LIMIT_IMAGE_MAX_ARRAY_SIZE,
    LIMIT_MAX_READ_IMAGE_ARGS,
    LIMIT_MAX_WRITE_IMAGE_ARGS,
    LIMIT_MAX_SAMPLERS,
    LIMIT_REQUIRED_WORK_GROUP_SIZE, /* AMD's higher one, for kernels that ask for it. */
    LIMIT_COUNT
};

/* "CL_DEVICE_LOCAL_MEM_SIZE", "CL_DEVICE_MAX_WORK_ITEM_SIZES[2]" */
extern const char *const limit_names[LIMIT_COUNT];

enum feature {
    FEATURE_IMAGES = 1 << 0,
    FEATURE_FP64 = 1 << 1,
    FEATURE_FP16 = 1 << 2,
    FEATURE_SVM = 1 << 3,
    FEATURE_SVM_FINE_BUFFER = 1 << 4,
    FEATURE_SVM_FINE_SYSTEM = 1 << 5,
    FEATURE_SVM_ATOMICS = 1 << 6,
    FEATURE_PIPES = 1 << 7,
    FEATURE_IL = 1 << 8,
    FEATURE_OUT_OF_ORDER = 1 << 9,
    FEATURE_DEVICE_QUEUES = 1 << 10,
    FEATURE_NON_UNIFORM_GROUPS = 1 << 11,
    FEATURE_SUB_GROUPS = 1 << 12,
    FEATURE_NATIVE_KERNELS = 1 << 13,
    /* These are known only of portable_to devices. */
    FEATURE_INT64 = 1 << 14,
    FEATURE_GENERIC_POINTERS = 1 << 15,
    FEATURE_GLOBAL_VARIABLES = 1 << 16,
    FEATURE_GROUP_FUNCTIONS = 1 << 17,
    FEATURE_READ_WRITE_IMAGES = 1 << 18,
    FEATURE_3D_IMAGE_WRITES = 1 << 19,
    FEATURE_ORDER_ACQ_REL = 1 << 20,
    FEATURE_ORDER_SEQ_CST = 1 << 21,
    FEATURE_SCOPE_DEVICE = 1 << 22,
    FEATURE_SCOPE_ALL_DEVICES = 1 << 23,
};

/* The layer describes real devices with this too. */
struct profile {
    char *name;
    char *extensions;             /* Separated by blanks; never NULL. */
    unsigned version;             /* 12 for OpenCL 1.2. */
    uint64_t languages;           /* Bit 12 is set if it compiles OpenCL C 1.2. */
    unsigned features;            /* Of enum feature. */
    uint64_t limits[LIMIT_COUNT]; /* 0 where unknown: such a limit is not checked. */
};

/* All zeros is the empty list. */
struct profiles {
    struct profile *items;
    size_t count;
};

/* Adds a copy. False if memory ran out. */
bool profiles_add(struct profiles *list, const struct profile *profile);
void profiles_free(struct profiles *list);
bool profile_has_extension(const struct profile *profile, const char *extension);
/* The features that a text of feature macros and extensions names. */
unsigned features_named(const char *names);
/* `need` is an extension, or a feature macro of OpenCL C. */
bool profile_compiles(const struct profile *profile, const char *need);

#endif
