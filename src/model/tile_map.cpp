#include "model/tile_map.hpp"

#include <cstring>

namespace emberdeep {
namespace {

EnumMap<Layer, bool> layers_of(Tile tile, const TerrainTable& terrains) {
  EnumMap<Layer, bool> in;
  in[Layer::Known] = tile.terrain != Terrain::Unknown;
  in[Layer::Clear] = terrains.is(tile.terrain, Quality::Clear);
  in[Layer::Walkable] = terrains.is(tile.terrain, Quality::Walkable);
  in[Layer::Safe] = terrains.is_safe(tile);
  in[Layer::Glowing] = terrains.light(tile) > 0;
  in[Layer::Restless] = tile.fire > 0 || (tile.gas > 0 && tile.gas != Tile::kLingeringGas);
  return in;
}

}  // namespace

TileMap::TileMap(Size size, Terrain fill, std::shared_ptr<const TerrainTable> terrains)
    : tiles_(size, Tile{fill}), terrains_(std::move(terrains)) {
  const BitGrid none(size);
  const EnumMap<Layer, bool> in = layers_of(Tile{fill}, *terrains_);
  for (const Layer which : kAll<Layer>) layers_[which] = in[which] ? none.inverted() : none;
}

void TileMap::use_terrains(std::shared_ptr<const TerrainTable> terrains) {
  const Grid<Tile> tiles = std::move(tiles_);
  *this = TileMap(tiles.size(), Terrain::Unknown, std::move(terrains));
  bounds(size()).for_each([&](Point p) { set(p, tiles[p]); });
}

void TileMap::set(Point p, Tile tile) {
  if (tiles_[p] == tile) return;
  tiles_[p] = tile;
  const EnumMap<Layer, bool> in = layers_of(tile, *terrains_);
  for (const Layer which : kAll<Layer>) layers_[which].set(p, in[which]);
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
  const std::span<const Tile> cells = tiles_.cells();
  const auto found = std::ranges::find(cells, terrain, &Tile::terrain);
  if (found == cells.end()) return std::nullopt;
  const auto index = static_cast<int>(found - cells.begin());
  return Point{index % size().width, index / size().width};
}

std::vector<std::string> TileMap::rows() const {
  std::vector<std::string> drawn(size().height, std::string(size().width, ' '));
  // Every observation draws the whole map, and nearly every tile is bare terrain.
  std::array<char, kMostSmallKinds> symbols{};
  for (const Terrain terrain : terrains_->kinds())
    symbols[index_of(terrain)] = terrains_->symbol({terrain});
  const Tile* tile = tiles_.cells().data();
  for (std::string& row : drawn) {
    for (char& symbol : row) {
      symbol = *tile == Tile{tile->terrain} ? symbols[index_of(tile->terrain)]
                                            : terrains_->symbol(*tile);
      ++tile;
    }
  }
  return drawn;
}

// The tiles go in as memory, each terrain and trap as its place. One that has no place leaves a
// mark in its tile, and its number goes in before them all.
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
