#pragma once

#include <string>
#include <vector>

#include "mods/mod_library.hpp"

namespace emberdeep::app {

// Warns on standard error of each clash between two mods.
void tell_of_clashes(const Mods& mods);

// What a command's --mod flags ask for.
struct GivenMods {
  ModLibrary library;
  ModdedContent modded;

  static Result<GivenMods> load(const Host& host, const std::vector<std::string>& mod_flags);

  // The content to open a save with. If any --mod was given, exactly those mods are used. Otherwise
  // the mods that the save names are looked for among the installed ones.
  Result<ModdedContent> content_for(const Storage& storage, const Path& save) const;
  Result<ModdedContent> content_for(const SaveHeading& run) const;
};

}  // namespace emberdeep::app
