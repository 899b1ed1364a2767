#pragma once

#include "game/game.hpp"

namespace emberdeep {

// Any command at all, leaning towards those that the rules might accept.
inline Command random_command(const World& world, Rng& rng) {
  const View view = view_of(world);
  if (view.choice && rng.percent(80)) return command::Choose{rng.between(-1, 3)};
  const int east = rng.between(-4, 4);
  const int south = rng.between(-4, 4);
  Point target = view.hero.at + (Point{east, south} * (rng.percent(3) ? 1000 : 1));
  if (!view.monsters.empty() && rng.percent(60)) target = rng.pick(view.monsters).at;
  const std::optional<Point> aim = rng.percent(80) ? std::optional(target) : std::nullopt;
  const int slot = rng.between(-1, kPackSlots);
  const Direction way = rng.pick(kAll<Direction>);
  const AbilityKind ability = rng.percent(10)
                                  ? AbilityKind{rng.below(world.content->abilities.size())}
                                  : rng.pick(view.hero.abilities).kind;
  using namespace command;
  const std::vector<Command> commands{Move{way},
                                      Move{way},
                                      Move{way},
                                      Move{way},
                                      Wait{},
                                      Descend{},
                                      Ascend{},
                                      PickUp{},
                                      TendLantern{},
                                      Equip{{slot}},
                                      Unequip{{slot}},
                                      Drop{{slot}},
                                      Use{slot, aim},
                                      Use{slot, aim},
                                      Throw{slot, target},
                                      Fire{target},
                                      Attack{target},
                                      Close{},
                                      Choose{0},
                                      SetFlame{rng.pick(kAll<Flame>)},
                                      SetDown{},
                                      Guard{},
                                      Heave{target},
                                      Interact{view.hero.at + offset(way)},
                                      UseAbility{ability, aim},
                                      UseAbility{ability, aim}};
  return rng.pick(commands);
}

}  // namespace emberdeep
