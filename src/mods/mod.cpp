#include "mods/mod.hpp"

#include "assets/embedded.hpp"
#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "host/file_errors.hpp"
#include "mods/zip.hpp"
#include "protocol/listed_mod.hpp"

namespace emberdeep {
namespace {

// Hidden files, and what editors and archivers leave beside the real ones.
bool is_clutter(std::string_view name) {
  return (name.find_first_of(".#~") == 0 && name != ".") || name == "__MACOSX";
}

bool is_toml(const std::string& name) {
  return lowercase(name).ends_with(".toml");
}

// Empty for a file at the top.
std::string top_folder(const std::string& path) {
  const std::size_t slash = path.find('/');
  return slash == std::string::npos ? "" : path.substr(0, slash);
}

ModPart part_by_folder(const std::string& path) {
  return from_name<ModPart>(lowercase(top_folder(path))).value_or(ModPart::Content);
}

Result<Mod> assemble(Path place, const std::string& folder_name, std::vector<ModFile> files) {
  if (files.empty()) return about_file(place, "there is no .toml file in it");
  std::ranges::sort(files, {}, &ModFile::path);
  for (ModFile& file : files) file.part = part_by_folder(file.path);
  Mod mod{.place = std::move(place), .files = std::move(files)};
  const std::optional<Manifest> manifest = manifest_in(mod.pack(ModPart::Content));
  mod.manifest = manifest.value_or(Manifest());
  if (trimmed(mod.name()).empty()) mod.manifest.name = printable(folder_name);
  // Release 0.1.0 had no music, so a mod of its time may keep content in a folder of that name.
  for (ModFile& file : mod.files) {
    if (!manifest && file.part == ModPart::Music) file.part = ModPart::Content;
  }
  return mod;
}

Failure read_folder(const Storage& storage, const Path& folder, const std::string& prefix,
                    std::vector<ModFile>& found) {
  const Result<std::vector<FileInfo>> entries = storage.list(folder);
  if (!entries) return entries.error();
  for (const FileInfo& entry : *entries) {
    const std::string name = entry.path.filename().string();
    if (is_clutter(name)) continue;
    // A link to a folder is not followed, since it may lead round in a circle.
    if (entry.kind == FileKind::Folder && !entry.is_link) {
      if (Failure failure = read_folder(storage, entry.path, prefix + name + '/', found))
        return failure;
    }
    // A broken link is kept, so that reading it says what is wrong.
    const bool is_file = entry.kind == FileKind::File || entry.kind == FileKind::Unreadable;
    if (is_file && is_toml(name))
      found.push_back({prefix + name, storage.read(entry.path, limits::kTextFileBytes)});
  }
  return std::nullopt;
}

Result<std::vector<SourceFile>> files_in_zip(const Storage& storage, const Path& file) {
  // An archive that is not compressed is a little larger than what it holds.
  const Result<std::string> bytes = storage.read(file, limits::kModBytes + (4 * limits::kMiB));
  if (!bytes && storage.info(file).size > limits::kModBytes)
    return about_file(file, over_limit(limits::kModBytes));
  if (!bytes) return bytes.error();
  Result<std::vector<SourceFile>> files = unzip(*bytes, [](const std::string& path) {
    return is_toml(path) && std::ranges::none_of(split(path, '/'), is_clutter);
  });
  if (!files) return about_file(file, files.error().message);

  return files;
}

Result<Mod> mod_of_zip(const Path& place, const std::string& name, std::vector<SourceFile> all) {
  std::vector<ModFile> files;
  files.reserve(all.size());
  for (SourceFile& file : all) {
    files.push_back({file.name, std::move(file.bytes)});
    if (files.back().bytes->size() > limits::kTextFileBytes)
      files.back().bytes = about_file(place / file.name, over_limit(limits::kTextFileBytes));
  }
  return assemble(place, name, std::move(files));
}

// A folder such as "monsters" is named for what it holds, so it makes a poor name for the mod.
bool is_usual_subfolder(const std::string& folder) {
  return spells(folder, "content") ||
         std::ranges::any_of(embedded_folder("content"), [&](const SourceFile& file) {
           return spells(folder, top_folder(file.name));
         });
}

// People zip a mod's folder as often as its files, so a folder that holds them all is the mod.
Result<Mod> read_zipped_mod(const Storage& storage, const Path& file) {
  Result<std::vector<SourceFile>> files = files_in_zip(storage, file);
  if (!files) return files.error();

  Path place = file;
  std::string name = Path(file.stem()).string();
  while (!files->empty()) {
    const std::string top = top_folder(files->front().name);
    const auto is_inside = [&](const SourceFile& each) { return top_folder(each.name) == top; };
    if (top.empty() || spells(top, "sprites") || !std::ranges::all_of(*files, is_inside)) break;
    for (SourceFile& each : *files) each.name.erase(0, top.size() + 1);
    if (top == ".") continue;
    if (place == file && !is_usual_subfolder(top)) name = top;
    place = place / top;
  }
  return mod_of_zip(place, name, std::move(*files));
}

}  // namespace

bool Mod::is_called(std::string_view other) const {
  return mod_key(name()) == mod_key(other);
}

ContentPack Mod::pack(ModPart part) const {
  ContentPack pack;
  for (const ModFile& file : files) {
    if (file.part == part && file.bytes)
      pack.push_back({(place / file.path).generic_string(), *file.bytes});
  }
  return pack;
}

bool is_zip_file(const Storage& storage, const Path& path) {
  return storage.info(path).kind == FileKind::File &&
         (spells(path.extension().string(), ".zip") ||
          is_zip(storage.read_start(path, 4).value_or("")));
}

Result<Mod> read_mod(const Storage& storage, const Path& folder_or_zip) {
  const Path& path = folder_or_zip;
  if (is_zip_file(storage, path)) return read_zipped_mod(storage, path);
  if (storage.info(path).kind == FileKind::File)
    return about_file(path,
                      "cannot be read as a mod folder: give the mod's folder, or a .zip of it");
  std::vector<ModFile> files;
  if (const Failure failure = read_folder(storage, path, "", files))
    return about_file(path, "cannot be read as a mod folder: " + failure->message);
  return assemble(path, storage.resolve(path).filename().string(), std::move(files));
}

Result<std::string> to_installed_form(const Mod& mod) {
  std::vector<SourceFile> files;
  files.reserve(mod.files.size());
  for (const ModFile& file : mod.files) {
    if (!file.bytes) return file.bytes.error();
    files.push_back({file.path, *file.bytes});
  }
  Result<std::string> archive = zip(files);
  // A folder has no limits of its own, but what is installed must open again.
  const auto again = archive ? unzip(*archive, [](const std::string& /*path*/) { return false; })
                             : archive.error();
  return again ? archive : about_file(mod.place, again.error().message);
}

Result<Mod> read_installed_mod(const Storage& storage, const Path& file, const std::string& name) {
  Result<std::vector<SourceFile>> files = files_in_zip(storage, file);
  return files ? mod_of_zip(file, name, std::move(*files)) : files.error();
}

}  // namespace emberdeep
