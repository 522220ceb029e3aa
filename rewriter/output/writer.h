/* Writes the checked form of a piece of code. Every check is an expression of the original's type,
 * mostly ({ ... }), so it can stand wherever the original did. */
#ifndef CLDIAG_REWRITER_WRITER_H
#define CLDIAG_REWRITER_WRITER_H

#include "rewriter/analysis/origins.h"

/* What becomes of bytes in a value that nothing wrote. */
enum demand {
    DEMAND_USE,        /* A fault, for a vector only if all its lanes are such. */
    DEMAND_EVERY_LANE, /* A fault in any lane. */
    DEMAND_COPY,       /* They are noted in the sink's `value`, if it has one. */
};

/* Where the things go that travel beside an expression's value. */
struct sink {
    enum demand demand;
    const char *value;       /* A cld_value, or NULL. */
    const struct type *type; /* What a copy is converted to. */
    bool takes_overflow;
    const char *object; /* A cld_object, or NULL. */
};
#define USED ((struct sink){.demand = DEMAND_USE})
#define UNUSED ((struct sink){.demand = DEMAND_COPY})

#define put text_format

void emit(struct text *out, struct node *node, struct sink sink);
char *emitted(struct node *node, struct sink sink);
/* Reports an overflow that went into it. */
void emit_index(struct text *out, struct node *node);
void emit_statement(struct text *out, struct node *node);
void emit_call(struct text *out, struct node *call, struct sink sink);

/* The node's own text, with each child written by `emit_part`. */
typedef void part_writer(struct text *out, struct node *part, struct sink sink);
void emit_around_children(struct text *out, struct node *node, part_writer *emit_part,
                          struct sink sink);

/* A new name. */
char *temporary(void);
/* The type of its value, without qualifiers and address space. */
char *type_text(const struct node *node);
const char *zero_of(const struct type *type);
/* Declares a temporary with the node's value, and returns its name. */
char *evaluated(struct text *out, struct node *node, struct sink sink);
const char *address_macro(enum twin_space space);

/* The cld_object of a pointer, image or sampler; NULL if only running the expression tells. */
const char *known_object(const struct node *node);
char *object_of_whole(struct variable *variable);
/* The names of what travels beside a variable. */
char *object_beside(const struct variable *variable);
char *value_beside(const struct variable *variable);
/* The first two arguments of cld_get_bits. */
char *bits_beside(const struct variable *variable);

uint32_t add_site(const struct node *node, enum twin_site_kind kind, const struct node *expression);
uint32_t add_declaration_site(const struct variable *variable);

#endif
