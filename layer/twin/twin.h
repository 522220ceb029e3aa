/* A kernel's copy with checks added, built for one device. */
#ifndef CLDIAG_TWIN_TWIN_H
#define CLDIAG_TWIN_TWIN_H

#include "common/twin/protocol.h"
#include "layer/state/signatures.h"

struct twin {
    struct twin_plan plan;
    unsigned features;
    cl_program program;          /* Built for one device. Its kernel has the original's name. */
    struct twin_launches *spare; /* spares.c */
    struct text bytes;           /* The plan's. */
    struct recipe *recipe;       /* What it was made from, for the sites of findings. */
    unsigned references;
};

#endif
