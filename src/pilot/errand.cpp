#include "pilot/errand.hpp"

#include "base/algorithms.hpp"
#include "pilot/conditions.hpp"
#include "pilot/fight.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

// The cells of what exploring stops for, the first time that it is seen.
std::vector<Point> sights_of(const View& view, const Catalogue& catalogue) {
  std::vector<Point> cells;
  if (const std::optional<Point> way_on = find_way_on(view, catalogue, true))
    cells.push_back(*way_on);
  for (const ItemView& lying : view.items) {
    if (!lying.discarded && !contains(cells, lying.at)) cells.push_back(lying.at);
  }
  return cells;
}

}  // namespace

// Any other monster stops an errand only as it comes into view or comes close, so that the player
// can walk on past a sleeper, or a hunter across a chasm.
bool is_menacing(const View& view, const Catalogue& catalogue, const MonsterView& monster) {
  if (monster.mind != Mind::Hunting) return false;
  if (distance(monster.at, view.hero.at) <= 2) return true;
  return !catalogue.monsters[monster.kind].rooted && close_in(view, catalogue, monster);
}

std::optional<Halt> Errand::disturbance(const View& view, const Catalogue& catalogue) const {
  const HeroView& hero = view.hero;
  const bool strayed =
      before_ && before_->depth != view.depth && !std::holds_alternative<goal::Journey>(goal_);
  if (view.state != RunState::Playing || view.choice || strayed) return Halt{Reason::Interrupted};

  const bool resting = std::holds_alternative<goal::Rest>(goal_);
  for (const MonsterView& monster : view.monsters) {
    const bool is_new = before_ && !contains(before_->monsters, monster.id);
    const bool in_the_way = distance(monster.at, hero.at) <= hero.reach && !resting;
    if (is_new || in_the_way || is_menacing(view, catalogue, monster))
      return Halt{Reason::MonsterInView, monster.at};
  }
  // Poison that the player knew of is no news while there is health to spare.
  const bool expected = before_ && before_->poisoned && 2 * hero.hp > hero.max_hp;
  if (before_ && hero.hp < before_->hp && !expected) return Halt{Reason::Harmed};
  if ((before_ || resting) && is_harmful(view, hero.at)) return Halt{Reason::Harmed};
  if (!resting &&
      (is_unsteady(hero, catalogue) || catalogue.any_of(hero.statuses, &StatusEntry::blinds)))
    return Halt{Reason::Impaired};
  if (!before_ || !std::holds_alternative<goal::Explore>(goal_)) return std::nullopt;

  std::vector<Point> finds = sights_of(view, catalogue);
  std::erase_if(finds, [&](Point cell) { return contains(before_->sights, cell); });
  if (!finds.empty()) return Halt{Reason::Found, finds.front(), finds};
  for (const ItemView& lying : view.items) {
    if (lying.at == hero.at && !lying.discarded && !has_room_for(view, lying.item))
      return Halt{Reason::PackFull, lying.at};
  }
  return std::nullopt;
}

bool Errand::goes_in_circles(const View& view) {
  constexpr int kMostVisits = 3;
  const std::pair known(view.map.layer(Layer::Known).count(), count_of(view.items));
  if (std::exchange(cells_and_items_known_, known) != known) trail_.clear();
  if (trail_.empty() || trail_.back() != view.hero.at) trail_.push_back(view.hero.at);
  return std::ranges::count(trail_, view.hero.at) > kMostVisits;
}

void Errand::note_fixtures(const View& view, const Catalogue& catalogue) {
  if (before_ && before_->depth != view.depth) fixtures_.clear();
  std::erase_if(fixtures_, [&](const MonsterView& seen) { return view.visible.has(seen.at); });
  for (const MonsterView& monster : view.monsters) {
    if (catalogue.monsters[monster.kind].rooted) fixtures_.push_back(monster);
  }
}

Advice Errand::advise(const View& view, const Catalogue& catalogue,
                      std::optional<Point> came_from) const {
  return match(
      goal_, [&](const goal::Run& run) { return run_on(run, view, came_from); },
      [&](const auto& other) {
        if (fixtures_.empty()) return pursue(other, view, catalogue);
        View recalled = view;
        append(recalled.monsters, fixtures_);
        return pursue(other, recalled, catalogue);
      });
}

Advice Errand::next(const View& view, const Catalogue& catalogue) {
  if (const std::optional<Halt> halt = disturbance(view, catalogue)) return *halt;
  if (goes_in_circles(view)) return Halt{Reason::NoWay};
  note_fixtures(view, catalogue);
  const std::optional<Point> came_from = before_ ? std::optional(before_->at) : std::nullopt;
  Before now{view.hero.at,
             view.hero.hp,
             catalogue.any_of(view.hero.statuses,
                              [](const StatusEntry& it) { return it.damage > 0 && !it.burns; }),
             view.depth,
             before_ ? std::move(before_->monsters) : std::vector<CreatureId>{},
             sights_of(view, catalogue)};
  for (const MonsterView& monster : view.monsters) {
    if (!contains(now.monsters, monster.id)) now.monsters.push_back(monster.id);
  }
  before_ = std::move(now);
  return advise(view, catalogue, came_from);
}

}  // namespace emberdeep::pilot
