/* Sets the variables that put child processes under the layer. */
#ifndef CLDIAG_CLI_ENVIRONMENT_H
#define CLDIAG_CLI_ENVIRONMENT_H

#include "text/text.h"

/* NULL if it is unset or empty. */
const char *variable(const char *name);
void set_variable(const char *name, const char *value);
/* For lists with colons. */
void prepend_to_variable(const char *name, const char *item);
void append_to_variable(const char *name, const char *item);

/* The layer that was built or installed with this command. NULL, with a complaint, if it's gone. */
char *find_layer(struct text *complaints);
/* Also names `folder` as the place for records. */
void export_layer(const char *layer, const char *folder, struct text *complaints);

#endif
