#include "pilot/errand.hpp"

#include "base/algorithms.hpp"
#include "pilot/caution.hpp"
#include "pilot/conditions.hpp"
#include "pilot/fight.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

// The cells of what exploring stops for, the first time that it is seen.
std::vector<Point> sights_of(const Knowledge& known) {
  std::vector<Point> cells;
  if (const std::optional<Point> way_on = find_way_on(known, true)) cells.push_back(*way_on);
  for (const ItemView& lying : known.view.items) {
    if (!lying.discarded && !contains(cells, lying.at)) cells.push_back(lying.at);
  }
  return cells;
}

// What stops exploring, though it is no danger. `seen` is the sights of the turn before.
std::optional<Halt> discovery(const Knowledge& known, const std::vector<Point>& seen) {
  std::vector<Point> finds = sights_of(known);
  std::erase_if(finds, [&](Point cell) { return contains(seen, cell); });
  if (!finds.empty()) return Halt{Reason::Found, finds.front(), finds};
  for (const ItemView& lying : known.view.items) {
    if (lying.at == known.view.hero.at && !lying.discarded &&
        !known.queries.has_room_for(lying.item))
      return Halt{Reason::PackFull, lying.at};
  }
  return std::nullopt;
}

bool cannot_find_way(const HeroView& hero, const Catalogue& catalogue) {
  return is_disoriented(hero, catalogue) || is_kept_from(Activity::Act, hero, catalogue);
}

}  // namespace

// Any other monster stops an errand only as it comes into view or comes close, so that the player
// can walk on past a sleeper, a hunter across a chasm, or one that never moves.
bool is_menacing(const Knowledge& known, const MonsterView& monster) {
  if (monster.mind != Mind::Hunting || known.catalogue.monsters[monster.kind].rooted) return false;
  return distance(monster.at, known.view.hero.at) <= 2 || close_in(known, monster);
}

std::optional<Halt> Errand::disturbance(const Knowledge& known) const {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  const bool strayed =
      before_ && before_->depth != view.depth && !std::holds_alternative<goal::Journey>(goal_);
  if (view.state != RunState::Playing || view.choice || strayed) return Halt{Reason::Interrupted};

  const bool resting = std::holds_alternative<goal::Rest>(goal_);
  for (const MonsterView& monster : view.monsters) {
    const bool is_new = before_ && !contains(before_->monsters, monster.id);
    // One may set off from beside a monster that cannot follow.
    const bool is_left_behind = !before_ && known.catalogue.monsters[monster.kind].rooted;
    const bool in_the_way =
        distance(monster.at, hero.at) <= hero.reach && !resting && !is_left_behind;
    if (is_new || in_the_way || is_menacing(known, monster))
      return Halt{Reason::MonsterInView, monster.at};
  }
  // Poison that the player knew of is no news while there is health to spare.
  const bool expected = before_ && before_->poisoned && 2 * hero.hp > hero.max_hp;
  if (before_ && hero.hp < before_->hp && !expected) return Halt{Reason::Harmed};
  if ((before_ || resting) && is_harmful(known, hero.at)) return Halt{Reason::Harmed};
  if (before_ && before_->has_oil && hero.oil == 0) return Halt{Reason::OutOfOil};
  if (!resting && cannot_find_way(hero, known.catalogue)) return Halt{Reason::Impaired};
  if (!before_ || !std::holds_alternative<goal::Explore>(goal_)) return std::nullopt;
  return discovery(known, before_->sights);
}

bool Errand::goes_in_circles(const View& view) {
  constexpr int kMostVisits = 3;
  const std::pair known(view.map.layer(Layer::Known).count(), count_of(view.items));
  if (std::exchange(cells_and_items_known_, known) != known) trail_.clear();
  if (trail_.empty() || trail_.back() != view.hero.at) trail_.push_back(view.hero.at);
  return std::ranges::count(trail_, view.hero.at) > kMostVisits;
}

void Errand::note_rooted(const Knowledge& known) {
  const View& view = known.view;
  if (before_ && before_->depth != view.depth) rooted_.clear();
  std::erase_if(rooted_, [&](const MonsterView& seen) { return view.visible.has(seen.at); });
  for (const MonsterView& monster : view.monsters) {
    if (known.catalogue.monsters[monster.kind].rooted) rooted_.push_back(monster);
  }
}

// Nobody walks on in the dark by choice. Once in a cell is enough, since some ground puts it out.
bool Errand::relights(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const command::TendLantern light;
  if (hero.lantern != Lantern::Out || relit_at_ == hero.at || !known.allows(light) ||
      objection_to(known, light))
    return false;
  relit_at_ = hero.at;
  return true;
}

Advice Errand::advise(const Knowledge& known) const {
  return match(
      goal_, [&](const goal::Run& run) { return run_on(run, known, came_from_); },
      [&](const auto& other) {
        if (rooted_.empty()) return pursue(other, known);
        View recalled = known.view;
        append(recalled.monsters, rooted_);
        return pursue(other, {known.catalogue, recalled, known.queries, known.protection});
      });
}

void Errand::remember(const Knowledge& known) {
  const View& view = known.view;
  Before now{
      view.hero.hp,
      known.catalogue.any_of(view.hero.statuses,
                             [](const StatusEntry& it) { return it.damage > 0 && !it.burns; }),
      view.hero.oil > 0,
      view.depth,
      before_ ? std::move(before_->monsters) : std::vector<CreatureId>{},
      sights_of(known)};
  for (const MonsterView& monster : view.monsters) {
    if (!contains(now.monsters, monster.id)) now.monsters.push_back(monster.id);
  }
  before_ = std::move(now);
}

Advice Errand::next(const Knowledge& known) {
  if (const std::optional<Halt> halt = disturbance(known)) return *halt;
  if (goes_in_circles(known.view)) return Halt{Reason::NoWay};
  note_rooted(known);
  remember(known);
  if (relights(known)) return command::TendLantern{};

  Advice advice = advise(known);
  came_from_ = known.view.hero.at;
  const auto* command = std::get_if<Command>(&advice);
  if (const std::optional<Halt> halt = command ? objection_to(known, *command) : std::nullopt)
    return *halt;
  return advice;
}

}  // namespace emberdeep::pilot
