/* Opens a capture's folder, and sees that nothing in it leads elsewhere. */
#ifndef CLDIAG_CLI_REPLAY_CAPTURE_H
#define CLDIAG_CLI_REPLAY_CAPTURE_H

#include "cli/stored/reader.h"

enum { MOST_CODE_BYTES = 256 << 20 };

struct capture {
    int folder;
    struct loaded loaded; /* With all contents mapped. */
};

/* On failure, `loaded.why` says what is wrong. Close it in any case. */
bool capture_open(struct capture *capture, const char *path);
void capture_close(struct capture *capture);
/* Adds those of the options that can't name a file or a program to `safe`, and the others to
 * `dropped`. Takes NULL. */
void sift_options(const char *options, struct text *safe, struct text *dropped);

#endif
