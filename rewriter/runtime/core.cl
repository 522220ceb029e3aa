/* The start of every twin: objects, the state of a work-item, and how a fault is recorded.
 *
 * The rewriter defines the CLD_* switches before this text. Only names that start with cld_ may be
 * used in the middle of the program's code, which can hide any other. */

#if __OPENCL_C_VERSION__ >= 120
#define CLD_STATIC static
#else
#define CLD_STATIC
#endif
#define CLD_INLINE CLD_STATIC __attribute__((always_inline))
#define CLD_APART CLD_STATIC __attribute__((noinline))
#define CLD_RARE CLD_APART __attribute__((cold))
#define CLD_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define CLD_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* A generic pointer need not have the bits of the named one that it was made from. PoCL 3 claims
 * generic pointers under OpenCL C 2.0 without having them, so only the types can tell. */
#if CLD_GENERIC
#define CLD_LACKS_GENERIC __builtin_types_compatible_p(void *, __private void *)
#define CLD_WIDEST(pointer)                                                                        \
    __builtin_choose_expr(CLD_LACKS_GENERIC, pointer, (const volatile void *)0)
#define CLD_ADDRESS(pointer)                                                                       \
    ((cld_u64)(cld_size)(__typeof__(((void)0, CLD_WIDEST(pointer))))(pointer))
#else
#define CLD_ADDRESS(pointer) ((cld_u64)(cld_size)(pointer))
#endif
#define CLD_CONSTANT_ADDRESS(pointer) ((cld_u64)(cld_size)(pointer))

/* For a pointer that may have been moved within a private variable. Intel's CPU compiler crashes if
 * it sees that such a number is the same for all work-items. */
#ifdef cl_intel_vec_len_hint
#define CLD_MOVED_ADDRESS(pointer)                                                                 \
    ({                                                                                             \
        __typeof__(((void)0, (pointer))) volatile cld_moved = (pointer);                           \
        CLD_ADDRESS(cld_moved);                                                                    \
    })
#else
#define CLD_MOVED_ADDRESS CLD_ADDRESS
#endif

#if __OPENCL_C_VERSION__ >= 200
#define CLD_GROUP_SIZE get_enqueued_local_size
#else
#define CLD_GROUP_SIZE get_local_size
#endif

/* In a kernel with a barrier, PoCL puts barriers into each loop that looks the same for all
 * work-items, and its time to compile doubles with each such loop behind a condition. So the
 * checks' loops ask this too. It is always true. */
CLD_INLINE bool cld_per_item(void)
{
#ifdef POCL_DEVICE_ADDRESS_BITS
    return get_local_id(0) != ~(size_t)0;
#else
    return true;
#endif
}

/* A place where paths meet, which no optimiser copies or merges with another (output/joins.h). */
#ifdef POCL_DEVICE_ADDRESS_BITS
#define CLD_JOIN __asm__ volatile("")
#else
#define CLD_JOIN
#endif

/* PoCL would inline a function that asks for an id, and leaves the loops of others alone. */
#if CLD_MANY_ACCESSES
#define CLD_SHADOW CLD_APART
#define CLD_SHADOW_PER_ITEM true
#else
#define CLD_SHADOW CLD_INLINE
#define CLD_SHADOW_PER_ITEM cld_per_item()
#endif

/* PoCL takes eight halves to be aligned as a vector, and gets by only where its optimiser sees that
 * they are not. */
#ifdef POCL_DEVICE_ADDRESS_BITS
#define CLD_LOAD_HALVES(load, lanes, offset, pointer)                                              \
    ({                                                                                             \
        ushort16 cld_halves;                                                                       \
        __builtin_memcpy(&cld_halves, pointer + offset * lanes, 2 * lanes);                        \
        load(0, (const __private half *)&cld_halves);                                              \
    })
#define CLD_STORE_HALVES(store, lanes, value, offset, pointer)                                     \
    ({                                                                                             \
        ushort16 cld_halves;                                                                       \
        store(value, 0, (__private half *)&cld_halves);                                            \
        __builtin_memcpy(pointer + offset * lanes, &cld_halves, 2 * lanes);                        \
    })
