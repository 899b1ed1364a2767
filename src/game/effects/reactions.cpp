#include "game/effects/reactions.hpp"

#include "game/combat/blame.hpp"
#include "game/effects/interpreter.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

void react(Turn& turn, Creature& owner, Trigger trigger, const Creature* other) {
  // What a creature does as it dies, it does where it stood.
  react_at(turn, owner, trigger, other && trigger != Trigger::Death ? other->at : owner.at);
}

void react_at(Turn& turn, Creature& owner, Trigger trigger, Point cell) {
  if (!owner.profile.triggers.has(trigger)) return;
  // Reactions that set each other off could go on for ever. Deaths cannot, so they still chain.
  const bool dying = trigger == Trigger::Death;
  if (!dying && (!owner.alive() || (turn.reacting && trigger != Trigger::Kill))) return;
  const DoingOf doing(turn, dying ? turn.culprit : &owner);

  const bool was_reacting = std::exchange(turn.reacting, true);
  const bool was_replying = turn.replying;
  turn.replying |= !dying && !owner.is_hero();
  for (const Perks* perks : perks_of(turn.world, owner)) {
    for (const Reaction& reaction : perks->reactions) {
      if (reaction.trigger != trigger) continue;
      const Source source = source_of(turn.content, owner);
      if (reaction.radius > 0) {
        unleash(turn, source, {.radius = reaction.radius}, reaction.effects, owner.at);
      } else {
        apply_effects(turn, source, reaction.effects, std::span(&cell, 1), cell);
      }
    }
  }
  turn.reacting = was_reacting;
  turn.replying = was_replying;
}

}  // namespace emberdeep
