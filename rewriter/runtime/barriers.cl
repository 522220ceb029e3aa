/* Barriers: who is ordered after whom, and whether a whole group gets there. */

/* The words of the group's header. */
enum { CLD_BALLOTS = 0, CLD_HAS_ACQUIRED = 8 };
/* Indexes of the state's stamps, unfenced and excused. */
enum { CLD_IN_GLOBAL, CLD_IN_LOCAL };
/* With whom an access is unordered; also the bits of `excused`. */
enum { CLD_SAME_GROUP = 1, CLD_OTHER_GROUP = 2, CLD_SAME_SUB_GROUP = 4 };

/* A stamp is, from its top: barriers passed, group, work-item, site, 10 bits of the value that was
 * stored, and 2 bits for who else stored that value. */
#define CLD_STAMP_ITEM (12 + CLD_SITE_BITS)

CLD_INLINE void cld_forget_stores(__private cld_state *cld_s)
{
    cld_s->stored[0] = cld_s->stored[1] = cld_s->stored[2] = cld_s->stored[3] = 0;
}

CLD_INLINE void cld_give_up_races(__private cld_state *cld_s)
{
    if (!(cld_s->report->flags & CLD_TOO_MANY_BARRIERS))
        atomic_or((volatile __global cld_u32 *)&cld_s->report->flags,
                  (cld_u32)CLD_TOO_MANY_BARRIERS);
}

CLD_INLINE void cld_begin_stamps(__private cld_state *cld_s)
{
    cld_u32 items = CLD_GROUP_SIZE(0) * CLD_GROUP_SIZE(1) * CLD_GROUP_SIZE(2);
    cld_u64 groups = (cld_u64)get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
    cld_u32 group_at = CLD_STAMP_ITEM + 32 - clz(items - 1);
    /* Groups that share a number can only hide a race, provided that they are never taken for one
     * group. */
    cld_u32 wanted = group_at + 64 - clz(groups - 1), epoch_at = min(wanted, 60u);
    cld_s->epoch_step = (cld_u64)1 << epoch_at;
    cld_s->group_mask = cld_s->epoch_step - ((cld_u64)1 << group_at);
    cld_s->item_mask = ((cld_u64)1 << group_at) - ((cld_u64)1 << CLD_STAMP_ITEM);
    cld_s->load_stamp = cld_s->stamps[0] = cld_s->stamps[1] =
        (cld_s->group << group_at & cld_s->group_mask) | (cld_u64)cld_s->item << CLD_STAMP_ITEM;
    cld_s->unfenced[0] = cld_s->unfenced[1] = cld_s->excused[0] = cld_s->excused[1] = 0;
    cld_forget_stores(cld_s);
}

/* Any barrier orders a load before a later store, whatever its flags: kernels that work in place
 * load a tile, fence local memory and store, and no device lets such a load see that store. */
CLD_INLINE cld_u64 cld_among_loads(__private cld_state *cld_s, cld_u64 stamp)
{
    return cld_s->load_stamp | (stamp & (((cld_u64)1 << CLD_STAMP_ITEM) - 1));
}

CLD_INLINE void cld_pass_fence(__private cld_state *cld_s, cld_u32 memory, bool is_fenced,
                               cld_u32 site)
{
    cld_s->unfenced[memory] = is_fenced ? 0 : site;
    if (!is_fenced)
        return;
    cld_s->stamps[memory] = cld_s->load_stamp;
    cld_s->excused[memory] &= CLD_OTHER_GROUP;
}

CLD_INLINE void cld_passed_barrier(__private cld_state *cld_s, cld_u32 site, cld_u32 flags)
{
    cld_u64 next = cld_s->load_stamp + cld_s->epoch_step;
    /* A count that wrapped around would make ordered accesses look alike. */
    bool is_last = next < cld_s->epoch_step;
    cld_s->load_stamp = is_last ? cld_s->load_stamp : next;
    cld_pass_fence(cld_s, CLD_IN_GLOBAL, flags & CLK_GLOBAL_MEM_FENCE, site);
    cld_pass_fence(cld_s, CLD_IN_LOCAL, flags & CLK_LOCAL_MEM_FENCE, site);
    if (CLD_UNLIKELY(is_last)) {
        cld_give_up_races(cld_s);
        cld_s->excused[CLD_IN_GLOBAL] |= CLD_SAME_GROUP;
        cld_s->excused[CLD_IN_LOCAL] |= CLD_SAME_GROUP;
    }
    cld_forget_stores(cld_s);
#if CLD_HANDS_OVER
    if (cld_s->group_header[CLD_HAS_ACQUIRED])
        cld_s->excused[CLD_IN_GLOBAL] |= CLD_OTHER_GROUP;
#endif
}

/* PoCL 3 carries a local variable's value across a barrier unless its address has got out.
 * Work-items would then store different values where they should store one. No layer sets this
 * flag. */
CLD_INLINE void cld_expose(__private cld_state *cld_s, cld_u64 address)
{
    if (CLD_UNLIKELY(cld_s->flags >> 31))
        cld_s->report->group_words = address;
}

CLD_INLINE void cld_gather(void)
{
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

CLD_INLINE void cld_passed_sub_group_barrier(__private cld_state *cld_s)
{
    cld_s->excused[CLD_IN_GLOBAL] |= CLD_SAME_SUB_GROUP;
    cld_s->excused[CLD_IN_LOCAL] |= CLD_SAME_SUB_GROUP;
}

/* An atomic may have ordered this work-item after any other. Which one is not followed. */
CLD_INLINE void cld_acquired(__private cld_state *cld_s, bool is_global)
{
    cld_u32 others = CLD_SAME_GROUP | (is_global ? CLD_OTHER_GROUP : 0);
    cld_s->excused[CLD_IN_GLOBAL] |= others;
    cld_s->excused[CLD_IN_LOCAL] |= others;
#if CLD_HANDS_OVER
    if (is_global)
        cld_s->group_header[CLD_HAS_ACQUIRED] = 1;
#endif
}

/* A CPU compiles a barrier as if all work-items reached it, so arrivals can't be counted. Instead
 * the group votes on each condition that could part it, while it is still together. Two ballot
 * boxes take turns, so that one barrier is enough. */
CLD_INLINE void cld_vote(__private cld_state *cld_s, cld_u32 site, bool condition)
{
    cld_u32 round = ++cld_s->votes;
    volatile __local cld_u32 *box = cld_s->group_header + CLD_BALLOTS + round % 2 * 4;
    box[condition] = round;
    box[2 + condition] = cld_s->item;
    barrier(CLK_LOCAL_MEM_FENCE);
    cld_s->split = box[0] == round && box[1] == round ? site : 0;
    cld_s->other_side = box[2 + !condition];
}

CLD_INLINE void cld_rejoin(__private cld_state *cld_s, cld_u32 site)
{
    cld_s->split = cld_s->split == site ? 0 : cld_s->split;
}

CLD_INLINE bool cld_is_together(CLD_STATE, cld_u32 site)
{
    if (CLD_UNLIKELY(cld_s->split))
        cld_fault(cld_s, cld_calls, CLD_BARRIER, site, 0, 0, cld_s->split, cld_s->other_side, 0, 0,
                  0);
    return !cld_s->split;
}
