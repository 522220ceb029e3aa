enum e { A, B = A + 3, C };
typedef struct s S;
struct s { char c[C]; float3 v; union { int i; long l; }; struct { short m[2][2]; } n; };
typedef struct __attribute__((packed)) { uchar a; uint b __attribute__((aligned(2))); } P, *Q;
typedef unsigned long int row[sizeof(int)];
constant int table[] = {1, 2};
kernel void k(S s, P p, enum e x, global row *r, global float (*m)[4], half h, read_only pipe int q) {}
@@@double16
