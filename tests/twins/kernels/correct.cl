/* Each row of `out` must be the same with the layer as without. */
#define ROW(r) out[(r) * 64 + g]
#define WAIT barrier(CLK_LOCAL_MEM_FENCE)

typedef struct { const int key; float weight; } entry;
typedef struct { int hit; union { int whole; float real; }; } ray;

entry weigh(global const float *p) { return (entry){1, *p}; }
void fill(int *p, int n) { for (int *q = p; q != p + n; q++) *q = n; }
void either(int *a, int *b, int c) { *(c ? a : b) = 1; (c ? b : a)[0] = 2; }
void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
int *returned(int *p) { return p; }
void stored(int *p) { int *list[1] = {p}; *list[0] = 3; }
bool trace(ray *r, int x) { if (!(r->hit = x & 1)) return false; (*r).whole = x; return true; }

float exact(global const float *p)
{
#pragma OPENCL FP_CONTRACT OFF
    return p[0] * p[1] + p[2];
}

kernel void odd_constructs(global float *out, global const float *real, global entry *in)
{
#pragma OPENCL FP_CONTRACT ON
    int g = get_global_id(0);
    entry e = in[g];
    float4 unset, set = (float4)weigh(real + g).weight + 1;
    float4 chosen = set > 0 ? set : unset;
    ROW(0) = (chosen * 2).x + e.key + exact(real + g) + ((float2)vload4(1, real).zw).x;
    ROW(1) = real[g + 2];
    ROW(1) += (float)(real[g] * real[g + 1]);

    int a, b, c, d, moved, list[40];
    ray r;
    either(&a, &b, g & 1);
    swap(&moved, &a);
    *returned(&c) = 2;
    stored(&d);
    fill(list + 10, 20);
    ROW(2) = moved + b + c + d + list[10 + g % 20] + (trace(&r, g) ? r.whole + 1 : 0);
}

/* Indexes that all work-items share. */
float pick(const float *p, int i) { return p[i]; }

kernel void shared_indexes(global float *out, global const int *in)
{
    int index = in[0] & 1, whole[2] = {2, 3}, *moved = whole + index;
    float real[2] = {2, 3};
    out[get_global_id(0)] = whole[index] + moved[-index] + pick(real, index);
}

/* Halves need no more than their own alignment. */
kernel void odd_halves(global float *out)
{
    local short halves[17];
    if (get_local_id(0) == 0) {
        vstore_half8_rtz((float8)(1, 2, 3, 4, 5, 6, 7, 8), 0, (local half *)halves + 1);
        vstore_half8((float8)9, 1, (local half *)halves + 1);
    }
    WAIT;
    out[get_global_id(0)] = vload_half8(0, (local half *)halves + 2).s7;
}

/* Whole groups take each jump, and each slot has one owner. */
kernel void cooperation(global int *out, global int *fresh, local int *t)
{
    local int count;
    int g = get_global_id(0), l = get_local_id(0), group = g / 16;
    if (g >= 32) {
        if (g >= 48) return;
        ROW(0) = 1;
    }
    if (!l) fresh[group] = count = 0;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    t[atomic_inc(&count)] = group;
    atomic_inc(fresh + group);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    ROW(1) = t[15 - l] + fresh[group];
}

int read_after_barrier(int *p)
{
    WAIT;
    return *p;
}

int own_parameter(int n, int pick)
{
    int other = -n, *both[2] = {&n, &other};
    return read_after_barrier(both[pick]);
}

/* After a barrier, each work-item's variables are reached only through pointers. */
kernel void private_behind_pointers(global int *out, global const int *in)
{
    int g = get_global_id(0), pick = in[g] % 2;
    WAIT;
    int first = g, second = -g, *both[2] = {&first, &second};
    int row[4] = {g, g + 1, g + 2, g + 3}, *moved = row + in[g] % 4;
    int left = g, right = 2 * g, *chosen = pick ? &left : &right;
    WAIT;
    ROW(0) = *both[pick];
    ROW(1) = *moved;
    ROW(2) = *chosen;
    ROW(3) = own_parameter(g, pick);
    ROW(4) = (int[]){3 * g, 4 * g}[pick];
}

typedef struct {
    int low, high;
} span;

static inline const span span_of(local int *tile, int l)
{
    if (get_group_id(0) == 3)
        return (span){-1, -2};
    WAIT;
    if (l & 1)
        return (span){tile[l - 1], tile[l]};
    return (span){tile[l], tile[l]};
}

local int *mirror_of(local int *tile, int l)
{
    WAIT;
    return tile + 15 - l;
}

event_t fetch(local int *to, global const int *from)
{
    WAIT;
    return async_work_group_copy(to, from, 16, 0);
}

kernel void results_behind_barriers(global int *out, global const int *in, local int *tile)
{
    int g = get_global_id(0), l = get_local_id(0);
    event_t event = fetch(tile, in + g - l);
    wait_group_events(1, &event);
    ROW(0) = *mirror_of(tile, l);
    span pair = span_of(tile, l);
    ROW(1) = 100 * pair.low + pair.high;
}

int mirrored(local int *tile, int v)
{
    tile[get_local_id(0)] = v;
    WAIT;
    v = tile[15 - get_local_id(0)];
    WAIT;
    return v;
}

kernel void barriers_in_expressions(global int *out, global const int *in, local int *tile)
{
    int g = get_global_id(0), v = in[g];
    ROW(0) = (get_group_id(0) & 1) && mirrored(tile, v) > 40 && in[v] > 30;
}
