/* The layer's side of cldiag.h. A program may call it before any loader has started the layer. */
#ifndef CLDIAG_ANNOTATIONS_H
#define CLDIAG_ANNOTATIONS_H

struct cldiag_interface;
extern const struct cldiag_interface annotations;

/* The options and the handle table are ready. */
void annotations_start(void);

#endif
