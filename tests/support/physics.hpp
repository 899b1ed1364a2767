#pragma once

#include <memory>
#include <string>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "model/tile_map.hpp"

namespace emberdeep {

inline constexpr Terrain kMoss = *terrain_of(',');
inline constexpr Terrain kWeb = *terrain_of('%');
inline constexpr Terrain kWater = *terrain_of('~');
inline constexpr Terrain kChasm = *terrain_of(':');
inline constexpr Terrain kLava = *terrain_of('=');
inline constexpr Terrain kBrazier = *terrain_of('&');
inline constexpr Terrain kAsh = *terrain_of('`');

// The game as it ships.
inline std::shared_ptr<const Content> real_world() {
  static const auto content =
      std::make_shared<const Content>(load_content({embedded_folder("content")}).value());
  return content;
}

// A test's own small game, with the real terrain, statuses, elements and factions.
inline ContentPack with_physics(SourceFile game) {
  ContentPack files = embedded_folder("content/physics");
  for (SourceFile& file : files)
    file.name.insert(0, "a/");  // They come first, whatever `game` adds.
  files.push_back(std::move(game));
  return files;
}

// The same in any game made by with_physics.
inline StatusKind status_named(std::string_view id) {
  return real_world()->lexicon.find<StatusKind>(id).value();
}

// Each turn, lava takes one part in so many of full health.
inline int lava_share() {
  return std::get<verb::Damage>(real_world()->terrains[kLava].stay.at(0).verb).share;
}

inline TileMap map_of(Size size, Terrain fill) {
  return {size, fill, real_world()->terrain_facts};
}

}  // namespace emberdeep
