#include "pilot/bot/build.hpp"

#include <algorithm>

namespace emberdeep::pilot {

void Build::add(const Gist& gist, int weight) {
  for (const Habit habit : kAll<Habit>) rewards[habit] += gist.rewards.has(habit) ? weight : 0;
  gives.add(gist.gives);
  wants.add(gist.wants);
}

Build chosen_build(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  Build build;
  if (hero.kit) build.add(known.catalogue.kits[*hero.kit].gist);
  for (const BoonKind kind : hero.boons) {
    const BoonEntry& boon = known.catalogue.boons[kind];
    build.add(boon.gist, boon.keystone ? 2 : 1);
  }
  return build;
}

Build whole_build(const Knowledge& known) {
  Build build = chosen_build(known);
  for (const PackEntry& carried : known.view.pack) {
    if (!carried.equipped || !carried.item.kind) continue;
    build.add(known.catalogue.items[*carried.item.kind].gist);
    if (carried.item.rune) build.add(known.catalogue.runes[*carried.item.rune].gist);
  }
  return build;
}

int appeal_of(const Gist& gist, const Build& build, Means means) {
  constexpr int kForFighting = 10;
  constexpr int kForAMatch = 6;
  constexpr int kForAHabit = 2;
  const bool is_melee = means == Means::Blow;
  if (!gist.serves.empty() && !gist.serves.has(means) &&
      !(is_melee && gist.serves.has(Means::Heave)))
    return -kForFighting;

  int appeal = gist.fights ? kForFighting : 0;
  for (const StatusKind status : gist.wants.kinds())
    appeal += build.gives.has(status) ? kForAMatch : -kForAMatch;
  for (const StatusKind status : gist.gives.kinds())
    appeal += build.wants.has(status) && !build.gives.has(status) ? kForAMatch : 0;

  // A build cannot use both a bright flame and a dim one, so each counts against the other.
  const int brightness = std::clamp(build.brightness(), -3, 3);
  for (const Habit habit : kAll<Habit>) {
    if (!gist.rewards.has(habit)) continue;
    if (habit == Habit::Bright || habit == Habit::Flaring) {
      appeal += kForAHabit * brightness;
    } else if (habit == Habit::Dim || habit == Habit::Unlit) {
      appeal -= kForAHabit * brightness;
    } else if (!is_melee && (habit == Habit::Guarding || habit == Habit::Heaving)) {
      appeal -= kForAMatch;
    } else {
      appeal += kForAHabit * std::min(build.rewards[habit], 2);
    }
  }
  return appeal;
}

}  // namespace emberdeep::pilot
