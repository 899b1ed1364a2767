#pragma once

// A mod is laid over those that it needs, so they must be loaded first. That is a topological sort,
// done here by walking depth first: before a mod is placed, all that it needs is placed.
//
//   wanted: glacier, bees      glacier needs frost      order: frost, glacier, bees
//
// Mods that ask nothing of each other keep the order in which they were wanted.

#include <functional>
#include <optional>
#include <vector>

#include "mods/mod.hpp"

namespace emberdeep {

// In load order.
using Mods = std::vector<Mod>;

// Gives nothing if there is no mod of that name.
using FindMod = std::function<std::optional<Result<Mod>>(const std::string& name)>;

// A mod that is needed, and is not among the wanted, is looked for with `find`.
Result<Mods> in_load_order(Mods wanted, const FindMod& find);

std::vector<std::string> names_of(const Mods& mods);
// Null if there is none.
const Mod* mod_called(const Mods& mods, std::string_view name);

// Whether `mod` needs the one of that name, itself or by way of any of `mods`.
bool builds_on(const Mod& mod, std::string_view name, const Mods& mods);

}  // namespace emberdeep
