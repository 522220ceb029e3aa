/* What a twin and the layer tell each other at a launch. This text is compiled as C by the layer
 * and as OpenCL C into every twin, so it has no includes and no padding that the two could differ
 * on. The includer defines cld_u32, cld_u64 and cld_i64. */

/* What a twin found. The comments give a record's `value`. */
enum cld_fault {
    CLD_BOUNDS,        /* offset in the object (the address if that is 0, none), bytes */
    CLD_ALIGNMENT,     /* offset, the alignment needed, the address modulo that */
    CLD_IMAGE_OUTSIDE, /* x, y, z or layer */
    CLD_IMAGE_TYPE,    /* the cld_channels that the function is for */
    CLD_DIVISION,
    CLD_OVERFLOW,   /* the site that uses the result as an index */
    CLD_READ_ONLY,  /* offset */
    CLD_WRITE_ONLY, /* offset */
    /* offset; the other's site; its local id; its group; the site of the last barrier that this
     * work-item passed if that did not fence this memory, else 0 */
    CLD_RACE,
    CLD_BARRIER,       /* the site of the condition, the local id of one that went the other way */
    CLD_UNINITIALIZED, /* offset in the object that the value came from */
    CLD_FAULT_KINDS = 16
};

enum cld_channels { CLD_CHANNELS_UNKNOWN, CLD_CHANNELS_FLOAT, CLD_CHANNELS_INT, CLD_CHANNELS_UINT };
enum cld_sampler { CLD_SAMPLER_UNCLAMPED = 1, CLD_SAMPLER_NORMALIZED = 2 };

/* One fault of one site. The first work-item to get there fills it in. */
struct cld_record {
    cld_u32 key; /* 0 while free. */
    cld_u32 kind, site, object;
    cld_u32 count;             /* Work-items. */
    cld_u32 nearest, farthest; /* CLD_BOUNDS: ~least and most bytes outside, over all of them. */
    cld_u32 item;              /* Local ids, numbered by the report's group_size, x fastest. */
    cld_u64 group;             /* Group ids, likewise. */
    cld_u64 calls; /* The sites of the calls that led here, site_bits each, innermost lowest. */
    cld_i64 value[5];
};

enum { CLD_RECORDS = 32 };

enum cld_binding_flag {
    CLD_IS_READ_ONLY = 1,   /* Report stores. */
    CLD_IS_WRITE_ONLY = 2,  /* Report loads. */
    CLD_TRUSTS_CONTENTS = 4 /* Mark stores in its record of written bytes, but report no load. */
};

/* One parameter's object at one launch. */
struct cld_binding {
    /* The object starts `before` bytes below the pointer. Size 0 is NULL, and ~0 is memory that the
     * layer doesn't know. A sampler's size is its cld_sampler. An image's has its cld_channels in
     * the low half, and its width, or else ~0, in the high half. */
    cld_u64 before, size;
    /* Races. Byte b of the object belongs to cell (b + cell_origin) >> shift, whose word in plane p
     * is cells + p * cell_count + cell. Cells from cell_count on go unchecked. Words count from the
     * start of the cell buffer, or for local memory from the start of the group's shadow. */
    cld_u64 cells, cell_count, cell_origin;
    /* Written bytes, each nonzero once written. Global: byte b is at b + written_origin of the
     * parameter's own buffer of them. Local: at (b >> shift) + written_origin, in bytes, of the
     * group's shadow. */
    cld_u64 written_origin;
    cld_u64 known_start, known_end; /* Global: these bytes of the object count as written. */
    cld_u32 flags;
    cld_u32 unused;
    /* Set by the twin: ~first byte and end of what it read and wrote, in units of 1 << the plan's
     * CLD_FOOTPRINT_SHIFT(size). An end of 0 is nothing. */
    cld_u32 read_start, read_end, write_start, write_end;
};

#define CLD_FOOTPRINT_SHIFT(size) ((size) >> 31 ? 12 : 0)

enum cld_report_flag {
    CLD_REACHES_ANYWHERE = 1, /* From the layer: memory other than the arguments' may be used. */
    CLD_RECORDS_FULL = 2,     /* From the twin, as is the next. */
    CLD_TOO_MANY_BARRIERS = 4 /* Races within a group went unchecked from some barrier on. */
};

/* The hidden buffer starts as zeros but for what the layer fills in. Unless the twin is
 * TWIN_DEFERRED, a binding follows for object 0 and for each parameter's object. */
struct cld_report {
    cld_u32 flags;
    cld_u32 group_size[3]; /* From the twin, whenever there is a record. */
    /* The words of one group's shadow. With TWIN_LOCAL_SHADOW_IN_GLOBAL group g's starts at word
     * group_shadows + g * group_words of the cell buffer, and groups from shadowed_groups on have
     * none. The layer zeroes the cell buffer; the twin zeroes local memory. */
    cld_u64 group_words, group_shadows, shadowed_groups;
    struct cld_record records[CLD_RECORDS];
};

/* The hidden local argument has this many words, and then the group's shadow if that lies there. */
enum { CLD_LOCAL_HEADER_WORDS = 8 };
