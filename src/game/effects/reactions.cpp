#include "game/effects/reactions.hpp"

#include "game/combat/blame.hpp"
#include "game/effects/conditions.hpp"
#include "game/effects/interpreter.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

namespace {

// As a rule, a reaction sets off no other. There are two exceptions, each one level deep: an attack
// made by a reaction still counts as a wound, and falling below half health always counts.
bool can_link(const Turn& turn, Trigger trigger, bool by_attack) {
  return turn.reacting && !turn.linking &&
         (trigger == Trigger::Bloodied || (trigger == Trigger::Wound && by_attack));
}

void run_reactions(Turn& turn, Creature& owner, Trigger trigger, Point cell, const Creature* other,
                   std::optional<Category> unused) {
  if (!owner.profile.triggers.has(trigger)) return;
  // Reactions that set each other off could go on for ever. Deaths cannot, so they still chain.
  const bool dying = trigger == Trigger::Death;
  const bool kills = trigger == Trigger::Kill || trigger == Trigger::Slay;
  const bool is_link = can_link(turn, trigger, unused.has_value());
  if (!dying && (!owner.alive() || (turn.reacting && !kills && !is_link))) return;
  const DoingOf doing(turn, dying ? turn.culprit : &owner);

  const bool was_reacting = std::exchange(turn.reacting, true);
  const bool was_replying = turn.replying;
  const bool was_linking = turn.linking;
  turn.linking |= is_link;
  turn.replying |= !dying && !owner.is_hero();
  for (const Perks* perks : perks_of(turn.world, owner, unused)) {
    for (const Reaction& reaction : perks->reactions) {
      if (reaction.trigger != trigger ||
          !all_are_true(turn.world, reaction.only_while, &owner, owner.at) ||
          !all_are_true(turn.world, reaction.against, other, cell))
        continue;
      Source source = source_of(turn.content, owner);
      if (reaction.radius > 0) {
        if (trigger == Trigger::Slay) source.origin = cell;
        unleash(turn, source, {.radius = reaction.radius}, reaction.effects, source.origin);
      } else {
        apply_effects(turn, source, reaction.effects, std::span(&cell, 1), cell);
      }
    }
  }
  turn.reacting = was_reacting;
  turn.replying = was_replying;
  turn.linking = was_linking;
}

}  // namespace

void react(Turn& turn, Creature& owner, Trigger trigger, const Creature* other,
           std::optional<Means> means) {
  // What a creature does as it dies, it does where it stood.
  const Point cell = other && trigger != Trigger::Death ? other->at : owner.at;
  run_reactions(turn, owner, trigger, cell, other,
                means ? std::optional(unused_arm(*means)) : std::nullopt);
}

void react_at(Turn& turn, Creature& owner, Trigger trigger, Point cell) {
  run_reactions(turn, owner, trigger, cell, nullptr, std::nullopt);
}

}  // namespace emberdeep
