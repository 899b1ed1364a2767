#pragma once

#include <optional>
#include <string>

#include "codec/node.hpp"
#include "codec/problems.hpp"

namespace emberdeep {

// A file's name, as errors should give it, and its bytes.
struct SourceFile {
  std::string name;
  std::string bytes;
};

// Accepts the file in any encoding and line ending that normalise_text knows.
// The origin of a multi-line string is the line of its first row.
// `lines_before` is for bytes that were cut from the middle of a file.
std::optional<Node> parse_toml(const SourceFile& file, Problems& problems, int lines_before = 0);

}  // namespace emberdeep
