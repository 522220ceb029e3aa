/* The words for objects, the same in findings and in logs. */
#ifndef CLDIAG_DESCRIBE_H
#define CLDIAG_DESCRIBE_H

#include "layer/base/constants.h"
#include "layer/state/signatures.h"

void text_add_name(struct text *text, object_name name);
OUT_OF_LINE struct label name_label(object_name name);
struct label plain_name_label(object_name name);
/* "buffer#3", or "buffer#3 'weights'" if the program has named it. The plain one never has that. */
#define NAME(shadow) (name_label(LOAD((shadow)->object.name)).text)
#define NAME_OF(name) (name_label(name).text)

/* The name and what matters most: "buffer#3 of 256 bytes, CL_MEM_READ_ONLY". */
void describe_object(struct text *text, const struct object *object);

/* "argument 2 'start' of kernel 'delta'" */
struct long_label {
    char text[400];
};
OUT_OF_LINE struct long_label argument_label(const char *kernel, cl_uint index,
                                             const char *parameter);
#define ARGUMENT(kernel, at)                                                                       \
    (argument_label((kernel)->name, (at), (kernel)->signature->parameters[at].name).text)

/* "a" or "an" */
const char *article(const char *word);

#endif
