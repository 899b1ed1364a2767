#pragma once

#include "ui/map_layer.hpp"
#include "ui/state.hpp"

// How the things on the map look as letters.
namespace emberdeep::ui {

// The sides on which the line of a wall or door goes on, as far as the hero knows.
std::uint8_t wall_joins(const TileMap& map, Point at);

// Goes by the cell's tile, sight, joins and light.
Cell ground_letter(const State& state, const MapCell& cell);

Cell monster_letter(const State& state, const MonsterView& monster);
Cell item_letter(const State& state, const SeenItem& item);
Hue item_hue(const Catalogue& catalogue, const SeenItem& item);

inline constexpr Glyph kMarkGlyph{U'×', '_'};

// A letter as text, for lists that double as a legend.
Span as_span(const Cell& letter);

}  // namespace emberdeep::ui
