#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

// Builds a project with the real emberdeep_module, in which `ui` uses `pilot`, which uses `base`.
class ModuleBoundaries : public testing::Test {
 protected:
  ModuleBoundaries() {
    std::filesystem::copy(EMBERDEEP_SOURCE "/cmake", project_ / "cmake");
    project_.write("CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.25)
      project(Boundaries LANGUAGES CXX)
      add_library(fmt::fmt INTERFACE IMPORTED)
      add_library(tl::expected INTERFACE IMPORTED)
      include(cmake/Modules.cmake)
      emberdeep_module(base)
      emberdeep_module(game USES base)
      emberdeep_module(pilot USES base)
      emberdeep_module(ui USES pilot)
      emberdeep_module(platform NATIVE USES base)
      include(more.cmake OPTIONAL))");
    for (const std::string module : {"base", "game", "pilot", "ui", "platform", "extra"}) {
      project_.write("src/" + module + "/part.hpp", "");
    }
  }

  Finished configure_with(const std::string& line) const {
    project_.write("more.cmake", line + "\n");
    return run_program({"cmake", "-G", "Ninja", "-S", project_.path(), "-B", project_ / "build"});
  }

  Finished build_ui_with(const std::string& line) const { return build_with("ui", line); }

  Finished build_with(const std::string& module, const std::string& line) const {
    project_.write("src/" + module + "/screens/title.cpp", line + "\n");
    const std::string folder = project_ / "build";
    const Finished configured = configure_with("");
    EXPECT_EQ(configured.status, 0) << configured.err;
    std::filesystem::remove(folder + "/" + module + ".includes");
    return run_program({"ninja", "-C", folder, "emberdeep_" + module});
  }

 private:
  TempDir project_;
};

TEST_F(ModuleBoundaries, AllowWhatAModuleUsesAndWhatThatUses) {
  const Finished build =
      build_ui_with("#include <cstddef>\n#include \"pilot/part.hpp\"\n#include \"base/part.hpp\"");
  EXPECT_EQ(build.status, 0) << build.out;
}

TEST_F(ModuleBoundaries, FailTheBuildOnAnythingElse) {
  for (const auto* line : {"#include \"game/part.hpp\"", " #  include <game/part.hpp>",
                           "#include \"../../game/part.hpp\"", "#include \"./game/part.hpp\""}) {
    const Finished build = build_ui_with(line);
    EXPECT_NE(build.status, 0) << line;
    // CMake wraps its messages.
    EXPECT_THAT(build.out, testing::ContainsRegex("ui[ \n]+may[ \n]+not[ \n]+include")) << line;
  }
}

TEST_F(ModuleBoundaries, KeepASystemsHeadersToNativeModules) {
  std::string lines;
  const std::array headers{"unistd.h", "sys/file.h", "termios.h", "thread", "future", "fstream"};
  for (const std::string header : headers) lines += "#include <" + header + ">\n";
  EXPECT_EQ(build_with("platform", lines).status, 0);

  const Finished build = build_ui_with(lines + "#include \"poll.h\"");
  EXPECT_NE(build.status, 0);
  for (const std::string header : headers) EXPECT_THAT(build.out, testing::HasSubstr(header + ","));
  EXPECT_THAT(build.out, testing::HasSubstr("poll.h,"));
}

TEST_F(ModuleBoundaries, KeepAPortableModuleFromLinkingWhatIsNot) {
  EXPECT_EQ(configure_with("emberdeep_module(extra NATIVE USES platform LIBRARIES pthread)").status,
            0);
  EXPECT_THAT(configure_with("emberdeep_module(extra USES platform)").err,
              testing::HasSubstr("extra may not use platform"));
  for (const std::string library : {"Threads::Threads", "SDL3::SDL3", "CLI11::CLI11"}) {
    const Finished configured = configure_with("emberdeep_module(extra LIBRARIES " + library + ")");
    EXPECT_NE(configured.status, 0);
    EXPECT_THAT(configured.err, testing::HasSubstr("extra may not link " + library));
  }
}

}  // namespace
}  // namespace emberdeep
