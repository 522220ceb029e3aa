/* The layer's life in a process: its start, fork, and the exit. */
#ifndef CLDIAG_PROCESS_H
#define CLDIAG_PROCESS_H

/* Once, at the first initialisation. It makes no OpenCL call. */
void process_start(void);

#endif
