#include "ui/describe/names.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/roster.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::ui {
namespace {

// The trap or terrain that a tile is named for. Null if it is named for its fire or gas.
const Entry* entry_for(const Catalogue& catalogue, const Tile& tile) {
  if (tile.fire > 0) return nullptr;
  if (const auto trap = tile.trap()) return &catalogue.traps[*trap];
  const TerrainEntry& terrain = catalogue.terrains[tile.terrain];
  return tile.gas > 0 && terrain.facts.qualities.has(Quality::Bare) ? nullptr : &terrain;
}

}  // namespace

std::string tile_label(const Catalogue& catalogue, const Tile& tile) {
  if (const Entry* entry = entry_for(catalogue, tile)) return entry->name;
  return tile.fire > 0 ? "fire" : "gas";
}

std::string ground_name(const Knowledge& known, Point at) {
  const Tile& tile = known.view.map[at];
  if (tile.terrain == Terrain::Unknown) return "somewhere unexplored";
  const Entry* entry = entry_for(known.catalogue, tile);
  return entry != nullptr ? definite(*entry) : "the " + tile_label(known.catalogue, tile);
}

std::string sound_name(const Heard& sound) {
  return sound.still ? "something lying still" : "something astir";
}

std::string cell_name(const Knowledge& known, Point at) {
  const MonsterView* creature = known.view.monster_at(at);
  if (creature == nullptr) creature = known.view.ally_at(at);
  if (creature != nullptr && known.labels != nullptr && known.labels->contains(creature->id)) {
    return (known.view.ally_at(at) != nullptr ? "your ally, the " : "the ") +
           labelled(creature->id, creature->kind, known.catalogue, known.labels);
  }
  if (const MonsterView* monster = known.view.monster_at(at)) {
    return a_monster(monster->kind, known.catalogue);
  }
  if (const MonsterView* ally = known.view.ally_at(at))
    return "your ally, " + the_monster(ally->kind, known.catalogue);
  if (const Heard* sound = find_by(known.view.heard, &Heard::at, at)) return sound_name(*sound);
  if (known.view.hero.lantern_at == at) return light_name(known.view.hero);
  if (const FixtureView* stand = prize_at(known.view, at); stand != nullptr && stand->prize)
    return item_name(*stand->prize, known.catalogue);
  if (const ItemView* lying = find_by(known.view.items, &ItemView::at, at)) {
    return item_name(lying->item, known.catalogue);
  }
  return ground_name(known, at);
}

std::string bearing(Point from, Point to) {
  const Point way = to - from;
  std::vector<std::string> parts;
  if (way.y != 0) {
    parts.push_back(fmt::format("{} {}", magnitude(way.y), way.y < 0 ? "north" : "south"));
  }
  if (way.x != 0) {
    parts.push_back(fmt::format("{} {}", magnitude(way.x), way.x < 0 ? "west" : "east"));
  }
  return parts.empty() ? "here" : joined(parts, ", ");
}

std::string position(const View& view, Point at) {
  std::string text = bearing(view.hero.at, at);
  std::erase(text, ',');
  return text;
}

}  // namespace emberdeep::ui
