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

enum class ModPart : std::uint8_t { Content, Sprites };

ModPart part_of(const fs::path& file, const fs::path& folder) {
  const std::string top = file.lexically_relative(folder).begin()->string();
  return lowercase(top) == "sprites" ? ModPart::Sprites : ModPart::Content;
}

ContentPack read_mod(const std::string& folder, ModPart part,
                     std::vector<std::string>& complaints) {
  const Result<std::vector<fs::path>> paths = toml_files_under(folder);
  if (!paths) {
    complaints.push_back(paths.error().message);
    return {};
  }
  ContentPack pack;
  for (const fs::path& path : *paths) {
    if (part_of(path, folder) != part) continue;
    if (Result<std::string> bytes = read_file(path, limits::kTextFileBytes)) {
      pack.push_back({path.string(), std::move(*bytes)});
    } else {
      complaints.push_back(bytes.error().message);
    }
  }
  return pack;
}

std::vector<ContentPack> read_packs(const std::vector<std::string>& folders, ModPart part,
                                    std::vector<std::string>& complaints) {
  std::vector<ContentPack> packs{embedded_folder(part == ModPart::Sprites ? "sprites" : "content")};
  for (SourceFile& file : packs.front()) file.name.insert(0, "(built in) ");
  for (const std::string& folder : folders) packs.push_back(read_mod(folder, part, complaints));
  return packs;
}

}  // namespace

Result<std::shared_ptr<const Content>> load_with_mods(const std::vector<std::string>& folders) {
  std::vector<std::string> complaints;
  Result<Content> content = load_content(read_packs(folders, ModPart::Content, complaints));
  if (!content) complaints.push_back(content.error().message);
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  return std::make_shared<const Content>(std::move(*content));
}

Result<Sprites> sprites_with_mods(const std::vector<std::string>& folders, const Content& content) {
  std::vector<std::string> complaints;
  Result<Sprites> sprites =
      load_sprites(read_packs(folders, ModPart::Sprites, complaints), content.lexicon);
  if (!sprites) complaints.push_back(sprites.error().message);
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  return sprites;
}

Result<Rulebook> load_rulebook(const std::vector<std::string>& folders) {
  const auto content = load_with_mods(folders);
  if (!content) return content.error();
  Rulebook rulebook{*content};
  for (const std::string& folder : folders) {
    std::error_code ignored;
    rulebook.mods.push_back(printable(fs::canonical(folder, ignored).filename().string()));
  }
  return rulebook;
}

}  // namespace emberdeep::app
