/* What outline.h answers about the extensions that a source needs. */
#ifndef CLDIAG_SOURCE_NEED_H
#define CLDIAG_SOURCE_NEED_H

/* Something that not every device compiles. */
struct outline_need {
    const char *extension; /* "cl_khr_fp64", or a feature of OpenCL C 3.0 */
    const char *token;     /* The evidence: "double", or the extension's name in a pragma. */
    unsigned line;
};

#endif
