/* What a kernel is seen to do with its pointers, images and work-item functions. */
#include "layer/source/outline.h"
#include "tests/unit/unit.h"

/* For the parameters p and q: S is stored, L loaded, O only_loaded, and - none of them. */
struct use_case {
    const char *body;
    const char *expected;
    const char *before; /* At file scope. */
    const char *type;   /* Of both parameters, if not "global float *". */
};

static void check(const struct use_case *cases, size_t count)
{
    size_t failures = 0;
    for (const struct use_case *c = cases; c < cases + count; c++) {
        struct text source = {0}, seen = {0};
        const char *type = c->type ? c->type : "global float *";
        text_format(&source, "%s\nkernel void k(%s p, %s q, int i)\n{\nfloat x;\n%s\n}\n",
                    c->before ? c->before : "", type, type, c->body);
        struct outline *outline =
            outline_read(&(struct source_unit){.text = (char *)text_string(&source)});
        const struct outline_kernel *kernel = outline_kernel(outline, "k");
        for (size_t i = 0; kernel && i < 2; i++) {
            const struct outline_parameter *p = &kernel->parameters[i];
            text_format(&seen, "%s%s%s%s%s", i ? " " : "", p->stored ? "S" : "",
                        p->loaded ? "L" : "", p->only_loaded ? "O" : "",
                        p->stored || p->loaded || p->only_loaded ? "" : "-");
        }
        if (strcmp(text_string(&seen), c->expected) != 0) {
            print_error("'%s', not '%s', for: %s\n", text_string(&seen), c->expected, c->body);
            failures++;
        }
        outline_free(outline);
        text_free(&source);
        text_free(&seen);
    }
    assert_int_equal(failures, 0);
}

#define USE(text, ...)                                                                             \
    {                                                                                              \
        .body = text, .expected = __VA_ARGS__                                                      \
    }

TEST(direct_stores_and_loads)
{
    static const struct use_case cases[] = {
        USE("", "O O"),
        USE("p[i] = q[i];", "S LO"),
        USE("p[i] += 1; q[0] *= 2;", "SL SL"),
        USE("p[i]++; --q[i];", "SL SL"),
        USE("*p = *q;", "S LO"),
        USE("*p++ = *++q;", "S LO"),
        USE("(*p)++; x = *q++;", "SL LO"),
        USE("*(p + i * 2 - 1) = *(i + q);", "S LO"),
        USE("*(2 * (i + 1) + p) = (q + 1)[i];", "S LO"),
        USE("((p))[i] = 2 * (q[i]);", "S LO"),
        USE("p[(int)q[i]] = 0;", "S LO"),
        USE("x = p[i] == 1; x = q[i] <= 2;", "LO LO"),
        USE("x = x * p[i]; i = i & q[0];", "LO LO", .type = "global int *"),
        USE("x = p[i] = q[i];", "S LO"),
        USE("if (get_local_id(0)) *p = 1; else (*q) = 2;", "S S"),
        USE("*&p[i] = (float)*q;", "S LO"),
        USE("((global int *)p)[i] = *(const global int *)(q + 1);", "S LO"),
        USE("*(global float4 *)&p[i] = (float4)(q[0], q[1], 0, 0);", "S LO"),
        USE("p[i].x = q[i].s01.lo;", "S LO", .type = "global float4 *"),
        USE("p += i; q++; q = q + 2; *p = *q;", "S LO"),
        USE("if (p && q != 0 && !p) x = 1; (void)q;", "O O"),
        USE("for (; i; i--, p++, q += 2) *p = *q;", "S LO"),
        USE("p[i] = q[i];", "S LO", "typedef global float *buffer;", "buffer"),
    };
    check(cases, COUNT_OF(cases));
}

