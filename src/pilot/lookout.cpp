#include "pilot/lookout.hpp"

#include "base/algorithms.hpp"
#include "pilot/conditions.hpp"
#include "pilot/fight.hpp"
#include "pilot/goals.hpp"
#include "pilot/loot.hpp"
#include "pilot/routes.hpp"
#include "pilot/still_monsters.hpp"

namespace emberdeep::pilot {
namespace {

// The cells of what exploring stops for, the first time that it is seen. What it will pick up is
// not among them, since there is nothing to decide about that.
std::vector<Point> sights_of(const Knowledge& known, const PickupRules& rules) {
  const View& view = known.view;
  std::vector<Point> cells;
  if (const std::optional<Point> way_on = find_way_on(known, true)) cells.push_back(*way_on);
  const auto add = [&](Point cell) {
    if (!contains(cells, cell)) cells.push_back(cell);
  };
  for (const WayDown& way : view.ways) add(way.at);
  for (const FixtureView& fixture : view.fixtures) {
    if (!fixture.offers.empty()) add(fixture.at);
  }
  for (const ItemView& lying : view.items) {
    const bool is_wanted = wants(known, rules, lying);
    const bool is_taken =
        known.queries.has_room_for(lying.item) && !view.map.is_hazardous(lying.at);
    if (is_wanted && !is_taken) add(lying.at);
  }
  return cells;
}

int gear_in(const View& view) {
  return static_cast<int>(std::ranges::count_if(
      view.pack, [](const PackEntry& entry) { return equipment_slots(entry.item.category) > 0; }));
}

int sounds_near(const View& view) {
  constexpr int kNear = 4;
  return static_cast<int>(std::ranges::count_if(view.heard, [&](const auto& sound) {
    return !sound.still && distance(sound.at, view.hero.at) <= kNear;
  }));
}

bool cannot_find_way(const HeroView& hero, const Catalogue& catalogue) {
  return is_disoriented(hero, catalogue) || is_kept_from(Activity::Act, hero, catalogue);
}

}  // namespace

// A monster that is not menacing stops an errand only as it comes into view or comes close. So the
// player can walk on past a sleeper, a hunter across a chasm, or one that never moves.
bool is_menacing(const Knowledge& known, const MonsterView& monster) {
  if (monster.mind != Mind::Hunting || stays_put(known, monster)) return false;
  return distance(monster.at, known.view.hero.at) <= 2 || close_in(known, monster);
}

bool is_hunted(const Knowledge& known) {
  return std::ranges::any_of(
      known.view.monsters, [&](const MonsterView& monster) { return is_menacing(known, monster); });
}

std::optional<Halt> Lookout::reason_to_halt(const Knowledge& known, const Task& task) const {
  const View& view = known.view;
  const bool strayed = before_ && before_->depth != view.depth && !task.takes_stairs;
  if (!known.free_to_act() || strayed) return Halt{Reason::Interrupted};
  // A hero who flees with the Ember expects monsters, and stops only for one that could strike.
  if (!task.flees) {
    if (std::optional<Halt> halt = monster_seen(known, task)) return halt;
    if (std::optional<Halt> halt = monster_heard(view, task)) return halt;
  }
  if (is_harmed(known, task)) return Halt{Reason::Harmed};
  if (before_ && before_->has_oil && view.hero.oil == 0) return Halt{Reason::OutOfOil};
  if (!task.rests && cannot_find_way(view.hero, known.catalogue)) return Halt{Reason::Impaired};
  return discovery(known, task);
}

std::optional<Halt> Lookout::monster_seen(const Knowledge& known, const Task& task) const {
  const HeroView& hero = known.view.hero;
  for (const MonsterView& monster : known.view.monsters) {
    const bool lies_as_left =
        is_still(known, monster) &&
        std::ranges::count(task.still_monsters, monster.id, &MonsterView::id) > 0;
    const bool is_new = before_ && !contains(before_->monsters, monster.id) && !lies_as_left;
    const bool is_close =
        distance(monster.at, hero.at) <= hero.reach && !task.rests && !is_still(known, monster);
    if (is_new || is_close || is_menacing(known, monster))
      return Halt{Reason::MonsterInView, monster.at};
  }
  return std::nullopt;
}

// Sounds cannot be told apart, and they come and go at the edge of hearing. So a sound is news only
// if there are more nearby than there have been so far, or if it is very close.
std::optional<Halt> Lookout::monster_heard(const View& view, const Task& task) const {
  const Heard* nearest = find_by(view.heard, &Heard::still, false);
  if (!before_ || !nearest) return std::nullopt;
  // Roaming walks on while there is light, since the monster will soon be seen and judged.
  const bool roams = task.roams && !task.rests;
  if (roams && view.hero.sight > 1) return std::nullopt;
  const bool is_close = !roams && distance(nearest->at, view.hero.at) <= 2;
  if (sounds_near(view) > before_->most_heard || is_close) return Halt{Reason::Heard, nearest->at};
  return std::nullopt;
}

bool Lookout::is_harmed(const Knowledge& known, const Task& task) const {
  const HeroView& hero = known.view.hero;
  // Poison that the player knew of is no news while there is health to spare.
  const bool expected = before_ && before_->poisoned && 2 * hero.hp > hero.max_hp;
  if (before_ && hero.hp < before_->hp && !expected) return true;
  if ((before_ || task.rests) && is_harmful(known, hero.at)) return true;
  return before_ && task.rests && hero.fatigue > before_->fatigue && !hero.has_ember;
}

// Exploring also stops for things that are no danger, but call for a decision.
std::optional<Halt> Lookout::discovery(const Knowledge& known, const Task& task) const {
  if (!before_ || !task.exploring) return std::nullopt;

  std::vector<Point> finds = sights_of(known, *task.exploring);
  std::erase_if(finds, [&](Point cell) { return contains(before_->sights, cell); });
  if (!finds.empty() && !task.roams) return Halt{Reason::Found, finds.front(), finds};
  if (gear_in(known.view) > before_->gear) return Halt{Reason::NewGear};

  for (const ItemView& lying : known.view.items) {
    if (lying.at == known.view.hero.at && !lying.discarded && !task.roams &&
        !known.queries.has_room_for(lying.item))
      return Halt{Reason::PackFull, lying.at};
  }
  return std::nullopt;
}

void Lookout::remember(const Knowledge& known, const Task& task) {
  const View& view = known.view;
  const auto poisons = [](const StatusEntry& it) { return it.damage > 0 && !it.burns; };
  Before now{.hp = view.hero.hp,
             .poisoned = known.catalogue.any_of(view.hero.statuses, poisons),
             .has_oil = view.hero.oil > 0,
             .depth = view.depth,
             .monsters = before_ ? std::move(before_->monsters) : std::vector<CreatureId>{},
             .sights = task.exploring ? sights_of(known, *task.exploring) : std::vector<Point>(),
             .most_heard = std::max(before_ ? before_->most_heard : 0, sounds_near(view)),
             .fatigue = view.hero.fatigue,
             .gear = gear_in(view)};
  for (const MonsterView& monster : view.monsters) {
    if (!contains(now.monsters, monster.id)) now.monsters.push_back(monster.id);
  }
  before_ = std::move(now);
}

}  // namespace emberdeep::pilot
