/* Property lists: pairs of a name and a value, closed by 0. */
#ifndef CLDIAG_PROPERTIES_H
#define CLDIAG_PROPERTIES_H

#include "layer/report/report.h"

/* Lists of intptr_t and of cl_properties differ in width on 32-bit hosts. */
struct property_list {
    const void *items;
    size_t width;
};
#define PROPERTIES(list) ((struct property_list){(list), sizeof *(list)})

struct property {
    uint64_t name;
    uint64_t value; /* Left alone if it is not given. */
    bool is_given;
};

/* Fills in the `known` properties, and reports repeated ones and names that no extension could
 * have. Returns whether the list had nothing else. */
OUT_OF_LINE bool check_properties(struct call *call, const char *parameter,
                                  struct property_list list, cl_int invalid, struct property *known,
                                  size_t known_count);
OUT_OF_LINE void explain_properties(struct call *call, const char *parameter,
                                    struct property_list list);

#endif
