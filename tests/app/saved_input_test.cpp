// Input that was saved in a file plays like a clean one, or gets a message that names the cause.
#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/saved_as.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

struct SavedInput : testing::TestWithParam<SavedAs> {
  static std::string answers(const std::string& front_end, const std::string& input) {
    const TempDir home;
    const Finished run = run_program({EMBERDEEP_BINARY, front_end, "--seed", "1", "--scenario",
                                      home.write("floor.toml", "map = '@...'")},
                                     input, {{"EMBERDEEP_HOME", home.path()}});
    EXPECT_EQ(run.status, 0) << run.err;
    return run.out;
  }

  static void expect_clean_or_cause(const std::string& front_end, const std::string& script,
                                    const std::string& cause) {
    const std::string said = answers(front_end, GetParam()(script));
    if (cause.empty()) {
      EXPECT_EQ(said, answers(front_end, script));
    } else {
      EXPECT_THAT(said, testing::HasSubstr(cause));
    }
  }

  std::string bare_returns = GetParam().line_ending == "\r" ? "carriage return" : "";
};

TEST_P(SavedInput, ForTheAgent) {
  expect_clean_or_cause("agent", "{\"do\":\"wait\"}\n{\"do\":\"new\",\"seed\":\"Иван\"}\n",
                        GetParam().is_utf16() ? "UTF-16" : bare_returns);
}

TEST_P(SavedInput, ForTheReader) {
  expect_clean_or_cause("--reader", "east\nИван\nwait\n", bare_returns);
}

INSTANTIATE_TEST_SUITE_P(Saved, SavedInput, testing::ValuesIn(ways_to_save()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace emberdeep
