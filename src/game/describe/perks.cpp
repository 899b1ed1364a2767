#include "game/describe/perks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "game/combat/attack.hpp"
#include "game/describe/effects.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/tactics.hpp"

namespace emberdeep {
namespace {

using TraitSentence = std::pair<Trait, std::string_view>;

constexpr auto kTraitSentences = std::to_array<TraitSentence>({
    {Trait::Finesse, "Attacks test AG instead of ST."},
    {Trait::Reach, "Strikes from two steps away."},
    {Trait::Sweep, "Each swing attacks every adjacent enemy."},
    {Trait::Lunge, "A step towards an enemy also attacks it."},
    {Trait::Stagger, "A hit costs its victim {stagger}% of a turn."},
    {Trait::Ambush, "Deals {ambush} times the damage to the asleep and unaware."},
    {Trait::Shielded, "Missile attacks always miss, unless they come unawares."},
    {Trait::PointBlank, "A bow can be fired at an adjacent enemy."},
    {Trait::Steady, "Cannot be shoved, pulled or staggered."},
    {Trait::Guards, "Guards after every {rhythm} blows."},
    {Trait::Heaves,
     "Heaves after every {rhythm} blows or a guard, and at the exhausted. It shows it first."},
    {Trait::Flying, "Flies over water, chasms, lava and traps."},
    {Trait::Aquatic, "Never leaves the water."},
    {Trait::Fireproof, "Takes no harm from fire or lava."},
    {Trait::WebWalker, "Walks freely through webs."},
    {Trait::LightFooted, "Never springs a trap."},
    {Trait::Rooted, "Never moves."},
    {Trait::Doorless, "Cannot open doors, but breaks one down while it hunts."},
    {Trait::Erratic, "Often flutters off at random."},
    {Trait::Heavy, "Is heavy enough to work a plate."},
    {Trait::Eyeless,
     "Hears you within {hearing} steps, and no farther. Neither dark nor glare hinders it."},
    {Trait::Tracker, "Once on your trail, follows it through {scent} steps of wall."},
    {Trait::DrawnToLight, "Finds you only by your burning lantern, and falls for bait every time."},
    {Trait::ShunsLight, "Keeps clear of a burning lantern, unless provoked."},
    {Trait::OfTheDark,
     "A creature of the dark: the dark does not hinder it, and a high flame burns it."},
    {Trait::NightBlind,
     "Blind in the dark: it loses what is unlit, but for a turn after that attacks."},
    {Trait::Lurker, "Lies hidden until you are within its grasp, or a high flame shows it."},
    {Trait::Unseen, "Is seen only when it attacks or is struck, or by a high flame."},
    {Trait::FrozenByGaze, "Cannot move while you watch it from a distance."},
    {Trait::Pack, "Calls its pack, surrounds you, and will not file into a corridor."},
    {Trait::Skirmisher, "Keeps its distance."},
    {Trait::Coward, "Flees below half health."},
    {Trait::HitAndRun, "Darts away after each attack."},
    {Trait::Sentinel, "Soon goes back to its post, and heals there."},
    {Trait::Boss,
     "Cannot be moved, staggered, put to sleep or left unaware. Harmful statuses last half as long "
     "on it."},
    {Trait::Regenerates, "Heals every turn, unless lately burnt."},
    {Trait::SealedLantern, "Nothing can put out the lantern."},
    {Trait::MendsInDark, "Wounds heal under any flame or none, at half speed and for as much oil."},
    {Trait::Alchemist, "Every potion is known on sight."},
    {Trait::Invisible, "Is seen only for a turn after it attacks."},
    {Trait::Blind, "Sees only what is adjacent."},
    {Trait::Panicked, "A monster flees."},
    {Trait::Aflame, "Sets light to what it walks on."},
});
static_assert(std::ranges::equal(kTraitSentences, kAll<Trait>, {}, &TraitSentence::first),
              "Each trait needs a sentence, in the order of the enum.");

std::string describe_trait(Trait trait) {
  return fmt::format(fmt::runtime(kTraitSentences.at(static_cast<std::size_t>(trait)).second),
                     fmt::arg("stagger", kStaggeringHitEnergy), fmt::arg("ambush", kAmbushFactor),
                     fmt::arg("hearing", kEyelessRange), fmt::arg("scent", kScentRange),
                     fmt::arg("rhythm", kBlowsInRhythm));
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
    case Bonus::Stealth:
      return fmt::format("noticed from {} {}", counted(magnitude(amount), "step"),
                         amount > 0 ? "nearer" : "farther");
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
    case Trigger::Turn:
      return "Each turn";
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
  if (!bonuses.empty()) sentences.push_back(capitalised(joined(bonuses, ", ")) + ".");

  for (const Trait trait : kAll<Trait>) {
    if (perks.traits.has(trait)) sentences.push_back(describe_trait(trait));
  }
  for (const Reaction& reaction : perks.reactions) {
    if (!reaction.about.empty()) {
      sentences.push_back(reaction.about);
      continue;
    }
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
