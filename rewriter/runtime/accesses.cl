/* An access to shared memory, as races.cl and shadows.cl see it. */

/* Other atomics, and volatile loads, conflict with plain stores only. Atomics that add also
 * conflict with plain loads. */
enum { CLD_LEAVES_NO_STAMP, CLD_LOADS, CLD_PEEKS, CLD_ADDS, CLD_STORES };

typedef struct {
    cld_u32 site, how, memory, object, bytes;
    cld_u64 at;
    cld_u64 mask; /* A bit for each of the first 64 bytes; the others all count. */
    const __private cld_byte *value; /* What is stored, if it is known. */
    bool has_value;
} cld_access;

/* Where an object's shadows lie; see cld_binding. */
typedef struct {
    cld_u64 cells, cell_count, cell_origin, written_origin;
    cld_u32 shift, planes;
    bool tracks_written;
} cld_layout;

CLD_INLINE cld_layout cld_fixed_layout(cld_u32 shift, cld_u32 planes, bool tracks_written,
                                       cld_u64 cells, cld_u64 cell_count, cld_u64 written_origin)
{
    cld_layout layout;
    layout.shift = shift;
    layout.planes = planes;
    layout.tracks_written = tracks_written;
    layout.cells = cells;
    layout.cell_count = cell_count;
    layout.cell_origin = 0;
    layout.written_origin = written_origin;
    return layout;
}

CLD_INLINE cld_layout cld_bound_layout(cld_u32 shift, cld_u32 planes, bool tracks_written,
                                       const __global struct cld_binding *binding)
{
    cld_layout layout = cld_fixed_layout(shift, planes, tracks_written, binding->cells,
                                         binding->cell_count, binding->written_origin);
    layout.cell_origin = binding->cell_origin;
    return layout;
}

CLD_INLINE bool cld_touches(cld_u64 mask, cld_u32 first, cld_u32 size)
{
    return first >= 64 || (mask >> first & cld_all_bytes(size));
}

/* Stamps with one value don't conflict. 0 is a plain load's, and 1 an atomic's. */
CLD_INLINE cld_u64 cld_cell_value(cld_access access, cld_u32 first, cld_u32 size)
{
    if (access.how != CLD_STORES)
        return access.how != CLD_LOADS;
    cld_u32 hash = 0;
    for (cld_u32 i = first; access.has_value && i < first + size && i < access.bytes; i++)
        hash = hash * 257 + (cld_touches(access.mask, i, 1) ? access.value[i] : 0);
    return 2 + hash % 1021;
}

CLD_INLINE cld_u32 cld_stamp_value(cld_u64 stamp)
{
    return stamp >> 2 & 1023;
}

CLD_INLINE cld_u32 cld_relation(__private cld_state *cld_s, cld_u64 other, cld_u64 mine)
{
    cld_u64 difference = other ^ mine;
    if (!other)
        return 0;
    if ((difference & cld_s->group_mask) || (other & CLD_OTHER_GROUP))
        return CLD_OTHER_GROUP;
    return difference < cld_s->epoch_step &&
           ((difference & cld_s->item_mask) || (other & CLD_SAME_GROUP));
}

/* A load of what this work-item has just stored adds nothing to that store's stamp, and must not
 * be taken for a race with others that stored the same value. Returns whether to go on. */
CLD_INLINE bool cld_note_own(__private cld_state *cld_s, cld_access access)
{
    cld_u32 key = ((cld_u32)access.at * 64 + access.object * 0x9e3779b1 + access.bytes +
                   (cld_u32)access.mask * 0x85ebca6b) |
                  1u << 31;
    if (access.how == CLD_STORES) {
        cld_s->stored[3] = cld_s->stored[2];
        cld_s->stored[2] = cld_s->stored[1];
        cld_s->stored[1] = cld_s->stored[0];
        cld_s->stored[0] = key;
    }
    return access.how >= CLD_ADDS || (key != cld_s->stored[0] && key != cld_s->stored[1] &&
                                      key != cld_s->stored[2] && key != cld_s->stored[3]);
}

CLD_INLINE void cld_race(CLD_STATE, cld_access access, cld_u64 other, cld_u32 relation)
{
    cld_u32 excused = cld_s->excused[access.memory];
    cld_u32 site = other >> 12 & ((1 << CLD_SITE_BITS) - 1);
    cld_u32 item = (other & cld_s->item_mask) >> CLD_STAMP_ITEM;
    cld_u64 group = (other & cld_s->group_mask) >>
                    (64 - clz(cld_s->item_mask | ((cld_u64)1 << (CLD_STAMP_ITEM - 1))));
#if CLD_SUB_GROUPS
    /* Only in one dimension is it plain which work-items make a sub-group. */
    if ((excused & CLD_SAME_SUB_GROUP) &&
        (get_local_size(0) != cld_share_step() ||
         item / get_max_sub_group_size() == cld_s->item / get_max_sub_group_size()))
        excused |= CLD_SAME_GROUP;
#endif
    if (!(excused & relation))
        cld_fault(cld_s, cld_calls, CLD_RACE, access.site, access.object, site, access.at, site,
                  item, group, cld_s->unfenced[access.memory]);
}

CLD_INLINE void cld_compare(CLD_STATE, cld_access access, cld_u64 other, cld_u64 mine)
{
    cld_u32 relation = cld_relation(cld_s, other, mine);
    if (CLD_UNLIKELY(relation && cld_stamp_value(other) != cld_stamp_value(mine)))
        cld_race(cld_s, cld_calls, access, other, relation);
}
