/* For PoCL 7; see output/cbs.h. No layer sets the flag that these test. */

/* PoCL changes to CBS if it finds a loop with a barrier and two ways out. */
CLD_INLINE void cld_choose_cbs(const volatile __global struct cld_report *report)
{
    for (;;) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (!(report->flags >> 31))
            return;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (!(report->flags >> 31))
            return;
    }
}

/* Names the object behind a barrier. With a way back, CBS would copy all the code that follows. */
CLD_INLINE void cld_keep_apart(const volatile __global struct cld_report *report,
                               const volatile __private void *object)
{
    if (report->flags >> 31) {
        for (;;) {
            barrier(CLK_LOCAL_MEM_FENCE);
            (void)*(const volatile __private char *)object;
        }
    }
}
