/* Made-up #include lines and log lines must not open this machine's files. */
#include <stdbool.h>

bool __wrap_os_is_regular_file(const char *path);

bool __wrap_os_is_regular_file(const char *path)
{
    (void)path;
    return false;
}
