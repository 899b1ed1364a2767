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
      emberdeep_module(ui USES pilot))");
    for (const std::string module : {"base", "game", "pilot", "ui"}) {
      project_.write("src/" + module + "/part.hpp", "");
    }
  }

  Finished build_ui_with(const std::string& line) const {
    project_.write("src/ui/screens/title.cpp", line + "\n");
    const std::string folder = project_ / "build";
    const Finished configured =
        run_program({"cmake", "-G", "Ninja", "-S", project_.path(), "-B", folder});
    EXPECT_EQ(configured.status, 0) << configured.err;
    std::filesystem::remove(folder + "/ui.includes");
    return run_program({"ninja", "-C", folder, "emberdeep_ui"});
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

}  // namespace
}  // namespace emberdeep