#else
#define CLD_LOAD_HALVES(load, lanes, offset, pointer) load(offset, pointer)
#define CLD_STORE_HALVES(store, lanes, value, offset, pointer) store(value, offset, pointer)
#endif

typedef size_t cld_size;
typedef ptrdiff_t cld_index;
typedef uchar cld_byte;

/* Travels beside a pointer, and tells where it came from. */
typedef struct {
    cld_u64 base, size;
    cld_u32 id;
#if CLD_TRACKED_ADDRESSES
    cld_u32 word_count; /* Of a private variable's bits (values.cl), if they come along. */
    __private cld_u64 *words;
#endif
} cld_object;

/* Travels beside a value that is copied. */
typedef struct {
    cld_u64 unwritten; /* A bit for each byte. */
    cld_u64 origin;    /* The object that those came from, and the offset in it. */
    cld_u32 overflow;  /* The site of an overflow that went into it. */
    cld_u64 overflow_calls;
} cld_value;

typedef struct {
    cld_u32 site, object, bytes;
    cld_u64 at, size, calls;
} cld_stray_access;

typedef struct {
    __global struct cld_report *report;
    cld_u32 flags;
    cld_object objects[CLD_SHARED_OBJECTS];
#if CLD_DEFERRED
    cld_stray_access strays[CLD_STRAY_SLOTS];
#else
    const __global struct cld_binding *bindings;
    cld_u64 counted; /* Roughly, the faults for which this work-item has been counted. */
    cld_u64 group;
    cld_u32 item;

    __global cld_u64 *cells;
    __global cld_byte *written[CLD_SHARED_OBJECTS];
    volatile __local cld_u32 *group_header;
    CLD_GROUP_SHADOW_SPACE cld_u64 *group_shadow;
    cld_u32 has_group_shadow;

    /* races.cl */
    cld_u64 item_mask, group_mask, epoch_step;
    cld_u64 stamps[2], load_stamp;
    cld_u32 unfenced[2], excused[2];
    cld_u32 stored[4];

    /* barriers.cl */
    cld_u32 split, other_side, votes;
#endif
} cld_state;

#define CLD_STATE __private cld_state *cld_s, cld_u64 cld_calls

CLD_INLINE cld_object cld_object_at(cld_u64 base, cld_u64 size, cld_u32 id)
{
    cld_object object;
    object.base = base;
    object.size = size;
    object.id = id;
#if CLD_TRACKED_ADDRESSES
    object.word_count = 0;
    object.words = 0;
#endif
    return object;
}

CLD_INLINE cld_object cld_no_object(void)
{
    return cld_object_at(0, ~(cld_u64)0, 0);
}

/* In memory that the layer doesn't know, a pointer may move either way. */
CLD_INLINE cld_object cld_argument(cld_u64 address, cld_u64 before, cld_u64 size, cld_u32 id)
{
    return cld_object_at(address - (size == ~(cld_u64)0 ? (cld_u64)1 << 62 : before), size, id);
}

CLD_INLINE bool cld_fits(cld_object object, cld_u64 at, cld_u64 bytes)
{
    return at < (object.size >= bytes ? object.size - bytes + 1 : 0);
}

/* How many of `count` elements, `stride` elements apart, lie inside. */
CLD_INLINE cld_u64 cld_fitting(cld_object object, cld_u64 at, cld_u64 bytes, cld_u64 stride,
                               cld_u64 count)
{
    if (!cld_fits(object, at, bytes))
        return 0;
    return stride ? min(count, (object.size - bytes - at) / bytes / stride + 1) : count;
}

/* One step of the search for the object that is closest to an address. False for an argument
 * whose extent is unknown. */
