/* A program made of scenes, which its arguments name and order. */
#ifndef TESTS_LAYER_SCENES_H
#define TESTS_LAYER_SCENES_H

#include "tests/support/case.h"

struct scene {
    const char *name;
    void (*play)(void);
};
#define SCENE(name)                                                                                \
    {                                                                                              \
#name, name                                                                                \
    }
#define PLAY(scenes, argc, argv) play(scenes, sizeof scenes / sizeof *scenes, argc, argv)

static inline void play(const struct scene *scenes, size_t count, int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 1; i < argc; i++) {
        size_t found = 0;
        while (found < count && strcmp(scenes[found].name, argv[i]) != 0)
            found++;
        REQUIRE(found < count);
        scenes[found].play();
    }
}

#endif
