/* cldiag_gtest.h: include it in one or more files of a GoogleTest program. Under the cldiag layer,
 * a test that makes an OpenCL mistake then fails, with the finding as its message. Without the
 * layer nothing changes. */
#ifndef CLDIAG_GTEST_H
#define CLDIAG_GTEST_H

#include "cldiag.h"

#include <gtest/gtest.h>
#include <string>
#include <vector>

namespace cldiag
{
namespace gtest_detail
{

class listener : public ::testing::EmptyTestEventListener
{
    struct failure {
        std::string text, file;
        size_t line;
        bool is_missing;
    };

    static void collect(void *failures, const cldiag_failure *found)
    {
        static_cast<std::vector<failure> *>(failures)->push_back(
            {found->text, found->file ? found->file : "", found->line,
             found->kind == CLDIAG_FAILURE_MISSING});
    }

    void OnTestStart(const ::testing::TestInfo &test) override
    {
        cldiag_test_begin((std::string(test.test_suite_name()) + "." + test.name()).c_str());
    }

    void OnTestEnd(const ::testing::TestInfo &test) override
    {
        // Adding a failure may throw, which must not happen below the layer's frames.
        std::vector<failure> failures;
        cldiag_test_end(collect, &failures);
        bool was_cut_short = test.result()->Skipped() || test.result()->HasFatalFailure();
        for (const failure &each : failures) {
            bool has_place = !each.file.empty();
            if (!(each.is_missing && was_cut_short))
                ADD_FAILURE_AT(has_place ? each.file.c_str() : test.file(),
                               has_place ? static_cast<int>(each.line) : test.line())
                    << each.text;
        }
    }
};

// The last listener is the first to hear of a test's end. So ours is added only when the tests are
// about to run, behind every printer.
class environment : public ::testing::Environment
{
    bool listens = false;

    void SetUp() override
    {
        if (!listens && cldiag_layer())
            ::testing::UnitTest::GetInstance()->listeners().Append(new listener);
        listens = true;
    }
};

inline bool install()
{
    static const bool done = ::testing::AddGlobalTestEnvironment(new environment) != nullptr;
    return done;
}

static const bool is_installed = install();

} // namespace gtest_detail
} // namespace cldiag

#endif
