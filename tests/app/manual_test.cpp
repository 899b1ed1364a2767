#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

using Words = std::vector<std::string>;

std::string output_of(Words arguments) {
  arguments.insert(arguments.begin(), EMBERDEEP_BINARY);
  return run_program(arguments).out;
}

Words completions(Words typed) {
  typed.insert(typed.begin(), "--complete");
  const std::string listed = output_of(typed);
  const auto lines = split(trimmed(listed), '\n');
  return listed.empty() ? Words() : Words(lines.begin(), lines.end());
}

// Returns how many flags and subcommands it checked.
int check_documented(const Words& command, const std::string& man_page) {
  Words asking = command;
  asking.emplace_back("--help");
  const std::string help = output_of(asking);
  int checked = 0;
  for (const std::string& word : completions(command)) {
    ++checked;
    EXPECT_THAT(man_page, testing::HasSubstr(word));
    EXPECT_THAT(help, testing::ContainsRegex(word + "( [A-Z.]+)?( .required.)?[ \n]+[A-Za-z]"));
    if (word.starts_with('-')) continue;
    asking.back() = word;
    checked += check_documented(asking, man_page);
  }
  return checked;
}

TEST(Manual, EveryFlagAndSubcommandIsInTheHelpAndTheManPage) {
  std::string man_page = run_program({"cat", EMBERDEEP_SOURCE "/packaging/emberdeep.6"}).out;
  std::erase(man_page, '\\');
  EXPECT_GT(check_documented({}, man_page), 60);
}

TEST(Manual, CompletionOffersValuesAndLeavesFilesToTheShell) {
  EXPECT_EQ(completions({"agent", "--mode"}), (Words{"permadeath", "explorer"}));
  EXPECT_THAT(completions({"--class"}), testing::Contains("rogue"));
  EXPECT_THAT(completions({"simulate", "--class"}), testing::Contains("all"));
  EXPECT_THAT(completions({"agent", "--class"}), testing::Not(testing::Contains("all")));
  EXPECT_THAT(completions({"map", "--route"}), testing::Contains("none"));
  EXPECT_THAT(completions({"--depth"}), testing::Contains("12"));
  EXPECT_THAT(completions({"map"}), testing::Contains("--seeds"));
  EXPECT_THAT(completions({"--scenario"}), testing::IsEmpty());
}

TEST(Manual, BashCompletesByIt) {
  const Finished finished = run_program(
      {"bash", "-c",
       "source '" EMBERDEEP_SOURCE "/packaging/completion.bash'; COMP_WORDS=(x save co); "
       "COMP_CWORD=2; _emberdeep '" EMBERDEEP_BINARY "' co; echo ${COMPREPLY[@]}"});
  EXPECT_EQ(finished.out, "convert\n");
}

}  // namespace
}  // namespace emberdeep
