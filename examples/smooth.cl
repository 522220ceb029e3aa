/* Mistake 1: the last work-item has no neighbour on its right. */
kernel void smooth(global const float *readings, global float *smoothed)
{
    int i = get_global_id(0);
    smoothed[i] = (readings[i] + readings[i + 1]) / 2;
}

/* Mistake 2: each pass reads what others wrote in the pass before, with no barrier between. */
kernel void add_up(global const float *values, global float *totals)
{
    local float partial[64];
    int lane = get_local_id(0);
    partial[lane] = values[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int width = 32; width > 0; width /= 2)
        if (lane < width)
            partial[lane] += partial[lane + width];
    if (lane == 0)
        totals[get_group_id(0)] = partial[0];
}
