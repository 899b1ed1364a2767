#include "store/save/map_forms.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/algorithms.hpp"
#include "base/limits.hpp"

namespace emberdeep {
namespace {

// Cells that run east from `at`, alike in what covers them.
struct CoveredCells {
  Point at;
  std::optional<int> length;
  std::optional<TrapKind> trap;
  std::optional<int> gas;
  std::optional<int> fire;
  std::optional<Terrain> terrain;

  static void fields(auto& self, auto& field) {
    constexpr Between kTurns{1, 255};
    field("at", self.at, Required{});
    field("length", self.length, Between{1, limits::kMapSide});
    field("trap", self.trap);
    field("gas", self.gas, kTurns);
    field("fire", self.fire, kTurns);
    field("terrain", self.terrain);
  }
};

struct MapForm {
  std::vector<std::string> rows;
  std::vector<CoveredCells> cells;

  static void fields(auto& self, auto& field) {
    field("rows", self.rows, Required{});
    field("cells", self.cells);
  }
};

struct LocalMaskForm {
  static constexpr int kDigits = 5;
  Point centre;
  std::string rows;

  static void fields(auto& self, auto& field) {
    field("centre", self.centre, Required{});
    field("rows", self.rows, Required{});
  }
};

std::optional<int> unless_zero(int turns) {
  return turns == 0 ? std::nullopt : std::optional(turns);
}

Result<TileMap> map_from(const MapForm& form) {
  const Size size{form.rows.empty() ? 0 : count_of(form.rows.front()), count_of(form.rows)};
  if (size.width == 0 || std::max(size.width, size.height) > limits::kMapSide) {
    return Error{fmt::format("a map must be from 1x1 to {0}x{0}", limits::kMapSide)};
  }
  Grid<Tile> map(size);
  for (int y = 0; y < size.height; ++y) {
    if (count_of(form.rows[y]) != size.width) return Error{"the rows differ in length"};
    for (int x = 0; x < size.width; ++x) {
      const std::optional<Terrain> terrain = terrain_of(form.rows[y][x]);
      if (!terrain) return Error{fmt::format("the cell [{}, {}] is no kind of terrain", x, y)};
      map[{x, y}].terrain = *terrain;
    }
  }
  for (const CoveredCells& cells : form.cells) {
    for (int x = 0; x < cells.length.value_or(1); ++x) {
      const Point at = cells.at + Point{x, 0};
      if (!map.contains(at)) return Error{"a trap, gas or fire is off the map"};
      Tile tile{cells.terrain.value_or(map[at].terrain),
                static_cast<std::uint8_t>(cells.gas.value_or(0)),
                static_cast<std::uint8_t>(cells.fire.value_or(0))};
      tile.set_trap(cells.trap);
      map[at] = tile;
    }
  }
  return TileMap(std::move(map));
}

}  // namespace

Node Codec<TileMap>::write(const TileMap& map, const Lexicon& lexicon) {
  MapForm form{std::vector(map.size().height, std::string(map.size().width, ' '))};
  bounds(map.size()).for_each([&](Point at) {
    const Tile& tile = map[at];
    const std::optional<char> symbol = symbol_of(tile.terrain);
    form.rows[at.y][at.x] = symbol.value_or('.');
    if (symbol && tile == Tile{tile.terrain}) return;
    if (at.x > 0 && map[at - Point{1, 0}] == tile) {
      form.cells.back().length = form.cells.back().length.value_or(1) + 1;
    } else {
      form.cells.push_back({at,
                            {},
                            tile.trap(),
                            unless_zero(tile.gas),
                            unless_zero(tile.fire),
                            symbol ? std::nullopt : std::optional(tile.terrain)});
    }
  });
  return encode(form, lexicon);
}

void Codec<TileMap>::read(const Node& node, TileMap& map, Decoder& decoder) {
  MapForm form;
  decode(node, form, decoder);
  if (Result<TileMap> built = map_from(form)) {
    map = std::move(*built);
  } else {
    decoder.fail(node, built.error().message);
  }
}

Node Codec<LocalMask>::write(const LocalMask& mask, const Lexicon& lexicon) {
  LocalMaskForm form{mask.centre};
  for (const std::uint32_t row : mask.rows)
    form.rows += fmt::format("{:0{}x}", row, LocalMaskForm::kDigits);
  return encode(form, lexicon);
}

void Codec<LocalMask>::read(const Node& node, LocalMask& mask, Decoder& decoder) {
  LocalMaskForm form;
  decode(node, form, decoder);
  mask.centre = form.centre;
  bool sound = count_of(form.rows) == LocalMask::kSide * LocalMaskForm::kDigits;
  for (int y = 0; sound && y < LocalMask::kSide; ++y) {
    const char* first = form.rows.data() + (y * LocalMaskForm::kDigits);
    const char* last = first + LocalMaskForm::kDigits;
    sound = std::from_chars(first, last, mask.rows[y], 16).ptr == last &&
            mask.rows[y] <= LocalMask::kFullRow;
  }
  if (!sound) decoder.fail(node, "these are not the rows of a field of view");
}

}  // namespace emberdeep
