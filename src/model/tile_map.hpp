#pragma once

#include <string>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/grid.hpp"
#include "base/hash.hpp"
#include "base/local_mask.hpp"
#include "model/terrain.hpp"

namespace emberdeep {

enum class Layer : std::uint8_t {
  Known,     // Not Terrain::Unknown.
  Clear,     // Sight passes.
  Walkable,  // Closed doors and hazards included.
  Safe,      // Walkable, and a walker comes to no harm.
  Glowing,
  Restless,  // Holds fire or drifting gas, and so changes by itself.
};
constexpr auto names(Layer /*tag*/) {
  return words("known", "clear", "walkable", "safe", "glowing", "restless");
}

// A floor's tiles, or the hero's memory of them, with bit layers kept in step for fast searches.
class TileMap {
 public:
  TileMap() = default;
  TileMap(Size size, Terrain fill);

  Size size() const { return tiles_.size(); }
  bool contains(Point p) const { return tiles_.contains(p); }
  const Tile& operator[](Point p) const { return tiles_[p]; }
  const BitGrid& layer(Layer which) const { return layers_[which]; }
  bool is(Point p, Layer which) const { return layers_[which].has(p); }

  // Off the map, everything is wall.
  Terrain terrain(Point p) const { return contains(p) ? tiles_[p].terrain : Terrain::Wall; }

  void set(Point p, Tile tile);
  void set_terrain(Point p, Terrain terrain);

  // Takes these cells from a map of the same size.
  void copy_from(const TileMap& source, const LocalMask& cells);

  // The first such cell in reading order.
  std::optional<Point> find(Terrain terrain) const;

  // Each tile's symbol.
  std::vector<std::string> rows() const;

  void hash_into(Hasher& hasher) const { hasher.add(std::as_bytes(tiles_.cells())); }
  bool operator==(const TileMap& other) const { return tiles_ == other.tiles_; }

 private:
  Grid<Tile> tiles_;
  EnumMap<Layer, BitGrid> layers_;
};

}  // namespace emberdeep
