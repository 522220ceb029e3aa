/* One access to memory, by an operator or by a built-in.
 *
 * A bad access is left out: a load gives 0. That needs no spare cell in any address space, and a
 * vectoriser keeps the load contiguous, which a chosen address would prevent. */
#ifndef CLDIAG_REWRITER_ACCESS_H
#define CLDIAG_REWRITER_ACCESS_H

#include "rewriter/output/writer.h"

struct access {
    uint32_t site;
    enum twin_space space;
    origin_set origins;
    struct variable *tracked;    /* A private variable whose written bytes are known. */
    bool may_have_attached_bits; /* Its object may bring that knowledge along. */
    const char *address;
    const struct variable *root; /* If no pointer lies between it and the address. */
    bool has_subscript;
    const char *object, *at; /* Names, from access_begin on. */
    size_t bytes, alignment;
    uint64_t mask;
    bool is_proven;
    bool holds_value_bytes;      /* Memory and the value in a register look alike. */
    const char *image_in_memory; /* If not: a variable that does, where there is one. */
    bool has_no_cells;
    bool holds_const; /* A struct with such a member can't be assigned. */
    const char *how;  /* For a load; see runtime/accesses.cl. */
};

/* Evaluates a pointer into a temporary, whose name it returns, and notes where it came from. */
char *access_through(struct text *out, struct access *access, struct node *pointer);
void access_add_site(struct access *access, const struct node *node, enum twin_site_kind kind);
/* Whether there is anything to check. */
bool access_is_checked(const struct access *access);
void access_begin(struct text *out, struct access *access);
char *access_fits(const struct access *access);
char *access_stray(const struct access *access, const char *at);
/* The same for a load into, or a store from, `value`. */
char *access_stray_value(const struct access *access, const char *value, bool stores);
char *access_assignment(const struct access *access, const char *value, const char *from);
/* An expression for the bytes that nothing wrote, or NULL if there is nothing to do. */
char *access_follow(const struct access *access, const char *how, const char *jobs,
                    const char *value, const char *unwritten);
void access_check_flags(struct text *out, const struct access *access, bool reads, bool writes);
/* A condition that reports if it is false; NULL if it can't be. */
char *access_is_aligned(const struct access *access);

/* These write the access itself, for where it fits. `statement` does it to or from `value`.
 * `seen` and `stored` are cld_values, or NULL. */
void access_load(struct text *out, const struct access *access, const char *statement,
                 const char *value, const char *seen);
void access_store(struct text *out, const struct access *access, const char *statement,
                  const char *value, const char *stored);

/* Does what `sink` demands with `seen`, the cld_value of `node`. `mask` has its bytes. */
void deliver(struct text *out, const struct node *node, const char *seen, uint64_t mask,
             bool is_exact, uint32_t site, struct sink sink);
static inline bool cares_for_unwritten(struct sink sink)
{
    return sink.demand != DEMAND_COPY || (sink.value && sink.type);
}

/* Declares a cld_value, and returns its name. */
char *clean_value(struct text *out);
unsigned stray_slot_count(void);

#endif
