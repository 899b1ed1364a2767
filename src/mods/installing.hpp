#pragma once

// Changes to the installed mods. Each is tried in memory first, so a refusal changes nothing, the
// mods that are on always load together, and no change touches a save.
// Each gives the sentences that the player should hear.

#include <string>
#include <vector>

#include "host/host.hpp"
#include "mods/mod.hpp"

namespace emberdeep {

using News = std::vector<std::string>;

// It takes the place of any of the same name. A new one is turned on, if it can be.
Result<News> install_mod(const Host& host, const Mod& mod);
Result<News> remove_mod(const Host& host, const std::string& name);
Result<News> turn_mod(const Host& host, const std::string& name, bool on);

}  // namespace emberdeep
