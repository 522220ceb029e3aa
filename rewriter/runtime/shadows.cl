/* All that follows an access to global or local memory. The rewriter has defined cld_layout_of and
 * cld_written_of for this kernel's objects. */

/* What to do besides stamping. */
enum { CLD_FIND_UNWRITTEN = 1, CLD_MARK_WRITTEN = 2 };

CLD_INLINE cld_access cld_access_of(cld_u32 site, cld_u32 how, cld_u32 memory, cld_u32 object,
                                    cld_u64 at, cld_u32 bytes, cld_u64 mask,
                                    const __private cld_byte *value, bool has_value)
{
    cld_access access;
    access.site = site;
    access.how = how;
    access.memory = memory;
    access.object = object;
    access.at = at;
    access.bytes = bytes;
    access.mask = mask;
    access.value = value;
    access.has_value = has_value;
    return access;
}

CLD_INLINE void cld_widen(volatile __global cld_u32 *span, cld_u64 size, cld_u64 at, cld_u32 bytes)
{
    cld_u32 shift = CLD_FOOTPRINT_SHIFT(size);
    cld_u32 start = ~(cld_u32)(at >> shift), end = ((at + bytes - 1) >> shift) + 1;
    if (span[0] < start)
        atomic_max(span, start);
    if (span[1] < end)
        atomic_max(span + 1, end);
}

CLD_INLINE void cld_check_flags(CLD_STATE, cld_u32 site, cld_u32 object, cld_u64 at, cld_u32 bytes,
                                bool reads, bool writes)
{
    if (!object || object >= CLD_BINDINGS)
        return;
#if CLD_ACCESS_FLAGS
    cld_u32 flags = cld_s->bindings[object].flags;
    if (CLD_UNLIKELY(writes && (flags & CLD_IS_READ_ONLY)))
        cld_fault(cld_s, cld_calls, CLD_READ_ONLY, site, object, object, at, 0, 0, 0, 0);
    if (CLD_UNLIKELY(reads && (flags & CLD_IS_WRITE_ONLY)))
        cld_fault(cld_s, cld_calls, CLD_WRITE_ONLY, site, object, object, at, 0, 0, 0, 0);
#endif
#if CLD_FOOTPRINTS
    __global struct cld_binding *binding =
        (__global struct cld_binding *)(cld_s->report + 1) + object;
    if (reads)
        cld_widen(&binding->read_start, cld_s->bindings[object].size, at, bytes);
    if (writes)
        cld_widen(&binding->write_start, cld_s->bindings[object].size, at, bytes);
#endif
}

/* Words at any address. PoCL 3 lacks vload and vstore under -cl-std=CL2.0. */
typedef struct __attribute__((packed)) {
    cld_u32 bytes;
} cld_four;
typedef struct __attribute__((packed)) {
    cld_u64 bytes;
} cld_eight;
#define CLD_FOUR_AT(address) (((__global cld_four *)(address))->bytes)
#define CLD_EIGHT_AT(address) (((__global cld_eight *)(address))->bytes)
#define CLD_ALL_WRITTEN 0x0101010101010101UL

/* The usual sizes need no loop, which would weigh on the program's own. A stale byte only leads
 * the long way round. */
CLD_INLINE bool cld_looks_written(const __global cld_byte *written, cld_u32 bytes)
{
    if (bytes == 1 || bytes == 2)
        return written[0] & written[bytes - 1];
    if (bytes == 4)
        return CLD_FOUR_AT(written) == (cld_u32)CLD_ALL_WRITTEN;
    return bytes >= 8 && bytes <= 16 &&
           (CLD_EIGHT_AT(written) & CLD_EIGHT_AT(written + bytes - 8)) == CLD_ALL_WRITTEN;
}

CLD_RARE cld_u64 cld_find_unwritten(const __global struct cld_binding *binding,
                                    const volatile __global cld_byte *written, cld_u64 at,
                                    cld_u32 bytes)
{
    cld_u64 found = 0;
    if (!(binding->flags & CLD_TRUSTS_CONTENTS) &&
        (at + bytes <= binding->known_start || at >= binding->known_end))
        for (cld_u32 i = 0; i < bytes; i++)
            found |= (cld_u64)!written[i] << i;
    return found;
}

CLD_RARE void cld_mark_each(volatile __global cld_byte *written, cld_u32 bytes, cld_u64 mask)
{
    for (cld_u32 i = 0; i < bytes; i++)
        if (cld_touches(mask, i, 1))
            written[i] = 1;
}

