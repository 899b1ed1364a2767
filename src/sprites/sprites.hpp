#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "base/handle.hpp"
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
    words("gas", "fire", "fire_2", "mark", "asleep", "fleeing", "hunting", "cursor", "lantern",
          "heard", "guarding", "exhausted");
inline constexpr int kWallShapes = 16;
inline constexpr int kMostVariants = 9;

struct Sprites {
  EnumMap<Sheet, std::map<std::string, Sprite, std::less<>>> sheets;
  // Every name that each sheet may hold. Those of content are in the order of its kinds.
  EnumMap<Sheet, std::vector<std::string>> known;

  std::vector<std::string> terrains;  // Their ids, in the order of Terrain.

  // Null if there is none.
  const Sprite* find(Sheet sheet, std::string_view name) const {
    const auto found = sheets[sheet].find(name);
    return found == sheets[sheet].end() ? nullptr : &found->second;
  }
  template <class Tag>
  const Sprite* find(Sheet sheet, Kind<Tag> kind) const {
    return kind.index < std::ssize(known[sheet]) ? find(sheet, known[sheet][kind.index]) : nullptr;
  }
};

// The sprite files of the base game, or of one mod.
using SpritePack = std::vector<SourceFile>;

// Each pack adds to those before it, or replaces their sprites, and may use their colours.
// The error lists every mistake, with its file and line.
Result<Sprites> load_sprites(const std::vector<SpritePack>& packs, const Lexicon& lexicon);

}  // namespace emberdeep
