#include "pilot/still_monsters.hpp"

#include <utility>

#include "pilot/routes.hpp"

namespace emberdeep::pilot {

bool is_still(const Knowledge& known, const MonsterView& monster) {
  return monster.mind == Mind::Asleep || stays_put(known, monster);
}

void StillMonsters::note(const Knowledge& known) {
  const View& view = known.view;
  if (std::exchange(depth_, view.depth) != view.depth) monsters_.clear();
  std::erase_if(monsters_, [&](const MonsterView& seen) { return view.visible.has(seen.at); });
  for (const MonsterView& monster : view.monsters) {
    if (is_still(known, monster)) monsters_.push_back(monster);
  }
}

}  // namespace emberdeep::pilot
