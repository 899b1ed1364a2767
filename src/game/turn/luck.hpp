#pragma once

// The dice, for any roll that the hero's own command can lead to. In play they come from the
// world's generator. In a forecast they are loaded: see queries/rehearsal.hpp. A roll that only
// monsters' turns make, or whose result no forecast tells, can use `world.rng` directly.

#include <initializer_list>
#include <span>

#include "game/state/world.hpp"

namespace emberdeep {

// Whether more happens when a die comes up low, as for an attack, or high, as for a failed dodge. A
// search for the worst case needs to know which end of the die to try.
enum class Favours : std::uint8_t { Low, High };

class Luck {
 public:
  // `subject` is the creature that the result falls on, if there is one.
  explicit Luck(World& world, CreatureId subject = {})
      : rng_(world.rng), rehearsal_(world.rehearsal), subject_(subject) {}

  // A face from 1 to `sides`. The caller may ask only which side of each of `breaks` it falls on:
  // with a break at 12, the faces up to 12 are alike, and so are those from 13.
  int face(int sides, std::initializer_list<int> breaks, Favours favours);
  bool percent(int chance) { return face(100, {chance}, Favours::Low) <= chance; }
  int roll(Dice dice);
  const auto& pick(const auto& options) {
    return options[index(static_cast<int>(std::size(options)))];
  }

 private:
  int index(int count);

  Rng& rng_;
  Rehearsal* rehearsal_;
  CreatureId subject_;
};

}  // namespace emberdeep
