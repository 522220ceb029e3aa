/* A finding's identity, from the user's frames and the kernel's line. Baselines and suppressions
 * store it, so its recipe must not change. */
#ifndef CLDIAG_SITES_H
#define CLDIAG_SITES_H

#include "common/finding.h"

struct recipe;

/* Sets the frame's `statement`, if one of the program's sources holds its line. */
void find_kernel_statement(struct kernel_frame *frame, const struct recipe *recipe);
/* The host's part of a site. It reads source files; call it with no lock held. */
uint64_t digest_users_frames(struct frames stack);
/* `host` is from digest_users_frames; `inside` may be NULL. */
uint64_t site_of(const struct finding *finding, const char *rule, const char *subject,
                 uint64_t host, const struct kernel_place *inside);
/* Where exactly the user's frames are, in this process. It tells apart what a site can't, as in a
 * stripped program. */
uint64_t digest_users_addresses(struct frames stack);

#endif
