#include "reader/survey.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "pilot/routes.hpp"
#include "reader/phrase.hpp"
#include "ui/describe/describe.hpp"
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
  for (ui::Landmark& landmark : ui::landmarks(known, scope)) {
    things.push_back({std::move(landmark.label.text), landmark.at});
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

std::string way_report(const Knowledge& known, Direction way) {
  const View& view = known.view;
  Point end = view.hero.at + offset(way);
  while (is_plain_ground(view, end)) end = end + offset(way);
  std::string obstacle = "wall";
  if (const MonsterView* monster = view.monster_at(end)) {
    obstacle = known.catalogue.monsters[monster->kind].name;
  } else if (const MonsterView* ally = view.ally_at(end)) {
    obstacle = "allied " + known.catalogue.monsters[ally->kind].name;
  } else if (view.map.contains(end)) {
    obstacle =
        view.map.is(end, Layer::Known) ? ui::tile_label(known.catalogue, view.map[end]) : "unseen";
  }
  const int steps = distance(view.hero.at, end) - 1;
  return fmt::format("{}: {}{}.", capitalised(direction_name(way)),
                     steps == 0 ? "" : counted(steps, "step") + ", then ", obstacle);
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
  const std::string text = thing.name + ", " + ui::position(view, thing.at);
  return thing.remark.empty() ? text : text + ", " + thing.remark;
}

Things enemies(const Knowledge& known) {
  Things things;
  for (const MonsterView& monster : known.view.monsters) {
    std::vector<std::string> remarks{std::string(name_of(monster.mind))};
    append(remarks, statuses_of(monster, known.catalogue));
    if (monster.exhaustion() > 0) remarks.emplace_back("exhausted");
    if (monster.winding_up) remarks.emplace_back("winding up");
    things.push_back({known.catalogue.monsters[monster.kind].name, monster.at,
                      joined(remarks, ", "), monster.id});
  }
  return things;
}

Things allies(const Knowledge& known) {
  Things things;
  for (const MonsterView& ally : known.view.allies) {
    std::vector<std::string> remarks{"your ally"};
    append(remarks, statuses_of(ally, known.catalogue));
    things.push_back(
        {known.catalogue.monsters[ally.kind].name, ally.at, joined(remarks, ", "), ally.id});
  }
  return things;
}

Things items_seen(const Knowledge& known) {
  Things things;
  for (const ItemView& lying : known.view.items) {
    things.push_back({item_label(lying.item, known.catalogue), lying.at});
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
    if (contains(kStairs, terrain) || (contains(kDoors, terrain) && view.visible.has(at)))
      things.push_back({known.catalogue.terrains[terrain].name, at});
  });
  return nearest_first(std::move(things), view.hero.at);
}

Things things_in_view(const Knowledge& known) {
  return with_landmarks(known, ui::Scope::InView);
}

Things things_remembered(const Knowledge& known) {
  return with_landmarks(known, ui::Scope::Remembered);
}

Lines ways_around(const Knowledge& known) {
  Lines lines{fmt::format("Underfoot: {}.",
                          ui::tile_label(known.catalogue, known.view.map[known.view.hero.at]))};
  for (const Direction way : kAll<Direction>) lines.push_back(way_report(known, way));
  return lines;
}

bool is_safe_ground(const Knowledge& known, Point at) {
  const auto is_windup = [](const Hazard& hazard) { return hazard.source == HazardSource::Windup; };
  return known.view.map.is(at, Layer::Walkable) &&
         std::ranges::all_of(known.queries.hazards(at, Protection::Lasting), is_windup);
}

std::string marks_report(const Knowledge& known) {
  const View& view = known.view;
  if (view.windups.empty()) return "";
  const WindupCell* underfoot = find_by(view.windups, &WindupCell::at, view.hero.at);
  std::vector<std::string> marked;
  std::vector<std::string> clear;
  for (const Direction way : kAll<Direction>) {
    const Point to = view.hero.at + offset(way);
    if (!is_safe_ground(known, to) || view.monster_at(to) != nullptr) continue;
    (pilot::is_marked(view, to) ? marked : clear).emplace_back(direction_name(way));
  }
  if (underfoot == nullptr) {
    if (marked.empty()) return "An attack is about to land, clear of you.";
    return fmt::format("An attack is about to land beside you: {}.", listed(marked));
  }
  const std::string threat = "An attack lands on you in " + counted(underfoot->turns, "turn");
  if (!clear.empty()) return fmt::format("{}! Step {}.", threat, listed(clear, "or"));
  Things refuges;
  bounds(view.map.size()).for_each([&](Point at) {
    if (view.visible.has(at) && is_plain_ground(view, at) && !pilot::is_marked(view, at))
      refuges.push_back({"", at});
  });
  if (refuges.empty()) return threat + "! No ground in view is clear of it.";
  return fmt::format(
      "{}! The nearest clear ground is {}.", threat,
      ui::position(view, nearest_first(std::move(refuges), view.hero.at).front().at));
}

std::string health_report(const HeroView& hero) {
  return fmt::format("Health {} of {}.", std::max(0, hero.hp), hero.max_hp);
}

std::string fatigue_report(const HeroView& hero) {
  return fmt::format("Fatigue {} of {}.", hero.fatigue, hero.stamina);
}

Lines status_report(const Knowledge& known) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  Lines lines{
      health_report(hero) + " " + fatigue_report(hero) +
          (hero.exhaustion() > 0 ? " Exhausted." : ""),
      fmt::format("Oil {} of {}, lantern {}.", hero.oil, hero.max_oil, name_of(hero.lantern)),
      fmt::format("Floor {}, turn {}.{}", view.depth, view.turn,
                  hero.has_ember ? " You carry the Ember." : "")};
  append(lines, read_out(ui::describe_statuses(known, hero.statuses)));
  if (!view.windups.empty()) lines.push_back(marks_report(known));
  return lines;
}

}  // namespace emberdeep::reader
