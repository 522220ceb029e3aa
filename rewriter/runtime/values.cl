/* Checks on values: alignment, arithmetic, images, and private bytes that nothing wrote. */

#define CLD_COPY_BYTES(TO_SPACE, to, FROM_SPACE, from, bytes)                                      \
    for (cld_u32 cld_k = 0; cld_per_item() && cld_k < (bytes); cld_k++)                            \
    ((volatile TO_SPACE cld_byte *)(to))[cld_k] =                                                  \
        ((const volatile FROM_SPACE cld_byte *)(from))[cld_k]

/* Of an access that straddles an end, the bytes inside are moved: a wide load at the edge of a
 * buffer is a fault, but its program often works. */
#define CLD_MOVE_INSIDE(NAME, TO_SPACE, FROM_SPACE)                                                \
    CLD_RARE void NAME(TO_SPACE cld_byte *to, const FROM_SPACE cld_byte *from, cld_u64 at,         \
                       cld_u64 size, cld_u32 bytes)                                                \
    {                                                                                              \
        for (cld_u32 i = 0; i < bytes; i++)                                                        \
            if (at + i < size)                                                                     \
                to[i] = from[i];                                                                   \
    }
CLD_MOVE_INSIDE(cld_load_inside_global, __private, __global)
CLD_MOVE_INSIDE(cld_load_inside_constant, __private, __constant)
CLD_MOVE_INSIDE(cld_load_inside_local, __private, __local)
CLD_MOVE_INSIDE(cld_store_inside_global, __global, __private)
CLD_MOVE_INSIDE(cld_store_inside_local, __local, __private)

CLD_INLINE bool cld_is_aligned(CLD_STATE, cld_u32 site, cld_object object, cld_u64 at,
                               cld_u32 alignment)
{
    cld_u32 rest = (object.base + at) % alignment;
    if (CLD_UNLIKELY(rest))
        cld_fault(cld_s, cld_calls, CLD_ALIGNMENT, site, object.id, object.id, at, alignment, rest,
                  0, 0);
    return !rest;
}

CLD_INLINE cld_value cld_clean(void)
{
    cld_value value;
    value.unwritten = value.origin = value.overflow_calls = 0;
    value.overflow = 0;
    return value;
}

CLD_INLINE cld_u64 cld_origin(cld_u32 object, cld_u64 at)
{
    return (cld_u64)object << 44 | at;
}

CLD_INLINE cld_u64 cld_origin_within(cld_u64 origin, cld_u32 object, cld_u64 at)
{
    return origin >> 44 == object ? cld_origin(object, at) : origin;
}

CLD_INLINE cld_u64 cld_all_bytes(cld_u32 bytes)
{
    return bytes >= 64 ? ~(cld_u64)0 : ((cld_u64)1 << bytes) - 1;
}

/* A private variable has a bit for each byte, in as many words as that takes. */
CLD_INLINE cld_u64 cld_get_bits(const __private cld_u64 *words, cld_u32 count, cld_u32 at,
                                cld_u32 bytes)
{
    cld_u32 word = count > 1 ? at / 64 : 0, skipped = at % 64;
    cld_u64 bits = words[word] >> skipped;
    if (count > 1 && skipped + bytes > 64)
        bits |= words[word + 1] << (64 - skipped);
    return bits & cld_all_bytes(bytes);
}

CLD_INLINE void cld_set_bits(__private cld_u64 *words, cld_u32 count, cld_u32 at, cld_u32 bytes,
                             cld_u64 mask, cld_u64 bits)
{
    for (cld_u32 done = 0; cld_per_item() && done < bytes; done += 64) {
        cld_u32 word = count > 1 ? (at + done) / 64 : 0, skipped = at % 64;
        cld_u64 part = mask & cld_all_bytes(bytes - done);
        words[word] = (words[word] & ~(part << skipped)) | (bits & part) << skipped;
        if (count > 1 && skipped && part >> (64 - skipped))
            words[word + 1] =
                (words[word + 1] & ~(part >> (64 - skipped))) | (bits & part) >> (64 - skipped);
    }
}

CLD_INLINE void cld_fill_bits(__private cld_u64 *words, cld_u32 count, cld_u64 bits)
{
    for (cld_u32 i = 0; cld_per_item() && i < count; i++)
        words[i] = bits;
}

#if CLD_TRACKED_ADDRESSES
CLD_INLINE cld_object cld_attach_bits(cld_object object, __private cld_u64 *words, cld_u32 count)
{
    object.words = words;
    object.word_count = count;
    return object;
}

CLD_INLINE cld_u64 cld_get_attached_bits(cld_object object, cld_u32 at, cld_u32 bytes)
{
    return object.word_count ? cld_get_bits(object.words, object.word_count, at, bytes) : 0;
}

CLD_INLINE void cld_mark_attached_bits(cld_object object, cld_u32 at, cld_u32 bytes, cld_u64 mask)
{
    if (object.word_count)
        cld_set_bits(object.words, object.word_count, at, bytes, mask, 0);
}
#endif

CLD_INLINE void cld_use_unwritten(CLD_STATE, cld_u32 site, cld_u64 origin)
{
    cld_fault(cld_s, cld_calls, CLD_UNINITIALIZED, site, origin >> 44, origin >> 44,
              origin << 20 >> 20, 0, 0, 0, 0);
}

