/* The commonest calls, when nothing about them is worth a look, skip the general walk. */
#ifndef CLDIAG_SHORTCUTS_H
#define CLDIAG_SHORTCUTS_H

#include "layer/base/driver.h"

/* Does nothing if the settings want every call seen. */
void shortcuts_install(struct dispatch *table);

#endif
