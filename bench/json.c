/* Does one piece of JSON work, by hand or with Jansson, so many times. bench/json counts it. */
#include "cli/merge/record.h"
#include "cli/merge/skim.h"

#include <stdio.h>
#include <stdlib.h>

static char line[4096];
static struct decoded decoded;

static bool skim(void)
{
    struct envelope envelope;
    return skim_finding(line, strlen(line), &envelope);
}

static bool parse(void)
{
    json_error_t error;
    json_t *record = record_parse(line, strlen(line), &error);
    bool worked = record;
    json_decref(record);
    return worked;
}

static bool write_finding(void)
{
    struct text text = {0};
    finding_add_record(&text, &decoded.finding);
    bool worked = !text.failed;
    text_free(&text);
    return worked;
}

static bool dump(json_t *tree)
{
    char bytes[sizeof line];
    size_t length = json_dumpb(tree, bytes, sizeof bytes, JSON_COMPACT);
    json_decref(tree);
    return length;
}

/* The copy stands for building the tree. */
static bool dump_finding(void)
{
    return dump(json_deep_copy(decoded.record));
}

static bool dump_timeline_event(void)
{
    return dump(json_pack("{s:i, s:i, s:f, s:f, s:s, s:s}", "pid", 4100, "tid", 1, "ts", 1250.125,
                          "dur", 0.25, "name", "clSetKernelArg", "ph", "X"));
}

static const struct {
    const char *name;
    bool (*run)(void);
} steps[] = {{"skim", skim},
             {"parse", parse},
             {"write-finding", write_finding},
             {"dump-finding", dump_finding},
             {"dump-timeline-event", dump_timeline_event}};

int main(int argc, char **argv)
{
    json_error_t error;
    if (argc != 3 || !fgets(line, sizeof line, stdin)) {
        fputs("usage: bench_json STEP COUNT < FINDING\n", stderr);
        return 2;
    }
    line[strcspn(line, "\n")] = '\0';
    decode_finding(&decoded, record_parse(line, strlen(line), &error), "");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (strcmp(argv[1], steps[i].name) != 0)
            continue;
        bool worked = true;
        for (long left = strtol(argv[2], NULL, 10); worked && left > 0; left--)
            worked = steps[i].run();
        return !worked;
    }
    fprintf(stderr, "bench_json: there is no step '%s'\n", argv[1]);
    return 2;
}
