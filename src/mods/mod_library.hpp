#pragma once

// The mods within reach, and which of them to load:
//
//   for a program (agent, simulate, map)   those given with --mod, and no others
//   for a player's new run                 those given; with none, the installed ones that are on
//   for a saved run                        those that it names, whether they are on or off
//
// Each brings along the mods that it needs. A program gets only what it asks for, so that nothing a
// player installs can change what a seed gives it.

#include <string>
#include <vector>

#include "mods/installed_mods.hpp"
#include "mods/loading.hpp"
#include "protocol/listed_mod.hpp"
#include "store/save/save_form.hpp"

namespace emberdeep {

class ModLibrary {
 public:
  explicit ModLibrary(const Host& host) : installed_(host) {}
  // Each of `given` is a folder, a zip, or else the name of an installed mod.
  static Result<ModLibrary> open(const Host& host, const std::vector<std::string>& given);

  const InstalledMods& installed() const { return installed_; }
  const Mods& given() const { return given_; }
  Result<Mods> for_new_run() const;
  // The error names all that are missing.
  Result<Mods> named(const std::vector<std::string>& names) const;

  // The content for a stored run. That is `loaded`, unless the run has other mods.
  Result<ModdedContent> content_for(const SaveHeading& run, const ModdedContent& loaded) const;
  // The same for a save on disk. One that cannot be read gets `loaded`, and opening it says why.
  Result<ModdedContent> content_for(const Storage& storage, const Path& save,
                                    const ModdedContent& loaded) const;

  // These are put in load order, with the installed mods that they need.
  Result<Mods> with_needs(Mods wanted) const;
  // The installed mods that are on, but for one, and without what they need.
  Result<Mods> switched_on(std::string_view except = "") const;

  std::vector<ListedMod> list() const;

 private:
  InstalledMods installed_;
  Mods given_;
};

}  // namespace emberdeep
