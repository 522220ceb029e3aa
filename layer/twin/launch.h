/* Launches a kernel's twin in its place. Call these with no lock held. */
#ifndef CLDIAG_TWIN_LAUNCH_H
#define CLDIAG_TWIN_LAUNCH_H

struct twin_launches;

/* Releases the kernel objects and buffers that a twin keeps for its launches. Takes NULL. */
void twin_launches_free(struct twin_launches *spare);

#endif
