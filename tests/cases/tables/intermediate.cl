typedef struct {
    int low, high, step;
} span;

kernel void shift(global int *values, int amount, span range, local int *spare)
{
    spare[0] = amount;
    values[0] += spare[0] + range.step;
}
