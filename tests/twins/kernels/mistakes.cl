/* A comment names the rule that must report its line. */
#define ROW(r) out[(r) * 64 + g]

void accumulate(int *sums, int i) { sums[i] += i; } // kernel.uninitialized
void maybe_set(int *p, int x) { if (x & 1) *p = x; }

kernel void unwritten(global int *out, global uchar4 *fresh)
{
    int g = get_global_id(0), sums[4], result;
    accumulate(sums, g & 3);
    maybe_set(&result, g);
    ROW(0) = result + 1; // kernel.uninitialized
    ROW(1) = (convert_int4(fresh[g]) * 2).x; // kernel.uninitialized
}

kernel void unordered(global int *out, global int *total, global const int *in)
{
    local int tile[16], copied[16], count, slots;
    int g = get_global_id(0), l = get_local_id(0);
    if (!g) *total = 0;
    if (!l) slots = 0;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    atomic_add(total, 1); // kernel.race
    if (!l) count = 0;
    atomic_inc(&count); // kernel.race
    tile[atomic_inc(&slots)] = g;
    ROW(0) = tile[15 - l]; // kernel.race
    event_t event = async_work_group_copy(copied, in, 16, 0);
    ROW(1) = copied[l]; // kernel.race
    wait_group_events(1, &event);
}

kernel void parted(global const int *in)
{
    int g = get_global_id(0);
    if (g >= 60) return;
    else if (in[g] > 90) return;
    barrier(CLK_LOCAL_MEM_FENCE); // kernel.barrier
}

kernel void parted_for_a_turn(global const int *in)
{
    for (int turn = 0; turn < 3; turn++) {
        if (in[get_global_id(0) + turn] > 90) continue;
        barrier(CLK_LOCAL_MEM_FENCE); // kernel.barrier
    }
}
