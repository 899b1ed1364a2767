#include "protocol/view.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {

const MonsterView* View::monster_at(Point cell) const {
  return find_by(monsters, &MonsterView::at, cell);
}

const MonsterView* View::ally_at(Point cell) const {
  return find_by(allies, &MonsterView::at, cell);
}

const PackEntry* View::in_slot(int slot) const {
  return find_by(pack, &PackEntry::slot, slot);
}

const PackEntry* View::equipped(Category category) const {
  return find_by(
      pack,
      [&](const PackEntry& entry) { return entry.equipped && entry.item.category == category; },
      true);
}

BitGrid View::bodies() const {
  BitGrid cells(map.size());
  for (const MonsterView& monster : monsters) cells.add(monster.at);
  for (const MonsterView& ally : allies) cells.add(ally.at);
  return cells;
}

}  // namespace emberdeep
