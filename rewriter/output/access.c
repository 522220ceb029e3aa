#include "rewriter/output/access.h"

#include "rewriter/analysis/shadows.h"
#include "rewriter/plan.h"

#include <inttypes.h>

/* Each slot of a deferred twin costs registers. Sites beyond these share them. */
enum { MOST_STRAY_SLOTS = 8 };
static unsigned stray_count;

static const char *const space_names[] = {[SPACE_PRIVATE] = "private",
                                          [SPACE_GLOBAL] = "global",
                                          [SPACE_CONSTANT] = "constant",
                                          [SPACE_LOCAL] = "local",
                                          [SPACE_GENERIC] = "generic"};

unsigned stray_slot_count(void)
{
    return !stray_count ? 1 : stray_count < MOST_STRAY_SLOTS ? stray_count : MOST_STRAY_SLOTS;
}

char *clean_value(struct text *out)
{
    char *name = temporary();
    put(out, "cld_value %s = cld_clean(); ", name);
    return name;
}

char *access_through(struct text *out, struct access *access, struct node *pointer)
{
    struct place place;
    const char *known = known_object(pointer);
    access->object = temporary();
    access->origins = origins_of(pointer);
    access->may_have_attached_bits = pointer->holds_tracked_address;
    access->space = pointer->type->kind != TYPE_ARRAY ? pointer->type->element->space
                    : find_place(pointer, &place)     ? place.space
                                                      : pointer->type->space;
    put(out, "cld_object %s = %s; ", access->object, known ? known : "cld_no_object()");
    return evaluated(out, pointer, (struct sink){.object = known ? NULL : access->object});
}

void access_add_site(struct access *access, const struct node *node, enum twin_site_kind kind)
{
    access->site = add_site(node, kind, node);
    plan.sites.items[access->site].bytes = access->bytes;
}

static bool has_shadows(const struct access *access)
{
    return (needs_cells(access->origins, access->space) && !access->has_no_cells) ||
           tracks_written(access->origins, access->space);
}

bool access_is_checked(const struct access *access)
{
    return !access->is_proven || (wants(TWIN_ALIGNMENT) && (access->origins & ORIGIN_MISALIGNED)) ||
           access->tracked || access->may_have_attached_bits || has_shadows(access);
}

static bool may_move_in_private(const struct access *access)
{
    bool may_be_private =
        access->space == SPACE_PRIVATE ||
        (access->space == SPACE_GENERIC && (access->origins & (ORIGIN_PRIVATE | ORIGIN_LOST)));
    return may_be_private &&
           (!access->is_proven || (access->may_have_attached_bits && access->has_subscript));
}

void access_begin(struct text *out, struct access *access)
{
    access->at = temporary();
    if (access->root && access->space == SPACE_PRIVATE) {
        put(out, "cld_u64 %s = (cld_size)%s - (cld_size)&%s; ", access->at, access->address,
            access->root->name);
        return;
    }
    char *address = formatted(
        "%s(%s)", may_move_in_private(access) ? "CLD_MOVED_ADDRESS" : address_macro(access->space),
        access->address);
    if ((access->origins & (ORIGIN_LOST | ORIGIN_NULL)) && access->space != SPACE_PRIVATE)
        put(out, "if (!%s.id) %s = cld_find_%s(cld_s, %s); ", access->object, access->object,
            space_names[access->space], address);
    put(out, "cld_u64 %s = %s - %s.base; ", access->at, address, access->object);
}

char *access_fits(const struct access *access)
{
    return access->is_proven ? "1"
                             : formatted("CLD_LIKELY(cld_fits(%s, %s, %zu))", access->object,
                                         access->at, access->bytes);
}

char *access_stray(const struct access *access, const char *at)
{
    if (access->is_proven)
        return "; ";
    return formatted("cld_stray(cld_s, cld_calls, %u, %u, %s, %s, %zu); ", access->site,
                     stray_count++ % MOST_STRAY_SLOTS, access->object, at, access->bytes);
}

