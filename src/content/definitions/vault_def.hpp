#pragma once

// A vault is a drawn room that shows some prizes, and gives one to whoever solves it. No vault has
// code of its own. Each lists its solutions, and a solution is a few steps to be met in order:
//
//   #########
//   +.p...k*#      1. the lantern lies at p, and stays there
//   #########      2. the hero stands at k
//
// A step says only what must be true, and never how. So a brazier that has to burn can be lit with
// oil, a wand or a passing imp, and most vaults have answers that nobody wrote down.

#include <optional>
#include <string>
#include <vector>

#include "content/definitions/dungeon_def.hpp"
#include "content/definitions/effect.hpp"
#include "content/definitions/prefab_def.hpp"
#include "model/places.hpp"

namespace emberdeep {

struct VaultStep {
  std::string about;  // An order to the player: "light the three braziers".
  char at = '?';      // The mark of its cells in the drawing.
  Need needs{};
  std::optional<Terrain> terrain;  // For Need::Ground.
  Condition only_if;               // Of the hero or monster that stands there.
  int count = 0;                   // How many of the cells must be so. With 0, all of them.
  int turns = 0;                   // For how many turns in a row.
  bool keep = false;               // It must stay true until the last step is met.
  std::vector<Effect> effects;     // On its cells, the first time that it is met.

  // The hero and the lantern can be in only one place.
  int cells_wanted(int cells) const {
    if (needs == Need::Hero || needs == Need::Lantern) return 1;
    return count > 0 ? std::min(count, cells) : cells;
  }

  static void fields(auto& self, auto& field) {
    field("about", self.about, Required{});
    field("at", self.at, Required{});
    field("needs", self.needs, Required{});
    field("terrain", self.terrain);
    field("if", self.only_if);
    field("count", self.count, Between{0, 100});
    field("turns", self.turns, Between{0, 100});
    field("keep", self.keep);
    field("effects", self.effects);
  }
};

struct Solution {
  std::vector<VaultStep> steps;
  Condition meanwhile;  // True of the hero from the first step to the last.
  int within = 0;       // The most turns from the first step to the last. With 0, any number.

  static void fields(auto& self, auto& field) {
    field("steps", self.steps, Required{});
    field("while", self.meanwhile);
    field("within", self.within, Between{0, 1000});
  }
};

struct VaultDef : PrefabDef {
  // Solving it puts each of its fixtures that has a state of this name into that state.
  static constexpr std::string_view kOpenState = "open";

  std::string riddle;
  std::vector<Solution> solutions;
  std::vector<Prize> prizes;  // In place of the dungeon's.

  static void fields(auto& self, auto& field) {
    PrefabDef::fields(self, field);
    field("riddle", self.riddle, Required{});
    field("solutions", self.solutions, Required{});
    field("prizes", self.prizes);
  }
};

}  // namespace emberdeep
