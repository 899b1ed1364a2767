#pragma once

#include <optional>

#include "base/geometry.hpp"
#include "model/terrain.hpp"

namespace emberdeep {

enum class HazardSource : std::uint8_t { Terrain, Trap, Fire, Gas, Windup, Fixture };
constexpr auto names(HazardSource /*tag*/) {
  return words("terrain", "trap", "fire", "gas", "windup", "fixture");
}

// Something about a cell that would cost the hero.
struct Hazard {
  Point at;
  HazardSource source{};
  Danger danger = Danger::Nuisance;
  std::optional<Terrain> terrain;
  std::optional<TrapKind> trap;

  // Whether staying in the cell costs health, and not only entering it.
  bool is_lasting() const { return source == HazardSource::Gas || danger >= Danger::Wounds; }

  // Whether it is ground that wounds, or gives way.
  bool is_grave() const { return source == HazardSource::Terrain && danger >= Danger::Wounds; }

  static void fields(auto& self, auto& field) {
    field("at", self.at);
    field("source", self.source);
    field("danger", self.danger);
    field("terrain", self.terrain);
    field("trap", self.trap);
  }
  bool operator==(const Hazard&) const = default;
};

// Which of the hero's protections a question about hazards may count on. Statuses never count,
// since levitation can end half way across. A forecast, which looks one action ahead, counts them.
enum class Protection : std::uint8_t { None, Lasting };

}  // namespace emberdeep
