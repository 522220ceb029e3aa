typedef float real;

kernel void values(global float *out, float gain, int count, ulong stride, float4 tint, double wide,
                   real bias, uint pattern)
{
    out[0] = gain * count + stride + tint.x + wide + bias;
    ((global uint *)out)[1] = pattern;
}

kernel void scale(global real *cells) { cells[get_global_id(0)] *= 2; }

kernel void sum(global const int *terms, global int *total)
{
    int term = terms[get_global_id(0)];
    atomic_add(total, term);
}

kernel void fill(global float *cells) { cells[get_global_id(0)] = 1; }

kernel void move(global const float4 *from, global float4 *to)
{
    float4 piece = from[get_global_id(0)];
    to[get_global_id(0)] = piece;
}

kernel void halves(global const int *words, global int *total)
{
    size_t i = get_global_id(0);
    atomic_add(total, words[2 * i] | words[2 * i + 1]);
}

static float twice(global const float *bytes, size_t i) { return 2 * ((global const int *)bytes)[i]; }

kernel void cast(global const float *bytes, global float *out) { out[0] = twice(bytes, 0); }

kernel void pun(global const int *bits, global float *out, int more)
{
    out[0] = as_float(bits[0] + 0) + as_float(more);
}

kernel void largest(global const int *keys, global int *most)
{
    if (keys[get_global_id(0)] > 0)
        atomic_max(most, keys[get_global_id(0)]);
}

kernel void scratch(global float *room, global float *out)
{
    size_t i = get_global_id(0);
    room[i] = i;
    out[i] = 2 * room[i];
}
