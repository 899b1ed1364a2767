#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "codec/lexicon.hpp"
#include "codec/toml.hpp"

namespace emberdeep {

struct Sprite {
  static constexpr int kSide = 16;
  // Row by row, as 0xAARRGGBB. Each is either opaque or 0.
  std::array<std::uint32_t, std::size_t{kSide} * kSide> pixels{};
  bool operator==(const Sprite&) const = default;
};

// The tables of a sprite file.
enum class Sheet : std::uint8_t { Monster, Class, Item, Look, Trap, Terrain, Overlay };
constexpr auto names(Sheet /*tag*/) {
  return words("monster", "class", "item", "look", "trap", "terrain", "overlay");
}

inline constexpr auto kOverlays =
    words("gas", "fire", "fire_2", "mark", "asleep", "fleeing", "hunting", "cursor");
inline constexpr int kWallShapes = 16;
inline constexpr int kMostVariants = 9;

struct Sprites {
  EnumMap<Sheet, std::map<std::string, Sprite, std::less<>>> sheets;
  std::vector<std::string> trap_ids;  // In the order of TrapKind, which is all that a tile holds.

  // Null if there is none.
  const Sprite* find(Sheet sheet, std::string_view name) const {
    const auto found = sheets[sheet].find(name);
    return found == sheets[sheet].end() ? nullptr : &found->second;
  }
};

// The sprite files of the base game, or of one mod.
using SpritePack = std::vector<SourceFile>;

// Each pack adds to those before it, or replaces their sprites, and may use their colours.
// The error lists every mistake, with its file and line.
Result<Sprites> load_sprites(const std::vector<SpritePack>& packs, const Lexicon& lexicon);

}  // namespace emberdeep
