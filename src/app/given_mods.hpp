#pragma once

#include <string>
#include <vector>

#include "mods/mod_library.hpp"

namespace emberdeep::app {

// On standard error.
void tell_of_clashes(const Mods& mods);

// What a command's --mod flags ask for.
struct GivenMods {
  ModLibrary library;
  ModdedContent modded;

  static Result<GivenMods> load(const Host& host, const std::vector<std::string>& mod_flags);

  // Flags are obeyed to the letter. With none, a save finds its own mods among the installed.
  Result<ModdedContent> content_for(const Storage& storage, const Path& save) const;
  Result<ModdedContent> content_for(const SaveHeading& run) const;
};

}  // namespace emberdeep::app
