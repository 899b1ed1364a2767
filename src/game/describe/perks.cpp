#include "game/describe/perks.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "game/combat/attack.hpp"
#include "game/describe/effects.hpp"
#include "game/monsters/senses.hpp"

namespace emberdeep {
namespace {

std::string describe_trait(Trait trait) {
  switch (trait) {
    case Trait::Finesse:
      return "Attacks test AG instead of ST.";
    case Trait::Reach:
      return "Strikes from two steps away.";
    case Trait::Sweep:
      return "Each swing attacks every adjacent enemy.";
    case Trait::Lunge:
      return "A step towards an enemy also attacks it.";
    case Trait::Stagger:
      return fmt::format("A hit costs its victim {}% of a turn.", kStaggeringHitEnergy);
    case Trait::Ambush:
      return fmt::format("Deals {} times the damage to the asleep and unaware.", kAmbushFactor);
    case Trait::Shielded:
      return "Missile attacks always miss, unless they come unawares.";
    case Trait::PointBlank:
      return "A bow can be fired at an adjacent enemy.";
    case Trait::Steady:
      return "Cannot be shoved, pulled or staggered.";
    case Trait::Flying:
      return "Flies over water, chasms, lava and traps.";
    case Trait::Aquatic:
      return "Never leaves the water.";
    case Trait::Fireproof:
      return "Takes no harm from fire or lava.";
    case Trait::WebWalker:
      return "Walks freely through webs.";
    case Trait::LightFooted:
      return "Never springs a trap.";
    case Trait::Rooted:
      return "Never moves.";
    case Trait::Doorless:
      return "Cannot open doors.";
    case Trait::Erratic:
      return "Often flutters off at random.";
    case Trait::Eyeless:
      return fmt::format("Hears you within {} steps, light or dark, and no farther.",
                         kEyelessRange);
    case Trait::Tracker:
      return fmt::format("Once on your trail, follows it through {} steps of wall.", kScentRange);
    case Trait::DrawnToLight:
      return "Finds you only by your burning lantern.";
    case Trait::ShunsLight:
      return "Keeps clear of a burning lantern, unless provoked.";
    case Trait::Lurker:
      return "Lies hidden until you are within its grasp.";
    case Trait::Unseen:
      return "Is seen only when it attacks or is struck.";
    case Trait::FrozenByGaze:
      return "Cannot move while you watch it from a distance.";
    case Trait::Pack:
      return "Calls its pack, surrounds you, and will not file into a corridor.";
    case Trait::Skirmisher:
      return "Keeps its distance.";
    case Trait::Coward:
      return "Flees below half health.";
    case Trait::HitAndRun:
      return "Darts away after each attack.";
    case Trait::Sentinel:
      return "Soon goes back to its post, and heals there.";
    case Trait::Boss:
      return "Cannot be moved or staggered. Harmful statuses last half as long on it.";
    case Trait::Regenerates:
      return "Heals every turn, unless lately burnt.";
    case Trait::SealedLantern:
      return "Nothing can put out the lantern.";
    case Trait::MendsInDark:
      return "Wounds heal, at half speed, without the lantern.";
    case Trait::Alchemist:
      return "Every potion is known on sight.";
    case Trait::Invisible:
      return "Is seen only for a turn after it attacks.";
    case Trait::Blind:
      return "Sees only what is adjacent.";
    case Trait::Panicked:
      return "A monster flees.";
    case Trait::Aflame:
      return "Sets light to what it walks on.";
  }
  return {};
}

std::string describe_bonus(Bonus bonus, int amount) {
  switch (bonus) {
    case Bonus::St:
    case Bonus::Hd:
    case Bonus::Ag:
    case Bonus::Wl:
      return fmt::format("{:+} {}", amount, uppercase(name_of(bonus)));
    case Bonus::Speed:
      return fmt::format("{:+}% speed", amount);
    case Bonus::Light:
      return fmt::format("{:+} radius of light, even in the dark", amount);
    case Bonus::Thrift:
      return fmt::format("{}% {} oil burnt", magnitude(amount), amount > 0 ? "less" : "more");
    case Bonus::Discount:
      return fmt::format("{:+} fatigue for each ability", -amount);
    default:
      return fmt::format("{:+} {}", amount, spaced(name_of(bonus)));
  }
}

std::string_view describe_trigger(Trigger trigger) {
  switch (trigger) {
    case Trigger::Hit:
      return "On a melee hit";
    case Trigger::Shot:
      return "On a missile hit";
    case Trigger::Sneak:
      return "On hitting the unaware";
    case Trigger::Kill:
      return "On a kill";
    case Trigger::Struck:
      return "When hit in melee";
    case Trigger::Dodge:
      return "On dodging a melee attack";
    case Trigger::Hurt:
      return "When hurt";
    case Trigger::Bloodied:
      return "On falling below half health";
    case Trigger::Death:
      return "On death";
    case Trigger::Step:
      return "In each cell left behind";
    case Trigger::Wait:
      return "On waiting";
    case Trigger::Drink:
      return "On drinking a potion";
    case Trigger::Descend:
      return "On reaching a new floor";
  }
  return {};
}

}  // namespace

std::vector<std::string> describe_perks(const Content& content, const Perks& perks) {
  std::vector<std::string> sentences;
  std::vector<std::string> bonuses;
  for (const Bonus bonus : kAll<Bonus>) {
    if (perks.bonuses[bonus] != 0) bonuses.push_back(describe_bonus(bonus, perks.bonuses[bonus]));
  }
  if (!bonuses.empty()) sentences.push_back(joined(bonuses, ", ") + ".");

  for (const Trait trait : kAll<Trait>) {
    if (perks.traits.has(trait)) sentences.push_back(describe_trait(trait));
  }
  for (const Reaction& reaction : perks.reactions) {
    const std::string area =
        reaction.radius > 0 ? fmt::format(", all around to radius {}", reaction.radius) : "";
    sentences.push_back(fmt::format("{}{}: {}.", describe_trigger(reaction.trigger), area,
                                    describe_effects(content, reaction.effects)));
  }
  for (const AbilityKind kind : perks.abilities) {
    const AbilityDef& ability = content.abilities[kind];
    sentences.push_back(fmt::format("{}. {}", capitalised(ability.name),
                                    joined(describe_ability(content, ability), " ")));
  }

  std::vector<std::string> immunities;
  for (const StatusKind status : perks.immune.kinds())
    immunities.push_back(content.statuses[status].name);
  if (!immunities.empty())
    sentences.push_back(fmt::format("Can never be {}.", listed(immunities, "or")));
  return sentences;
}

}  // namespace emberdeep
