#include "os/relay.h"

#include "os/paths.h"

#include <errno.h>
#include <stdio.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static socklen_t relay_address(const char *key, struct sockaddr_un *address)
{
    /* The leading NUL keeps the name out of the file system. */
    static const char prefix[] = "\0cldiag-";
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    memcpy(address->sun_path, prefix, sizeof prefix - 1);
    memcpy(address->sun_path + sizeof prefix - 1, key, RELAY_NAME_LENGTH);
    return offsetof(struct sockaddr_un, sun_path) + sizeof prefix - 1 + RELAY_NAME_LENGTH;
}

bool relay_send(const char *key, const char *file, const char *bytes, size_t length)
{
    bool is_key = key && strlen(key) == RELAY_KEY_LENGTH;
    int descriptor = is_key ? socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0) : -1;
    if (descriptor < 0)
        return false;
    /* A command that has been stopped must not hold the program up for good. */
    setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &(struct timeval){.tv_sec = 2},
               sizeof(struct timeval));
    const char *name = os_base_name(file);
    struct sockaddr_un address;
    struct iovec parts[] = {
        {(char *)key, RELAY_KEY_LENGTH}, {(char *)name, strlen(name) + 1}, {(char *)bytes, length}};
    struct msghdr message = {.msg_name = &address,
                             .msg_namelen = relay_address(key, &address),
                             .msg_iov = parts,
                             .msg_iovlen = COUNT_OF(parts)};
    ssize_t sent;
    while ((sent = sendmsg(descriptor, &message, MSG_NOSIGNAL)) < 0 && errno == EINTR) {
    }
    close(descriptor);
    return sent >= 0;
}

bool relay_lines(const char *key, const char *file, const char *lines)
{
    for (size_t length; *lines; lines += length) {
        length = strcspn(lines, "\n");
        length += lines[length] == '\n';
        if (!relay_send(key, file, lines, length))
            return false;
    }
    return true;
}

int relay_listen(char key[RELAY_KEY_LENGTH + 1])
{
    unsigned char random[RELAY_KEY_LENGTH / 2];
    if (getentropy(random, sizeof random) != 0)
        return -1;
    for (size_t i = 0; i < sizeof random; i++)
        snprintf(key + 2 * i, 3, "%02x", random[i]);
    struct sockaddr_un address;
    socklen_t size = relay_address(key, &address);
    int descriptor = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (descriptor < 0 || bind(descriptor, (struct sockaddr *)&address, size) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

size_t relay_receive(int descriptor, char *message)
{
    ssize_t got = recv(descriptor, message, RELAY_MOST_BYTES, 0);
    return got > 0 ? (size_t)got : 0;
}

void relay_stop_listening(int descriptor)
{
    shutdown(descriptor, SHUT_RD);
}
