#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/grid.hpp"
#include "base/hash.hpp"
#include "base/local_mask.hpp"
#include "base/numbering.hpp"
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

// A floor's tiles, or the hero's memory of them. Beside the tiles it keeps a layer of one bit a
// cell for each question that searches ask, so that they can test 64 cells at once.
class TileMap {
 public:
  TileMap() = default;
  TileMap(Size size, Terrain fill, std::shared_ptr<const TerrainTable> terrains);
  // A map as a file gives it. It has no layers until `use_terrains` is called.
  explicit TileMap(Grid<Tile> tiles) : tiles_(std::move(tiles)) {}

  void use_terrains(std::shared_ptr<const TerrainTable> terrains);
  const TerrainTable& terrains() const { return *terrains_; }

  Size size() const { return tiles_.size(); }
  bool contains(Point p) const { return tiles_.contains(p); }
  const Tile& operator[](Point p) const { return tiles_[p]; }
  const BitGrid& layer(Layer which) const { return layers_[which]; }
  bool is(Point p, Layer which) const { return layers_[which].has(p); }

  // Off the map, everything is wall.
  Terrain terrain(Point p) const { return contains(p) ? tiles_[p].terrain : Terrain::Wall; }
  bool is(Point p, Quality quality) const { return terrains_->is(terrain(p), quality); }
  bool can_stand_on(Point p) const { return terrains_->can_stand_on(terrain(p)); }
  bool is_hazardous(Point p) const { return terrains_->is_hazardous(tiles_[p]); }
  // Whether the terrain itself wounds or gives way, as lava and a chasm do.
  bool is_grave(Point p) const { return (*terrains_)[tiles_[p].terrain].danger >= Danger::Wounds; }
  bool has_fuel(Point p) const { return contains(p) && terrains_->has_fuel(tiles_[p]); }
  int light(Point p) const { return terrains_->light(tiles_[p]); }

  void set(Point p, Tile tile);
  void set_terrain(Point p, Terrain terrain);

  // `set` for many cells at once.
  void fill(const BitGrid& cells, Tile tile);

  // Takes these cells from a map of the same size.
  void copy_from(const TileMap& source, const LocalMask& cells);

  int cells_known() const { return (size().width * size().height) - census(Terrain::Unknown); }

  // Two maps of one size with the same number here pass sight and give light alike. It is a Zobrist
  // hash: an XOR of one number for each cell, so a change to a cell updates it in one step.
  std::uint64_t optics() const { return optics_; }

  // The first such cell in reading order.
  std::optional<Point> find(Terrain terrain) const;

  // Each tile's symbol.
  std::vector<std::string> rows() const;
  std::string row(int y) const;
  // `other` must be of the same size.
  bool has_same_row(const TileMap& other, int y) const;

  void hash_into(Hasher& hasher, const Numbering& numbering) const;
  bool operator==(const TileMap& other) const { return tiles_ == other.tiles_; }

 private:
  // All terrains that are not built in share one count.
  static std::size_t census_row(Terrain terrain) {
    return std::min(static_cast<std::size_t>(terrain), kBuiltInTerrains.size());
  }
  int census(Terrain terrain) const { return census_[census_row(terrain)]; }
  // Changes a tile and the sums over all tiles, but not the layers.
  void put(Point p, Tile tile);

  Grid<Tile> tiles_;
  std::shared_ptr<const TerrainTable> terrains_;
  EnumMap<Layer, BitGrid> layers_;
  std::array<int, kBuiltInTerrains.size() + 1> census_{};  // How many cells each terrain has.
  std::uint64_t optics_ = 0;
};

}  // namespace emberdeep
