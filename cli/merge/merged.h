/* The findings of many processes, merged by site, or else by fingerprint. Memory grows with the
 * number of distinct findings and of processes, by a few dozen bytes each; the records themselves
 * wait in a spool. */
#ifndef CLDIAG_CLI_MERGED_H
#define CLDIAG_CLI_MERGED_H

#include "cli/merge/record.h"
#include "cli/merge/skim.h"
#include "cli/merge/spool.h"
#include "cli/merge/table.h"

/* GitHub refuses a SARIF file with more results, and nobody reads more in any other form. */
enum { MOST_LISTED = 25000 };

enum standing { STANDING_NEW, STANDING_BASELINE, STANDING_SUPPRESSED };

struct entry {
    uint64_t offset; /* In the spool, of its first record of the worst severity. */
    uint64_t times;
    uint32_t length;      /* 0 if it could not be listed, and so was not kept. */
    uint32_t rule;        /* In `rules`. */
    uint32_t fingerprint; /* 1 + its number in `fingerprints`, or 0 if that is the entry's key. */
    uint32_t process_count;
    uint32_t first_sighting, last_sighting;
    uint32_t test_count, first_test, last_test; /* In `test_findings`. */
    uint16_t kernel_lines;                      /* As in an envelope. */
    uint8_t severity;                           /* An enum level. */
    uint8_t standing;
};

/* One entry in one process. */
struct sighting {
    uint32_t process;
    uint32_t next; /* Of the same entry. */
    uint32_t records;
};

/* One entry in one test, with that test's own record. */
struct test_finding {
    uint64_t offset;
    uint32_t length; /* 0 past MOST_LISTED of them. */
    uint32_t test;   /* In `tests`. */
    uint32_t next;   /* Of the same entry. */
};

struct process {
    int64_t pid;
    uint64_t start_time;          /* The digits of its timestamp, which serve only to compare. */
    int32_t rank;                 /* -1 for none. */
    uint32_t file, host, program; /* In `files`, `hosts` and `programs`; the last may be none. */
    uint32_t arguments;           /* In `programs`, printable; may be none. */
    uint32_t latest;              /* The last process of its file with this host and pid. */
    bool started, finished, has_findings;
};

struct rule_counts {
    uint64_t new_findings[LEVEL_COUNT];
};

/* What a report must say besides the findings. */
enum notice {
    NOTICE_UNREADABLE,
    NOTICE_UNWRITTEN, /* Findings that the file which the user named did not take. */
    NOTICE_LOST,      /* Findings that are known of, but missing from this report. */
    NOTICE_COMMAND,
    NOTICE_LAST_ACTS,
    NOTICE_NO_CALLS,
    NOTICE_INCOMPLETE,
    NOTICE_UNCHECKED,
    NOTICE_UNUSED,
    NOTICE_NOT_SEEN, /* An entry of the baseline. */
    NOTICE_OLD_BASELINE,
    NOTICE_LEFT_OUT,
    NOTICE_COUNT
};

struct notice_kind {
    const char *label;
    enum level level;
};
extern const struct notice_kind notice_kinds[NOTICE_COUNT];

struct merged {
    struct table entries;              /* By site, or else by fingerprint. */
    struct table sightings;            /* By entry and process. */
    struct table tests, test_findings; /* The second by entry and test. */
    struct table processes;
    struct table rules;             /* Of struct rule_counts, by name. */
    struct table notices;           /* Of enum notice, by their printable lines. */
    struct table used_suppressions; /* By line number, as a uint64_t. */
    struct table files, hosts, programs, fingerprints;
    const char *library; /* The setting, for frames that the layer took for the user's. */
    struct spool spool;
    uint32_t spooled[LEVEL_COUNT];
    bool keeps_all; /* Set it if any record may be needed: to match it, or since others drop out. */
    uint64_t notice_counts[NOTICE_COUNT];
    uint64_t calls, launches, checked_launches, suppressed, repeated;
    uint64_t new_findings[LEVEL_COUNT], baseline_findings; /* Set by merged_count(). */
    bool fails_on_unchecked;
    bool calls_uncounted; /* Some process made calls and did not say how many. */
};

void merged_init(struct merged *merged);
void merged_free(struct merged *merged);

/* The process that a record belongs to. One that `starts` is a new one, since pids come back. */
uint32_t merged_process(struct merged *merged, uint32_t file, struct span host, int64_t pid,
                        bool starts);
void merged_add_finding(struct merged *merged, uint32_t file, const struct envelope *envelope,
                        const char *line, size_t length);
/* A process says how often the findings that it wrote with this key happened. */
void merged_add_occurrences(struct merged *merged, uint32_t process, const char *identity,
                            uint64_t times);
/* Of the entry with this number. NULL for records that have no site. */
const char *merged_site(const struct merged *merged, uint32_t number);
const char *merged_fingerprint(const struct merged *merged, uint32_t number);
/* `lines` must be printable. Past a limit for each kind, notices are only counted. */
void merged_add_notice(struct merged *merged, enum notice kind, const char *lines);
/* The kind of the notice with this number in `notices`. */
enum notice merged_notice(const struct merged *merged, uint32_t number);
/* Call once, after the last record and after standings are set. */
void merged_count(struct merged *merged);

/* "solver (pid 12, rank 3, on node7)" */
void add_process(struct text *text, const struct merged *merged, uint32_t number);
/* "5 times in 4 processes, ranks 0-3: solver (pid 12, rank 0), ..." */
void add_affected(struct text *text, const struct merged *merged, const struct entry *entry);

/* "Fill.Odd, Sizes.Work/1 and 7 more" */
void add_tests(struct text *text, const struct merged *merged, const struct entry *entry);

/* Walks the findings that are not suppressed: new before old, then errors before warnings. Start
 * from {.merged = merged}. */
struct cursor {
    const struct merged *merged;
    bool new_only;
    bool in_kernels_only;
    bool unlimited; /* Else it stops after MOST_LISTED. */
    struct entry *entry;
    const struct finding *finding;
    unsigned pass;
    uint32_t next, walked;
    struct decoded decoded;
    struct text line;
};

/* Closes the cursor when it returns false. */
bool cursor_next(struct cursor *cursor);
/* Makes `finding` that test's own record of the current entry, if it was kept. */
void cursor_show_test(struct cursor *cursor, const struct test_finding *found);
void cursor_close(struct cursor *cursor);

#endif
