/* Extension functions are called through pointers from the driver, past every layer. So the
 * program is given a wrapper instead, which finds the right platform's pointer by its first handle.
 */
#ifndef CLDIAG_EXTENSIONS_H
#define CLDIAG_EXTENSIONS_H

#include "layer/base/call.h"
#include "layer/base/driver.h"
#include "layer/state/objects.h"

struct wrapper {
    void *address;
    void *early_address; /* For cl_khr_command_buffer before 0.9.5, where that differs. */
    bool is_in_table;
};

/* What to give the program for the driver's `address`. `platform` may be NULL. */
void *extension_hand_out(const struct wrapper wrappers[API_COUNT], struct platform *platform,
                         const char *name, void *address);

#endif
