/* replay_calls COUNT: gives fuzz_calls.c the same inputs on every run, which libFuzzer does not,
 * since it steers by the code that they reach. */
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv)
{
    uint8_t input[512];
    uint64_t random = 1;
    if (argc != 2)
        return 2;
    LLVMFuzzerInitialize(&argc, &argv);
    for (unsigned long left = strtoul(argv[1], NULL, 10); left; left--) {
        for (size_t i = 0; i < sizeof input; i++) {
            random = random * 6364136223846793005U + 1442695040888963407U;
            /* The first choices are the usual ones, and reach further into the layer. */
            input[i] = (uint8_t)(random >> 56) >> (random >> 40 & 1 ? 0 : 6);
        }
        LLVMFuzzerTestOneInput(input, sizeof input);
    }
    return 0;
}
