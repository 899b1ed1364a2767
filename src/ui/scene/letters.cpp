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

Glyph ground_glyph(const MapCell& cell) {
  // Indexed by MapCell::joins.
  constexpr std::u32string_view kWallPieces = U"■│─└││┌├─┘─┴┐┤┬┼";
  const char symbol = cell.tile.symbol();
  if (symbol != kTerrainFacts[cell.tile.terrain].symbol) return ascii_glyph(symbol);
  switch (cell.tile.terrain) {
    case Terrain::Wall:
      return {kWallPieces[cell.joins], symbol};
    case Terrain::Floor:
      return {U'·', symbol};
    case Terrain::Water:
      return {U'≈', symbol};
    case Terrain::Exit:
      return {U'Ω', symbol};
    default:
      return ascii_glyph(symbol);
  }
}

// Absent for plain stone, which takes the colour of the light.
std::optional<Hue> tile_hue(const Catalogue& catalogue, const Tile& tile) {
  if (tile.fire > 0) return Hue::Orange;
  if (const auto trap = tile.trap()) return catalogue.traps[*trap].hue;
  if (tile.gas > 0) return Hue::Violet;
  switch (tile.terrain) {
    case Terrain::Door:
    case Terrain::OpenDoor:
      return Hue::Brown;
    case Terrain::StairsDown:
    case Terrain::StairsUp:
    case Terrain::Web:
      return Hue::White;
    case Terrain::Exit:
      return Hue::Yellow;
    case Terrain::Moss:
      return Hue::Green;
    case Terrain::Water:
      return Hue::Blue;
    case Terrain::Chasm:
      return Hue::Teal;
    case Terrain::Lava:
      return Hue::Red;
    case Terrain::Brazier:
      return Hue::Orange;
    default:
      return std::nullopt;
  }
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
  Cell letter{ground_glyph(cell), {theme.memory, theme.background, Emphasis::Faint}};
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
