#include "h.h"
#include "h.h"
#define CAT(a, b) a##b
#define STR(x) #x
#define LOG(f, ...) printf(f, ##__VA_ARGS__)
#define TWICE(x) \
    x; x
#if defined(cl_khr_fp64) && N > 1 || (1 ? 2u : 3) << 2 < -1
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define real double
#elif !defined N
#error no
#else
#define real float
#endif
#undef M
_Pragma("OPENCL EXTENSION cl_khr_fp16 : enable")
kernel void k(global real *p, CAT(float, N) v) { TWICE(p[0]++); LOG(STR(a "b"), 'c'); }
@-DN=4 -D M -U X -I inc -DS="a b"@#pragma once
typedef int T;
@unsigned int