TEST(members_of_structs)
{
    static const char types[] =
        "typedef struct { float v, row[4], m[2][2]; struct { int n; } in; global int *next; } S;"
        "void fill(global float *to) { *to = 0; }";
    static const struct use_case cases[] = {
        USE("p->v = q->v;", "S LO", types, "global S *"),
        USE("p[i].in.n++; x = (*q).in.n;", "SL LO", types, "global S *"),
        USE("p->m[0][i] = q[i].row[1];", "S LO", types, "global S *"),
        USE("fill(p->row); fill(q->m[1]);", "S S", types, "global S *"),
        USE("fill(&p[i].v); S s = q[i]; s.v = 1;", "S LO", types, "global S *"),
        USE("p->next[0] = 1; *q->next = 1;", "- -", types, "global S *"),
        USE("S s; s.p = 1; s.q[0] = 1;", "O O", "typedef struct { int p, q[2]; } S;"),
        USE("p[i].x = 1;", "S O", "struct other { float x[4]; };", "global float4 *"),
        USE("f(p[i]); q[i][0] = 1;", "- -", "typedef float row[4];", "global row *"),
    };
    check(cases, COUNT_OF(cases));
}

TEST(built_in_functions)
{
    static const struct use_case cases[] = {
        USE("atomic_inc(p); atom_add(&q[i], 1);", "SL SL", .type = "global int *"),
        USE("atomic_store(p, atomic_load(q));", "S LO", .type = "global atomic_int *"),
        USE("atomic_add(p + 1, q[0]);", "SL LO", .type = "global int *"),
        USE("vstore4(vload4(i, q), i, p);", "S LO"),
        USE("vstore_half_rte(vload_half(0, q + i), i, p);", "S LO", .type = "global half *"),
        USE("async_work_group_copy(p, q, 4, 0);", "S LO"),
        USE("fract(x, p); remquo(x, q[0], &i);", "S LO"),
        USE("sincos(x, &p[i]); prefetch(q, 4);", "S O"),
        USE("write_imagef(p, i, read_imagef(q, s, i)); get_image_width(q);", "S LO",
            .type = "image2d_t"),
        USE("unheard_of(p); unheard_of(q[0]);", "- LO"),
        USE("atomic_peek(p);", "- O", "int atomic_peek(global float *p);"),
        USE("vstore_not(0, 0, p);", "LO O",
            "float vstore_not(int a, int b, global float *c) { return *c; }"),
        USE("unheard_of(p);", "O O", .type = "constant float *"),
    };
    check(cases, COUNT_OF(cases));
}

TEST(aliases_and_helpers)
{
    static const char helpers[] =
        "float get(const global float *from) { return *from; }\n"
        "void put(global float *to, global float *from);\n"
        "void swapped(global float *q, global float *p) { put(q, p); }\n"
        "void put(global float *to, global float *from) { to[0] = get(from + 1); }\n"
        "global float *same(global float *a) { return a; }\n"
        "void loop(global float *a) { loop(a); }";
    static const struct use_case cases[] = {
        USE("global float *a = p + i, *b = &q[i]; *a = *b;", "S LO"),
        USE("global float *a = 0; a = p; a += 2; global float *b = a; b[0] = 1;", "S O"),
        USE("global float *a = p; a = q; *a = 1;", "- -"),
        USE("global float *a = p; a = other(); *a = 1;", "- O"),
        USE("global float *a = p; move(&a); *a = 1;", "- O"),
        USE("global float *a = i ? p : q; *a = 1;", "- -"),
        USE("global float *a, *b; a = b = p; *a = 1;", "- O"),
        USE("global float *all[] = {p, q}; all[i][0] = 1;", "- -"),
        USE("p = q; p[0] = 1;", "- -"),
        USE("*(q + (p - q)) = 1;", "- S"),
        USE("*(global float *)((size_t)p + 4) = 1;", "- O"),
        USE("put(p, q);", "S LO", helpers),
        USE("swapped(p, q);", "S LO", helpers),
        USE("*same(p) = 1; loop(q);", "- O", helpers),
        USE("f(p);", "- O",
            "#ifdef __AMD__\nvoid f(global float *a) { *a = 1; }\n#else\n"
            "void f(global float *a) {}\n#endif"),
    };
    check(cases, COUNT_OF(cases));
}

