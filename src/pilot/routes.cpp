#include "pilot/routes.hpp"

#include "base/algorithms.hpp"
#include "pilot/conditions.hpp"
#include "pilot/errand.hpp"
#include "spatial/distance_map.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep::pilot {
namespace {

// A step onto ground such as ice does not end where it was aimed.
bool carries_into_worse(const Knowledge& known, Direction way) {
  const Point next = known.view.hero.at + offset(way);
  const Forecast forecast = known.queries.forecast(command::Move{way});
  return !forecast.stumbles && std::ranges::any_of(forecast.hazards, [&](const Hazard& hazard) {
    return hazard.is_grave() && hazard.at != next && hazard.at != known.view.hero.at;
  });
}

}  // namespace

BitGrid open_ground(const Knowledge& known, Danger tolerated) {
  const View& view = known.view;
  BitGrid ground = known.queries.passable(tolerated, known.protection);
  const auto is_rooted = [&](const MonsterView& monster) {
    return known.catalogue.monsters[monster.kind].rooted;
  };
  for (const MonsterView& ally : view.allies) {
    if (is_rooted(ally)) ground.remove(ally.at);
  }
  if (known.shunned) ground = ground - *known.shunned;
  if (tolerated == Danger::None) {
    // A bolder route can fight its way through.
    for (const MonsterView& monster : view.monsters) {
      if (is_rooted(monster)) ground.remove(monster.at);
    }
    return ground;
  }

  for (const Direction way : kAll<Direction>) {
    const Point next = view.hero.at + offset(way);
    const bool is_hazard =
        ground.has(next) && view.map.terrains()[view.map[next].terrain].danger != Danger::None;
    if (is_hazard && carries_into_worse(known, way)) ground.remove(next);
  }
  return ground;
}

BitGrid frontier(const View& view, const BitGrid& ground) {
  return view.map.layer(Layer::Known).inverted().grown() & ground;
}

const Room* unentered_room_at(const View& view, Point cell) {
  return find_by(
      view.rooms, [&](const Room& room) { return !room.entered && room.area.contains(cell); },
      true);
}

bool stays_put(const Knowledge& known, const MonsterView& monster) {
  return known.catalogue.monsters[monster.kind].rooted ||
         is_kept_from(Activity::Act, monster, known.catalogue);
}

BitGrid enemy_cells(const View& view) {
  BitGrid cells(view.map.size());
  for (const MonsterView& monster : view.monsters) cells.add(monster.at);
  return cells;
}

bool is_ember(const SeenItem& item, const Catalogue& catalogue) {
  return item.kind == catalogue.ember;
}

bool is_marked(const View& view, Point cell) {
  return find_by(view.windups, &WindupCell::at, cell) != nullptr;
}

bool is_harmful(const Knowledge& known, Point cell) {
  return std::ranges::any_of(known.queries.hazards(cell, known.protection), &Hazard::is_lasting);
}

std::optional<Command> first_move(const View& view, const std::vector<Point>& path) {
  if (path.empty()) return std::nullopt;
  return command::Move{direction_to(view.hero.at, path.front())};
}

bool has_clear_shot(const View& view, Aim aim, Point target, std::optional<Point> victim) {
  if (distance(view.hero.at, target) > aim.range || !view.visible.has(target)) return false;
  const Footprint touched =
      footprint(view.map.layer(Layer::Clear), view.bodies(), aim, view.hero.at, target);
  const auto is_touched = [&](Point cell) { return contains(touched.area, cell); };
  return is_touched(victim.value_or(target)) && !is_touched(view.hero.at) &&
         std::ranges::none_of(view.allies, is_touched, &MonsterView::at);
}

std::vector<Point> safe_route(const Knowledge& known, Point to) {
  const View& view = known.view;
  const BitGrid ground = open_ground(known);
  return ground.has(to) || view.monster_at(to) ? path_to(ground, view.hero.at, to)
                                               : std::vector<Point>();
}

std::optional<Hazard> first_hazard(const Knowledge& known, Point to) {
  for (const Danger tolerated : {Danger::Nuisance, Danger::Wounds, Danger::Fall}) {
    const BitGrid ground = known.queries.passable(tolerated, known.protection);
    for (const Point cell : path_to(ground, known.view.hero.at, to)) {
      const std::vector<Hazard> hazards = known.queries.hazards(cell, known.protection);
      if (!hazards.empty()) return hazards.front();
    }
  }
  return std::nullopt;
}

}  // namespace emberdeep::pilot
