#ifndef CLDIAG_OS_LINUX_NAMES_H
#define CLDIAG_OS_LINUX_NAMES_H

/* A version may follow it. */
#define OS_LIBRARY_ENDING ".so"
#define OS_LAYER_NAME "libcldiag.so"
/* As a program asks for it when it runs, and when it is linked. */
#define OS_LOADER_NAME "libOpenCL.so.1"
#define OS_UNVERSIONED_LOADER_NAME "libOpenCL.so"

#define OS_VENDORS_FOLDER "/etc/OpenCL/vendors"
#define OS_TEMPORARY_FOLDER "/tmp"
/* Searched when there is no PATH. */
#define OS_PROGRAM_FOLDERS "/usr/bin:/bin"

#define OS_TEMPORARY_VARIABLE "TMPDIR"
#define OS_LIBRARY_PATH_VARIABLE "LD_LIBRARY_PATH"
#define OS_PRELOAD_VARIABLE "LD_PRELOAD"
/* Without which a tool may not start. */
#define OS_NEEDED_VARIABLES "PATH", OS_LIBRARY_PATH_VARIABLE, "HOME"

/* Globs of the sources and of the modules that come with the system and its compilers. */
#define OS_SYSTEM_SOURCES                                                                          \
    "/usr/include/*", "/usr/local/include/*", "/usr/lib/gcc/*", "csu/libc-start.c"
#define OS_SYSTEM_MODULES "libc.so*", "libstdc++.*", "libc++.*"

#endif
