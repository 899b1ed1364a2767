#include "pilot/errand.hpp"

#include "base/algorithms.hpp"
#include "pilot/caution.hpp"
#include "pilot/conditions.hpp"
#include "pilot/fight.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"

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

// As it was, but nobody wants a high flame for walking by.
command::SetFlame relighting(const HeroView& hero) {
  return {std::min(hero.last_flame, Flame::Open)};
}

std::optional<Point> threshold_crossed(const View& view, const Command& command) {
  const auto* move = std::get_if<command::Move>(&command);
  if (!move) return std::nullopt;
  const Point next = view.hero.at + offset(move->direction);
  const Room* room = unentered_room_at(view, next);
  return room && !room->area.contains(view.hero.at) ? std::optional(next) : std::nullopt;
}

const MonsterView* monster_walked_into(const View& view, const Advice& advice) {
  const auto* command = std::get_if<Command>(&advice);
  const auto* move = command ? std::get_if<command::Move>(command) : nullptr;
  return move ? view.monster_at(view.hero.at + offset(move->direction)) : nullptr;
}

// A mod can make breath that never comes back, or a cloud that never clears.
constexpr int kMostPauses = 20;

bool cannot_find_way(const HeroView& hero, const Catalogue& catalogue) {
  return is_disoriented(hero, catalogue) || is_kept_from(Activity::Act, hero, catalogue);
}

}  // namespace

// Any other monster stops an errand only as it comes into view or comes close, so that the player
// can walk on past a sleeper, a hunter across a chasm, or one that never moves.
bool is_menacing(const Knowledge& known, const MonsterView& monster) {
  if (monster.mind != Mind::Hunting || stays_put(known, monster)) return false;
  return distance(monster.at, known.view.hero.at) <= 2 || close_in(known, monster);
}

bool is_hunted(const Knowledge& known) {
  return std::ranges::any_of(
      known.view.monsters, [&](const MonsterView& monster) { return is_menacing(known, monster); });
}

Errand::Errand(Goal goal) : goal_(goal) {
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  resting_ = explore ? explore->rests_first : std::holds_alternative<goal::Rest>(goal_);
  has_set_off_ = explore && explore->is_under_way;
}

// What stops exploring, though it is no danger.
std::optional<Halt> Errand::discovery(const Knowledge& known) const {
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  if (!before_ || !explore) return std::nullopt;

  std::vector<Point> finds = sights_of(known, explore->pickup);
  std::erase_if(finds, [&](Point cell) { return contains(before_->sights, cell); });
  if (!finds.empty() && !explore->roams) return Halt{Reason::Found, finds.front(), finds};
  if (gear_in(known.view) > before_->gear) return Halt{Reason::NewGear};

  for (const ItemView& lying : known.view.items) {
    if (lying.at == known.view.hero.at && !lying.discarded && !explore->roams &&
        !known.queries.has_room_for(lying.item))
      return Halt{Reason::PackFull, lying.at};
  }
  return std::nullopt;
}

// One who runs with the Ember expects company, and stops only for what could strike.
bool Errand::is_in_flight(const View& view) const {
  return view.hero.has_ember && (std::holds_alternative<goal::Stairs>(goal_) ||
                                 std::holds_alternative<goal::Journey>(goal_));
}

std::optional<Halt> Errand::company(const Knowledge& known) const {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  if (is_in_flight(view)) return std::nullopt;
  for (const MonsterView& monster : view.monsters) {
    const bool lies_as_left = is_still(known, monster) &&
                              std::ranges::count(still_.all(), monster.id, &MonsterView::id) > 0;
    const bool is_new = before_ && !contains(before_->monsters, monster.id) && !lies_as_left;
    const bool is_close =
        distance(monster.at, hero.at) <= hero.reach && !resting_ && !is_still(known, monster);
    if (is_new || is_close || is_menacing(known, monster))
      return Halt{Reason::MonsterInView, monster.at};
  }
  // Sounds have no names, and come and go at the edge of hearing. So a sound is news only if it is
  // one more that is near, or is very close.
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  // With light to see by, a sound soon shows itself, and roaming weighs it then.
  const bool roams = explore && explore->roams && !resting_;
  const Heard* sound = find_by(view.heard, &Heard::still, false);
  if (before_ && sound && (!roams || hero.sight <= 1)) {
    const Point nearest = sound->at;
    if (sounds_near(view) > before_->most_heard || (!roams && distance(nearest, hero.at) <= 2))
      return Halt{Reason::Heard, nearest};
  }
  return std::nullopt;
}