CLD_INLINE bool cld_consider(__private cld_object *best, __private cld_u64 *distance,
                             cld_object object, cld_u64 address)
{
    cld_u64 at = address - object.base;
    cld_u64 gap = at < object.size ? 0 : (cld_i64)at < 0 ? -at : at - object.size + 1;
    if (object.size && object.size != ~(cld_u64)0 && gap < *distance) {
        *best = object;
        *distance = gap;
    }
    return !object.id || object.size != ~(cld_u64)0;
}

CLD_INLINE cld_object cld_conclude(cld_object best, cld_u64 distance, cld_u64 address,
                                   bool knows_all, bool can_be_null)
{
    if (distance && can_be_null && address < 4096)
        return cld_object_at(0, 0, 0);
    return !distance || (knows_all && best.id) ? best : cld_no_object();
}

CLD_INLINE cld_u32 cld_item_number(void)
{
    return get_local_id(0) +
           CLD_GROUP_SIZE(0) * (get_local_id(1) + CLD_GROUP_SIZE(1) * get_local_id(2));
}

CLD_INLINE cld_u64 cld_group_number(void)
{
    return get_group_id(0) +
           (cld_u64)get_num_groups(0) * (get_group_id(1) + get_num_groups(1) * get_group_id(2));
}

CLD_INLINE void cld_tell_group_size(__global struct cld_report *report)
{
    report->group_size[0] = CLD_GROUP_SIZE(0);
    report->group_size[1] = CLD_GROUP_SIZE(1);
    report->group_size[2] = CLD_GROUP_SIZE(2);
}

/* Takes no pointer to the state, which can therefore stay in registers. `subject` tells apart the
 * faults of one site and kind. */
CLD_RARE void cld_record(__global struct cld_report *report, cld_u32 kind, cld_u32 site,
                         cld_u32 object, cld_u32 subject, cld_u32 counts, cld_u32 item,
                         cld_u64 group, cld_u64 calls, cld_i64 a, cld_i64 b, cld_i64 c, cld_i64 d,
                         cld_i64 e)
{
    cld_u32 key = (site * CLD_FAULT_KINDS + kind) ^ (subject << 22);
    for (cld_u32 tries = 0; tries < CLD_RECORDS; tries++) {
        volatile __global struct cld_record *record =
            &report->records[((key * 2654435761u >> 16) + tries) % CLD_RECORDS];
        cld_u32 held = record->key;
        if (!held && !(held = atomic_cmpxchg(&record->key, 0u, key))) {
            record->kind = kind;
            record->site = site;
            record->object = object;
            record->item = item;
            record->group = group;
            record->calls = calls;
            record->value[0] = a;
            record->value[1] = b;
            record->value[2] = kind == CLD_BOUNDS ? 0 : c;
            record->value[3] = d;
            record->value[4] = e;
            counts = 1;
        } else if (held != key) {
            continue;
        }
        if (counts)
            atomic_inc(&record->count);
        if (kind == CLD_BOUNDS) {
            cld_u32 outside = min((cld_u64)(a < 0 ? -a : a + b - c), (cld_u64)0xfffffffe);
            if (record->nearest < ~outside)
                atomic_max(&record->nearest, ~outside);
            if (record->farthest < outside)
                atomic_max(&record->farthest, outside);
        }
        return;
    }
    if (!(report->flags & CLD_RECORDS_FULL))
        atomic_or((volatile __global cld_u32 *)&report->flags, (cld_u32)CLD_RECORDS_FULL);
}

#if CLD_DEFERRED

/* No call and no atomic, so that loops still unroll and vectorise. */
CLD_INLINE void cld_stray(CLD_STATE, cld_u32 site, cld_u32 slot, cld_object object, cld_u64 at,
                          cld_u32 bytes)
{
    __private cld_stray_access *stray = &cld_s->strays[slot];
    stray->at = stray->site ? stray->at : at;
    stray->object = stray->site ? stray->object : object.id;
    stray->size = stray->site ? stray->size : object.size;
    stray->bytes = stray->site ? stray->bytes : bytes;
    stray->calls = stray->site ? stray->calls : cld_calls;
    stray->site = stray->site ? stray->site : site;
}

