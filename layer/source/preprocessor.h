/* Turns a translation unit into the tokens that a compiler would parse. Where an #if depends on
 * the device, every branch is kept, each in a region of its own. */
#ifndef CLDIAG_PREPROCESSOR_H
#define CLDIAG_PREPROCESSOR_H

#include "layer/source/tokens.h"
#include "layer/source/unit.h"

struct preprocessed {
    /* They start with a ';', and end early at an #include that can't be found. */
    struct tokens tokens;
    struct tokens extensions; /* The names that a pragma enables on every device. */
    bool changes_layout;      /* There is a #pragma pack or the like. */
};

/* The caller frees both lists, even after a failure. */
struct preprocessed preprocess(struct workspace *work, const struct source_unit *unit);

#endif
