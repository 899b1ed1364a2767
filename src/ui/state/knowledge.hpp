#pragma once

// What the interface often wants to know of the hero's Knowledge.

#include <algorithm>

#include "protocol/knowledge.hpp"

namespace emberdeep::ui {

inline bool refuses(const Knowledge& known, const Command& command, Refusal cause) {
  const Failure refusal = known.queries.check(command);
  return refusal && refusal->is(cause);
}

// Whether a status, such as sleep, keeps the hero from every other command. Only such a status
// forbids tending the lantern, so that command serves as the test.
inline bool can_only_wait(const Knowledge& known) {
  return refuses(known, command::TendLantern{}, Refusal::Forbidden);
}

// The flame that is burning. A recording from an older version holds only whether the lantern was
// open, so that is asked first.
constexpr Flame flame_of(const HeroView& hero) {
  return hero.lantern == Lantern::Open ? hero.flame : Flame::Shuttered;
}

// The oil in the lantern and in flasks. A recording from an older version has no purse.
constexpr int all_oil(const HeroView& hero) {
  return std::max(hero.oil, hero.purse);
}

constexpr bool is_badly_hurt(const Vitals& vitals) {
  return vitals.hp * 3 <= vitals.max_hp;
}

}  // namespace emberdeep::ui
