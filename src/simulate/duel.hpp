#pragma once

// Does it matter how a fight is played? A duel of one hero and one monster is small enough to solve
// exactly. Its state is three numbers, and the health that best play loses from each is:
//
//   loss(monster's health, hero's fatigue, monster's fatigue)
//       = the least, over the hero's moves, of the mean loss from what the dice then lead to
//
// The states lead round in circles, since fatigue comes and goes. So this is value iteration: start
// every loss at 0, and apply the line above to all states until nothing changes. A monster's health
// only falls, so each amount of it is settled before the next.
//
// The blows are the rules' own. The monster strikes plain blows, and waits when it is exhausted.
// Its speed and abilities, and both sides' reactions, are left out.

#include <cstdint>

#include "base/enums.hpp"
#include "game/state/world.hpp"

namespace emberdeep::simulation {

enum class Style : std::uint8_t {
  AttackAndWait,  // It attacks unless it is exhausted.
  Best,
  // Best play with one move taken away.
  NoWait,
  NoGuard,
  NoHeave,
};
constexpr auto names(Style /*tag*/) {
  return words("attack and wait", "best play", "without wait", "without guard", "without heave");
}

// The health that this world's hero can expect to lose to such a monster of this floor, under an
// open flame, with both fresh and the hero to move.
EnumMap<Style, double> solve_duel(World world, MonsterKind kind);

}  // namespace emberdeep::simulation
