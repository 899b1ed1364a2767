#include "game/turn/turn.hpp"

#include "game/light/sight.hpp"

namespace emberdeep {

Who Turn::who(const Creature& creature) const {
  return hero_sees(world, creature)
             ? Who{creature.id, creature.kind, creature.at, creature.is_ally()}
             : Who{};
}

void Turn::tell(Event event) {
  events.push_back(std::move(event));
}

void Turn::tell(event::Notice notice) {
  tell(event::Noted{notice});
}

void Turn::tell_of(const Creature& creature, Event event) {
  if (hero_sees(world, creature)) tell(std::move(event));
}

void Turn::tell_of(const Creature& creature, event::Happening what) {
  tell_of(creature, event::Befell{who(creature), what});
}

void Turn::tell_at(Point cell, Event event) {
  if (world.sight.visible.has(cell)) tell(std::move(event));
}

}  // namespace emberdeep
