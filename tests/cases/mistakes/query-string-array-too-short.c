// The list of extensions is read into an array of a guessed size.
// rule: query.size
// says: CL_DEVICE_EXTENSIONS | 48
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    size_t needed;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_EXTENSIONS, 0, NULL, &needed));
    SKIP_UNLESS(needed > 48);
    size_t room = PICK(48, needed);
    char *extensions = calloc(1, room);
    REQUIRE(extensions);

    clGetDeviceInfo(e.device, CL_DEVICE_EXTENSIONS, room, extensions, NULL); // HERE

    free(extensions);
    env_close(e);
    return 0;
}
