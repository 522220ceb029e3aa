#include "cli/launch/inbox.h"

#include "cli/console.h"
#include "cli/launch/environment.h"
#include "os/files.h"
#include "os/paths.h"
#include "os/relay.h"
#include "os/threads.h"

#include "cli/merge/reader.h"

#include <stdlib.h>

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
    for (size_t got; (got = relay_receive(inbox->socket, message)) || inbox->is_open;)
        keep(inbox, message, got);
    free(message);
    return NULL;
}

void inbox_open(struct inbox *inbox)
{
    inbox->files.value_size = sizeof(struct text);
    if ((inbox->socket = relay_listen(inbox->key)) < 0)
        return;
    inbox->is_open = true;
    if (os_start_thread(&inbox->receiver, receive, inbox)) {
        set_variable(RUN_RELAY_VARIABLE, inbox->key);
    } else {
        inbox->is_open = false;
        os_close(inbox->socket);
    }
}

void inbox_close(struct inbox *inbox)
{
    if (!atomic_exchange(&inbox->is_open, false))
        return;
    relay_stop_listening(inbox->socket);
    os_await_thread(inbox->receiver);
    os_close(inbox->socket);
}

void inbox_read(const struct inbox *inbox, const char *folder, struct merged *merged)
{
    for (uint32_t i = 0; i < inbox->files.count; i++) {
        const struct text *records = table_value(&inbox->files, i);
        char *path = new_string("%s/%s", folder, table_key(&inbox->files, i));
        FILE *stream = must_have(os_stream_of_bytes(whole_string(records), records->length));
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
