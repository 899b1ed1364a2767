#include "game/describe/perks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "game/combat/attack.hpp"
#include "game/describe/conditions.hpp"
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
    {Trait::Beam,
     "Any flame also lights the eight straight lines from you, as far as you can see."},
    {Trait::Shrouded,
     "The lantern in your hand does not light you, and counts as low to all else."},
    {Trait::SeesThroughWalls, "A burning lantern marks every enemy near it, through walls."},
    {Trait::Alluring, "A lantern on the ground draws all that see it, every time."},
    {Trait::Nocturnal, "Wounds heal only under a low flame or none, and for as much oil."},
});
static_assert(std::ranges::equal(kTraitSentences, kAll<Trait>, {}, &TraitSentence::first),
              "Each trait needs a sentence, in the order of the enum.");

// In the order of Activity.
constexpr EnumMap<Activity, std::string_view> kForbiddenSentences{words(
    "Can do nothing but wait.", "Cannot step, but can still fight.", "Cannot attack in melee.",
    "Cannot strike past a neighbour.", "Cannot shoot.", "Cannot use abilities.", "Cannot read.",
    "The lantern does not heal it.", "Cannot guard.", "Cannot heave.")};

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
      return fmt::format("{:+} light radius (needs no flame)", amount);
    case Bonus::Thrift:
      return fmt::format("{}% {} oil burnt", magnitude(amount), amount > 0 ? "less" : "more");
    case Bonus::Stealth:
      return fmt::format("noticed from {} {}", counted(magnitude(amount), "step"),
                         amount > 0 ? "nearer" : "farther");
    case Bonus::Recovery:
      return fmt::format("{:+} fatigue shed by a wait", amount);
    case Bonus::Mending:
      return fmt::format("the lantern heals {}% {}", magnitude(amount),
                         amount > 0 ? "faster" : "slower");
    case Bonus::Healing:
      return fmt::format("{:+}% healing from all but the lantern", amount);
    case Bonus::Scars:
      return fmt::format("the lantern heals only to {}% of full health", 100 - amount);
    case Bonus::Burden:
      return fmt::format("{:+} fatigue for each spell", amount);
    case Bonus::Haggle:
      return fmt::format("shrines charge {}% {}", magnitude(amount), amount > 0 ? "less" : "more");
    case Bonus::Choices:
      return fmt::format("{} {} to choose from on each floor", counted(magnitude(amount), "boon"),
                         amount > 0 ? "more" : "fewer");
    case Bonus::Hearing:
      return fmt::format("hears within {} under any flame", counted(amount, "step"));
    case Bonus::Glare:
      return fmt::format("{:+} to the glare of an open or high flame", amount);
    case Bonus::Radius:
      return fmt::format("no flame lights past radius {}", kMaxRadius + amount);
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
    case Trigger::Wound:
      return "On wounding an enemy";
    case Trigger::Slay:
      return "Where a kill falls";
    case Trigger::Heave:
      return "On a heave that hits";
    case Trigger::Miss:
      return "On an attack that fails";
    case Trigger::Guard:
      return "On guarding";
    case Trigger::Flare:
      return "On turning the flame high";
    case Trigger::Shine:
      return "Each turn, on enemies that the lantern lights";
  }
  return {};
}

// " while lit, against what is unaware", or nothing.
std::string describe_terms(const Content& content, const Condition& own, const Condition& other) {
  std::string terms;
  if (const auto tests = describe_condition(content, own); !tests.empty())
    terms += " while " + listed(tests);
  if (const auto tests = describe_condition(content, other); !tests.empty())
    terms += " against what is " + listed(tests);
  return terms;
}

// "Deals 50% more damage with blows while lit."
std::string describe_edge(const Content& content, const Edge& edge, bool attacks) {
  std::vector<std::string> changes;
  const std::string_view verb = attacks ? "deals" : "takes";
  if (edge.percent != 0)
    changes.push_back(fmt::format("{} {}% {} damage", verb, magnitude(edge.percent),
                                  edge.percent > 0 ? "more" : "less"));
  if (edge.damage != 0)
    changes.push_back(fmt::format("{} {} {} damage", verb, magnitude(edge.damage),
                                  edge.damage > 0 ? "more" : "less"));
  if (edge.fatigue != 0)
    changes.push_back(fmt::format("{} {}% of the attacker's fatigue on top", verb, edge.fatigue));
  if (edge.roll != 0)
    changes.push_back(fmt::format("has {:+} to {}", edge.roll, attacks ? "hit" : "dodge"));
  if (edge.sure) changes.emplace_back(attacks ? "cannot be dodged" : "cannot dodge");
  if (edge.pierces) changes.emplace_back(attacks ? "ignores armour" : "has no armour");

  std::vector<std::string> means;
  for (const Means each : kAll<Means>) {
    if (edge.with.has(each)) means.push_back(fmt::format("{}s", name_of(each)));
  }
  std::string sentence = capitalised(listed(changes));
  if (!means.empty()) sentence += (attacks ? " with " : " from ") + listed(means);
  if (edge.beyond > 0) sentence += " at more than " + counted(edge.beyond, "step");
  return sentence + describe_terms(content, edge.only_while, edge.against) + ".";
}

std::string describe_reaction(const Content& content, const Reaction& reaction) {
  if (!reaction.about.empty()) return reaction.about;
  const std::string area =
      reaction.radius > 0 ? fmt::format(", all around to radius {}", reaction.radius) : "";
  return fmt::format("{}{}{}: {}.", describe_trigger(reaction.trigger),
                     describe_terms(content, reaction.only_while, reaction.against), area,
                     describe_effects(content, reaction.effects));
}

std::vector<std::string> describe_passives(const Content& content, const Perks& perks) {
  std::vector<std::string> sentences;
  for (const Activity activity : kAll<Activity>) {
    if (perks.forbids.has(activity)) sentences.emplace_back(kForbiddenSentences[activity]);
  }
  std::vector<std::string> bonuses;
  for (const Bonus bonus : kAll<Bonus>) {
    if (perks.bonuses[bonus] != 0) bonuses.push_back(describe_bonus(bonus, perks.bonuses[bonus]));
  }
  if (!bonuses.empty()) sentences.push_back(capitalised(joined(bonuses, ", ")) + ".");
  for (const Trait trait : kAll<Trait>) {
    if (perks.traits.has(trait)) sentences.push_back(describe_trait(trait));
  }
  for (const Edge& edge : perks.attack) sentences.push_back(describe_edge(content, edge, true));
  for (const Edge& edge : perks.defence) sentences.push_back(describe_edge(content, edge, false));
  for (const Reaction& reaction : perks.reactions)
    sentences.push_back(describe_reaction(content, reaction));
  return sentences;
}

}  // namespace

std::vector<std::string> describe_perks(const Content& content, const Perks& perks) {
  std::vector<std::string> sentences =
      perks.about.empty() ? describe_passives(content, perks) : std::vector{perks.about};
  for (const AbilityKind kind : perks.abilities) {
    const AbilityDef& ability = content.abilities[kind];
    sentences.push_back(fmt::format("{}. {}", capitalised(ability.name),
                                    joined(describe_ability(content, ability), " ")));
  }

  std::vector<std::string> immunities;
  for (const StatusKind status : perks.immune.kinds())
    immunities.push_back(content.statuses[status].name);
  if (!immunities.empty() && perks.about.empty())
    sentences.push_back(fmt::format("Can never be {}.", listed(immunities, "or")));
  return sentences;
}

}  // namespace emberdeep
