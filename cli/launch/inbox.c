#include "cli/launch/inbox.h"

#include "cli/console.h"
#include "cli/launch/environment.h"

#include "cli/merge/reader.h"
#include "common/os.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

enum { MOST_BYTES = 256 << 20 };

static void keep(struct inbox *inbox, const char *message, size_t length)
{
    const char *name = message + RELAY_KEY_LENGTH, *end = message + length;
    if (length <= RELAY_KEY_LENGTH || memcmp(message, inbox->key, RELAY_KEY_LENGTH) != 0)
        return;
    const char *name_end = memchr(name, '\0', (size_t)(end - name));
    inbox->bytes += length;
    inbox->overflowed |= length == RELAY_MOST_BYTES || inbox->bytes > MOST_BYTES;
    if (name_end && !inbox->overflowed)
        text_add_bytes(table_value(&inbox->files, table_add_string(&inbox->files, name, NULL)),
                       name_end + 1, (size_t)(end - name_end - 1));
}

static void *receive(void *context)
{
    struct inbox *inbox = context;
    char *message = must_have(malloc(RELAY_MOST_BYTES));
    for (ssize_t got;
         (got = recv(inbox->socket, message, RELAY_MOST_BYTES, 0)) > 0 || inbox->is_open;)
        keep(inbox, message, got > 0 ? (size_t)got : 0);
    free(message);
    return NULL;
}

static bool start_receiver(struct inbox *inbox)
{
    /* Signals are for the thread that passes them on to the child. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    inbox->is_open = true;
    bool started = pthread_create(&inbox->receiver, NULL, receive, inbox) == 0;
    inbox->is_open = started;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void inbox_open(struct inbox *inbox)
{
    unsigned char random[RELAY_KEY_LENGTH / 2];
    struct sockaddr_un address;
    inbox->files.value_size = sizeof(struct text);
    if (getentropy(random, sizeof random) != 0)
        return;
    for (size_t i = 0; i < sizeof random; i++)
        snprintf(inbox->key + 2 * i, 3, "%02x", random[i]);
    socklen_t size = relay_address(inbox->key, &address);
    if ((inbox->socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)) < 0)
        return;
    if (bind(inbox->socket, (struct sockaddr *)&address, size) == 0 && start_receiver(inbox))
        set_variable(RUN_RELAY_VARIABLE, inbox->key);
    else
        close(inbox->socket);
}

void inbox_close(struct inbox *inbox)
{
    if (!atomic_exchange(&inbox->is_open, false))
        return;
    /* What is queued can still be read, and whoever sends later gets an error. */
    shutdown(inbox->socket, SHUT_RD);
    pthread_join(inbox->receiver, NULL);
    close(inbox->socket);
}

void inbox_read(const struct inbox *inbox, const char *folder, struct merged *merged)
{
    for (uint32_t i = 0; i < inbox->files.count; i++) {
        const struct text *records = table_value(&inbox->files, i);
        char *path = new_string("%s/%s", folder, table_key(&inbox->files, i));
        FILE *stream = must_have(fmemopen((char *)whole_string(records), records->length, "r"));
        read_more(merged, stream, path);
        fclose(stream);
        free(path);
    }
    if (inbox->overflowed)
        merged_add_notice(
            merged, NOTICE_LOST,
            "processes that can't write to TMPDIR sent more records than are kept in memory");
}

void inbox_pass_on(const struct inbox *inbox, const char *folder, const char *outer_key)
{
    for (uint32_t i = 0; i < inbox->files.count; i++) {
        char *name = new_string("%s-%s", os_base_name(folder), table_key(&inbox->files, i));
        if (!relay_lines(outer_key, name, whole_string(table_value(&inbox->files, i))))
            say(LEVEL_WARNING, "can't hand %s to the cldiag run around this one", name);
        free(name);
    }
}

void inbox_free(struct inbox *inbox)
{
    inbox_close(inbox);
    for (uint32_t i = 0; i < inbox->files.count; i++)
        text_free(table_value(&inbox->files, i));
    table_free(&inbox->files);
}
