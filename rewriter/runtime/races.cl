/* The cells that find races. This text is used twice: CLD_CELLS is the address space of the cells,
 * and CLD_NAMED adds a suffix to a name.
 *
 * A cell has a word for a writer and, if the memory is read, two for readers. Every access first
 * leaves its stamp and then looks at the others', so of two that race at least one sees the other,
 * whatever their timing. */

#define CLD_WRITE_CELL CLD_NAMED(cld_write_cell)
#define CLD_READ_CELL CLD_NAMED(cld_read_cell)
#define CLD_STAMP_CELLS CLD_NAMED(cld_stamp_cells)

CLD_INLINE void CLD_WRITE_CELL(CLD_STATE, cld_access access, volatile CLD_CELLS cld_u64 *cell,
                               cld_u64 plane, cld_u32 planes, cld_u64 mine)
{
    bool leaves_stamp = true;
    if (access.how == CLD_ADDS) {
        /* Two others have done the same, and looked at the readers. */
        cld_u64 seen = *cell;
        if ((seen & 3) && cld_stamp_value(seen) == cld_stamp_value(mine) &&
            (seen & 3) >= cld_relation(cld_s, seen, mine) && cld_relation(cld_s, seen, mine))
            return;
        /* A plain store that is ordered before this addition need not be before the others'. */
        leaves_stamp = cld_stamp_value(seen) < 2 || cld_relation(cld_s, seen, mine) ||
                       (access.memory == CLD_IN_LOCAL && (seen ^ mine) >= cld_s->epoch_step);
    }
    cld_u64 other = leaves_stamp ? atom_xchg(cell, mine) : 0;
    cld_u32 relation = cld_relation(cld_s, other, mine);
    if (relation && cld_stamp_value(other) == cld_stamp_value(mine))
        *cell = (other & ~(cld_u64)3) | relation;
    else if (CLD_UNLIKELY(relation))
        cld_race(cld_s, cld_calls, access, other, relation);
    if (planes > 1) {
        /* Using the result keeps these loads behind the exchange. */
        cell += other == ~(cld_u64)0;
        cld_compare(cld_s, cld_calls, access, cell[plane], cld_among_loads(cld_s, mine));
        cld_compare(cld_s, cld_calls, access, cell[2 * plane], cld_among_loads(cld_s, mine));
    }
}

/* The second reader is one that the first was unordered with, from another group if there has been
 * one. Any writer then differs from at least one of the two. */
CLD_INLINE void CLD_READ_CELL(CLD_STATE, cld_access access, volatile CLD_CELLS cld_u64 *cell,
                              cld_u64 plane, cld_u64 among_stores)
{
    cld_u64 mine = cld_among_loads(cld_s, among_stores);
    /* Not volatile, so that it vectorises. A stale word only leads the long way round. */
    cld_u64 second = ((CLD_CELLS cld_u64 *)cell)[2 * plane];
    if (second && (second ^ mine) <= (cld_s->item_mask | (((cld_u64)1 << CLD_STAMP_ITEM) - 1)))
        return;
    second = cell[2 * plane];
    cld_u64 first = atom_xchg(cell + plane, mine);
    cld_u32 relation = cld_relation(cld_s, first, mine);
    if (relation == CLD_OTHER_GROUP ||
        (relation && (!second || !((second ^ mine) & cld_s->group_mask))))
        cell[2 * plane] = first;
    cld_compare(cld_s, cld_calls, access, cell[first == ~(cld_u64)0], among_stores);
}

CLD_INLINE void CLD_STAMP_CELLS(CLD_STATE, cld_access access, CLD_CELLS cld_u64 *cells,
                                cld_layout layout)
{
    if (access.how == CLD_LEAVES_NO_STAMP || !layout.planes || !layout.cell_count ||
        !cld_note_own(cld_s, access))
        return;
    cld_u32 size = 1 << layout.shift;
    cld_u64 index = (access.at + layout.cell_origin) >> layout.shift;
    cld_u64 stamp = cld_s->stamps[access.memory] | (cld_u64)access.site << 12;
    for (cld_u32 first = 0;
         CLD_SHADOW_PER_ITEM && first < access.bytes && index < layout.cell_count;
         first += size, index++) {
        if (!cld_touches(access.mask, first, size))
            continue;
        cld_u64 mine = stamp | cld_cell_value(access, first, size) << 2;
        volatile CLD_CELLS cld_u64 *cell = cells + layout.cells + index;
        if (access.how >= CLD_ADDS)
            CLD_WRITE_CELL(cld_s, cld_calls, access, cell, layout.cell_count, layout.planes, mine);
        else if (layout.planes > 1)
            CLD_READ_CELL(cld_s, cld_calls, access, cell, layout.cell_count, mine);
    }
}
