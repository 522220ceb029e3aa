#include "common/profile_clinfo.h"
#include "common/profile_lookup.h"
#include "os/files.h"
#include "tests/unit/unit.h"

#define H200_FILE PROJECT_FOLDER "/config/profiles/nvidia-h200.txt"

static const char old_clinfo[] =
    "#PLATFORMS 2\n"
    "  CL_PLATFORM_EXTENSIONS cl_khr_fp16\n"
    "[AMD/*] #DEVICES 1\n"
    "[AMD/0] CL_DEVICE_NAME Tahiti\n"
    "[AMD/0] CL_DEVICE_VERSION OpenCL 2.0 AMD-APP (1800.8)\n"
    "[AMD/0] CL_DEVICE_OPENCL_C_VERSION OpenCL C 2.0\n"
    "[AMD/0] CL_DEVICE_MAX_WORK_ITEM_SIZES 256 128 64 1\n"
    "[AMD/0] CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD 1024\n"
    "[AMD/0] CL_DEVICE_MAX_WORK_GROUP_SIZE 256\n"
    "[AMD/0] CL_DEVICE_EXTENSIONS cl_amd_fp64 cl_khr_subgroups\n"
    "[MESA/0] CL_DEVICE_NAME Small\n"
    "[MESA/0] CL_DEVICE_VERSION OpenCL 1.1 Mesa\n"
    "[MESA/0] CL_DEVICE_OPENCL_C_VERSION OpenCL C 1.1\n"
    "[MESA/0] CL_DEVICE_IMAGE_SUPPORT CL_FALSE\n"
    "[MESA/0] CL_DEVICE_MAX_SAMPLERS <printDeviceInfo:9: get CL_DEVICE_MAX_SAMPLERS : error -30>\n"
    "[MESA/0] CL_DEVICE_DOUBLE_FP_CONFIG\n"
    "[MESA/0] CL_DEVICE_QUEUE_PROPERTIES CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE\n"
    "[MESA/0] CL_DEVICE_EXTENSIONS\n";

static struct profiles read_profiles(struct lines lines, const char *complaint)
{
    struct profiles list = {0};
    struct text complaints = {0};
    profiles_read(&list, &lines, "gpu.txt", &complaints);
    lines_close(&lines);
    if (complaint)
        assert_text_contains(&complaints, complaint);
    else
        assert_text(&complaints, "");
    return list;
}

static void assert_refused(const char *contents, const char *complaint)
{
    assert_int_equal(read_profiles(lines_of(contents), complaint).count, 0);
}

TEST(the_built_in_h200_is_its_clinfo_output_however_saved)
{
    struct profiles built_in = {0};
    struct text complaints = {0}, file = {0};
    profiles_load(&built_in, "nvidia-h200", &complaints);
    assert_true(os_read_file(H200_FILE, LINES_MAX_BYTES, &file));
    const struct profile *expected = built_in.items;
    for (enum saving saving = 0; saving < SAVING_COUNT; saving++) {
        struct profiles list = read_profiles(lines_saved(text_string(&file), saving), NULL);
        assert_int_equal(list.count, 1);
        assert_string_equal(list.items->name, "NVIDIA H200");
        assert_string_equal(list.items->extensions, expected->extensions);
        assert_int_equal(list.items->version, expected->version);
        assert_int_equal(list.items->languages, expected->languages);
        assert_int_equal(list.items->features, expected->features);
        assert_memory_equal(list.items->limits, expected->limits, sizeof expected->limits);
        profiles_free(&list);
    }
    profiles_free(&built_in);
    text_free(&file);
}

TEST(several_devices_from_an_old_clinfo)
{
    enum { API_FEATURES = FEATURE_INT64 - 1 };
    struct profiles list = read_profiles(lines_of(old_clinfo), NULL);
    assert_int_equal(list.count, 2);
    const struct profile *big = &list.items[0], *small = &list.items[1];
    assert_int_equal(big->languages, 1 << 10 | 1 << 11 | 1 << 12 | 1 << 20);
    assert_int_equal(big->features & API_FEATURES, FEATURE_FP64 | FEATURE_SUB_GROUPS | FEATURE_SVM |
                                                       FEATURE_PIPES | FEATURE_DEVICE_QUEUES |
                                                       FEATURE_NON_UNIFORM_GROUPS);
    assert_int_equal(big->limits[LIMIT_MAX_WORK_GROUP_SIZE], 256);
    assert_int_equal(big->limits[LIMIT_MAX_WORK_ITEM_SIZE_2], 64);
    assert_int_equal(big->limits[LIMIT_LOCAL_MEM_SIZE], 0);
    assert_true(profile_has_extension(big, "cl_khr_subgroups"));
    assert_false(profile_has_extension(big, "cl_khr_subgroup"));
    assert_string_equal(small->name, "Small");
    assert_int_equal(small->version, 11);
    assert_int_equal(small->languages, 1 << 10 | 1 << 11);
    assert_int_equal(small->features & API_FEATURES, FEATURE_OUT_OF_ORDER);
    assert_int_equal(small->limits[LIMIT_MAX_SAMPLERS], 0);
    profiles_free(&list);
}

TEST(equal_devices_are_one_profile_up_to_a_limit)
{
    struct text file = {0};
    add_repeated(&file, old_clinfo, 128);
    struct profiles list = read_profiles(lines_of(text_string(&file)), NULL);
    assert_int_equal(list.count, 2);
    profiles_free(&list);
    text_add(&file, old_clinfo);
    list = read_profiles(lines_of(text_string(&file)), "more than the limit of 256 devices");
    profiles_free(&list);
    text_free(&file);
}