CLD_INLINE void cld_pass_overflow(__private cld_value *to, cld_value from)
{
    to->overflow_calls = to->overflow ? to->overflow_calls : from.overflow_calls;
    to->overflow = to->overflow ? to->overflow : from.overflow;
}

CLD_INLINE void cld_overflow_if(__private cld_value *value, cld_u64 calls, cld_u32 site, bool does)
{
    value->overflow_calls = does && !value->overflow ? calls : value->overflow_calls;
    value->overflow = does && !value->overflow ? site : value->overflow;
}

/* These wrap around, as the hardware would have. */
#define CLD_SIGNED_ARITHMETIC(BITS, SIGNED, UNSIGNED)                                              \
    CLD_INLINE SIGNED cld_add##BITS(__private cld_value *value, cld_u64 calls, cld_u32 site,       \
                                    SIGNED a, SIGNED b)                                            \
    {                                                                                              \
        SIGNED sum = (UNSIGNED)a + (UNSIGNED)b;                                                    \
        cld_overflow_if(value, calls, site, ((a ^ sum) & (b ^ sum)) < 0);                          \
        return sum;                                                                                \
    }                                                                                              \
    CLD_INLINE SIGNED cld_subtract##BITS(__private cld_value *value, cld_u64 calls, cld_u32 site,  \
                                         SIGNED a, SIGNED b)                                       \
    {                                                                                              \
        SIGNED difference = (UNSIGNED)a - (UNSIGNED)b;                                             \
        cld_overflow_if(value, calls, site, ((a ^ b) & (a ^ difference)) < 0);                     \
        return difference;                                                                         \
    }                                                                                              \
    CLD_INLINE SIGNED cld_multiply##BITS(__private cld_value *value, cld_u64 calls, cld_u32 site,  \
                                         SIGNED a, SIGNED b)                                       \
    {                                                                                              \
        SIGNED product = (UNSIGNED)a * (UNSIGNED)b;                                                \
        SIGNED high = BITS == 32 ? (SIGNED)((long)a * b >> 32) : mul_hi(a, b);                     \
        cld_overflow_if(value, calls, site, high != product >> (BITS - 1));                        \
        return product;                                                                            \
    }
CLD_SIGNED_ARITHMETIC(32, int, uint)
CLD_SIGNED_ARITHMETIC(64, long, ulong)

CLD_INLINE void cld_use_as_index(__private cld_state *cld_s, cld_u32 site, cld_value value)
{
    if (CLD_UNLIKELY(value.overflow))
        cld_fault(cld_s, value.overflow_calls, CLD_OVERFLOW, value.overflow, 0, 0, site, 0, 0, 0,
                  0);
}

CLD_INLINE void cld_divides_by_zero(CLD_STATE, cld_u32 site)
{
    cld_fault(cld_s, cld_calls, CLD_DIVISION, site, 0, 0, 0, 0, 0, 0, 0);
}

CLD_INLINE void cld_mend_divisors(CLD_STATE, cld_u32 site, __private cld_byte *bytes, cld_u32 lanes,
                                  cld_u32 lane_size)
{
    bool has_zero = false;
    for (cld_u32 lane = 0; cld_per_item() && lane < lanes; lane++, bytes += lane_size) {
        cld_byte bits = 0;
        for (cld_u32 i = 0; i < lane_size; i++)
            bits |= bytes[i];
        has_zero |= !bits;
        bytes[0] |= !bits;
    }
    if (CLD_UNLIKELY(has_zero))
        cld_divides_by_zero(cld_s, cld_calls, site);
}

CLD_INLINE void cld_check_channels(CLD_STATE, cld_u32 site, cld_object image, cld_u32 channels)
{
    cld_u32 held = (cld_u32)image.size;
    if (CLD_UNLIKELY(image.id && held != CLD_CHANNELS_UNKNOWN && held != channels))
        cld_fault(cld_s, cld_calls, CLD_IMAGE_TYPE, site, image.id, image.id, channels, 0, 0, 0, 0);
}

CLD_INLINE uint cld_image_width(cld_object image)
{
    return (uint)(image.size >> 32);
}

CLD_INLINE bool cld_is_in_image(CLD_STATE, cld_u32 site, cld_object image, int x, int y, int z,
                                uint width, uint height, uint depth)
{
    bool is_inside = (uint)x < width && (uint)y < height && (uint)z < depth;
    if (CLD_UNLIKELY(!is_inside))
        cld_fault(cld_s, cld_calls, CLD_IMAGE_OUTSIDE, site, image.id, image.id, x, y, z, 0, 0);
    return is_inside;
}

/* The far edge itself counts as inside, since filtering there is common and harmless. */
CLD_INLINE int cld_pixel(float coordinate, cld_object sampler, int extent)
{
    float scaled = sampler.size & CLD_SAMPLER_NORMALIZED ? coordinate * extent : coordinate;
    return scaled == extent ? extent - 1 : convert_int_sat_rtn(scaled);
}

CLD_INLINE bool cld_is_unclamped(cld_object sampler)
{
    return sampler.size != ~(cld_u64)0 && (sampler.size & CLD_SAMPLER_UNCLAMPED);
}