std::optional<Halt> Errand::disturbance(const Knowledge& known) const {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  const bool strayed =
      before_ && before_->depth != view.depth && !std::holds_alternative<goal::Journey>(goal_);
  if (view.state != RunState::Playing || view.choice || strayed) return Halt{Reason::Interrupted};
  if (std::optional<Halt> halt = company(known)) return halt;

  // Poison that the player knew of is no news while there is health to spare.
  const bool expected = before_ && before_->poisoned && 2 * hero.hp > hero.max_hp;
  if (before_ && hero.hp < before_->hp && !expected) return Halt{Reason::Harmed};
  if ((before_ || resting_) && is_harmful(known, hero.at)) return Halt{Reason::Harmed};
  if (before_ && resting_ && hero.fatigue > before_->fatigue && !hero.has_ember)
    return Halt{Reason::Harmed};
  if (before_ && before_->has_oil && hero.oil == 0) return Halt{Reason::OutOfOil};
  if (!resting_ && cannot_find_way(hero, known.catalogue)) return Halt{Reason::Impaired};
  return discovery(known);
}

bool Errand::goes_in_circles(const View& view) {
  constexpr int kMostVisits = 3;
  const std::pair known(view.map.layer(Layer::Known).count(), count_of(view.items));
  if (std::exchange(cells_and_items_known_, known) != known) trail_.clear();
  if (trail_.empty() || trail_.back() != view.hero.at) trail_.push_back(view.hero.at);
  return std::ranges::count(trail_, view.hero.at) > kMostVisits;
}

// Nobody walks on in the dark by choice. Once in a cell is enough, since some ground puts it out.
bool Errand::relights(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const command::SetFlame light = relighting(hero);
  if (hero.lantern != Lantern::Out || relit_at_ == hero.at || !known.allows(light) ||
      objection_to(known, light))
    return false;
  relit_at_ = hero.at;
  return true;
}

// Nothing once a rest that came before exploring is over.
std::optional<Advice> Errand::rest(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const command::SetFlame healing{std::min(hero.healing_flame.value_or(Flame::Open), Flame::Open)};
  if (!flame_before_rest_ && hero.hp < hero.max_hp && hero.healing_flame &&
      healing.to != hero.flame && known.allows(healing)) {
    flame_before_rest_ = hero.flame;
    return healing;
  }

  Advice advice = pursue(goal::Rest{}, known);
  if (std::holds_alternative<Command>(advice)) return advice;
  if (flame_before_rest_ && known.allows(command::SetFlame{*flame_before_rest_}))
    return command::SetFlame{*flame_before_rest_};
  if (std::holds_alternative<goal::Rest>(goal_)) return advice;
  resting_ = false;
  return std::nullopt;
}

bool Errand::catches_breath(const HeroView& hero) {
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  return explore && explore->roams && 2 * hero.fatigue > hero.stamina && pauses_++ < kMostPauses;
}

// Gives a wide berth to what is rooted or asleep, or else a narrow one, or else walks up to it.
Advice Errand::walk_on(const Knowledge& known) {
  const auto step = [&](const Knowledge& as_if) {
    return match(
        goal_, [&](const goal::Run& run) { return run_on(run, as_if, came_from_); },
        [](const goal::Fight& /*fight*/) { return Advice(Halt{Reason::Interrupted}); },
        [&](const auto& other) { return pursue(other, as_if); });
  };
  const bool flees = is_in_flight(known.view);
  if ((still_.all().empty() && !flees) || std::holds_alternative<goal::Run>(goal_))
    return step(known);

  BitGrid bodies = flees ? enemy_cells(known.view) : BitGrid(known.view.map.size());
  for (const MonsterView& monster : still_.all()) bodies.add(monster.at);
  // A flight has no time for it, and the lantern must be fetched though it lies beside a sleeper.
  const BitGrid berth = flees || known.view.hero.lantern_at ? bodies : bodies.grown();
  for (BitGrid shunned : {berth, bodies}) {
    shunned.remove(known.view.hero.at);
    Knowledge wary = known;
    wary.shunned = &shunned;
    if (Advice advice = step(wary); std::holds_alternative<Command>(advice)) return advice;
  }
  View recalled = known.view;
  append(recalled.monsters, still_.all());
  return step({known.catalogue, recalled, known.queries, known.protection});
}

