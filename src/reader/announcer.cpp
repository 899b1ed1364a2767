#include "reader/announcer.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "reader/danger.hpp"
#include "reader/phrase.hpp"
#include "reader/reports.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/places.hpp"
#include "ui/state/alarm.hpp"

namespace emberdeep::reader {
namespace {

// Tells of changes to health and fatigue, which a sighted player sees as bars. Fatigue matters only
// in a fight, and in the brief manner only near its limit.
std::string vitals_news(const View& before, const View& now, Manner manner) {
  constexpr int kNearLimit = 2;
  const HeroView& hero = now.hero;
  const bool full = manner == Manner::Full;
  const bool rested = hero.at == before.hero.at && now.turn > before.turn + 1;
  const bool healed = hero.hp > before.hero.hp + 1 && (rested || now.turn == before.turn + 1);
  std::vector<std::string> parts;
  if ((hero.hp < before.hero.hp || healed) && !ui::health_fell_low(before, now))
    parts.push_back(full ? health_report(hero) : fmt::format("Health {}.", hero.hp));
  const bool fighting = !before.monsters.empty() && !now.monsters.empty();
  // A message tells of becoming exhausted.
  const bool tiring = before.hero.exhaustion() > 0 ||
                      (hero.fatigue > before.hero.fatigue && hero.exhaustion() == 0 &&
                       hero.fatigue + kNearLimit >= hero.stamina);
  if (hero.fatigue != before.hero.fatigue && fighting && (full || tiring))
    parts.push_back(fatigue_report(hero));
  return joined(parts, " ");
}

std::vector<Point> cells_sensed(const View* view, bool still) {
  std::vector<Point> cells;
  if (view == nullptr) return cells;
  for (const Heard& sound : view->heard) {
    if (sound.still == still) cells.push_back(sound.at);
  }
  return cells;
}

std::string places_of(const View& view, const std::vector<Point>& cells,
                      std::string_view separator = "; and ") {
  std::vector<std::string> places;
  places.reserve(cells.size());
  for (const Point cell : cells) places.push_back(ui::position(view, cell));
  return joined(places, separator) + ".";
}

// A sound has no name to follow it by, so all are told again whenever any has moved.
std::string sound_news(const View* before, const View& now, Manner manner) {
  const std::vector<Point> sounds = cells_sensed(&now, false);
  if (sounds == cells_sensed(before, false)) return "";
  if (sounds.empty())
    return now.monsters.empty() && manner == Manner::Full ? "You hear nothing now." : "";
  return (manner == Manner::Full ? "You hear something, " : "Heard, ") + places_of(now, sounds);
}

// What lies still is told once, as the wick first shows it.
std::string stillness_news(const View* before, const View& now) {
  std::vector<Point> cells = cells_sensed(&now, true);
  const std::vector<Point> told = cells_sensed(before, true);
  std::erase_if(cells, [&](Point cell) { return contains(told, cell); });
  return cells.empty() ? "" : "Something lies still, " + places_of(now, cells);
}

// Whether the hero is lit, which a sighted player reads off the sidebar.
std::string light_news(const View& before, const View& now) {
  if (before.hero.lit == now.hero.lit) return "";
  if (!now.hero.lit) return "You are unlit.";
  return now.hero.flame == Flame::Shuttered || now.hero.lantern_at ? "You are in the light." : "";
}

// Tells how a vault's next steps have changed, such as the turns left on a countdown.
Lines vault_news(const Knowledge& known, const View& before) {
  const VaultView* vault = ui::vault_at_hand(known.view);
  const VaultView* was = ui::vault_at_hand(before);
  if (vault == nullptr || was == nullptr || was->tasks.size() != vault->tasks.size()) return {};
  Lines lines;
  for (const ui::NextStep& wanted : ui::next_steps(known.catalogue, *vault)) {
    const VaultTask& task = vault->tasks[wanted.solution];
    const VaultTask& old = was->tasks[wanted.solution];
    if (task == old) continue;
    lines.push_back(wanted.text + (wanted.cells.empty()
                                       ? "."
                                       : ": " + places_of(known.view, wanted.cells, "; ")));
  }
  return lines;
}

// The game asks before a step into any hazard, so in brief the ground is left to `look`.
bool is_scenery(const Knowledge& known, const Thing& thing) {
  const View& view = known.view;
  const Tile& tile = view.map[thing.at];
  const bool leads_on = is_built_in(tile.terrain) && tile.terrain >= Terrain::StairsDown;
  return thing.name == known.catalogue.terrains[tile.terrain].name && !leads_on &&
         find_by(view.fixtures, &FixtureView::at, thing.at) == nullptr;
}

// A pool or a meadow is announced once for all its cells, but each door and item by itself.
bool is_one_of_many(const Knowledge& known, const Thing& thing) {
  const Tile& tile = known.view.map[thing.at];
  const bool spreads =
      known.view.map.is_hazardous(thing.at) || known.view.map.is(thing.at, Quality::Bare);
  return thing.name == "gas" ||
         (spreads && !tile.trap() && thing.name == ui::tile_label(known.catalogue, tile));
}

}  // namespace

Lines latest_messages(const ui::MessageLog& log, int count) {
  Lines lines;
  for (auto it = log.messages().rbegin(); it != log.messages().rend() && count > 0; ++it) {
    const int times = std::min(it->count, count);
    lines.push_back(times == 1 ? it->text : fmt::format("{} ({} times)", it->text, times));
    count -= times;
  }
  std::ranges::reverse(lines);
  return lines;
}

void Announcer::start_afresh() {
  before_.reset();
  nearby_.clear();
  enemies_ = {};
  allies_.clear();
  landmarks_.clear();
}

News Announcer::news(const ui::Context& context, const Roster& roster, bool in_play) {
  const Knowledge& known = context.known;
  const View& view = known.view;
  const Manner manner = context.settings.manner;
  const int untold = context.log.added() - std::exchange(messages_told_, context.log.added());
  News news{.other = latest_messages(context.log, untold)};
  if (!in_play || before_ == view) return news;

  const std::optional<View> before = std::exchange(before_, view);
  const bool same_floor = before && before->depth == view.depth;
  news.urgent = danger_news(known);
  if (before && ui::health_fell_low(*before, view))
    news.urgent.push_back("Your health is low! " + health_report(view.hero));

  Lines& lines = news.other;
  lines.push_back(before ? vitals_news(*before, view, manner)
                         : fmt::format("Floor {}. {}", view.depth, health_report(view.hero)));
  const EnemyNews enemies = enemies_.news(known, roster, manner);
  // On a new floor, the player must first hear that it is one.
  append(same_floor ? news.urgent : lines, enemies.threats);
  append(lines, enemies.other);
  lines.push_back(sound_news(same_floor ? &*before : nullptr, view, manner));
  lines.push_back(stillness_news(same_floor ? &*before : nullptr, view));
  if (same_floor) {
    lines.push_back(light_news(*before, view));
    append(lines, vault_news(known, *before));
  }
  append(lines, ally_news(known));
  append(lines, landmark_news(known, manner));
  std::erase(lines, "");
  std::erase(news.urgent, "");

  if (same_floor && before->hero.at != view.hero.at) {
    // A walk is told before what happened on it, but a teleport after whatever caused it.
    const int steps = distance(before->hero.at, view.hero.at);
    const bool leapt = steps > 2 * (view.turn - before->turn + 1);
    lines.insert(leapt ? lines.end() : lines.begin(),
                 (manner == Manner::Full || steps > 1
                      ? "Moved " + ui::position(*before, view.hero.at)
                      : capitalised(direction_name(direction_to(before->hero.at, view.hero.at)))) +
                     ".");
  }
  // Silence would leave the player wondering whether the command was heard.
  if (lines.empty() && news.urgent.empty()) lines.emplace_back("A turn passes.");
  return news;
}

Lines Announcer::danger_news(const Knowledge& known) {
  Dangers found = dangers(known);
  const Lines told = std::exchange(nearby_, found.nearby);
  std::erase_if(found.nearby, [&](const std::string& line) { return contains(told, line); });
  return found.all();
}

// An ally follows the hero about, so its steps are no news.
Lines Announcer::ally_news(const Knowledge& known) {
  const Things told = std::exchange(allies_, allies(known));
  Lines lines;
  for (const Thing& ally : allies_) {
    if (find_by(told, &Thing::monster, ally.monster) == nullptr)
      lines.push_back(mention(known.view, ally));
  }
  return lines;
}

Lines Announcer::landmark_news(const Knowledge& known, Manner manner) {
  const View& view = known.view;
  const Things things = things_in_view(known);
  const Things heard = sounds(view);
  Things& told = landmarks_[view.depth];
  // A cloud that has gone is forgotten, so that the next one is announced.
  std::erase_if(told, [&](const Thing& old) {
    return (old.name == "gas" || old.name == "fire") && view.visible.has(old.at) &&
           find_by(things, &Thing::name, old.name) == nullptr;
  });
  Lines lines;
  for (const Thing& thing : things) {
    if (manner == Manner::Brief && is_scenery(known, thing)) continue;
    if (thing.monster || thing.name == known.catalogue.terrains[Terrain::OpenDoor].name) continue;
    // A message tells of an ending's site.
    if (known.catalogue.terrains[view.map.terrain(thing.at)].ending) continue;
    if (find_by(heard, &Thing::name, thing.name) != nullptr) continue;
    const int spread = is_one_of_many(known, thing) ? kMaxRadius : 0;
    const auto is_same = [&](const Thing& old) {
      return old.name == thing.name && distance(old.at, thing.at) <= spread;
    };
    if (std::ranges::any_of(told, is_same)) continue;
    told.push_back(thing);
    if (thing.at != view.hero.at) lines.push_back(mention(view, thing));
  }
  return lines;
}

}  // namespace emberdeep::reader
