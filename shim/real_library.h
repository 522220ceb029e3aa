/* Finds the OpenCL library that the program would have had without the shim. */
#ifndef CLDIAG_SHIM_REAL_LIBRARY_H
#define CLDIAG_SHIM_REAL_LIBRARY_H

/* Says why if it returns NULL. */
void *real_library_open(void);
/* For calls from the constructors that real_library_open runs. */
void *real_library_being_opened(void);

#endif
