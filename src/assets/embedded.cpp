#include "assets/embedded.hpp"

namespace emberdeep {

std::vector<SourceFile> embedded_folder(std::string_view folder) {
  const std::string prefix = std::string(folder) + "/";
  std::vector<SourceFile> files;
  for (const auto& [path, bytes] : embedded_files()) {
    if (path.starts_with(prefix)) {
      files.push_back({std::string(path.substr(prefix.size())), std::string(bytes)});
    }
  }
  return files;
}

}  // namespace emberdeep