TEST(a_wrapped_list_of_extensions_is_joined)
{
    struct profiles list =
        read_profiles(lines_of("$ clinfo --raw\nCL_DEVICE_NAME x\nCL_DEVICE_VERSION OpenCL "
                               "1.2\nCL_DEVICE_EXTENSIONS cl_a\n"
                               "cl_b cl_khr_f\np64 cl_khr_fp\n16\n[X/0] "
                               "CL_DEVICE_EXTENSIONS_WITH_VERSION cl_a:0x1\ncl_z\n"),
                      NULL);
    assert_string_equal(list.items->extensions, "cl_a cl_b cl_khr_fp64 cl_khr_fp16");
    profiles_free(&list);
}

TEST(other_files_are_refused_with_the_cause)
{
    assert_refused("", "gpu.txt: not a device profile");
    assert_refused("#PLATFORMS 0\n", "no CL_DEVICE_NAME");
    assert_refused("Number of platforms   1\n  Device Name   x\n", "clinfo without --raw");
    assert_refused("{ \"CL_DEVICE_NAME\" : \"x\" }", "clinfo with --json");
    assert_refused("\nCL_DEVICE_NAME x\033\nCL_DEVICE_VERSION OpenCL 1.2\n",
                   "gpu.txt:2: device 'x\\x1b' has no CL_DEVICE_EXTENSIONS");
    assert_refused("CL_DEVICE_NAME x\nCL_DEVICE_EXTENSIONS\n", "no valid CL_DEVICE_VERSION");
    static const char *const numbers[] = {"48KiB", "49,152",  "49 152",
                                          "-1",    "4.9E+04", "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct text file = {0};
        text_format(&file, "CL_DEVICE_NAME x\nCL_DEVICE_LOCAL_MEM_SIZE %s\n", numbers[i]);
        assert_refused(text_string(&file), "gpu.txt:2: CL_DEVICE_LOCAL_MEM_SIZE is '");
        text_free(&file);
    }
}

static bool compiles(const char *version, const char *lines, const char *need)
{
    struct text file = {0};
    text_format(&file, "CL_DEVICE_NAME d\nCL_DEVICE_VERSION OpenCL %s\nCL_DEVICE_EXTENSIONS\n%s",
                version, lines);
    struct profiles list = read_profiles(lines_of(text_string(&file)), NULL);
    bool does = profile_compiles(list.items, need);
    profiles_free(&list);
    text_free(&file);
    return does;
}

TEST(features_of_the_language)
{
    const char *generic = "__opencl_c_generic_address_space", *wide = "__opencl_c_int64";
    assert_true(compiles("1.2", "", wide));
    assert_false(compiles("1.2", "CL_DEVICE_PROFILE EMBEDDED_PROFILE", wide));
    assert_true(compiles(
        "1.2", "CL_DEVICE_EXTENSIONS cles_khr_int64\nCL_DEVICE_PROFILE EMBEDDED_PROFILE", wide));
    assert_false(compiles("1.2", "", generic));
    assert_true(compiles("2.0", "", generic));
    assert_true(compiles("3.0", "", generic));
    assert_false(compiles("3.0", "CL_DEVICE_OPENCL_C_FEATURES __opencl_c_int64:0xc00000", generic));
    assert_true(compiles("3.0", "CL_DEVICE_OPENCL_C_FEATURES __opencl_c_pipes:0xc00000",
                         "__opencl_c_pipes"));
    assert_true(compiles("1.2", "CL_DEVICE_EXTENSIONS cl_intel_subgroups", "__opencl_c_subgroups"));
    assert_false(compiles("2.0", "CL_DEVICE_EXTENSIONS cl_khr_subgroups", "cl_intel_subgroups"));
}

TEST(names_and_paths_are_loaded)
{
    struct profiles list = {0};
    struct text complaints = {0};
    write_file("my gpu.txt", old_clinfo);
    profiles_load(&list, " Minimum-1.2, nvidia-h20,, \"my gpu.txt\", minimum-3.0, no/file, .",
                  &complaints);
    assert_contains(text_string(&complaints), "nvidia-h20: no such file or built-in profile");
    assert_contains(text_string(&complaints), "did you mean 'nvidia-h200'?\n");
    assert_contains(text_string(&complaints), "no/file: can't read the profile: No such file");
    assert_text_contains(&complaints, ".: can't read the profile: Is a directory\n");
    assert_int_equal(list.count, 4);
    assert_string_equal(list.items[0].name, "minimum-1.2");
    assert_int_equal(list.items[0].limits[LIMIT_MAX_MEM_ALLOC_SIZE], 128 << 20);
    assert_int_equal(list.items[3].limits[LIMIT_MAX_MEM_ALLOC_SIZE], 32 << 20);
    assert_int_equal(list.items[3].limits[LIMIT_MAX_WORK_GROUP_SIZE], 0);
    assert_int_equal(list.items[3].features, FEATURE_INT64);
    profiles_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_h200_is_its_clinfo_output_however_saved),
        cmocka_unit_test(several_devices_from_an_old_clinfo),
        cmocka_unit_test(features_of_the_language),
        cmocka_unit_test(equal_devices_are_one_profile_up_to_a_limit),
        cmocka_unit_test(a_wrapped_list_of_extensions_is_joined),
        cmocka_unit_test(other_files_are_refused_with_the_cause),
        IN_FOLDER(names_and_paths_are_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
