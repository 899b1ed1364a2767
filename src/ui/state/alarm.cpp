#include "ui/state/alarm.hpp"

#include <algorithm>

#include "base/algorithms.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::ui {

bool health_fell_low(const View& before, const View& after) {
  return after.hero.hp < before.hero.hp && is_badly_hurt(after.hero);
}

bool danger_grew(const View& before, const View& after) {
  const auto is_new_threat = [&](const MonsterView& monster) {
    const MonsterView* known = find_by(before.monsters, &MonsterView::id, monster.id);
    const auto heaves = [](const MonsterView& it) { return it.stances.has(Stance::Heaving); };
    return known == nullptr || (heaves(monster) && !heaves(*known)) ||
           (known->mind == Mind::Asleep && monster.mind == Mind::Hunting);
  };
  return health_fell_low(before, after) || std::ranges::any_of(after.monsters, is_new_threat) ||
         (pilot::is_marked(after, after.hero.at) && !pilot::is_marked(before, before.hero.at));
}

}  // namespace emberdeep::ui
