#include "game/monsters/bait.hpp"

#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/pathing.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/tactics.hpp"

namespace emberdeep {
namespace {

constexpr int kStaringTurns = 10;

bool is_bait_out(const World& world) {
  return world.inventory.lantern_at && world.inventory.lantern_burns();
}

// A light on the ground is seen from farther off than one that is carried low and hidden.
bool sees_bait(const World& world, const Creature& monster) {
  const Point lantern = lantern_cell(world);
  return within_radius(monster.at, lantern, kMaxRadius) &&
         line_of_sight(world, lantern, kMaxRadius).has(monster.at);
}

bool falls_for_bait(const World& world, const Creature& monster) {
  constexpr EnumSet<Trait> kUnmoved{Trait::Boss, Trait::Rooted, Trait::Eyeless, Trait::Blind,
                                    Trait::ShunsLight};
  const Brain& brain = monster.brain;
  const bool is_open_to_it = brain.mind == Mind::Wandering ||
                             (brain.mind == Mind::Hunting && !senses_target(world, monster));
  const bool has_learnt = monster.wise_to.has(Ruse::Bait) && !monster.has(Trait::DrawnToLight);
  return is_open_to_it && !has_learnt && !brain.lurking && !monster.is_ally() &&
         !has_any(monster.profile.traits, kUnmoved) && sees_bait(world, monster);
}

}  // namespace

bool is_lured(const World& world, const Creature& monster) {
  return monster.unaware() && world.turn < monster.brain.lured_until && is_bait_out(world);
}

bool is_drawn_to_bait(const World& world, const Creature& monster) {
  const bool is_ember = world.inventory.has_ember;
  if (!is_bait_out(world) || (!is_ember && !world.hero.has(Trait::Alluring))) return false;
  const Brain& brain = monster.brain;
  const bool is_free = (brain.mind == Mind::Wandering || brain.mind == Mind::Hunting) &&
                       !brain.lurking && world.turn >= brain.provoked_until &&
                       distance(monster.at, world.hero.at) > 1;
  return is_free && !monster.is_ally() && !monster.has(Trait::Boss) &&
         !monster.has(Trait::Rooted) && (is_ember || sees_bait(world, monster));
}

bool follow_bait(Turn& turn, Creature& monster) {
  World& world = turn.world;
  if (!is_bait_out(world)) return false;
  const Point lantern = lantern_cell(world);
  const int steps = distance(monster.at, lantern);
  if (!is_lured(world, monster)) {
    if (!is_drawn_to_bait(world, monster) && !falls_for_bait(world, monster)) return false;
    set_mind(world, monster, Mind::Wandering);
    monster.brain.lured_until = world.turn + steps + kStaringTurns;
    if (!monster.wise_to.has(Ruse::Bait)) turn.tell_of(monster, event::Happening::Lured);
    monster.wise_to.add(Ruse::Bait);
  }

  step_or_wait(turn, monster, steps > 1 ? step_towards(world, monster, lantern) : std::nullopt);
  return true;
}

}  // namespace emberdeep
