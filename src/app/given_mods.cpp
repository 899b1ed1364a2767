#include "app/given_mods.hpp"

#include <fmt/format.h>

#include "mods/clashes.hpp"

namespace emberdeep::app {

void tell_of_clashes(const Mods& mods) {
  for (const Clash& clash : clashes_among(mods))
    fmt::print(stderr, "emberdeep: {}\n", clash.sentence());
}

Result<GivenMods> GivenMods::load(const Host& host, const std::vector<std::string>& mod_flags) {
  Result<ModLibrary> library = ModLibrary::open(host, mod_flags);
  Result<ModdedContent> modded = library ? content_with(library->given()) : library.error();
  if (!modded) return modded.error();
  tell_of_clashes(library->given());
  return GivenMods{std::move(*library), std::move(*modded)};
}

Result<ModdedContent> GivenMods::content_for(const Storage& storage, const Path& save) const {
  return modded.mods.empty() ? library.content_for(storage, save, modded) : modded;
}

Result<ModdedContent> GivenMods::content_for(const SaveHeading& run) const {
  return modded.mods.empty() ? library.content_for(run, modded) : modded;
}

}  // namespace emberdeep::app
