/* What is read back around one launch, and the verdict on it. Private to the guards. */
#ifndef CLDIAG_INSPECTION_H
#define CLDIAG_INSPECTION_H

#include "layer/analysis/storage.h"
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
    size_t element_size; /* 4 or 8 to look for NaN; else 0. */
    bool may_be_written;
    bool is_read_only;
    bool follows_unseen_launch;
    uint64_t disturbances; /* The storage's count at the launch. */
    struct stage *before, *after, *zones;
};

struct inspection {
    struct inspection *next;
    struct origin origin;
    struct lane *lane;
    uint64_t position;
    cl_event last; /* Of the latest read. */
    bool is_gated;
    bool is_spoilt; /* A read or the launch failed. */
    size_t count;
    struct probe probes[];
};

/* With all reads complete, and no lock held. */
void inspection_judge(struct call *call, const struct inspection *inspection);

#endif