Advice Errand::advise(const Knowledge& known) {
  if (std::optional<Advice> advice = resting_ ? rest(known) : std::nullopt) return *advice;
  if (catches_breath(known.view.hero)) return command::Wait{};
  Advice advice = walk_on(known);
  if (const MonsterView* blocker = monster_walked_into(known.view, advice))
    return Halt{Reason::InTheWay, blocker->at};
  return advice;
}

void Errand::remember(const Knowledge& known) {
  const View& view = known.view;
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  Before now{
      view.hero.hp,
      known.catalogue.any_of(view.hero.statuses,
                             [](const StatusEntry& it) { return it.damage > 0 && !it.burns; }),
      view.hero.oil > 0,
      view.depth,
      before_ ? std::move(before_->monsters) : std::vector<CreatureId>{},
      explore ? sights_of(known, explore->pickup) : std::vector<Point>(),
      std::max(before_ ? before_->most_heard : 0, sounds_near(view)),
      view.hero.fatigue,
      gear_in(view)};
  for (const MonsterView& monster : view.monsters) {
    if (!contains(now.monsters, monster.id)) now.monsters.push_back(monster.id);
  }
  before_ = std::move(now);
}

Advice Errand::next(const Knowledge& known) {
  if (put_off_) return *put_off_;
  Advice advice = decide(known);
  // Turning the flame down takes no time, so even a rest that is cut short puts it back.
  const auto* halt = std::get_if<Halt>(&advice);
  if (!halt || !resting_ || !flame_before_rest_ || *flame_before_rest_ >= known.view.hero.flame)
    return advice;
  const command::SetFlame dim{*flame_before_rest_};
  if (!known.allows(dim)) return advice;
  put_off_ = *halt;
  return dim;
}

Advice Errand::decide(const Knowledge& known) {
  if (std::holds_alternative<goal::Fight>(goal_)) {
    Advice advice = bout_.next(known);
    const bool is_lost = std::holds_alternative<Command>(advice) && goes_in_circles(known.view);
    return is_lost ? Halt{Reason::Decision} : advice;
  }
  if (const std::optional<Halt> halt = disturbance(known)) return *halt;
  if (goes_in_circles(known.view))
    return Halt{std::holds_alternative<goal::Explore>(goal_) ? Reason::Decision : Reason::NoWay};
  if (!before_) still_ = {known.view.depth, known.recalled};
  still_.note(known);
  remember(known);
  if (relights(known)) return relighting(known.view.hero);

  Advice advice = advise(known);
  const auto* command = std::get_if<Command>(&advice);
  // One who sets off from a threshold means to cross it.
  // Opening its door is not yet setting off.
  has_set_off_ = has_set_off_ || (came_from_ && came_from_ != known.view.hero.at);
  came_from_ = known.view.hero.at;
  if (command && has_set_off_ && std::holds_alternative<goal::Explore>(goal_)) {
    if (const std::optional<Point> cell = threshold_crossed(known.view, *command))
      return Halt{Reason::Threshold, cell};
  }
  const std::optional<Halt> halt = command ? objection_to(known, *command) : std::nullopt;
  if (!halt) return advice;
  const bool is_passing = halt->hazard && (halt->hazard->source == HazardSource::Gas ||
                                           halt->hazard->source == HazardSource::Fire);
  if (is_passing && pauses_++ < kMostPauses && !objection_to(known, command::Wait{}))
    return command::Wait{};
  return *halt;
}

}  // namespace emberdeep::pilot
