#pragma once

// One mod, read into memory from a folder or a zip. Only its .toml files matter:
//
//   frost/frost.toml            content, wherever else it lies
//   frost/sprites/wolf.toml     sprites
//   frost/music/blizzard.toml   music

#include <string>
#include <vector>

#include "base/enums.hpp"
#include "content/manifest.hpp"
#include "host/storage.hpp"

namespace emberdeep {

// These are also the names of the game's own folders in data/.
enum class ModPart : std::uint8_t { Content, Sprites, Music };
constexpr auto names(ModPart /*tag*/) {
  return words("content", "sprites", "music");
}

struct ModFile {
  std::string path;           // From the top of the mod, with forward slashes.
  Result<std::string> bytes;  // A file that cannot be read is one more mistake to report.
  ModPart part{};
};

struct Mod {
  Manifest manifest;  // If it gives no name, the mod has that of its folder.
  Path place;         // Errors name its files as if they lay in this folder.
  std::vector<ModFile> files;

  const std::string& name() const { return manifest.name; }
  bool is_called(std::string_view other) const;
  // Those of its files that could be read.
  ContentPack pack(ModPart part) const;
};

// A file counts as a zip by its name too, so that a damaged one is reported as a damaged zip.
bool is_zip_file(const Storage& storage, const Path& path);
Result<Mod> read_mod(const Storage& storage, const Path& folder_or_zip);

// An installed mod is one archive, with its files at the top.
Result<std::string> to_installed_form(const Mod& mod);
Result<Mod> read_installed_mod(const Storage& storage, const Path& file, const std::string& name);

}  // namespace emberdeep
