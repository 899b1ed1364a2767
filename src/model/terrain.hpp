#pragma once

// Terrain is content. The rules never ask "is this lava?", but "is this hot?" or "is this a pit?",
// and a terrain's definition lists the qualities that it has. So a mod's ground takes part in every
// rule without the rule having heard of it.

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/enums.hpp"
#include "base/fields.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

// The terrains that floors are built of. Content defines these, and then any number more.
enum class Terrain : std::uint8_t {
  Unknown,  // Only in the hero's memory: a cell never seen.
  Wall,
  Floor,
  Door,
  OpenDoor,
  StairsDown,
  StairsUp,
  Exit,
};
template <>
inline constexpr std::string_view kNounOf<Terrain> = "terrain";
inline constexpr auto kBuiltInTerrains =
    words("unknown", "wall", "floor", "door", "open_door", "stairs_down", "stairs_up", "exit");

constexpr bool is_built_in(Terrain terrain) {
  return terrain <= Terrain::Exit;
}

// The symbols of the first terrains in data/content/physics/terrain.toml, in its order. Drawings,
// saves and JSON are written in these, so there are never more: any other terrain is named by id.
inline constexpr std::string_view kTerrainSymbols = " #.+/><|,%~:=&`";

constexpr std::optional<Terrain> terrain_of(char symbol) {
  const std::size_t index = kTerrainSymbols.find(symbol);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<Terrain>(index);
}

constexpr std::optional<char> symbol_of(Terrain terrain) {
  const auto index = static_cast<std::size_t>(terrain);
  if (index >= kTerrainSymbols.size()) return std::nullopt;
  return kTerrainSymbols[index];
}

enum class Quality : std::uint8_t {
  Clear,     // Sight and missiles pass.
  Walkable,  // A creature can step in, though it may regret it. A closed door counts.
  Bare,      // Plain ground, which other terrain may cover.
  Flammable,
  Wet,       // Whatever stands here is wading. Where it is laid, fire and gas end.
  Hot,       // It sets off gas, and where it is laid it lights what is near.
  Pit,       // Whatever does not fly falls through.
  Swallows,  // Items are lost in it.
  Airtight,  // Gas does not enter, though it is clear.
  Soft,      // Footsteps make no noise.
  Cornered,  // The generator likes to put it in the corners of rooms.
};
constexpr auto names(Quality /*tag*/) {
  return words("clear", "walkable", "bare", "flammable", "wet", "hot", "pit", "swallows",
               "airtight", "soft", "cornered");
}

// How bad it is to step somewhere, from least to most.
enum class Danger : std::uint8_t {
  None,
  Nuisance,  // It costs time, footing or the lantern, or a little health.
  Wounds,
  Fall,
};
constexpr auto names(Danger /*tag*/) {
  return words("none", "nuisance", "wounds", "fall");
}

// One cell of a map. Four bytes with no padding, so that a whole map copies and hashes as memory.
// Default member values would make the copy go cell by cell, so write `Tile{}` for an unknown one.
struct Tile {
  // Gas that lies where it is until something burns it or washes it away.
  static constexpr std::uint8_t kLingeringGas = 255;
  static constexpr char kTrapSymbol = '^';
  static constexpr char kGasSymbol = ';';
  static constexpr char kFireSymbol = '*';

  Terrain terrain;
  std::uint8_t gas;   // Turns left.
  std::uint8_t fire;  // Turns left.
  std::uint8_t trap_number;

  std::optional<TrapKind> trap() const {
    return trap_number == 0 ? std::nullopt : std::optional(TrapKind{trap_number - 1});
  }
  void set_trap(std::optional<TrapKind> kind) {
    trap_number = static_cast<std::uint8_t>(kind ? kind->index + 1 : 0);
  }
  // The same cell once its fire and gas are gone.
  Tile cleared() const { return {terrain, 0, 0, trap_number}; }
  bool operator==(const Tile&) const = default;
};

// What searches and pictures need to know of a terrain. The loader works it out from the
// definition, which alone says what the terrain does to a creature.
struct TerrainFacts {
  static constexpr int kBrightest = 3;

  EnumSet<Quality> qualities;
  int light = 0;                 // The radius that it lights.
  Danger danger = Danger::None;  // To a walker that nothing protects.
  char symbol = '#';             // Its own, or that of the terrain which behaves most like it.

  static void fields(auto& self, auto& field) {
    field("qualities", self.qualities);
    field("light", self.light, Between{0, kBrightest});
    field("danger", self.danger);
    field("symbol", self.symbol);
  }
};

// The facts of every terrain, and what follows from them for a tile.
class TerrainTable : public Table<Terrain, TerrainFacts> {
 public:
  bool is(Terrain terrain, Quality quality) const {
    return (*this)[terrain].qualities.has(quality);
  }

  // A closed door can be walked into, but not stood in.
  bool can_stand_on(Terrain terrain) const {
    return is(terrain, Quality::Walkable) && is(terrain, Quality::Clear);
  }

  // To a walker that nothing protects.
  bool is_hazardous(Tile tile) const {
    return (*this)[tile.terrain].danger != Danger::None || tile != Tile{tile.terrain};
  }
  bool is_safe(Tile tile) const {
    return is(tile.terrain, Quality::Walkable) && !is_hazardous(tile);
  }
  bool has_fuel(Tile tile) const {
    return tile.fire == 0 && (tile.gas > 0 || is(tile.terrain, Quality::Flammable));
  }
  int light(Tile tile) const { return tile.fire > 0 ? 2 : (*this)[tile.terrain].light; }

  // Whatever matters most in the cell, in ASCII.
  char symbol(Tile tile) const {
    if (tile.fire > 0) return Tile::kFireSymbol;
    if (tile.trap_number > 0) return Tile::kTrapSymbol;
    if (tile.gas > 0 && is(tile.terrain, Quality::Bare)) return Tile::kGasSymbol;
    return tile.terrain == Terrain::Unknown ? ' ' : (*this)[tile.terrain].symbol;
  }
};

}  // namespace emberdeep
