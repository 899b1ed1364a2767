#include "model/tile_map.hpp"

#include <cstring>
#include <utility>

#include "base/last_answer.hpp"

namespace emberdeep {
namespace {

// A bit for each layer that holds such a tile, in the order of Layer.
unsigned layers_of(Tile tile, const TerrainTable& terrains) {
  const auto bit = [](Layer layer, bool holds) {
    return static_cast<unsigned>(holds) << static_cast<unsigned>(layer);
  };
  return bit(Layer::Known, tile.terrain != Terrain::Unknown) |
         bit(Layer::Clear, terrains.is(tile.terrain, Quality::Clear)) |
         bit(Layer::Walkable, terrains.is(tile.terrain, Quality::Walkable)) |
         bit(Layer::Safe, terrains.is_safe(tile)) | bit(Layer::Glowing, terrains.light(tile) > 0) |
         bit(Layer::Restless, tile.fire > 0 || (tile.gas > 0 && tile.gas != Tile::kLingeringGas));
}

// A cell's part in TileMap::optics. Dark rock has none.
inline std::uint64_t optics_of(Point p, Tile tile, const TerrainTable& terrains) {
  const std::uint64_t look =
      (2 * terrains.light(tile)) + static_cast<int>(terrains.is(tile.terrain, Quality::Clear));
  return look == 0 ? 0 : scramble(look << 32U | static_cast<unsigned>(p.y << 16 | p.x));
}

}  // namespace

TileMap::TileMap(Size size, Terrain fill, std::shared_ptr<const TerrainTable> terrains)
    : tiles_(size, Tile{fill}), terrains_(std::move(terrains)) {
  layers_.values.fill(BitGrid(size));
  for_each_bit(layers_of(Tile{fill}, *terrains_),
               [&](int layer) { layers_.values[layer] = BitGrid(size, bounds(size)); });
  census_[census_row(fill)] = size.width * size.height;
  (layers_[Layer::Clear] | layers_[Layer::Glowing]).for_each([&](Point p) {
    optics_ ^= optics_of(p, Tile{fill}, *terrains_);
  });
}

void TileMap::use_terrains(std::shared_ptr<const TerrainTable> terrains) {
  const Grid<Tile> tiles = std::move(tiles_);
  *this = TileMap(tiles.size(), Terrain::Unknown, std::move(terrains));
  bounds(size()).for_each([&](Point p) { set(p, tiles[p]); });
}

void TileMap::put(Point p, Tile tile) {
  const Tile before = std::exchange(tiles_[p], tile);
  --census_[census_row(before.terrain)];
  ++census_[census_row(tile.terrain)];
  optics_ ^= optics_of(p, before, *terrains_) ^ optics_of(p, tile, *terrains_);
}

void TileMap::set(Point p, Tile tile) {
  if (tiles_[p] == tile) return;
  const unsigned in = layers_of(tile, *terrains_);
  for_each_bit(in ^ layers_of(tiles_[p], *terrains_),
               [&](int layer) { layers_.values[layer].set(p, (in >> layer & 1U) != 0); });
  put(p, tile);
}

void TileMap::fill(const BitGrid& cells, Tile tile) {
  cells.for_each([&](Point p) { put(p, tile); });
  const unsigned in = layers_of(tile, *terrains_);
  for (std::size_t layer = 0; layer < kCount<Layer>; ++layer)
    (in >> layer & 1U) != 0 ? layers_.values[layer] |= cells : layers_.values[layer] -= cells;
}

void TileMap::set_terrain(Point p, Terrain terrain) {
  Tile tile = tiles_[p];
  tile.terrain = terrain;
  set(p, tile);
}

void TileMap::copy_from(const TileMap& source, const LocalMask& cells) {
  for (int y = 0; y < LocalMask::kSide; ++y) {
    const std::uint32_t row = cells.rows[y];
    if (row == 0) continue;
    // Most rows are the same already, from their first cell to their last.
    const Point first = cells.corner() + Point{std::countr_zero(row), y};
    const auto length = static_cast<std::size_t>(std::bit_width(row >> std::countr_zero(row)));
    if (std::memcmp(&tiles_[first], &source[first], length * sizeof(Tile)) == 0) continue;
    for_each_bit(row, [&](int x) {
      const Point cell = cells.corner() + Point{x, y};
      set(cell, source[cell]);
    });
  }
}

std::optional<Point> TileMap::find(Terrain terrain) const {
  if (census(terrain) == 0) return std::nullopt;
  const std::span<const Tile> cells = tiles_.cells();
  const auto found = std::ranges::find(cells, terrain, &Tile::terrain);
  if (found == cells.end()) return std::nullopt;
  const auto index = static_cast<int>(found - cells.begin());
  return Point{index % size().width, index / size().width};
}

std::vector<std::string> TileMap::rows() const {
  std::vector<std::string> drawn(size().height);
  for (int y = 0; y < size().height; ++y) drawn[y] = row(y);
  return drawn;
}

std::string TileMap::row(int y) const {
  std::string drawn(size().width, ' ');
  // Every observation draws the whole map, and most of a row is runs of one tile.
  LastAnswer<Tile, char> symbol;
  std::ranges::transform(
      tiles_.cells().subspan(y * drawn.size(), drawn.size()), drawn.begin(),
      [&](Tile tile) { return symbol(tile, [&] { return terrains_->symbol(tile); }); });
  return drawn;
}

bool TileMap::has_same_row(const TileMap& other, int y) const {
  return std::memcmp(&tiles_[{0, y}], &other[{0, y}], size().width * sizeof(Tile)) == 0;
}

// The tiles are hashed as raw memory, with each terrain and trap as the place that `numbering`
// gives it. A kind with no place has a number too large for a byte. That is hashed first, and its
// tile holds a placeholder.
void TileMap::hash_into(Hasher& hasher, const Numbering& numbering) const {
  const std::span<const std::uint64_t> terrains = numbering.all<Terrain>();
  const std::span<const std::uint64_t> traps = numbering.all<TrapKind>();
  const auto keeps_indexes = [](std::span<const std::uint64_t> numbers) {
    return numbers.empty() || numbers.back() == numbers.size() - 1;
  };
  if (keeps_indexes(terrains) && keeps_indexes(traps)) {
    hasher.add(std::as_bytes(tiles_.cells()));
    return;
  }
  const auto byte_for = [&](std::uint64_t number, int offset) -> std::uint8_t {
    if (Numbering::is_place(number)) return static_cast<std::uint8_t>(number + offset);
    hasher.add(number);
    return kMostSmallKinds;
  };
  std::vector<Tile> tiles(tiles_.cells().begin(), tiles_.cells().end());
  for (Tile& tile : tiles) {
    tile.terrain = static_cast<Terrain>(byte_for(terrains[index_of(tile.terrain)], 0));
    if (tile.trap_number > 0) tile.trap_number = byte_for(traps[tile.trap_number - 1], 1);
  }
  hasher.add(std::as_bytes(std::span(tiles)));
}

}  // namespace emberdeep
