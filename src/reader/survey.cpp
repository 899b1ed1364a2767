#include "reader/survey.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/roster.hpp"
#include "pilot/routes.hpp"
#include "reader/areas.hpp"
#include "reader/phrase.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/places.hpp"
#include "ui/scene/landmarks.hpp"

namespace emberdeep::reader {
namespace {

Things nearest_first(Things things, Point from) {
  std::ranges::sort(things, {}, [from](const Thing& thing) {
    return std::tuple(distance_squared(from, thing.at), thing.at, thing.name);
  });
  return things;
}

Things with_landmarks(const Knowledge& known, ui::Scope scope) {
  Things things = enemies(known);
  append(things, allies(known));
  append(things, sounds(known.view));
  for (ui::Landmark& landmark : ui::landmarks(known, scope)) {
    things.push_back({.name = std::move(landmark.label.text),
                      .at = landmark.at,
                      .note = std::move(landmark.note)});
  }
  // The map names a cloud only where it lies on bare ground.
  for (const Area& area : areas(known)) {
    const Point at = area.cells.front();
    const bool wanted = area.name != kMarkedGround && ui::prize_at(known.view, at) == nullptr &&
                        (scope == ui::Scope::Remembered || known.view.visible.has(at));
    if (wanted && find_by(things, &Thing::name, area.name) == nullptr)
      things.push_back({area.name, at});
  }
  return things;
}

std::vector<std::string> statuses_of(const Vitals& vitals, const Catalogue& catalogue) {
  std::vector<std::string> found;
  for (const auto& [kind, turns] : vitals.statuses) found.push_back(catalogue.statuses[kind].name);
  return found;
}

bool is_plain_ground(const View& view, Point at) {
  return view.map.is(at, Layer::Safe) && view.map.is(at, Quality::Bare) &&
         view.monster_at(at) == nullptr && view.ally_at(at) == nullptr;
}

std::string creature_name(const Knowledge& known, const MonsterView& creature) {
  return labelled(creature.id, creature.kind, known.catalogue, known.labels);
}

// "moss in gas".
std::string ground_label(const Knowledge& known, Point at) {
  const Tile& tile = known.view.map[at];
  const std::string label = ui::tile_label(known.catalogue, tile);
  return tile.gas > 0 && label != "gas" ? label + " in gas" : label;
}

std::string obstacle_at(const Knowledge& known, Point at) {
  const View& view = known.view;
  if (const MonsterView* monster = view.monster_at(at)) return creature_name(known, *monster);
  if (const MonsterView* ally = view.ally_at(at)) return "allied " + creature_name(known, *ally);
  if (!view.map.contains(at)) return "wall";
  if (!view.map.is(at, Layer::Known)) return "unseen";
  const bool marked = pilot::is_marked(view, at) && view.map.can_stand_on(at);
  return (marked ? "marked " : "") + ground_label(known, at);
}

// "2 marked steps, then 3 steps, then wall".
std::string way_report(const Knowledge& known, Direction way) {
  const View& view = known.view;
  std::vector<std::string> stretches;
  Point at = view.hero.at + offset(way);
  while (is_plain_ground(view, at)) {
    const bool marked = pilot::is_marked(view, at);
    int steps = 0;
    for (; is_plain_ground(view, at) && pilot::is_marked(view, at) == marked; at = at + offset(way))
      ++steps;
    stretches.push_back(counted(steps, marked ? "marked step" : "step"));
  }
  stretches.push_back(obstacle_at(known, at));
  return joined(stretches, ", then ");
}

// The known ground that lies nearest to the unknown, in each quarter of the compass.
Things unexplored_ways(const View& view) {
  Things edges;
  bounds(view.map.size()).for_each([&](Point at) {
    const auto is_unseen = [&](Point way) {
      return view.map.terrain(at + way) == Terrain::Unknown;
    };
    if (at != view.hero.at && is_plain_ground(view, at) &&
        std::ranges::any_of(kFourWays, is_unseen))
      edges.push_back({"unexplored way", at});
  });
  Things ways;
  std::vector<Point> quarters;
  for (const Thing& edge : nearest_first(std::move(edges), view.hero.at)) {
    const Point gap = edge.at - view.hero.at;
    const Point quarter =
        magnitude(gap.x) > magnitude(gap.y) ? Point{sign(gap.x), 0} : Point{0, sign(gap.y)};
    if (contains(quarters, quarter)) continue;
    quarters.push_back(quarter);
    ways.push_back(edge);
  }
  return ways;
}

}  // namespace

std::string mention(const View& view, const Thing& thing) {
  std::string text = thing.name + ", " + ui::position(view, thing.at);
  if (!thing.remark.empty()) text += ", " + thing.remark;
  return thing.note.empty() ? text : text + ". " + thing.note;
}

Things enemies(const Knowledge& known) {
  Things things;
  for (const MonsterView& monster : known.view.monsters) {
    std::vector<std::string> remarks{std::string(name_of(monster.mind))};
    append(remarks, statuses_of(monster, known.catalogue));
    if (monster.exhaustion() > 0) remarks.emplace_back("exhausted");
    if (monster.winding_up) remarks.emplace_back("winding up");
    for (const ui::Span& note : ui::demeanour_of(monster)) remarks.push_back(note.text);
    things.push_back(
        {creature_name(known, monster), monster.at, joined(remarks, ", "), monster.id});
  }
  return things;
}

Things allies(const Knowledge& known) {
  Things things;
  for (const MonsterView& ally : known.view.allies) {
    std::vector<std::string> remarks{"your ally"};
    append(remarks, statuses_of(ally, known.catalogue));
    things.push_back({creature_name(known, ally), ally.at, joined(remarks, ", "), ally.id});
  }
  return things;
}

Things sounds(const View& view) {
  Things things;
  for (ui::Landmark& sound : ui::sounds(view))
    things.push_back({std::move(sound.label.text), sound.at});
  return things;
}

Things items_seen(const Knowledge& known) {
  Things things;
  for (const ItemView& lying : known.view.items) {
    things.push_back({item_label(lying.item, known.catalogue), lying.at});
  }
  if (const std::optional<Point> at = known.view.hero.lantern_at)
    things.push_back({ui::light_name(known.view.hero), *at});
  for (const FixtureView& fixture : known.view.fixtures) {
    if (fixture.prize) {
      things.push_back({item_label(*fixture.prize, known.catalogue), fixture.at,
                        fixture.gives ? "a prize" : "caged"});
    }
  }
  return nearest_first(std::move(things), known.view.hero.at);
}

Things exits(const Knowledge& known) {
  constexpr std::array kStairs{Terrain::StairsDown, Terrain::StairsUp, Terrain::Exit};
  constexpr std::array kDoors{Terrain::Door, Terrain::OpenDoor};
  const View& view = known.view;
  Things things = unexplored_ways(view);
  bounds(view.map.size()).for_each([&](Point at) {
    const Terrain terrain = view.map[at].terrain;
    const std::string& name = known.catalogue.terrains[terrain].name;
    if (const RouteEntry* route = ui::route_at(known, at)) {
      things.push_back(
          {.name = name + ": " + route->name, .at = at, .note = ui::route_summary(*route)});
    } else if (known.catalogue.terrains[terrain].ending) {
      things.push_back({.name = name, .at = at, .note = ui::site_summary(known, at)});
    } else if (contains(kStairs, terrain) || (contains(kDoors, terrain) && view.visible.has(at))) {
      things.push_back({name, at});
    }
  });
  return nearest_first(std::move(things), view.hero.at);
}

Things things_in_view(const Knowledge& known) {
  return with_landmarks(known, ui::Scope::InView);
}

Things things_remembered(const Knowledge& known) {
  return with_landmarks(known, ui::Scope::Remembered);
}

Lines ways_around(const Knowledge& known, Manner manner) {
  const Point here = known.view.hero.at;
  Lines lines{fmt::format("Underfoot: {}{}.", pilot::is_marked(known.view, here) ? "marked " : "",
                          ground_label(known, here))};
  for (const Direction way : kAll<Direction>) {
    const bool walled = known.view.map.terrain(here + offset(way)) == Terrain::Wall;
    if (manner == Manner::Full || !walled)
      lines.push_back(
          fmt::format("{}: {}.", capitalised(direction_name(way)), way_report(known, way)));
  }
  return lines;
}

bool is_safe_ground(const Knowledge& known, Point at) {
  const auto is_windup = [](const Hazard& hazard) { return hazard.source == HazardSource::Windup; };
  return known.view.map.is(at, Layer::Walkable) &&
         std::ranges::all_of(known.queries.hazards(at, Protection::Lasting), is_windup);
}

}  // namespace emberdeep::reader
