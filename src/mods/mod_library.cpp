#include "mods/mod_library.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "host/file_errors.hpp"
#include "mods/clashes.hpp"
#include "store/save/save_slot.hpp"

namespace emberdeep {
namespace {

ListedMod listing_of(const Mod& mod) {
  const auto& [name, version, description, needs] = mod.manifest;
  return {name, version, description, needs};
}

}  // namespace

Result<ModLibrary> ModLibrary::open(const Host& host, const std::vector<std::string>& given) {
  ModLibrary library(host);
  Mods wanted;
  std::vector<std::string> complaints;
  for (const std::string& text : given) {
    const bool is_name = text.find_first_of("/\\") == std::string::npos && !host.storage->has(text);
    const std::optional<Result<Mod>> found = is_name ? library.installed_.read(text) : std::nullopt;
    Result<Mod> mod = found ? *found : read_mod(*host.storage, text);
    if (mod) wanted.push_back(std::move(*mod));
    if (!mod) {
      complaints.push_back(mod.error().message +
                           (is_name && !found ? ", and no mod of that name is installed" : ""));
    }
  }
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  Result<Mods> ordered = library.with_needs(std::move(wanted));
  if (!ordered) return ordered.error();
  library.given_ = std::move(*ordered);
  return library;
}

Result<Mods> ModLibrary::with_needs(Mods wanted) const {
  return in_load_order(std::move(wanted),
                       [this](const std::string& name) { return installed_.read(name); });
}

Result<Mods> ModLibrary::switched_on(std::string_view except) const {
  Mods mods;
  for (const std::string& key : installed_.keys()) {
    if (!installed_.is_on(key) || (!except.empty() && key == mod_key(except))) continue;
    std::optional<Result<Mod>> mod = installed_.read(key);
    if (mod && !*mod) return mod->error();
    if (mod) mods.push_back(std::move(**mod));
  }
  return mods;
}

Result<Mods> ModLibrary::for_new_run() const {
  if (!given_.empty()) return given_;
  Result<Mods> mods = switched_on();
  return mods ? with_needs(std::move(*mods)) : mods;
}

Result<Mods> ModLibrary::named(const std::vector<std::string>& names) const {
  if (names == names_of(given_)) return given_;
  Mods mods;
  std::vector<std::string> missing;
  for (const std::string& name : names) {
    const Mod* given = mod_called(given_, name);
    std::optional<Result<Mod>> mod = given ? *given : installed_.read(name);
    if (mod && !*mod) return mod->error();
    mod ? mods.push_back(std::move(**mod)) : missing.push_back(name);
  }
  if (missing.empty()) return with_needs(std::move(mods));
  const bool one = missing.size() == 1;
  return Error{fmt::format(
      "this run needs the {} {}, which {} not installed: install {}, or give {} with --mod",
      one ? "mod" : "mods", listed(missing), one ? "is" : "are", one ? "it" : "them",
      one ? "its folder" : "their folders")};
}

Result<ModdedContent> ModLibrary::content_for(const SaveHeading& run,
                                              const ModdedContent& loaded) const {
  if (run.run.mods == loaded.mods) return loaded;
  const Result<Mods> mods = named(run.run.mods);
  if (!mods) return check_mods(run, loaded) ? mods.error() : Result<ModdedContent>(loaded);
  Result<ModdedContent> modded = content_with(*mods);
  // A newer version of a mod may have brought along one that the run does not name.
  if (modded) modded->mods = run.run.mods;
  return modded;
}

Result<ModdedContent> ModLibrary::content_for(const Storage& storage, const Path& save,
                                              const ModdedContent& loaded) const {
  const Result<SaveOrBackup> found = read_save_or_backup(storage, save);
  const Result<SaveHeading> heading = found ? heading_of(found->file.save) : found.error();
  if (!heading) return loaded;
  Result<ModdedContent> modded = content_for(*heading, loaded);
  return modded ? modded : about_file(save, modded.error().message);
}

std::vector<ListedMod> ModLibrary::list() const {
  const Result<Mods> in_use = for_new_run();
  std::vector<ListedMod> all;
  for (const std::string& key : installed_.keys()) {
    const std::optional<Result<Mod>> mod = installed_.read(key);
    if (!mod || mod_called(given_, key)) continue;
    all.push_back(*mod ? listing_of(**mod) : ListedMod{.name = key, .fault = mod->error().message});
    all.back().on = installed_.is_on(key) || (in_use && mod_called(*in_use, key));
  }
  for (const Mod& mod : given_) {
    all.push_back(listing_of(mod));
    all.back().on = true;
    all.back().installed = false;
  }
  for (const Clash& clash : clashes_among(in_use.value_or(Mods()))) {
    for (ListedMod& mod : all) {
      if (mod.name == clash.earlier || mod.name == clash.later)
        mod.clashes.push_back(clash.sentence());
    }
  }
  return all;
}

}  // namespace emberdeep
