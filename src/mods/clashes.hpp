#pragma once

// Two mods clash where they give one key different values, and neither needs the other. The later
// one wins, as it always does, but its author cannot have meant to undo the other's work, so the
// player is told. A mod that needs another is expected to change it.

#include <string>
#include <vector>

#include "mods/load_order.hpp"

namespace emberdeep {

struct Clash {
  std::string earlier;
  std::string later;
  std::vector<std::string> keys;  // "monster.goblin.hp"

  std::string sentence() const;
};

std::vector<Clash> clashes_among(const Mods& mods);

}  // namespace emberdeep
