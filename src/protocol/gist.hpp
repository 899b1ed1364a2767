#pragma once

#include <cstdint>

#include "base/enums.hpp"
#include "base/fields.hpp"
#include "base/handle.hpp"
#include "model/creatures.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

// A way of playing that a boon or a piece of gear can pay for.
enum class Habit : std::uint8_t {
  Bright,   // Fighting by an open flame.
  Flaring,  // By a high one.
  Dim,
  Unlit,
  Waiting,
  Guarding,
  Stepping,
  Dancing,  // A step is itself an attack.
  Heaving,
  Sneaking,
  Narrows,  // Fighting in corridors and doorways.
};
constexpr auto names(Habit /*tag*/) {
  return words("bright", "flaring", "dim", "unlit", "waiting", "guarding", "stepping", "dancing",
               "heaving", "sneaking", "narrows");
}

// What some perks come to, worked out from their data. It lets a bot judge and play a build with no
// list of boons by name, so a mod's are understood too.
struct Gist {
  EnumSet<Habit> rewards;
  EnumSet<Means> serves;      // If it helps with only some means of attack.
  KindSet<StatusKind> gives;  // To enemies.
  KindSet<StatusKind> wants;  // On enemies.
  bool fights = false;        // It deals harm, or keeps it off.

  static void fields(auto& self, auto& field) {
    field("rewards", self.rewards, OmitIfEmpty{});
    field("serves", self.serves, OmitIfEmpty{});
    field("gives", self.gives, OmitIfEmpty{});
    field("wants", self.wants, OmitIfEmpty{});
    field("fights", self.fights, OmitIfEmpty{});
  }
  bool operator==(const Gist&) const = default;
};

}  // namespace emberdeep
