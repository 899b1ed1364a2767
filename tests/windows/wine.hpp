#pragma once

#include <gmock/gmock.h>

#include "codec/json.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {

using Words = std::vector<std::string>;
using testing::HasSubstr;

// The unpacked zip under Wine, beside the Linux build. scripts/check_windows.sh sets Wine up.
struct Wine : testing::Test {
  static std::string variable(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr) throw std::runtime_error("run these tests with ./check windows");
    return value;
  }

  // Wine shows the whole of Linux as drive Z.
  static std::string on_drive(std::string path) {
    std::ranges::replace(path, '/', '\\');
    return "Z:" + path;
  }

  static std::string repeated(const std::string& line, int count) {
    std::string lines;
    for (int i = 0; i < count; ++i) lines += line + "\n";
    return lines;
  }
  static std::string bot_moves(int count) { return repeated(R"({"do":"bot"})", count); }

  static std::string hash_in(const std::string& observation) {
    return *parse_json(observation).value().find("hash")->as<std::string>();
  }
  static std::string last_line(const std::string& lines) {
    return lines.substr(lines.rfind('\n', lines.size() - 2) + 1);
  }

  // Both run in `dir`, so that they can be given the same relative paths.
  Words windows(const Words& arguments, const std::string& extension = ".exe") const {
    Words command{"env",      "-C",
                  dir.path(), "EMBERDEEP_HOME=windows home",
                  "wine",     variable("EMBERDEEP_UNPACKED") + "/emberdeep" + extension};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
  }
  Words native(const Words& arguments) const {
    Words command{"env", "-C", dir.path(), "EMBERDEEP_HOME=linux home", EMBERDEEP_BINARY};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
  }

  static std::string output_of(const Words& command, std::string_view input = "") {
    const Finished finished = run_program(command, input);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  TempDir dir;
};

}  // namespace emberdeep
