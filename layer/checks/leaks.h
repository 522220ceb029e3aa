#ifndef CLDIAG_CHECK_LEAKS_H
#define CLDIAG_CHECK_LEAKS_H

/* At exit: one object.leak for each place that made objects which were never released. */
void report_leaks(void);

#endif
