#include "mods/installed_mods.hpp"

#include <algorithm>
#include <set>

#include "host/file_errors.hpp"
#include "protocol/listed_mod.hpp"

namespace emberdeep {
namespace {

constexpr std::string_view kNotInstalled =
    "it was copied here, and not installed: move it away, and give it to `mod install`";

}  // namespace

InstalledMods::InstalledMods(const Host& host)
    : storage_(host.storage),
      folder_(host.data_folder.map([](const Path& data) { return data / "mods"; })) {}

Path InstalledMods::path_for(std::string_view name, bool on) const {
  return *folder_ / (mod_key(name) + (on ? ".zip" : ".zip.off"));
}

std::optional<Path> InstalledMods::file_of(std::string_view name) const {
  for (const bool on : {true, false}) {
    if (folder_ && storage_->has(path_for(name, on))) return path_for(name, on);
  }
  return std::nullopt;
}

std::vector<std::string> InstalledMods::keys() const {
  if (!folder_) return {};
  std::set<std::string> found;
  for (const FileInfo& file : storage_->list(*folder_).value_or(std::vector<FileInfo>())) {
    const std::string name = file.path.filename().string();
    const std::string key = name.substr(0, name.find('.'));
    if (key == mod_key(key) && has(key)) found.insert(key);
  }
  return {found.begin(), found.end()};
}

bool InstalledMods::is_on(std::string_view name) const {
  return folder_ && storage_->has(path_for(name, true));
}

std::optional<Result<Mod>> InstalledMods::read(std::string_view name) const {
  const std::optional<Path> file = file_of(name);
  if (!file) return std::nullopt;
  Result<Mod> mod = read_installed_mod(*storage_, *file, mod_key(name));
  // A save records the name in the manifest, so a file under another name would not be found again.
  if (mod && !mod->is_called(name)) return about_file(*file, kNotInstalled);
  return mod;
}

std::vector<Error> InstalledMods::strays() const {
  std::vector<Error> found;
  if (!folder_) return found;
  for (const FileInfo& file : storage_->list(*folder_).value_or(std::vector<FileInfo>())) {
    const std::string name = file.path.filename().string();
    const bool is_mod = file.kind == FileKind::Folder || is_zip_file(*storage_, file.path);
    if (is_mod && !name.starts_with('.') && file_of(name.substr(0, name.find('.'))) != file.path)
      found.push_back(about_file(file.path, kNotInstalled));
  }
  std::ranges::sort(found, {}, &Error::message);
  return found;
}

Failure InstalledMods::add(const Mod& mod, bool on) const {
  if (!folder_) return folder_.error();
  const Result<std::string> archive = to_installed_form(mod);
  if (!archive) return archive.error();
  return storage_->replace(file_of(mod.name()).value_or(path_for(mod.name(), on)), *archive);
}

Failure InstalledMods::turn(std::string_view name, bool on) const {
  if (!has(name) || is_on(name) == on) return std::nullopt;
  return storage_->rename(path_for(name, !on), path_for(name, on));
}

Failure InstalledMods::remove(std::string_view name) const {
  if (!folder_) return std::nullopt;
  for (const bool on : {true, false}) storage_->remove(path_for(name, on));
  const std::optional<Path> left = file_of(name);
  return left ? about_file(*left, "it could not be removed") : Failure();
}

}  // namespace emberdeep
