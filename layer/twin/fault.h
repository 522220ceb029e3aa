/* One record of a twin's report, checked against the plan and put into the user's terms. */
#ifndef CLDIAG_TWIN_FAULT_H
#define CLDIAG_TWIN_FAULT_H

#include "layer/twin/checked.h"

enum { MOST_FRAMES = 32 };

struct fault {
    const struct launch *launch;
    const struct twin_plan *plan;
    const struct cld_record *record;
    const struct twin_site *site;
    const struct twin_object *object; /* NULL if the pointer's origin is unknown. */
    const struct operand *operand;    /* NULL unless that is a parameter. */
    const char *name, *element;       /* The object's; empty without one. */
    uint64_t size;                    /* The object's, in bytes. */
    uint64_t before;                  /* Of those, the ones below the pointer that was passed. */
    uint64_t element_size;            /* At least 1. */
    size_t group_size[3];
    struct kernel_place place;
    struct kernel_frame frames[MOST_FRAMES];
};

/* False for a record that is free or makes no sense. */
bool fault_open(struct fault *fault, const struct launch *launch, const struct cld_record *record);
/* NULL unless the plan has it. */
const struct twin_site *site_at(const struct twin_plan *plan, int64_t index);
/* Sets the frames of `place`, which lie in `frames`. */
void place_at_site(const struct fault *fault, const struct twin_site *site, uint64_t calls,
                   struct kernel_place *place, struct kernel_frame frames[MOST_FRAMES]);
void place_work_item(const struct fault *fault, uint64_t item, uint64_t group,
                     struct kernel_place *place);
/* "src[1024]", "tile[3][16]", or "byte 6 of 'src'" */
struct long_label fault_element_label(const struct fault *fault, int64_t offset);

static inline bool fault_writes(const struct fault *fault)
{
    return fault->site->kind != SITE_READ;
}

/* causes.c: the help for CLD_BOUNDS. */
void help_with_bounds(struct report *report, const struct fault *fault);

#endif
