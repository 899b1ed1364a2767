#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// The real scripts, in a checkout with spaces in its path whose game is a shell script.
struct Scripts : testing::Test {
  Scripts() {
    for (const auto* folder : {"src", "data", "cmake"}) fs::create_directories(checkout / folder);
    for (const auto* name : {"play", "scripts", "CMakePresets.json"}) {
      fs::copy(fs::path(EMBERDEEP_SOURCE) / name, checkout / name);
    }
    scratch.write("my game/CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.25)
      project(Toy NONE)
      add_custom_target(game ALL COMMAND cp "${PROJECT_SOURCE_DIR}/src/game" emberdeep VERBATIM))");
    scratch.write("my game/scripts/packages.txt", "game cmake cmake cmake cmake\n");
    write_program("my game/src/game", R"(echo "$PWD"; printf '[%s]' "$@"; cat; exit 7)");
  }

  std::string write_program(std::string_view name, const std::string& lines) const {
    std::string path = scratch.write(name, "#!/bin/sh\n" + lines + "\n");
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }

  // Runs from outside the checkout, with a folder of stand-ins at the front of the PATH.
  Finished play() const {
    return run_program({"env", "-C", scratch.path(), checkout / "play", "a b", ""}, "keys",
                       {{"PATH", scratch / "bin:" + std::getenv("PATH")},
                        {"EMBERDEEP_SKIP_PACKAGES", std::nullopt}});
  }

  void lack_a_package(const std::string& apt_get) const {
    scratch.write("my game/scripts/packages.txt",
                  "game no/such.h libtoy-dev - -\ngame sh dash - -\nlint no-such linter - -\n");
    write_program("bin/sudo", R"(exec "$@")");
    write_program("bin/apt-get", apt_get);
  }

  TempDir scratch;
  fs::path checkout = scratch.path() / "my game";
};

TEST_F(Scripts, PlayLeavesFolderArgumentsAndStreamsToTheGame) {
  const Finished first = play();
  EXPECT_EQ(first.status, 7) << first.err;
  EXPECT_EQ(first.out, fs::canonical(scratch.path()).string() + "\n[a b][]keys");
  EXPECT_THAT(first.err, HasSubstr("Building"));

  const Finished second = play();
  EXPECT_EQ(second.out, first.out);
  EXPECT_EQ(second.err, "");
}

TEST_F(Scripts, PlayRebuildsAfterAnEditEvenInAMovedCheckout) {
  ASSERT_EQ(play().status, 7);
  write_program("my game/src/game", "echo edited");
  fs::rename(checkout, scratch / "moved");
  checkout = scratch / "moved";
  EXPECT_EQ(play().out, "edited\n");
}

TEST_F(Scripts, PlayNeverRunsAStaleGame) {
  ASSERT_EQ(play().status, 7);
  fs::remove(checkout / "src/game");
  for (int attempt = 0; attempt < 2; ++attempt) {
    const Finished broken = play();
    EXPECT_EQ(broken.status, 1);
    EXPECT_EQ(broken.out, "");
  }
}

TEST_F(Scripts, PlayInstallsJustWhatIsMissing) {
  lack_a_package(R"(cat; echo "apt-get $*")");
  const Finished finished = play();
  EXPECT_THAT(finished.err, HasSubstr("Missing packages: libtoy-dev\n"));
  EXPECT_THAT(finished.err, testing::ContainsRegex("apt-get install .* libtoy-dev\n"));
  EXPECT_THAT(finished.out, testing::EndsWith("keys"));
}

TEST_F(Scripts, PlaySaysWhatToRunIfItCannotInstall) {
  lack_a_package("exit 100");
  const Finished finished = play();
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("apt-get install libtoy-dev\n"));
}

TEST_F(Scripts, TheBrowserBuildSaysThatItNeedsConda) {
  for (const std::string tool : {"bash", "dirname", "readlink", "grep", "mkdir"}) {
    const std::string found = run_program({"sh", "-c", "command -v " + tool}).out;
    fs::create_directories(scratch / "bin");
    fs::create_symlink(found.substr(0, found.size() - 1), scratch / ("bin/" + tool));
  }
  const Finished finished =
      run_program({checkout / "play", "--browser"}, "",
                  {{"PATH", scratch / "bin"}, {"EMBERDEEP_SKIP_PACKAGES", "1"}});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("Install micromamba, mamba or conda"));
}

TEST_F(Scripts, AwayFromDebianASourceComesFromItsMakersAndIsChecked) {
  fs::copy(EMBERDEEP_SOURCE "/cmake/Download.cmake", checkout / "cmake");
  write_program("bin/apt-get", "exit 100");
  scratch.write("toy-1.0/toy.c", "int toy;");
  run_program({"tar", "-C", scratch.path(), "-czf", scratch / "toy.tar.gz", "toy-1.0"});
  const auto fetch = [&](const std::string& digest) {
    scratch.write("my game/scripts/sources.txt",
                  "toy toy/bookworm file://" + scratch / "toy.tar.gz " + digest + "\n");
    return run_program({"bash", "-c", R"(source "$root/scripts/sources.sh"; fetch_source toy)"}, "",
                       {{"root", checkout}, {"PATH", scratch / "bin:" + std::getenv("PATH")}});
  };
  EXPECT_THAT(fetch(std::string(64, '0')).err, HasSubstr("toy could not be fetched"));
  EXPECT_FALSE(fs::exists(checkout / "build/sources/toy"));
  EXPECT_EQ(fetch(run_program({"sha256sum", scratch / "toy.tar.gz"}).out.substr(0, 64)).status, 0);
  EXPECT_EQ(scratch.read("my game/build/sources/toy/toy.c"), "int toy;");
}

TEST_F(Scripts, ComparingBuildsNeedsTheSameRealPlay) {
  const auto build = [&](std::string_view name, const std::string& agent) {
    return write_program(name,
                         R"([ "$1" = content ] && exec echo '{"classes":["a","b"],"rules":["c"]}')"
                         "\n" +
                             agent);
  };
  const std::string plays = build("plays", R"(seq -f '{"hash":"%g"}' 20)");
  const std::string drifts = build("drifts", R"(seq -f '{"hash":"%g"}' 21)");
  const std::string crashes = build("crashes", R"(seq -f '{"hash":"%g"}' 20; exit 1)");
  const std::string silent = build("silent", "");
  const std::string compare = checkout / "scripts/compare_builds.sh";

  const Finished same = run_program({compare, plays, plays});
  EXPECT_EQ(same.status, 0) << same.err;
  EXPECT_THAT(same.out, HasSubstr("--class b --rules c"));
  EXPECT_EQ(run_program({compare, plays, drifts}).status, 1);
  EXPECT_EQ(run_program({compare, crashes, plays}).status, 1);
  EXPECT_EQ(run_program({compare, silent, silent}).status, 1);
}

}  // namespace
}  // namespace emberdeep
