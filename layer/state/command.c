#include "layer/state/command.h"

#include "layer/base/unchecked.h"

bool command_reserve(struct command *command, size_t count)
{
    struct access *room =
        count > INLINE_ACCESSES ? allocate(count * sizeof *room) : command->accesses;
    if (room)
        command->accesses = room;
    return room != NULL;
}
