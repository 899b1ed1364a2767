#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "base/geometry.hpp"
#include "base/handle.hpp"
#include "codec/lexicon.hpp"
#include "codec/toml.hpp"

namespace emberdeep {

struct Sprite {
  static constexpr int kSide = 16;  // The side of a map cell, and of most sprites.

  Size size{kSide, kSide};
  // Row by row, as 0xAARRGGBB. Each is either opaque or 0.
  std::vector<std::uint32_t> pixels;
  bool operator==(const Sprite&) const = default;
};

// The tables of a sprite file.
enum class Sheet : std::uint8_t {
  Monster,
  Class,
  Item,
  Look,
  Trap,
  Terrain,
  Overlay,
  Ability,
  Status,
  Family,
  Boon,
  Offer,
  Route,
  Icon,
  Figure,    // A monster, twice the size.
  Portrait,  // A kit's hero, also twice the size.
  Scene,     // Of any size.
};
constexpr auto names(Sheet /*tag*/) {
  return words("monster", "class", "item", "look", "trap", "terrain", "overlay", "ability",
               "status", "family", "boon", "offer", "route", "icon", "figure", "portrait", "scene");
}

inline constexpr auto kOverlays =
    words("gas", "fire", "fire_2", "mark", "asleep", "fleeing", "hunting", "cursor", "lantern",
          "heard", "guarding", "exhausted", "cliff", "stranger");
// The Scene sheet holds these, and one scene for each ending.
inline constexpr auto kScenes = words("title_wide", "title_tall", "logo", "ember");
inline constexpr int kLargestScene = 256;
inline constexpr int kWallShapes = 16;
inline constexpr int kMostVariants = 9;

struct Sprites {
  EnumMap<Sheet, std::map<std::string, Sprite, std::less<>>> sheets;
  // The names that each sheet may hold. For content they are its ids, in the order of its kinds.
  // For icons they are whichever the base game draws.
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
