#include "ui/scene/letters.hpp"

#include "base/unicode.hpp"

namespace emberdeep::ui {
namespace {

constexpr Glyph ascii_glyph(char symbol) {
  return {static_cast<char32_t>(symbol), symbol};
}

bool is_masonry(Terrain terrain) {
  return terrain == Terrain::Wall || terrain == Terrain::Door || terrain == Terrain::OpenDoor;
}

Glyph ground_glyph(const Catalogue& catalogue, const MapCell& cell) {
  // Indexed by MapCell::joins.
  constexpr std::u32string_view kWallPieces = U"■│─└││┌├─┘─┴┐┤┬┼";
  const Tile tile = cell.tile;
  const TerrainEntry& terrain = catalogue.terrains[tile.terrain];
  if (tile.fire > 0) return ascii_glyph(Tile::kFireSymbol);
  if (tile.trap()) return ascii_glyph(Tile::kTrapSymbol);
  if (tile.gas > 0 && terrain.facts.qualities.has(Quality::Bare))
    return ascii_glyph(Tile::kGasSymbol);
  if (tile.terrain == Terrain::Unknown) return ascii_glyph(' ');
  if (tile.terrain == Terrain::Wall) return {kWallPieces[cell.joins], terrain.glyph};
  if (terrain.unicode.empty()) return ascii_glyph(terrain.glyph);
  return {from_utf8(terrain.unicode).front(), terrain.glyph};
}

// Absent for plain stone, which takes the colour of the light.
std::optional<Hue> tile_hue(const Catalogue& catalogue, const Tile& tile) {
  if (tile.fire > 0) return Hue::Orange;
  if (const auto trap = tile.trap()) return catalogue.traps[*trap].hue;
  if (tile.gas > 0) return Hue::Violet;
  return catalogue.terrains[tile.terrain].hue;
}

// Light comes in three bands, so that a step changes the colour of few cells.
Rgb lit_stone(const State& state, const MapCell& cell) {
  const Theme& theme = state.theme;
  const int band = std::min(std::max(cell.light, cell.glow) / 34, 2);
  const Rgb light = blend(theme.dusk, theme.lantern, band * 50);
  if (cell.tile.terrain != Terrain::Wall) return light;
  return blend(light, theme.hues[state.catalogue.acts[state.view.act].stone], 50);
}

bool is_way_on(Terrain terrain) {
  return terrain == Terrain::StairsDown || terrain == Terrain::StairsUp || terrain == Terrain::Exit;
}

}  // namespace

std::uint8_t wall_joins(const TileMap& map, Point at) {
  if (!is_masonry(map.terrain(at))) return 0;
  const auto is_unseen = [&](Point p) { return !map.is(p, Layer::Known); };
  const auto is_open = [&](Point p) { return !is_unseen(p) && map.terrain(p) != Terrain::Wall; };
  unsigned joins = 0;
  for (std::size_t side = 0; side < kFourWays.size(); ++side) {
    const Point next = at + kFourWays[side];
    if (!map.contains(next) || !is_masonry(map.terrain(next))) continue;
    // A line runs only along a face, or a thick wall would look like a ladder.
    const Point across{kFourWays[side].y, kFourWays[side].x};
    const std::array flanks{at + across, at - across, next + across, next - across};
    if (std::ranges::any_of(flanks, is_open) || std::ranges::all_of(flanks, is_unseen)) {
      joins |= 1U << side;
    }
  }
  return static_cast<std::uint8_t>(joins);
}

Cell ground_letter(const State& state, const MapCell& cell) {
  const Theme& theme = state.theme;
  const std::optional<Hue> hue = tile_hue(state.catalogue, cell.tile);
  Cell letter{ground_glyph(state.catalogue, cell),
              {theme.memory, theme.background, Emphasis::Faint}};
  if (hue && is_way_on(cell.tile.terrain)) {
    letter.style = {theme.hues[*hue], theme.background, Emphasis::Strong};
  } else if (cell.sight == Sight::Visible) {
    letter.style = {hue ? theme.hues[*hue] : lit_stone(state, cell), theme.background};
  } else if (hue) {
    letter.style.ink = blend(theme.memory, theme.hues[*hue], 40);
  }
  return letter;
}

Cell monster_letter(const State& state, const MonsterView& monster) {
  const Theme& theme = state.theme;
  const MonsterEntry& entry = state.catalogue.monsters[monster.kind];
  if (monster.winding_up) {
    return {ascii_glyph(entry.glyph), {theme.bright, theme.blast, Emphasis::Standout}};
  }
  const Emphasis emphasis = monster.mind == Mind::Asleep ? Emphasis::None : Emphasis::Strong;
  return {ascii_glyph(entry.glyph), {theme.hues[entry.hue], theme.background, emphasis}};
}

Hue item_hue(const Catalogue& catalogue, const SeenItem& item) {
  if (item.look) return catalogue.looks[*item.look].hue;
  return item.kind ? catalogue.items[*item.kind].hue : Hue::White;
}

Cell item_letter(const State& state, const SeenItem& item) {
  const ItemEntry* entry = state.catalogue.entry(item);
  return {ascii_glyph(entry != nullptr ? entry->glyph : glyph_of(item.category)),
          {state.theme.hues[item_hue(state.catalogue, item)], state.theme.background}};
}

Span as_span(const Cell& letter) {
  return {to_utf8(letter.glyph.code), letter.style.ink};
}

}  // namespace emberdeep::ui
