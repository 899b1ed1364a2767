#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/enums.hpp"
#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

// Stairs down, and the route that the floor below will have if the hero takes them.
struct WayDown {
  Point at;
  RouteKind route;

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    field("route", self.route, Required{});
  }
  bool operator==(const WayDown&) const = default;
};

enum class RoomSort : std::uint8_t { Guarded, Arena, Vault };
constexpr auto names(RoomSort /*tag*/) {
  return words("guarded", "arena", "vault");
}

// A drawn room that nobody should wander into by accident.
struct Room {
  RoomSort sort{};
  std::string name;
  Rect area;  // With its walls and doorways.
  bool entered = false;

  Rect inside() const { return area.grown(-1); }

  static void fields(auto& self, auto& field) {
    field("sort", self.sort);
    field("name", self.name);
    Rect::fields(self.area, field);
    field("entered", self.entered);
  }
  bool operator==(const Room&) const = default;
};

// What one step of a vault's puzzle asks of the cells that it names.
enum class Need : std::uint8_t {
  Hero,  // This and the next three must stand or lie in the cells.
  Lantern,
  Monster,
  Item,
  Ground,  // They must be a given terrain, such as a brazier that is lit.
  Fire,
  Light,
  Dark,
  Clear,  // No enemy is left anywhere in the vault.
};
constexpr auto names(Need /*tag*/) {
  return words("hero", "lantern", "monster", "item", "ground", "fire", "light", "dark", "clear");
}

enum class VaultState : std::uint8_t { Sealed, Open, Spent };
constexpr auto names(VaultState /*tag*/) {
  return words("sealed", "open", "spent");
}

// The cell that one character of a vault's drawing landed on.
struct VaultMark {
  char mark = '?';
  Point at;

  static void fields(auto& self, auto& field) {
    field("mark", self.mark, Required{});
    field("at", self.at, Required{});
  }
  bool operator==(const VaultMark&) const = default;
};

}  // namespace emberdeep
