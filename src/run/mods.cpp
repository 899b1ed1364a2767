#include "run/mods.hpp"

#include "assets/embedded.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/load.hpp"
#include "host/file_errors.hpp"

namespace emberdeep {
namespace {

// Hidden files, and what editors and archivers leave beside the real ones.
bool is_clutter(const Path& path) {
  const std::string name = path.filename().string();
  return name.find_first_of(".#~") == 0 || name == "__MACOSX";
}

Failure find_toml_files(const Storage& storage, const Path& folder, std::vector<Path>& found) {
  const Result<std::vector<FileInfo>> entries = storage.list(folder);
  if (!entries) return entries.error();
  for (const FileInfo& entry : *entries) {
    if (is_clutter(entry.path)) continue;
    // A link to a folder is not followed, since it may lead round in a circle.
    if (entry.kind == FileKind::Folder && !entry.is_link) {
      if (Failure failure = find_toml_files(storage, entry.path, found)) return failure;
    }
    // A broken link is kept, so that reading it says what is wrong.
    const bool is_file = entry.kind == FileKind::File || entry.kind == FileKind::Unreadable;
    if (is_file && lowercase(entry.path.extension().string()) == ".toml")
      found.push_back(entry.path);
  }
  return std::nullopt;
}

Result<std::vector<Path>> toml_files_under(const Storage& storage, const std::string& folder) {
  std::vector<Path> paths;
  if (const Failure failure = find_toml_files(storage, folder, paths))
    return about_file(folder, "cannot be read as a mod folder: " + failure->message);
  if (paths.empty()) return Error{printable(folder) + ": there is no .toml file in this folder"};
  std::ranges::sort(paths);
  return paths;
}

enum class ModPart : std::uint8_t { Content, Sprites };

ModPart part_of(const Path& file, const Path& folder) {
  const std::string top = file.lexically_relative(folder).begin()->string();
  return lowercase(top) == "sprites" ? ModPart::Sprites : ModPart::Content;
}

ContentPack read_mod(const Storage& storage, const std::string& folder, ModPart part,
                     std::vector<std::string>& complaints) {
  const Result<std::vector<Path>> paths = toml_files_under(storage, folder);
  if (!paths) {
    complaints.push_back(paths.error().message);
    return {};
  }
  ContentPack pack;
  for (const Path& path : *paths) {
    if (part_of(path, folder) != part) continue;
    if (Result<std::string> bytes = storage.read(path, limits::kTextFileBytes)) {
      pack.push_back({path.generic_string(), std::move(*bytes)});
    } else {
      complaints.push_back(bytes.error().message);
    }
  }
  return pack;
}

std::vector<ContentPack> read_packs(const Storage& storage, const std::vector<std::string>& folders,
                                    ModPart part, std::vector<std::string>& complaints) {
  std::vector<ContentPack> packs{embedded_folder(part == ModPart::Sprites ? "sprites" : "content")};
  for (SourceFile& file : packs.front()) file.name.insert(0, "(built in) ");
  for (const std::string& folder : folders)
    packs.push_back(read_mod(storage, folder, part, complaints));
  return packs;
}

}  // namespace

Result<std::shared_ptr<const Content>> load_with_mods(const Storage& storage,
                                                      const std::vector<std::string>& folders) {
  std::vector<std::string> complaints;
  Result<Content> content =
      load_content(read_packs(storage, folders, ModPart::Content, complaints));
  if (!content) complaints.push_back(content.error().message);
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  return std::make_shared<const Content>(std::move(*content));
}

Result<Sprites> sprites_with_mods(const Storage& storage, const std::vector<std::string>& folders,
                                  const Content& content) {
  std::vector<std::string> complaints;
  Result<Sprites> sprites =
      load_sprites(read_packs(storage, folders, ModPart::Sprites, complaints), content.lexicon);
  if (!sprites) complaints.push_back(sprites.error().message);
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  return sprites;
}

Result<ModdedContent> load_modded_content(const Storage& storage,
                                          const std::vector<std::string>& folders) {
  const auto content = load_with_mods(storage, folders);
  if (!content) return content.error();
  ModdedContent modded{*content};
  for (const std::string& folder : folders) {
    modded.mods.push_back(printable(storage.resolve(folder).filename().string()));
  }
  return modded;
}

}  // namespace emberdeep
