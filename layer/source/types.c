#include "layer/source/types.h"

enum { MAX_TYPE_BYTES = 1 << 30 };

static struct type seen_from(const struct workspace *work, const struct named_type *name,
                             uint16_t region)
{
    return region_contains(work, name->region, region) ? name->type : type_blurred(name->type);
}

struct type type_tagged(const struct workspace *work, const struct symbol *tag, uint16_t region)
{
    return tag->tag ? seen_from(work, tag->tag, region)
                    : (struct type){.kind = TYPE_RECORD, .awaited_tag = tag};
}

struct type type_named(const struct workspace *work, const struct token *word)
{
    const struct symbol *name = word->symbol;
    if (word->flags & TOKEN_OPAQUE)
        return (struct type){0};
    if (word->code == T_BUILTIN_TYPE)
        return builtin_type((struct span){name->name, name->length});
    if (!name->type)
        return (struct type){0};
    struct type type = seen_from(work, name->type, word->region);
    return type.awaited_tag ? type_tagged(work, type.awaited_tag, word->region) : type;
}

void type_define(struct workspace *work, struct named_type **name, struct type type,
                 uint16_t region)
{
    const struct type *earlier = *name ? &(*name)->type : &type;
    /* Branches may disagree even on the kind, which is all that is seen from outside them. */
    if (earlier->kind != type.kind || earlier->rank != type.rank)
        type = (struct type){0};
    else
        type.plain_target &= earlier->plain_target;
    if (!*name)
        *name = work_allocate(work, sizeof **name);
    if (*name)
        **name = (struct named_type){type, region};
}

struct type type_blurred(struct type type)
{
    return (struct type){.kind = type.kind, .rank = type.rank, .plain_target = type.plain_target};
}

struct type type_pointer_to(struct type target)
{
    bool direct = target.kind != TYPE_POINTER;
    return (struct type){
        .kind = TYPE_POINTER,
        .real_size = direct ? target.real_size : 0,
        .number = direct ? target.number : (struct vector_type){0},
        .members = direct ? target.members : NULL,
        .dense = direct && target.dense,
        .is_constant = direct && target.is_constant,
        .plain_target = !target.rank && (target.kind == TYPE_NUMBER || target.kind == TYPE_RECORD),
    };
}

struct type type_array_of(struct type element, int64_t count)
{
    bool known = element.size && element.size % element.alignment == 0 && count > 0 &&
                 count <= MAX_TYPE_BYTES / element.size;
    element.size = known ? element.size * (uint32_t)count : 0;
    element.rank += element.rank < UINT8_MAX;
    element.awaited_tag = NULL;
    return element;
}
