#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "model/appearance.hpp"
#include "model/terrain.hpp"

namespace emberdeep::ui {

// Never a control character.
struct Glyph {
  char32_t code = U' ';
  char ascii = ' ';  // Stands in where `code` cannot be shown.

  bool operator==(const Glyph&) const = default;
};

// What a letter stands for, which decides how a theme colours it.
enum class Role : std::uint8_t {
  Thing,     // An item, a sleeper, or ground with a hue of its own.
  Creature,  // One that is awake.
  WindingUp,
  Spent,  // An enemy that is exhausted.
  Heard,
  Prize,
  Ally,
  Hero,
  HurtHero,
  Stone,  // Ground that takes the colour of the light.
  Wall,   // The same, tinged with its hue.
  WayOn,  // Stairs, which stay bright in memory.
  Mark,   // Where an attack is about to land.
  Legend,
};

// A thing as a letter.
struct Symbol {
  Glyph glyph;
  Role role = Role::Stone;
  Hue hue{};

  bool operator==(const Symbol&) const = default;
};

inline constexpr Symbol kMarkSymbol{{U'×', '_'}, Role::Mark};
inline constexpr Symbol kHeardSymbol{{U'?', '?'}, Role::Heard};

// A thing as a picture, for a front end that has pictures.
struct Picture {
  enum class Subject : std::uint8_t {
    Hero,
    Monster,
    Item,
    Look,
    Trap,
    Ground,
    Overlay,
    Portrait,
    Ability,
    Status,
    Family,
    Boon,
    Offer,
    Route,
    Emblem,  // One of the interface's own.
  };

  Subject subject{};
  std::string id;  // That of its definition; for the hero, of its class.
  // Ground has these in place of an id, since its picture varies from cell to cell.
  Terrain terrain{};
  Point at;

  bool operator==(const Picture&) const = default;
};

struct Icon {
  Symbol symbol;
  std::optional<Picture> picture;
  std::optional<Picture> stand_in;  // For a mod's content that has no art.

  bool operator==(const Icon&) const = default;
};

}  // namespace emberdeep::ui