CLD_INLINE void cld_flush(__private cld_state *cld_s, cld_u32 slot)
{
    __private cld_stray_access *stray = &cld_s->strays[slot];
    if (CLD_UNLIKELY(stray->site)) {
        cld_tell_group_size(cld_s->report);
        cld_record(cld_s->report, CLD_BOUNDS, stray->site, stray->object, stray->object, 1,
                   cld_item_number(), cld_group_number(), stray->calls, stray->at, stray->bytes,
                   stray->size, 0, 0);
    }
}

#define CLD_CLEAR(slot) cld_s->strays[slot].site = 0;
#define CLD_IS_FILLED(slot) | cld_s->strays[slot].site
#define CLD_FLUSH(slot) cld_flush(cld_s, slot);

CLD_INLINE void cld_begin(__private cld_state *cld_s, __global struct cld_report *report,
                          cld_u32 flags)
{
    cld_s->report = report;
    cld_s->flags = flags;
    CLD_EACH_SLOT(CLD_CLEAR)
}

CLD_INLINE void cld_end_item(__private cld_state *cld_s)
{
    if (CLD_UNLIKELY(0 CLD_EACH_SLOT(CLD_IS_FILLED))) {
        CLD_EACH_SLOT(CLD_FLUSH)
    }
}

#else

CLD_INLINE void cld_fault(CLD_STATE, cld_u32 kind, cld_u32 site, cld_u32 object, cld_u32 subject,
                          cld_i64 a, cld_i64 b, cld_i64 c, cld_i64 d, cld_i64 e)
{
    cld_u64 bit = (cld_u64)1 << ((site + 23 * kind + 7 * subject) % 64);
    cld_record(cld_s->report, kind, site, object, subject, !(cld_s->counted & bit), cld_s->item,
               cld_s->group, cld_calls, a, b, c, d, e);
    cld_s->counted |= bit;
}

CLD_INLINE void cld_stray(CLD_STATE, cld_u32 site, cld_u32 slot, cld_object object, cld_u64 at,
                          cld_u32 bytes)
{
    cld_fault(cld_s, cld_calls, CLD_BOUNDS, site, object.id, object.id, at, bytes, object.size, 0,
              0);
}

CLD_INLINE void cld_begin(__private cld_state *cld_s, __global struct cld_report *report,
                          const __global struct cld_report *same_report, __global cld_u64 *cells)
{
    cld_s->cells = cells;
    cld_s->has_group_shadow = 0;
    cld_s->report = report;
    cld_s->flags = same_report->flags;
    cld_s->bindings = (const __global struct cld_binding *)(same_report + 1);
    cld_s->counted = 0;
    cld_s->item = cld_item_number();
    cld_s->group = cld_group_number();
    cld_s->split = cld_s->other_side = cld_s->votes = 0;
    if (!cld_s->item && !cld_s->group)
        cld_tell_group_size(report);
}

/* Work that a group shares is dealt out by these two, which differ from the numbering of
 * work-items in a group at a ragged edge. */
CLD_INLINE cld_u32 cld_share_first(void)
{
    return get_local_id(0) +
           get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2));
}

CLD_INLINE cld_u32 cld_share_step(void)
{
    return get_local_size(0) * get_local_size(1) * get_local_size(2);
}

CLD_INLINE void cld_begin_group(__private cld_state *cld_s, __local cld_u64 *words,
                                const __global struct cld_report *report)
{
    cld_u32 count = CLD_LOCAL_HEADER_WORDS;
#if CLD_GROUP_SHADOW_IS_GLOBAL
    cld_s->has_group_shadow = cld_s->group < report->shadowed_groups;
    cld_s->group_shadow = cld_s->cells + report->group_shadows + cld_s->group * report->group_words;
#else
    cld_s->has_group_shadow = 1;
    cld_s->group_shadow = words + count;
    count += report->group_words;
#endif
    cld_s->group_header = (volatile __local cld_u32 *)words;
    for (cld_u32 i = cld_share_first(); i < count; i += cld_share_step())
        words[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
}

#endif