char *access_assignment(const struct access *access, const char *value, const char *from)
{
    return access->holds_const
               ? formatted("__builtin_memcpy(&%s, &%s, sizeof %s)", value, from, value)
               : formatted("%s = %s", value, from);
}

char *access_stray_value(const struct access *access, const char *value, bool stores)
{
    char *stray = access_stray(access, access->at);
    /* A call at every access to an int or a float would slow the build, and few sizes cut one. */
    bool may_straddle = access->bytes > 4 || access->bytes > access->alignment ||
                        (access->origins & ORIGIN_MISALIGNED);
    if (access->is_proven || wants(TWIN_DEFERRED) || !may_straddle || !access->holds_value_bytes ||
        access->space == SPACE_PRIVATE || access->space == SPACE_GENERIC)
        return stray;
    const char *space = space_names[access->space], *part = temporary();
    const char *memory = formatted("(__%s cld_byte *)(%s)", space, access->address);
    const char *own = formatted("(__private cld_byte *)&%s", part);
    const char *handing_back = stores ? "" : access_assignment(access, value, part);
    return formatted(
        "{ %s__typeof__(%s) %s = %s; cld_%s_inside_%s(%s, %s, %s, %s.size, %zu); %s; } ", stray,
        value, part, value, stores ? "store" : "load", space, stores ? memory : own,
        stores ? own : memory, access->at, access->object, access->bytes, handing_back);
}

char *access_follow(const struct access *access, const char *how, const char *jobs,
                    const char *value, const char *unwritten)
{
    bool has_cells = needs_cells(access->origins, access->space) && !access->has_no_cells;
    jobs = tracks_written(access->origins, access->space) ? jobs : NULL;
    if (!has_cells && !jobs)
        return NULL;
    return formatted("cld_follow_%s(cld_s, cld_calls, %u, %s, %s, %s.id, %s, %zu, %#" PRIx64
                     "UL, (const __private cld_byte *)%s%s, %d, %s)",
                     space_names[access->space], access->site,
                     has_cells ? how : "CLD_LEAVES_NO_STAMP", jobs ? jobs : "0", access->object,
                     access->at, access->bytes, access->mask, value ? "&" : "", value ? value : "0",
                     value != NULL, unwritten);
}

void access_check_flags(struct text *out, const struct access *access, bool reads, bool writes)
{
    if (wants(TWIN_ACCESS_FLAGS | TWIN_FOOTPRINTS) && access->space != SPACE_PRIVATE &&
        access->space != SPACE_LOCAL && !access->is_proven)
        put(out, "cld_check_flags(cld_s, cld_calls, %u, %s.id, %s, %zu, %d, %d); ", access->site,
            access->object, access->at, access->bytes, reads, writes);
}

char *access_is_aligned(const struct access *access)
{
    if (!wants(TWIN_ALIGNMENT) || !(access->origins & ORIGIN_MISALIGNED) || access->alignment <= 1)
        return NULL;
    return formatted("cld_is_aligned(cld_s, cld_calls, %u, %s, %s, %zu)", access->site,
                     access->object, access->at, access->alignment);
}

/* A misaligned access goes byte by byte, so that it works as it does where hardware allows it. */
static void transfer(struct text *out, const struct access *access, const char *statement,
                     const char *value, bool stores)
{
    const char *is_aligned = access_is_aligned(access);
    const char *space =
        access->space == SPACE_GENERIC ? "" : formatted("__%s", space_names[access->space]);
    access_check_flags(out, access, !stores, stores);
    if (!is_aligned)
        put(out, "%s; ", statement);
    else if (!access->holds_value_bytes)
        put(out, "if (%s) %s; ", is_aligned, statement);
    else if (stores)
        put(out, "if (%s) %s; else CLD_COPY_BYTES(%s, %s, __private, &%s, %zu); ", is_aligned,
            statement, space, access->address, value, access->bytes);
    else
        put(out, "if (%s) %s; else CLD_COPY_BYTES(__private, &%s, %s, %s, %zu); ", is_aligned,
            statement, value, space, access->address, access->bytes);
}

