#pragma once

#include <cstdint>
#include <optional>

#include "base/enums.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

enum class Terrain : std::uint8_t {
  Unknown,  // Only in the hero's memory: a cell never seen.
  Wall,
  Floor,
  Door,
  OpenDoor,
  StairsDown,
  StairsUp,
  Exit,
  Moss,
  Web,
  Water,
  Chasm,
  Lava,
  Brazier,
  Ash
};
constexpr auto names(Terrain /*tag*/) {
  return words("unknown", "wall", "floor", "door", "open_door", "stairs_down", "stairs_up", "exit",
               "moss", "web", "water", "chasm", "lava", "brazier", "ash");
}

enum class Quality : std::uint8_t {
  Clear,      // Sight and missiles pass.
  Walkable,   // A creature can step in, though it may regret it. A closed door counts.
  Hazardous,  // Stepping in costs something: health, time or the lantern.
  Flammable,
  Bare,  // Plain ground, which other terrain may cover.
};
constexpr auto names(Quality /*tag*/) {
  return words("clear", "walkable", "hazardous", "flammable", "bare");
}

struct TerrainFacts {
  char symbol;  // In scenarios, prefabs, saves and JSON.
  EnumSet<Quality> qualities;
  int light = 0;  // The radius that it lights.
};

inline constexpr auto kTerrainFacts = [] {
  using enum Quality;
  EnumMap<Terrain, TerrainFacts> facts;
  facts[Terrain::Unknown] = {' ', {}};
  facts[Terrain::Wall] = {'#', {}};
  facts[Terrain::Floor] = {'.', {Clear, Walkable, Bare}};
  facts[Terrain::Door] = {'+', {Walkable, Flammable}};
  facts[Terrain::OpenDoor] = {'/', {Clear, Walkable, Flammable}};
  facts[Terrain::StairsDown] = {'>', {Clear, Walkable}};
  facts[Terrain::StairsUp] = {'<', {Clear, Walkable}};
  facts[Terrain::Exit] = {'|', {Clear, Walkable}};
  facts[Terrain::Moss] = {',', {Clear, Walkable, Flammable, Bare}};
  facts[Terrain::Web] = {'%', {Clear, Walkable, Hazardous, Flammable}};
  facts[Terrain::Water] = {'~', {Clear, Walkable, Hazardous}};
  facts[Terrain::Chasm] = {':', {Clear, Walkable, Hazardous}};
  facts[Terrain::Lava] = {'=', {Clear, Walkable, Hazardous}, 1};
  facts[Terrain::Brazier] = {'&', {Clear}, 3};
  facts[Terrain::Ash] = {'`', {Clear, Walkable, Bare}};
  return facts;
}();

constexpr bool is(Terrain terrain, Quality quality) {
  return kTerrainFacts[terrain].qualities.has(quality);
}

// A closed door can be walked into, but not stood in.
constexpr bool can_stand_on(Terrain terrain) {
  return is(terrain, Quality::Walkable) && is(terrain, Quality::Clear);
}

constexpr std::optional<Terrain> terrain_of(char symbol) {
  for (const Terrain terrain : kAll<Terrain>) {
    if (kTerrainFacts[terrain].symbol == symbol) return terrain;
  }
  return std::nullopt;
}

// One cell of a map. Four bytes with no padding, so that a whole map copies and hashes as memory.
// Default member values would make the copy go cell by cell, so write `Tile{}` for an unknown one.
struct Tile {
  // Gas that lies where it is until something burns it or washes it away.
  static constexpr std::uint8_t kLingeringGas = 255;
  static constexpr int kMostTrapKinds = 255;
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

  bool hazardous() const {
    return is(terrain, Quality::Hazardous) || gas > 0 || fire > 0 || trap_number > 0;
  }
  bool safe() const { return is(terrain, Quality::Walkable) && !hazardous(); }
  bool has_fuel() const { return fire == 0 && (gas > 0 || is(terrain, Quality::Flammable)); }
  int light() const { return fire > 0 ? 2 : kTerrainFacts[terrain].light; }

  // Whatever matters most in the cell, in ASCII.
  char symbol() const {
    if (fire > 0) return kFireSymbol;
    if (trap_number > 0) return kTrapSymbol;
    return gas > 0 && is(terrain, Quality::Bare) ? kGasSymbol : kTerrainFacts[terrain].symbol;
  }
  bool operator==(const Tile&) const = default;
};

}  // namespace emberdeep
