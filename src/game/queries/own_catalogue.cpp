#include "game/effects/abilities.hpp"
#include "game/game.hpp"
#include "game/queries/answers.hpp"

namespace emberdeep {

std::optional<Catalogue> own_catalogue_of(const World& world) {
  if (world.hero.bonus(Bonus::Discount) == 0 && world.hero.bonus(Bonus::Burden) == 0)
    return std::nullopt;
  Content priced = *world.content;
  for (const AbilityKind kind : priced.abilities.kinds())
    priced.abilities[kind].fatigue = fatigue_cost(world.hero, priced.abilities[kind]);
  Catalogue catalogue = catalogue_of(priced);
  // Monsters pay the full price.
  catalogue.monsters = catalogue_of(*world.content).monsters;
  return catalogue;
}

}  // namespace emberdeep