void access_load(struct text *out, const struct access *access, const char *statement,
                 const char *value, const char *seen)
{
    transfer(out, access, statement, value, false);
    const char *found = access_follow(access, access->how ? access->how : "CLD_LOADS",
                                      seen ? "CLD_FIND_UNWRITTEN" : NULL, NULL, "0");
    struct variable *tracked = access->tracked;
    if (seen && tracked) {
        put(out, "%s.unwritten = cld_get_bits(%s, %s, %zu) & %#" PRIx64 "UL; ", seen,
            bits_beside(tracked), access->at, access->bytes, access->mask);
        put(out, "%s.origin = cld_origin_within(%s.origin, %u, %s); ", seen, value_beside(tracked),
            object_of_variable(tracked), access->at);
    } else if (seen && (found || access->may_have_attached_bits)) {
        if (access->may_have_attached_bits)
            found = formatted("(%s | cld_get_attached_bits(%s, %s, %zu))", found ? found : "0",
                              access->object, access->at, access->bytes);
        put(out, "%s.unwritten = %s & %#" PRIx64 "UL; %s.origin = cld_origin(%s.id, %s); ", seen,
            found, access->mask, seen, access->object, access->at);
    } else if (found) {
        put(out, "%s; ", found);
    }
}

void access_store(struct text *out, const struct access *access, const char *statement,
                  const char *value, const char *stored)
{
    struct variable *tracked = access->tracked;
    const char *unwritten = !stored || (tracked && tracked->escapes) ? "0"
                            : access->holds_value_bytes
                                ? formatted("%s.unwritten", stored)
                                : formatted("(%s.unwritten & 1 ? ~0UL : 0)", stored);
    transfer(out, access, statement, value, true);
    /* The lanes that are chosen lie elsewhere in the value than in memory. */
    bool can_hash = access->holds_value_bytes && (access->bytes <= 64 || !~access->mask);
    const char *follow = access_follow(access, "CLD_STORES", "CLD_MARK_WRITTEN",
                                       can_hash ? value : access->image_in_memory, unwritten);
    if (follow)
        put(out, "%s; ", follow);
    uint64_t mask = access->bytes > 64 ? UINT64_MAX : access->mask;
    if (access->may_have_attached_bits)
        put(out, "cld_mark_attached_bits(%s, %s, %zu, %#" PRIx64 "UL); ", access->object,
            access->at, access->bytes, mask);
    if (!tracked)
        return;
    put(out, "cld_set_bits(%s, %s, %zu, %#" PRIx64 "UL, %s); ", bits_beside(tracked), access->at,
        access->bytes, mask, unwritten);
    if (stored && !tracked->escapes)
        put(out, "if (%s) %s.origin = %s.origin; ", unwritten, value_beside(tracked), stored);
}

static bool have_one_layout(const struct type *a, const struct type *b)
{
    return a->kind == b->kind && a->size == b->size && a->count == b->count;
}

void deliver(struct text *out, const struct node *node, const char *seen, uint64_t mask,
             bool is_exact, uint32_t site, struct sink sink)
{
    bool needs_all = node->type->kind == TYPE_VECTOR && sink.demand != DEMAND_EVERY_LANE;
    const char *is_unwritten = node->type->kind == TYPE_RECORD ? "0"
                               : needs_all
                                   ? formatted("!(~%s.unwritten & %#" PRIx64 "UL)", seen, mask)
                                   : formatted("%s.unwritten & %#" PRIx64 "UL", seen, mask);
    if (sink.demand != DEMAND_COPY)
        put(out, "if (CLD_UNLIKELY(%s)) cld_use_unwritten(cld_s, cld_calls, %u, %s.origin); ",
            is_unwritten, site, seen);
    else if (cares_for_unwritten(sink) && is_exact && have_one_layout(node->type, sink.type))
        put(out, "%s.unwritten = %s.unwritten; %s.origin = %s.origin; ", sink.value, seen,
            sink.value, seen);
    else if (cares_for_unwritten(sink))
        put(out, "%s.unwritten = %s ? ~0UL : 0; %s.origin = %s.origin; ", sink.value, is_unwritten,
            sink.value, seen);
}
