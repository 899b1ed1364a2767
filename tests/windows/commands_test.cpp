#include "support/tmux.hpp"
#include "windows/wine.hpp"

namespace emberdeep {
namespace {

struct Commands : Wine {
  void expect_same(const Words& arguments, const std::string& input = "") const {
    SCOPED_TRACE(testing::PrintToString(arguments));
    for (const char* extension : {".exe", ".com"}) {
      const Finished wanted = run_program(native(arguments), input);
      ASSERT_NE(wanted.out + wanted.err, "");
      const Finished got = run_program(windows(arguments, extension), input);
      EXPECT_EQ(got.status, wanted.status) << extension;
      EXPECT_EQ(got.out, wanted.out) << extension;
      EXPECT_EQ(got.err, wanted.err) << extension;
    }
  }
};

TEST_F(Commands, FortyBotRunsGiveTheNativeHashes) {
  const Words arguments{"simulate", "--class", "all", "--seeds", "1..10", "--json"};
  const std::string wanted = output_of(native(arguments));
  EXPECT_EQ(std::ranges::count(wanted, '\n'), 40);
  EXPECT_THAT(wanted, HasSubstr(R"("outcome":"won")"));
  EXPECT_EQ(output_of(windows(arguments)), wanted);
}

TEST_F(Commands, PrintTheSameBytesAsOnLinux) {
  expect_same({"--version"});
  expect_same({"--help"});
  expect_same({"settings"});
  expect_same({"scores"});
  expect_same({"content", "show"});
  expect_same({"map", "--seed", "Zoë \"火\" 🕯 & 50% \\", "--depth", "7", "--json"});
  expect_same({"simulate", "--seeds", "1..2", "--bot", "autopilot"});
}

TEST_F(Commands, InstallAModAndFindItByName) {
  const std::string folder = EMBERDEEP_SOURCE "/examples/frost";
  EXPECT_THAT(output_of(windows({"mod", "install", on_drive(folder)})),
              HasSubstr("Installed frost"));
  EXPECT_EQ(output_of(windows({"mod", "off", "frost"})), "frost is off.\n");
  EXPECT_EQ(output_of(windows({"content", "list", "--mod", "frost"})),
            output_of(native({"content", "list", "--mod", folder})));
  EXPECT_EQ(output_of(windows({"mod", "remove", "frost"})), "Removed frost.\n");
}

TEST_F(Commands, ReadTheSameBytesAsOnLinux) {
  expect_same({"agent", "--seed", "3"}, bot_moves(200) + "\x1a\n{\"do\":\"wait\"}\r\n");
  expect_same({"--reader", "--seed", "3", "--class", "mage", "--name", "Zoë 火"},
              "explore\r\nlook\ncharacter\n火\nquit\n");
}

TEST_F(Commands, FindFilesWithAnyNameInEveryPlaceThatTakesOne) {
  for (const std::string home : {"linux home", "windows home"}) {
    dir.write(home + "/themes/море.toml", "");
    dir.write(home + "/settings.toml", "theme = 'море'\n");
  }
  expect_same({"settings"});
  std::filesystem::copy(EMBERDEEP_SOURCE "/tests/release/0.1.0/mod", dir / "пчёлы");
  dir.write("étage.toml", "map = '@..'\n");
  output_of(windows({"agent", "--mod", "пчёлы", "--scenario", "étage.toml", "--save", "火.json"}));
  output_of(windows({"save", "convert", "火.json", "🕯.cbor"}));
  expect_same({"save", "check", "🕯.cbor", "--mod", "пчёлы"});
  output_of(windows({"save", "import", "🕯.cbor", "--mod", "пчёлы"}));
  EXPECT_THAT(output_of(windows({"save", "export", "κάπου", "--mod", "пчёлы"})),
              HasSubstr("κάπου/"));
  output_of(windows({"content", "export", "κάπου/内容"}));
  EXPECT_TRUE(std::filesystem::is_directory(dir / "κάπου/内容"));
}

TEST_F(Commands, FailInTheSameWords) {
  dir.write("模组/bad.toml", "[[monster]]\nid = 'x'\nhp = 'many'\n");
  expect_same({"content", "check", "模组"});
  expect_same({"save", "check", "no/such 火.json"});
  expect_same({"--no-such-flag"});
}

TEST_F(Commands, TerminalIsRefusedClearly) {
  const Finished refused = run_program(windows({"--terminal"}));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("no terminal mode on Windows"));
}

TEST_F(Commands, APromptWaitsForTheReaderAndCtrlCSaves) {
  Tmux terminal({120, 50});
  // Wine's programs share one desktop. Begun with no display, it could outlive this test and leave
  // the next window with none.
  terminal.run("cd \"$EMBERDEEP_UNPACKED\" && DISPLAY=" + variable("DISPLAY") +
               " EMBERDEEP_HOME='" + on_drive(dir / "linux home") + "' wine cmd");
  ASSERT_TRUE(terminal.shows("x86_64>"));
  terminal.run("emberdeep --reader --seed 3 --class mage");
  ASSERT_TRUE(terminal.shows("An empty line repeats"));
  terminal.run("wait");
  terminal.run("Ярость");
  ASSERT_TRUE(terminal.shows("' is not a command"));
  EXPECT_TRUE(terminal.shows("рость' is not a command"));
  terminal.press({"C-c"});
  const auto is_closed = [&] {
    const std::string name = dir.read("linux home/played.txt");
    const std::string save = "linux home/saves/" + name.substr(0, name.size() - 1);
    return !std::filesystem::exists(dir / (save + ".journal")) &&
           !std::filesystem::exists(dir / (save + ".lock"));
  };
  ASSERT_TRUE(eventually(is_closed));
  EXPECT_THAT(output_of(native({"save", "export", "out"})), HasSubstr("-turn-1.json"));
}

}  // namespace
}  // namespace emberdeep
