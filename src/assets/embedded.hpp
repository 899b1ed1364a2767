#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "codec/toml.hpp"

namespace emberdeep {

struct EmbeddedFile {
  std::string_view path;  // Under data/.
  std::string_view bytes;
};

// The build writes this function from the files under data/.
std::span<const EmbeddedFile> embedded_files();

// The files under one folder of data/, named by their paths within it.
std::vector<SourceFile> embedded_folder(std::string_view folder);

}  // namespace emberdeep
