#pragma once

// Zip archives, in memory. minizip knows the format, and this decides what is safe to take.
//
// An archive is a stranger's claim about files: their names may climb out of any folder, they may
// be links to the player's own files, and a kilobyte may unpack to a gigabyte. So every entry is
// judged by the archive's table of contents before any is unpacked, and none is ever written to
// disk under the name that it came with.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "codec/toml.hpp"

namespace emberdeep {

bool is_zip(std::string_view first_bytes);

// The files that are `wanted`, named with forward slashes.
Result<std::vector<SourceFile>> unzip(std::string_view archive,
                                      const std::function<bool(const std::string&)>& wanted);

Result<std::string> zip(const std::vector<SourceFile>& files);

}  // namespace emberdeep
