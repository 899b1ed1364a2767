#include <gmock/gmock.h>

#include "mods/zip.hpp"
#include "store/recording/gzip.hpp"
#include "support/tmux.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

// Runs a line of shell in a fresh folder, with $game and a fresh EMBERDEEP_HOME.
struct Rough : testing::Test {
  Finished shell(const std::string& line, std::string_view input = "") const {
    return run_program(
        {"bash", "-c", "cd \"$folder\" && " + line}, input,
        {{"game", EMBERDEEP_BINARY}, {"folder", dir.path()}, {"EMBERDEEP_HOME", dir / "home"}});
  }

  // Caps memory, and the seconds of processor time. The sanitizer reserves terabytes of addresses,
  // so it has to keep the first cap itself.
  Finished capped(const std::string& line) const {
#ifdef EMBERDEEP_SANITIZED
    return shell("ulimit -t 60; export ASAN_OPTIONS=hard_rss_limit_mb=200:quarantine_size_mb=4; " +
                 line);
#else
    return shell("ulimit -t 10 -v 100000; " + line);
#endif
  }

  TempDir dir;
};

TEST_F(Rough, WithNowhereToSaveTheGameGoesOnAndSaysWhy) {
  dir.write("file", "");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"env -u HOME -u EMBERDEEP_HOME -u XDG_DATA_HOME -u XDG_CONFIG_HOME", "set HOME"},
      {"EMBERDEEP_HOME=file/home", "Not a directory"},
      {"ulimit -f 0;", "File too large"}};
  for (const auto& [prefix, cause] : cases) {
    const Finished finished =
        shell(prefix + " \"$game\" --reader --class rogue --seed 1", "wait\nstatus\nquit\nyes\n");
    EXPECT_THAT(finished.out,
                AllOf(HasSubstr(cause), HasSubstr("Health"), HasSubstr("not saved. Quit")))
        << prefix;
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_EQ(finished.status, 1);
  }
}

TEST_F(Rough, OutputThatCannotBeWrittenIsAFailureWithItsCause) {
  for (const std::string command : {"content list", "settings", "scores", "map --seed 1 --depth 1",
                                    "simulate --seeds 1..1 --bot naive", "agent"}) {
    const Finished finished = shell("\"$game\" " + command + " >/dev/full");
    EXPECT_EQ(finished.status, 1) << command;
    EXPECT_THAT(finished.err, HasSubstr("cannot write to standard output")) << command;
  }
}

TEST_F(Rough, AClosedPipeEndsEndlessOutputAndLosesNoRun) {
  for (const std::string command : {"map --seeds 0..99999999999 --depth 1",
                                    "simulate --seeds 0..99999999999 --bot naive --json"}) {
    EXPECT_EQ(
        shell("\"$game\" " + command + " | head -n 1 >/dev/null; exit ${PIPESTATUS[0]}").status, 1)
        << command;
  }
  const Finished finished = shell(
      R"(yes '{"do":"wait"}' | "$game" agent --save run | head -n 3 >/dev/null; ls run*; "$game" save check run)");
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.out, testing::Not(HasSubstr("journal")));
}

TEST_F(Rough, EachLimitIsRefusedByNameUnderCapsOnMemoryAndTime) {
  const std::string piece = gzip(std::string(std::size_t{1} << 20, '\n'));
  std::string bomb;
  for (int i = 0; i < 300; ++i) bomb += piece;
  dir.write("bomb.rec", bomb);
  dir.write("deep.json", std::string(1'000'000, '['));
  dir.write("deep.toml", "map = " + std::string(1'000'000, '['));
  dir.write("wide.toml", "map = '@" + std::string(256, '.') + "'");
  std::vector<SourceFile> spaces(17, {"", std::string(std::size_t{4} << 20, ' ')});
  for (std::size_t file = 0; file < spaces.size(); ++file)
    spaces[file].name = std::to_string(file) + ".toml";
  dir.write("bomb.zip", zip(spaces).value());
  shell("mkdir mod home; truncate -s 2G huge mod/huge.toml home/settings.toml");

  const std::vector<std::pair<std::string, std::string>> cases{
      {"content check mod", "4 MiB"},
      {"settings", "4 MiB"},
      {"agent --scenario huge", "4 MiB"},
      {"agent --scenario /dev/zero", "/dev/zero"},
      {"save check huge", "16 MiB"},
      {"replay huge --verify", "256 MiB"},
      {"replay bomb.rec --verify", "256 MiB"},
      {"mod install bomb.zip", "64 MiB"},
      {"content check bomb.zip", "64 MiB"},
      {"save check deep.json", "64"},
      {"agent --scenario deep.toml", "64"},
      {"agent --scenario wide.toml", "256"},
      {"--name " + std::string(33, 'a'), "32 characters"}};
  for (const auto& [command, limit] : cases) {
    const Finished finished = capped("\"$game\" " + command);
    EXPECT_EQ(finished.status, command.starts_with("--name") ? 2 : 1) << command;
    EXPECT_THAT(finished.err, HasSubstr(limit)) << command;
  }
  EXPECT_THAT(capped("head -c 250M /dev/zero | \"$game\" agent").out, HasSubstr("64 KiB"));
  EXPECT_THAT(capped("head -c 60000 deep.json | \"$game\" agent").out, HasSubstr("limit of 64"));
}

TEST_F(Rough, NoLibraryIsTakenFromTheFolderThatTheGameIsStartedIn) {
  dir.write("libtinfo.so.6", "not a library");
  dir.write("libstdc++.so.6", "not a library");
  const Finished finished = shell("\"$game\" --version");
  EXPECT_EQ(finished.status, 0) << finished.err;
}

}  // namespace
}  // namespace emberdeep
