#pragma once

// Which letter and which picture stand for each thing.

#include "ui/input/device.hpp"
#include "ui/model/icon.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// The sides on which the line of a wall or door goes on, as far as the hero knows.
std::uint8_t wall_joins(const TileMap& map, Point at);

// The fire, trap or gas on a tile, or else its terrain.
Symbol ground_symbol(const Knowledge& known, Tile tile, std::uint8_t joins = 0);
Icon ground_icon(const Knowledge& known, Point at);
Icon tile_icon(const Knowledge& known, Tile tile, Point at = {});
Icon item_icon(const Catalogue& catalogue, const SeenItem& item);
Icon monster_icon(const Catalogue& catalogue, const MonsterView& monster);
Icon ally_icon(const Catalogue& catalogue, const MonsterView& ally);
Icon hero_icon(const Catalogue& catalogue, const HeroView& hero);
Icon prize_icon(const Catalogue& catalogue, const SeenItem& prize);
Icon lantern_icon();
// The lantern, or the Ember that has taken its place.
Icon light_icon(const Knowledge& known);
Icon heard_icon();
Icon mark_icon();
std::optional<Icon> wick_icon(const Knowledge& known);

// These have no letter on the map, so their initials serve.
Icon emblem(std::string_view id);
Icon flame_icon(Flame flame);
Icon pad_icon(PadButton button);
Icon ability_icon(const AbilityEntry& ability);
Icon status_icon(const StatusEntry& status);
Icon boon_icon(const Catalogue& catalogue, BoonKind kind);
Icon offer_icon(const OfferEntry& offer);
Icon route_icon(const RouteEntry& route);
// The kit's portrait, or the class's picture if there is no kit.
Icon portrait_of(const ClassEntry& hero_class, const KitEntry* kit);

constexpr Glyph ascii_glyph(char letter) {
  return {static_cast<char32_t>(letter), letter};
}

}  // namespace emberdeep::ui