TEST(text_that_only_looks_like_a_store)
{
    static const struct use_case cases[] = {
        USE("/* p[0] = 1; */ // q[0] = 1; \\\n q[1] = 1;", "O O"),
        USE("printf(\"p[0] = \\\" q[0] = 1\");", "O O"),
        USE("i = sizeof(p[0] = 1) + sizeof *q;", "O O"),
        USE("#if 0\np[0] = 1; don't\n#else\nq[0] = 1;\n#endif", "O S"),
        USE("{ float p[2]; p[0] = 1; } q[0] = p[0];", "LO S"),
        USE("{ int a, *p = &a; *p = 1; }", "O O"),
        USE("for (int p = 0; p < 2; p++) if (p) x = 1; else x = p; p[0] = 1;", "S O"),
        USE("if (DEBUG) p[0] = 1; else q[0] = 1;", "- S", "#define DEBUG 0"),
        USE("if (2 > 1) { p[0] = 1; } else if (i) q[0] = 1; else q[1] = 1;", "S -"),
        USE("if (OFF && i > q[0]) for (;;) p[0] = 1;", "- O", "enum { OFF };"),
        USE("do { p[0] = 1; } while (0); while (false) q[0] = 1;", "S -"),
        USE("x = (0) ? p[0] : 1; 0 && (q[0] = 1);", "O -"),
        USE("switch (1) { case 0: p[0] = 1; } switch (get_local_id(0)) { case 0: q[0] = 1; }",
            "- S"),
        USE("DROP(p[0] = 1); KEEP(q[0] = 1);", "O S", "#define DROP(x)\n#define KEEP(x) x"),
    };
    check(cases, COUNT_OF(cases));
}

#define ID "int id = get_global_id(0);"

TEST(uses_that_a_launch_can_switch_off)
{
    static const char helper[] = "void put(global float *to) { *to = 0; }";
    static const struct use_case cases[] = {
        USE("if (i) p[0] = q[0];", "- O"),
        USE("if (q[0] < 0) p[0] = 1;", "- LO"),
        USE(ID "x = q[id]; if (x > id) p[id] = 1;", "- LO"),
        USE(ID "if (id < i) p[id] = q[id];", "S LO"),
        USE(ID "if (id >= i || get_global_id(1) > 3) return; p[id] = 1;", "S O"),
        USE(ID "if (id < 9 && i) p[id] = 1; q[id] = 1;", "- S"),
        USE(ID "bool inside = id < i, both = inside && i; if (inside) *p = 1; if (both) *q = 1;",
            "S -"),
        USE("int id; id = get_group_id(0) * i; if (id < i) *p = 1;", "S O"),
        USE("*q = 1; if (!i) return; *p = 1;", "- S"),
        USE("for (int k = 0; k < 4; k++) { if (i) continue; p[k] = 1; } *q = 1;", "- S"),
        USE("for (int k = 0; k < i; k++) p[k] = 1;", "S O"),
        USE("switch (i) { case 1: *p = 1; break; } *q = 1;", "- S"),
        USE("*p = i ? *q : 0;", "S O"),
        USE("i && (*p = 1); *q = 1;", "- S"),
        USE("if (i) *p = *q; else *p += 1;", "S O"),
        USE("if (i > 1) *p = *q = 1; else if (i) *p = 2; else *p = *q = 3;", "S -"),
        USE("if (i > 1) { if (i > 2) *p = 1; } else *p = 2;", "- O"),
        USE("if (i) put(p); put(q);", "- S", helper),
    };
    check(cases, COUNT_OF(cases));
}

static bool may_mean_nan(const char *body)
{
    struct text source = {0};
    text_format(
        &source,
        "float none(void) { return NAN; } kernel void k(global float *p, global int *q) { %s }",
        body);
    struct outline *outline =
        outline_read(&(struct source_unit){.text = (char *)text_string(&source)});
    bool answer = outline_kernel(outline, "k")->may_mean_nan;
    outline_free(outline);
    text_free(&source);
    return answer;
}

