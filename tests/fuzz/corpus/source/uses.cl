typedef struct { float x, a[4]; global int *q; } S;
int g(global int *);
void f(global float *o, int i) { *(o + i) = 0; }
kernel void k(global float *p, global S *s, global int *n, write_only image2d_t im)
{
    global float *row = p + get_global_id(1), *z = 0;
    for (int p = 0; p < 2; p++, row += 2) f(&row[p], sizeof(*n));
    if (0) n[0] = 1; else if (1) s->a[1] += s[1].x; else do ++*n; while (0);
    z = (global float *)n;
    vstore4(vload4(0, z), 0, s->a);
    atomic_inc(n - 1);
#ifdef __AMD__
    if (g(n)) {
#else
    if (!n) {
#endif
        write_imagef(im, (int2)(0), (double)get_global_size(0));
    }
}
@@@image2d_t
