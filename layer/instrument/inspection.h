/* What is read back around one launch, and the verdict on it. Private to the guards. */
#ifndef CLDIAG_INSPECTION_H
#define CLDIAG_INSPECTION_H

#include "layer/analysis/storage.h"
#include "layer/instrument/readbacks.h"
#include "layer/instrument/staging.h"

/* One buffer of the launch. */
struct probe {
    struct reference memory, root;
    struct storage *storage;
    cl_mem handle; /* The hidden buffer, if there is one. Only for the enqueueing. */
    size_t offset;
    const char *parameter;
    cl_uint index;
    size_t size, root_size, zone;
    size_t stride;       /* Of the parameter's type; 0 if unknown. */
    size_t element_size; /* 4 or 8 to look for NaN; else 0. */
    bool holds_floats;   /* If not, it is only looked at for a NaN that it brings in. */
    bool is_three_vector;
    bool may_be_written;
    bool is_read_only;
    bool follows_unseen_launch;
    bool is_recorded;      /* Into a command buffer, which may use it unseen. */
    bool is_disturbed;     /* Another command may have written it between the reads. */
    uint64_t disturbances; /* The storage's count at the launch. */
    struct stage *before, *after, *zones;
};

struct inspection {
    struct readback readback;
    object_name queue;
    size_t work_items;
    struct origin origin;
    uint64_t unlisted_writers; /* Their count at the launch. */
    bool has_unread_floats;
    bool is_crowded; /* So many were pending that it reads only zones, and may be superseded. */
    bool is_spoilt;  /* A read or the launch failed. */
    size_t count;
    struct probe probes[];
};

/* With all reads complete, and no lock held. */
void inspection_judge(struct call *call, const struct inspection *inspection);

#endif
