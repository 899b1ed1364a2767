#include "pilot/breath.hpp"

#include "pilot/conditions.hpp"

namespace emberdeep::pilot {
namespace {

bool can_strike_hero(const View& view, const MonsterView& monster) {
  return monster.mind == Mind::Hunting && !monster.quarrelling && monster.threat.most > 0 &&
         distance(monster.at, view.hero.at) <= monster.reach;
}

int breath_left(const Vitals& creature) {
  return creature.stamina - creature.fatigue;
}

// How many of the hero's plain hits would kill it.
int hits_to_kill(const MonsterView& foe) {
  const int twice_mean = std::max(1, foe.odds.least + foe.odds.most);
  return ((2 * foe.hp) + twice_mean - 1) / twice_mean;
}

// A guard pays if it will soon leave the foe exhausted, with much health left for a heave to take.
bool is_worth_wearing_out(const View& view, const MonsterView& foe) {
  if (!foe.guarded || !can_strike_hero(view, foe) || foe.stances.has(Stance::Heaving) ||
      2 * foe.guarded->dodge < foe.guarded->hit)
    return false;
  const int turned_back = 1 + ((foe.damage.twice_mean() + 2) / 4);
  const int guards_needed = (breath_left(foe) / turned_back) + 1;
  // A guarded turn risks less than a turn of attack, by the ratio of these odds.
  const int turns_saved = std::min(hits_to_kill(foe) - 1, 3);
  return guards_needed * foe.guarded->hit < turns_saved * foe.threat.hit &&
         breath_left(view.hero) >= foe.damage.twice_mean() / 4;
}

}  // namespace

bool is_winded(const Knowledge& known) {
  return known.view.hero.exhaustion() > 0 &&
         known.catalogue.rules[known.view.rules].exhaustion_hinders;
}

std::optional<Command> breath_move(const Knowledge& known, const MonsterView& foe) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  const bool is_unaware = foe.mind == Mind::Asleep || foe.mind == Mind::Wandering;
  if (!known.catalogue.rules[view.rules].exhaustion_hinders || is_unaware ||
      distance(foe.at, hero.at) > hero.reach || is_unsteady(hero, known.catalogue))
    return std::nullopt;

  const auto attackers = std::ranges::count_if(
      view.monsters, [&](const MonsterView& monster) { return can_strike_hero(view, monster); });
  const bool faces_heave = std::ranges::any_of(view.monsters, [&](const MonsterView& monster) {
    return monster.stances.has(Stance::Heaving) && can_strike_hero(view, monster);
  });
  // A blow could tip the hero into exhaustion, and then the heave would count three times.
  if (faces_heave && breath_left(hero) < 1) return command::Wait{};

  const auto hunters = std::ranges::count(view.monsters, Mind::Hunting, &MonsterView::mind);
  const command::Heave heave{foe.at};
  const int spare = breath_left(hero) - 1 - known.catalogue.rules[view.rules].heave_fatigue;
  if (foe.heave && known.allows(heave) && (spare >= 0 || !faces_heave)) {
    if (foe.exhaustion() > 0 && hits_to_kill(foe) > 1) return heave;
    const bool is_slippery = 4 * foe.heave->promise() >= 5 * foe.odds.promise();
    // Each enemy that is left afterwards will need a dodge's worth of breath.
    const auto left = hunters - (hits_to_kill(foe) == 1 ? 1 : 0);
    if (is_slippery && spare >= std::max<std::ptrdiff_t>(0, left) * foe.damage.twice_mean() / 2)
      return heave;
  }

  if (foe.stances.has(Stance::Guarding) && attackers <= 1 && hero.fatigue > 0)
    return command::Wait{};
  // Time is not the hero's to spend while the foe heals, or anything else is at work on the hero.
  const MonsterEntry& entry = known.catalogue.monsters[foe.kind];
  const bool has_time = hunters == attackers && !entry.boss && !entry.regenerates &&
                        !known.catalogue.any_of(hero.statuses, &StatusEntry::damage);
  // A guard gains nothing from one that is frozen, or that has not struck of late.
  const bool is_idle = is_kept_from(Activity::Act, foe, known.catalogue) ||
                       is_kept_from(Activity::Melee, foe, known.catalogue) || view.quiet_turns > 1;
  if (has_time && !is_idle && attackers <= 2 && foe.exhaustion() == 0 &&
      is_worth_wearing_out(view, foe) && known.allows(command::Guard{}))
    return command::Guard{};
  return std::nullopt;
}

}  // namespace emberdeep::pilot
