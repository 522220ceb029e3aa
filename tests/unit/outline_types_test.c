/* Kernels' parameters, their sizes, and what a source needs of a device. */
#include "layer/source/builtin_types.h"
#include "layer/source/outline.h"
#include "tests/unit/unit.h"

static struct outline *read_source(const char *source)
{
    struct outline *outline = outline_read(&(struct source_unit){.text = (char *)source});
    assert_non_null(outline);
    return outline;
}

/* The definitions give the type T. */
static void assert_size(const char *definitions, size_t expected)
{
    struct text source = {0};
    text_format(&source, "%s\nkernel void k(const T value) {}", definitions);
    struct outline *outline = read_source(text_string(&source));
    const struct outline_kernel *kernel = outline_kernel(outline, "k");
    if (!kernel || kernel->parameters[0].size != expected)
        fail_msg("not %zu bytes: %s", expected, definitions);
    outline_free(outline);
    text_free(&source);
}

TEST(names_that_drivers_give)
{
    static const struct {
        const char *name;
        size_t size;
    } types[] = {{"char", 1},      {"unsigned int", 4},
                 {"unsigned", 4},  {"unsigned long", 8},
                 {"half", 2},      {"float3", 16},
                 {"uchar3", 4},    {"double16", 128},
                 {"float5", 0},    {"size_t", 0},
                 {"bool", 0},      {"float*", 0},
                 {"real", 0},      {"", 0},
                 {"sampler_t", 0}, {"long long", 0}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        assert_int_equal(builtin_type_size(types[i].name), types[i].size);
}

TEST(typedefs_and_enums)
{
    assert_size("typedef float real; typedef real T;", 4);
    assert_size("typedef long unsigned int other, T;", 8);
    assert_size("typedef unsigned T;", 4);
    assert_size("typedef enum { A = -1, B } T;", 4);
    assert_size("enum e { A = 0xffffffff }; typedef enum e T;", 4);
    assert_size("#if defined(cl_khr_fp64)\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#endif\n"
                "typedef double2 T;",
                16);
    assert_size("typedef int T; void f(void) { typedef long T; }", 4);
}

TEST(layout_of_structs)
{
    assert_size("typedef struct { char c; float3 v; } T;", 32);
    assert_size("typedef struct { long l; char c; } T;", 16);
    assert_size("enum { N = 2 + 1 }; typedef struct { short m[N][sizeof(int)], n; } T;", 26);
    assert_size("typedef struct s T; struct s { struct { char c; int i; } in[2]; char d; };", 20);
    assert_size("typedef union { char c[5]; int i; } T;", 8);
    assert_size("typedef struct { char c; union { int i; long l; }; } T;", 16);
    assert_size("typedef struct __attribute__((packed)) { char c; int i; } T;", 5);
    assert_size("typedef struct { char c; int i; } __attribute__((__packed__, aligned(2))) T;", 6);
    assert_size("typedef struct { char c; int i; } T __attribute__((packed));", 8);
    assert_size("typedef struct { char c; int i __attribute__((aligned(16))); } T;", 32);
    assert_size(
        "typedef int wide __attribute__((aligned(8))); typedef struct { char c; wide w; } T;", 16);
}

TEST(sizes_that_are_not_certain)
{
    assert_size("", 0);
    assert_size("typedef size_t T;", 0);
    assert_size("typedef long long T;", 0);
    assert_size("typedef enum { A = 0x100000000 } T;", 0);
    assert_size("typedef enum __attribute__((packed)) { A } T;", 0);
    assert_size("typedef struct { global int *p; } T;", 0);
    assert_size("typedef struct { int bits : 3; } T;", 0);
    assert_size("typedef struct { char c[CHAR_BIT]; } T;", 0);
    assert_size("typedef struct { long c[1 << 30][1 << 30]; } T;", 0);
    assert_size("typedef float T __attribute__((ext_vector_type(4)));", 0);
    assert_size("#pragma pack(1)\ntypedef struct { char c; int i; } T;", 0);
    assert_size("#ifdef cl_khr_fp64\ntypedef double T;\n#else\ntypedef float T;\n#endif", 0);
    assert_size("#ifdef cl_khr_fp64\n#define T double\n#else\n#define T float\n#endif", 0);
    assert_size("typedef struct { int a;\n#if __ENDIAN_LITTLE__\nint b;\n#endif\n} T;", 0);
    assert_size("#ifdef __GNUC__\n#define PACKED __attribute__((packed))\n#endif\n"
                "typedef struct { char c; int i; } PACKED T;",
                0);
}

TEST(parameters_are_described)
{
    struct outline *outline = read_source(
        "#define REAL float\ntypedef struct { int i; } S;\nvoid helper(int i) {}\n"
        "__kernel __attribute__((reqd_work_group_size(1, 1, 1))) void\n"
        "k(global const REAL*restrict in, __global double2 * pairs, global float3 *points,\n"
        "  global S *structs, global int counts[], read_only pipe int queue, sampler_t s) {}\n"
        "kernel void none(void) {}");
    static const struct outline_parameter expected[] = {
        {"in", "global const float *restrict in", .element_size = 4},
        {"pairs", "__global double2 *pairs", .element_size = 8},
        {"points", "global float3 *points", .element_size = 4, .padded_element = true},
        {"structs", "global S *structs", .padded_element = true},
        {"counts", "global int counts[]", .size = 0},
        {"queue", "read_only pipe int queue", .size = 0},
        {"s", "sampler_t s", .size = 0},
    };
    const struct outline_kernel *kernel = outline_kernel(outline, "k");
    assert_int_equal(kernel->parameter_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(kernel->parameters[i].name, expected[i].name);
        assert_string_equal(kernel->parameters[i].declaration, expected[i].declaration);
        assert_int_equal(kernel->parameters[i].size, 0);
        assert_int_equal(kernel->parameters[i].element_size, expected[i].element_size);
        assert_int_equal(kernel->parameters[i].padded_element, expected[i].padded_element);
    }
    assert_int_equal(outline_kernel(outline, "none")->parameter_count, 0);
    assert_null(outline_kernel(outline, "helper"));
    assert_null(outline_kernel(NULL, "k"));
    outline_free(outline);
}

TEST(kernels_under_a_test_of_the_device)
{
    struct outline *outline = read_source(
        "#ifdef cl_khr_fp64\ntypedef double T;\nkernel void only(T d) {}\nkernel void twice(T a) "
        "{}\n"
        "#else\nkernel void twice(float a) {}\n#endif\n"
        "kernel void varying(int a,\n#ifdef __AMD__\nint b,\n#endif\nint c) {}\n"
        "#ifdef __AMD__\nkernel void head(int a) {\n#else\nkernel void head(long a) {\n#endif\n}\n"
        "kernel void last(short a) {}");
    assert_int_equal(outline_kernel(outline, "only")->parameters[0].size, 8);
    assert_null(outline_kernel(outline, "twice"));
    assert_null(outline_kernel(outline, "varying"));
    assert_null(outline_kernel(outline, "head"));
    assert_int_equal(outline_kernel(outline, "last")->parameters[0].size, 2);
    outline_free(outline);
}

static void assert_needs(const char *source, const char *expected)
{
    struct outline *outline = read_source(source);
    struct text seen = {0};
    size_t count;
    const struct outline_need *needs = outline_needs(outline, &count);
    for (size_t i = 0; i < count; i++)
        text_format(&seen, "%s %s %u;", needs[i].extension, needs[i].token, needs[i].line);
    assert_text(&seen, expected);
    outline_free(outline);
}

TEST(needs_have_evidence)
{
    assert_needs("#pragma OPENCL EXTENSION cl_khr_fp64 : enable\r\n#define R \\\r\n double4\r\n"
                 "/*\r\n*/ void f(R a, double b) {}",
                 "cl_khr_fp64 double4 5;");
    assert_needs("void f(int i) { convert_double2_rte(i); }", "cl_khr_fp64 convert_double2_rte 1;");
    assert_needs("void f(global half *p) { half h = *p; }", "cl_khr_fp16 half 1;");
    assert_needs("void f(global half4 *p) {}", "cl_khr_fp16 half4 1;");
    assert_needs("void f(global atomic_long *p) {}", "cl_khr_int64_base_atomics atomic_long 1;");
    assert_needs("\n_Pragma(\"OPENCL EXTENSION cl_khr_3d_image_writes:enable\")",
                 "cl_khr_3d_image_writes cl_khr_3d_image_writes 2;");
}

TEST(optional_features_of_the_language)
{
    static const char *const rows[][2] = {
        {"void f(ulong2 n) {}", "__opencl_c_int64 ulong2 1;"},
        {"static global int total = 1;", "__opencl_c_program_scope_global_variables total 1;"},
        {"void f(int *q) {} kernel void k(global int *p) { f(p + 1); }",
         "__opencl_c_generic_address_space f 1;"},
        {"void f(int n, const int *q) {} kernel void k() { local int a[4]; f(1, &a[1]); }",
         "__opencl_c_generic_address_space f 1;"},
        {"void f() { work_group_scan_inclusive_add(1); }",
         "__opencl_c_work_group_collective_functions work_group_scan_inclusive_add 1;"},
        {"void f() { get_sub_group_id(); }", "__opencl_c_subgroups get_sub_group_id 1;"},
        {"void f() { sub_group_ballot(1); }", "cl_khr_subgroup_ballot sub_group_ballot 1;"},
        {"void f(read_write image2d_t i) {}", "__opencl_c_read_write_images image2d_t 1;"},
        {"void f(write_only image3d_t i) {}", "cl_khr_3d_image_writes image3d_t 1;"},
        {"void f(global long *p) { atom_add(p, 1); }",
         "__opencl_c_int64 long 1;cl_khr_int64_base_atomics atom_add 1;"},
        {"void f(global char *p) { atom_max((global ulong *)p, 1); }",
         "cl_khr_int64_extended_atomics atom_max 1;__opencl_c_int64 ulong 1;"},
        {"void f() { atomic_load(p); }", "__opencl_c_atomic_order_seq_cst atomic_load 1;"},
        {"void f() { atomic_load_explicit(p, memory_order_relaxed); }",
         "__opencl_c_atomic_scope_device atomic_load_explicit 1;"},
        {"void f() { atomic_load_explicit(p, memory_order_acquire, memory_scope_work_group); }",
         "__opencl_c_atomic_order_acq_rel atomic_load_explicit 1;"},
        {"void f(global long *p, global int *n) { atom_inc(n); }", "__opencl_c_int64 long 1;"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_needs(rows[i][0], rows[i][1]);
}

TEST(portable_source_needs_nothing)
{
    assert_needs("typedef global int *ints; constant int n = 1; struct s { global int *p; };\n"
                 "void a(global int *p); void b(ints q, global int *r) {} void c(int *q) {}\n"
                 "int sub_group_size(global int *own) { return 1; }\n"
                 "kernel void k(global int *p) { int own; b(p, p); c(&own); sub_group_size(p);\n"
                 "work_group_barrier(1); atomic_add(p, 1);\n"
                 "atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group);\n"
                 "#ifdef __opencl_c_subgroups\nsub_group_barrier(1);\n#endif\n}",
                 "");
    assert_needs("#define UNUSED double\nfloat doubled = 2.0; // double\n", "");
    assert_needs("#ifdef cl_khr_fp64\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
                 "#define R double\ndouble d;\n#endif\nR r;",
                 "");
    assert_needs(
        "#ifdef cl_khr_fp64\n#define IF64(x) x\n#else\n#define IF64(x)\n#endif\nIF64(double d;)",
        "");
    assert_needs(
        "typedef half storage; void f(global const half *p, half const *q)\n"
        "{ float half2 = vload_half(sizeof(half), (global half *)p); g(half2 * 2); half_sqrt(1); }",
        "");
    assert_needs("#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable\n"
                 "#pragma OPENCL EXTENSION all : enable\n"
                 "#pragma OPENCL EXTENSION cl_khr_fp16 : disable\n",
                 "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_that_drivers_give),
        cmocka_unit_test(typedefs_and_enums),
        cmocka_unit_test(layout_of_structs),
        cmocka_unit_test(sizes_that_are_not_certain),
        cmocka_unit_test(parameters_are_described),
        cmocka_unit_test(kernels_under_a_test_of_the_device),
        cmocka_unit_test(needs_have_evidence),
        cmocka_unit_test(optional_features_of_the_language),
        cmocka_unit_test(portable_source_needs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