/* Never cleared, so that the order of launches can't make a written byte look unwritten. */
CLD_INLINE void cld_mark_written(__global cld_byte *written, cld_u32 bytes, cld_u64 mask)
{
    bool is_whole = !(~mask & cld_all_bytes(bytes));
    if (is_whole && (bytes == 1 || bytes == 2)) {
        written[0] = written[bytes - 1] = 1;
    } else if (is_whole && bytes == 4) {
        CLD_FOUR_AT(written) = (cld_u32)CLD_ALL_WRITTEN;
    } else if (is_whole && bytes >= 8 && bytes <= 16) {
        CLD_EIGHT_AT(written) = CLD_EIGHT_AT(written + bytes - 8) = CLD_ALL_WRITTEN;
    } else {
        cld_mark_each(written, bytes, mask);
    }
}

/* Both return a bit for each byte that nothing has written. `unwritten` is the same for a value
 * that is stored. */
CLD_SHADOW cld_u64 cld_follow_global(CLD_STATE, cld_u32 site, cld_u32 how, cld_u32 jobs,
                                     cld_u32 object, cld_u64 at, cld_u32 bytes, cld_u64 mask,
                                     const __private cld_byte *value, bool has_value,
                                     cld_u64 unwritten)
{
    cld_layout layout = cld_layout_of(cld_s, object);
    cld_u64 found = 0;
#if CLD_RACES
    cld_stamp_cells_global(
        cld_s, cld_calls,
        cld_access_of(site, how, CLD_IN_GLOBAL, object, at, bytes, mask, value, has_value),
        cld_s->cells, layout);
#endif
    __global cld_byte *written = cld_written_of(cld_s, object);
    if (!jobs || !layout.tracks_written || !written)
        return 0;
    written += at + layout.written_origin;
    if ((jobs & CLD_FIND_UNWRITTEN) && bytes <= 64 && !cld_looks_written(written, bytes))
        found = cld_find_unwritten(&cld_s->bindings[object], written, at, bytes);
    if (jobs & CLD_MARK_WRITTEN)
        cld_mark_written(written, bytes, mask & ~unwritten);
    return found;
}

CLD_SHADOW cld_u64 cld_follow_local(CLD_STATE, cld_u32 site, cld_u32 how, cld_u32 jobs,
                                    cld_u32 object, cld_u64 at, cld_u32 bytes, cld_u64 mask,
                                    const __private cld_byte *value, bool has_value,
                                    cld_u64 unwritten)
{
    cld_layout layout = cld_layout_of(cld_s, object);
    cld_u64 found = 0;
    if (!cld_s->has_group_shadow)
        return 0;
#if CLD_RACES
    cld_stamp_cells_group(
        cld_s, cld_calls,
        cld_access_of(site, how, CLD_IN_LOCAL, object, at, bytes, mask, value, has_value),
        cld_s->group_shadow, layout);
#endif
    if (!jobs || !layout.tracks_written)
        return 0;
    cld_u32 size = 1 << layout.shift;
    CLD_GROUP_SHADOW_SPACE cld_byte *written =
        (CLD_GROUP_SHADOW_SPACE cld_byte *)cld_s->group_shadow + layout.written_origin +
        (at >> layout.shift);
    for (cld_u32 first = 0; CLD_SHADOW_PER_ITEM && first < bytes; first += size, written++) {
        if ((jobs & CLD_FIND_UNWRITTEN) && bytes <= 64 && !*written)
            found |= cld_all_bytes(size) << first;
        if ((jobs & CLD_MARK_WRITTEN) && cld_touches(mask, first, size))
            *written = cld_touches(mask & ~unwritten, first, size);
    }
    return found;
}

CLD_INLINE cld_u64 cld_follow_generic(CLD_STATE, cld_u32 site, cld_u32 how, cld_u32 jobs,
                                      cld_u32 object, cld_u64 at, cld_u32 bytes, cld_u64 mask,
                                      const __private cld_byte *value, bool has_value,
                                      cld_u64 unwritten)
{
    if (cld_is_local(object))
        return cld_follow_local(cld_s, cld_calls, site, how, jobs, object, at, bytes, mask, value,
                                has_value, unwritten);
    return cld_follow_global(cld_s, cld_calls, site, how, jobs, object, at, bytes, mask, value,
                             has_value, unwritten);
}
