#include "app/mods.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "assets/embedded.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/load.hpp"
#include "store/files.hpp"

namespace emberdeep::app {
namespace {

namespace fs = std::filesystem;

// Hidden files, and what editors and archivers leave beside the real ones.
bool is_clutter(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.find_first_of(".#~") == 0 || name == "__MACOSX";
}

Result<std::vector<fs::path>> toml_files_under(const std::string& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_clutter(entry->path())) {
      entry.disable_recursion_pending();
    } else if (lowercase(entry->path().extension().string()) == ".toml") {
      // A broken link is kept, so that reading it says what is wrong.
      std::error_code ignored;
      if (entry->is_regular_file(ignored) || !entry->exists(ignored)) paths.push_back(*entry);
    }
  }
  if (error) {
    return Error{
        fmt::format("{}: cannot be read as a mod folder: {}", printable(folder), error.message())};
  }
  if (paths.empty()) return Error{printable(folder) + ": there is no .toml file in this folder"};
  std::ranges::sort(paths);
  return paths;
}

ContentPack read_mod(const std::string& folder, std::vector<std::string>& complaints) {
  const Result<std::vector<fs::path>> paths = toml_files_under(folder);
  if (!paths) {
    complaints.push_back(paths.error().message);
    return {};
  }
  ContentPack pack;
  for (const fs::path& path : *paths) {
    if (Result<std::string> bytes = read_file(path, limits::kTextFileBytes)) {
      pack.push_back({path.string(), std::move(*bytes)});
    } else {
      complaints.push_back(bytes.error().message);
    }
  }
  return pack;
}

}  // namespace

Result<std::shared_ptr<const Content>> load_with_mods(const std::vector<std::string>& folders) {
  std::vector<ContentPack> packs{embedded_folder("content")};
  for (SourceFile& file : packs.front()) file.name.insert(0, "(built in) ");

  std::vector<std::string> complaints;
  for (const std::string& folder : folders) packs.push_back(read_mod(folder, complaints));

  Result<Content> content = load_content(packs);
  if (!content) complaints.push_back(content.error().message);
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  return std::make_shared<const Content>(std::move(*content));
}

}  // namespace emberdeep::app