TEST(nan_that_a_kernel_means)
{
    assert_false(may_mean_nan("*p = *q / 0.0f; *(global float4 *)p = sqrt(*p) / 0.5f;"));
    assert_true(may_mean_nan("*p = none();"));
    assert_true(may_mean_nan("*p = nan(0u);"));
    assert_true(may_mean_nan("*p = 0.0f / 0.0f;"));
    assert_true(may_mean_nan("*p = as_float(*q);"));
    assert_true(may_mean_nan("*(global int *)p = -1;"));
    assert_true(may_mean_nan("*p = *(global float *)q;"));
}

TEST(text_that_depends_on_the_device)
{
    static const char macros[] = "#ifdef cl_khr_fp64\n#define real double\n#define SET(x) x = 1\n"
                                 "#define ON 1\n#else\n#define real float\n#define SET(x)\n"
                                 "#define ON 0\n#endif";
    static const struct use_case cases[] = {
        USE("#ifdef cl_khr_fp64\np[0] = 1;\n#endif\nq[0] = 1;", "- S"),
        USE("#if __OPENCL_VERSION__ < 200\nx = p[0];\n#endif", "O O"),
        USE("real r = (real)q[0]; p[0] = r;", "S LO", macros),
        USE("p[i] = q[i];", "S LO", macros, "global real *"),
        USE("SET(p[0]);", "- -", macros),
        USE("SET(p[0]++); q[0] = 1;", "- S", macros),
        USE("if (ON) p[0] = 1; else q[0] = 1;", "- -", macros),
        USE("#ifdef __AMD__\nif (get_local_id(0)) {\n#else\nif (q[0]++) {\n#endif\np[0] = 1; }",
            "S -"),
        USE("{\n#ifdef __AMD__\nfloat p[1];\n#endif\np[0] = 1; }", "- O"),
        USE("asm(\"ld %0\" : \"=f\"(p[0]));", "- -"),
    };
    check(cases, COUNT_OF(cases));
}

static unsigned dimensions_of(const char *body)
{
    struct text source = {0};
    text_format(&source,
                "#define Y 1\nint row(void) { return get_global_id(Y); }\nint elsewhere();\n"
                "kernel void k(int i) {\n%s\n}",
                body);
    struct outline *outline =
        outline_read(&(struct source_unit){.text = (char *)text_string(&source)});
    assert_non_null(outline_kernel(outline, "k"));
    unsigned dimensions = outline_kernel(outline, "k")->dimensions;
    outline_free(outline);
    text_free(&source);
    return dimensions;
}

TEST(dimensions_that_a_kernel_reads)
{
    assert_int_equal(dimensions_of(""), 0);
    assert_int_equal(dimensions_of("get_global_id(0);"), 1);
    assert_int_equal(dimensions_of("get_global_id(0) + get_global_id(2u);"), 3);
    assert_int_equal(dimensions_of("row() * get_global_size(0);"), 0);
    assert_int_equal(dimensions_of("row() * i;"), 2);
    assert_int_equal(dimensions_of("row() * get_global_size(1);"), 0);
    assert_int_equal(dimensions_of("row() * get_num_groups(i);"), 0);
    assert_int_equal(dimensions_of("if (get_work_dim() > 1) row();"), 0);
    assert_int_equal(dimensions_of("row() + elsewhere();"), 0);
    assert_int_equal(dimensions_of("get_global_id(i);"), 0);
    assert_int_equal(dimensions_of("get_global_id(0); if (0) row();"), 1);
    assert_int_equal(dimensions_of("#ifdef cl_khr_fp16\nrow();\n#endif"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direct_stores_and_loads),
        cmocka_unit_test(members_of_structs),
        cmocka_unit_test(built_in_functions),
        cmocka_unit_test(aliases_and_helpers),
        cmocka_unit_test(text_that_only_looks_like_a_store),
        cmocka_unit_test(uses_that_a_launch_can_switch_off),
        cmocka_unit_test(nan_that_a_kernel_means),
        cmocka_unit_test(text_that_depends_on_the_device),
        cmocka_unit_test(dimensions_that_a_kernel_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
