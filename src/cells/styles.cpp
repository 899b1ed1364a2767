#include "cells/styles.hpp"

#include <algorithm>

namespace emberdeep::cells {
namespace {

using ui::Role;

// Light comes in three bands, so that a step changes the colour of few cells.
ui::Rgb lit_stone(const ui::Theme& theme, int light) {
  return blend(theme.dusk, theme.lantern, std::min(light / 34, 2) * 50);
}

Style symbol_style(const ui::Theme& theme, const ui::Symbol& symbol, int light) {
  const ui::Rgb hue = theme.hues[symbol.hue];
  switch (symbol.role) {
    case Role::Thing:
      break;
    case Role::Creature:
    case Role::WayOn:
      return {hue, theme.background, Emphasis::Strong};
    case Role::WindingUp:
      return {theme.bright, theme.blast, Emphasis::Standout};
    case Role::Spent:
      return {theme.bright, theme.fatigue, Emphasis::Standout};
    case Role::Heard:
      return {theme.bright, theme.danger, Emphasis::Standout};
    case Role::Prize:
      return {theme.bright, theme.oil, Emphasis::Standout};
    case Role::Ally:
      return {theme.bright, theme.health, Emphasis::Standout};
    case Role::Hero:
      return {theme.bright, theme.background, Emphasis::Strong};
    case Role::HurtHero:
      return {theme.tones[Tone::Bad], theme.background, Emphasis::Strong};
    case Role::Stone:
      return {lit_stone(theme, light), theme.background};
    case Role::Wall:
      return {blend(lit_stone(theme, light), hue, 50), theme.background};
    case Role::Mark:
      return {theme.bright, theme.mark, Emphasis::Standout};
    case Role::Legend:
      return {theme.accent, theme.background, Emphasis::Strong};
  }
  return {hue, theme.background};
}

}  // namespace

Style style_of(const ui::Theme& theme, const ui::Span& span) {
  if (span.icon) {
    return {symbol_style(theme, span.icon->symbol, 0).ink, theme.background,
            span.strong ? Emphasis::Strong : Emphasis::None};
  }
  if (span.hue) return {theme.hues[*span.hue], theme.background};
  if (span.strong) return {theme.accent, theme.background, Emphasis::Strong};
  return {theme.tones[span.tone], theme.background,
          span.tone == Tone::Quiet ? Emphasis::Faint : Emphasis::None};
}

Cell letter_of(const ui::Theme& theme, const ui::Symbol& symbol, int light) {
  return {symbol.glyph, symbol_style(theme, symbol, light)};
}

Cell ground_letter(const ui::Theme& theme, const ui::MapCell& cell) {
  const ui::Symbol& ground = cell.ground;
  if (cell.visibility == ui::Visibility::Visible || ground.role == Role::WayOn)
    return letter_of(theme, ground, std::max(cell.light, cell.glow));
  const ui::Rgb ink =
      ground.role == Role::Thing ? blend(theme.memory, theme.hues[ground.hue], 40) : theme.memory;
  return {ground.glyph, {ink, theme.background, Emphasis::Faint}};
}

Cell map_letter(const ui::Theme& theme, const ui::MapModel& map, Point at) {
  const ui::MapCell& cell = map.cells[at];
  Cell letter = ground_letter(theme, cell);
  if (cell.item) letter = letter_of(theme, cell.item->symbol);
  if (cell.wanted && !cell.creature)
    letter.style = {theme.bright, theme.selection, Emphasis::Standout};
  if (cell.heard) letter = letter_of(theme, ui::kHeardSymbol);
  if (cell.creature) letter = letter_of(theme, cell.creature->icon.symbol);
  const bool bare = !cell.item && !cell.creature && !cell.heard &&
                    cell.qualities.has(Quality::Bare) && !cell.hazardous;
  if (cell.path && bare) letter = {{U'•', '\''}, {theme.tones[Tone::Notable], theme.background}};
  if (cell.mark > 0) {
    if (bare) letter.glyph = ui::kMarkSymbol.glyph;
    letter.style = symbol_style(theme, ui::kMarkSymbol, 0);
  }
  if (cell.blast) letter.style = {theme.bright, theme.blast, Emphasis::Standout};
  if (map.cursor == at) letter.style = {theme.background, theme.accent, Emphasis::Standout};
  return letter;
}

}  // namespace emberdeep::cells
