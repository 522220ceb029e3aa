// A GoogleTest suite whose own assertions all hold.
#include "include/cldiag_gtest.h"
#include "tests/frameworks/work.h"

static void read_afresh(size_t bytes)
{
    cldiag::range reading("read");
    env e = env_open();
    read_bytes(e, bytes);
    env_close(e);
}

struct Sizes : testing::TestWithParam<size_t> {
};

TEST_P(Sizes, Read)
{
    read_afresh(GetParam());
}

INSTANTIATE_TEST_SUITE_P(All, Sizes, testing::Values(17, 16, 40));

TEST(Negative, Met)
{
    cldiag_expect("memory.bounds");
    read_afresh(17);
}

TEST(Negative, Unmet)
{
    cldiag_expect("memory.bounds");
}

TEST(Negative, Skipped)
{
    cldiag_expect("memory.bounds");
    GTEST_SKIP();
}
