#include "game/describe/effects.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"
#include "game/describe/conditions.hpp"
#include "game/effects/verbs.hpp"

namespace emberdeep {
namespace {

std::string describe_categories(EnumSet<Category> categories) {
  std::vector<std::string> nouns;
  for (const Category category : kAll<Category>) {
    if (categories.has(category)) nouns.emplace_back(name_of(category));
  }
  return listed(nouns, "or");
}

// What each verb does, as it follows "it".
struct Wording {
  const Content& content;
  bool on_self = false;
  std::string_view target = "the target";

  std::string operator()(const verb::Damage& verb) const {
    const std::string element =
        verb.element == Element::Force ? "" : " " + content.elements[verb.element].name;
    const std::string growth = verb.grows_with
                                   ? fmt::format(", +1 for every {} {} over {}", kGrowthStep,
                                                 uppercase(name_of(*verb.grows_with)), kGrowthFloor)
                                   : "";
    if (verb.share == 0)
      return fmt::format("deals {}{} damage{}", verb.dice.text(), element, growth);
    return fmt::format("deals 1/{} of full health{} as{} damage{}", verb.share,
                       verb.dice == Dice{} ? "" : " plus " + verb.dice.text(), element, growth);
  }
  std::string operator()(const verb::Attack& verb) const {
    const std::string_view how = verb.ranged ? "shoots" : "attacks";
    if (verb.dice) return fmt::format("{} for {}", how, verb.dice->plus(verb.bonus).text());
    return verb.bonus == 0 ? std::string(how) : fmt::format("{} at {:+} damage", how, verb.bonus);
  }
  std::string operator()(const verb::Heal& verb) const {
    if (verb.percent == 0) return fmt::format("heals {}", verb.dice.text());
    return fmt::format("heals {}% of full health{}", verb.percent,
                       verb.dice == Dice{} ? "" : " plus " + verb.dice.text());
  }
  std::string operator()(const verb::Inflict& verb) const {
    return fmt::format("leaves {} {} for {} turns", on_self ? "the user" : target,
                       content.statuses[verb.status].name, verb.turns.text());
  }
  std::string operator()(const verb::Cure& verb) const {
    std::vector<std::string> ended;
    for (const StatusKind status : verb.statuses.kinds())
      ended.push_back(content.statuses[status].name);
    return "ends being " + listed(ended, "or");
  }
  std::string operator()(const verb::Raise& verb) const {
    return fmt::format("raises {} by 1 for good", uppercase(name_of(verb.stat)));
  }
  std::string operator()(const verb::Spread& verb) const {
    const TerrainDef& terrain = content.terrains[verb.terrain];
    return terrain.is(Quality::Pit) ? "opens " + indefinite(terrain)
                                    : "covers the ground with " + as_stuff(terrain);
  }
  std::string operator()(const verb::Summon& verb) const {
    const MonsterDef& monster = content.monsters[verb.monster];
    const std::string whom = verb.count.highest() == 1
                                 ? indefinite(monster)
                                 : fmt::format("{} {}", verb.count.text(), plural_of(monster));
    return "brings " + whom + (verb.faction == Faction::Hero ? " to your side" : "");
  }
  std::string operator()(const verb::Become& verb) const {
    return "turns into " + indefinite(content.monsters[verb.monster]);
  }
  std::string operator()(const verb::Invoke& verb) const {
    const AbilityDef& ability = content.abilities[verb.ability];
    return fmt::format("sets off {} ({})", ability.name,
                       describe_effects(content, ability.power.effects));
  }
  std::string operator()(const verb::Switch& verb) const {
    return fmt::format("leaves each {} {}", content.fixtures[verb.fixture].name,
                       spaced(verb.state));
  }
  std::string operator()(const verb::Oil& verb) const {
    return fmt::format("{} {} oil", verb.amount < 0 ? "costs" : "gives", magnitude(verb.amount));
  }
  std::string operator()(const verb::Noise& verb) const {
    return fmt::format("makes a noise that carries {}", counted(verb.distance, "step"));
  }
  std::string operator()(const verb::Tire& verb) const {
    return fmt::format("adds {} fatigue", verb.dice.text());
  }
  std::string operator()(const verb::Refresh& verb) const {
    return fmt::format("sheds {} fatigue", verb.dice.text());
  }
  std::string operator()(const verb::Shove& verb) const {
    return "shoves the target " + counted(verb.distance, "step");
  }
  std::string operator()(const verb::Pull& verb) const {
    return "pulls the target " + counted(verb.distance, "step");
  }
  std::string operator()(const verb::Slide& verb) const {
    return fmt::format("carries {} on {}", target, counted(verb.distance, "step"));
  }
  std::string operator()(const verb::Blink& verb) const {
    return "blinks away up to " + counted(verb.distance, "step");
  }
  std::string operator()(const verb::Stagger& /*verb*/) const {
    return "costs any but a boss a turn and any wind-up";
  }
  std::string operator()(const verb::Teleport& /*verb*/) const {
    return "teleports far away on this floor";
  }
  std::string operator()(const verb::Leap& /*verb*/) const { return "leaps there"; }
  std::string operator()(const verb::Tumble& /*verb*/) const {
    return "slips past the target, and leaves it unaware unless it is a boss or has seen the trick";
  }
  std::string operator()(const verb::Swap& /*verb*/) const {
    return "swaps places with the target";
  }
  std::string operator()(const verb::Sleep& /*verb*/) const {
    return "puts any but a boss to sleep";
  }
  std::string operator()(const verb::Ignite& /*verb*/) const { return "sets the ground alight"; }
  std::string operator()(const verb::Gas& /*verb*/) const {
    return "releases a cloud of poison gas";
  }
  std::string operator()(const verb::Split& /*verb*/) const {
    return "splits in two, sharing its health";
  }
  std::string operator()(const verb::Perish& /*verb*/) const { return "is fatal"; }
  std::string operator()(const verb::Steal& /*verb*/) const {
    return "steals from the pack, and runs";
  }
  std::string operator()(const verb::Snuff& /*verb*/) const { return "puts out the lantern"; }
  std::string operator()(const verb::Map& /*verb*/) const { return "maps the floor and its items"; }
  std::string operator()(const verb::Identify& verb) const {
    return verb.all ? "identifies all that is in the pack" : "identifies an item in the pack";
  }
  std::string operator()(const verb::Enchant& verb) const {
    if (!verb.only.empty()) return "gives +1 to your " + describe_categories(verb.only);
    return fmt::format("gives +1 to a weapon, bow, armour or helmet, or {} charges to a wand",
                       kChargesRestored);
  }
  std::string operator()(const verb::Inscribe& verb) const {
    const RuneDef& rune = content.runes[verb.rune];
    return fmt::format("cuts the rune of {} into your {}, in place of any other", rune.name,
                       rune.fits.empty() ? "gear" : describe_categories(rune.fits));
  }
  std::string operator()(const verb::Widen& verb) const {
    return fmt::format("adds {} to the next choice of boons", verb.boons);
  }
  std::string operator()(const verb::Ready& verb) const {
    return fmt::format("readies each ability {} sooner", counted(verb.turns, "turn"));
  }
  std::string operator()(const verb::Recharge& /*verb*/) const {
    return fmt::format("gives {} charges to every wand in the pack", kChargesRestored);
  }
};

std::string describe_effect(const Content& content, const Effect& effect, bool aimed_at_user,
                            std::string_view target) {
  std::vector<std::string> notes;
  const bool on_self = aimed_at_user || effect.recipient == Recipient::Self;
  const bool could_be_either = std::holds_alternative<verb::Damage>(effect.verb) ||
                               std::holds_alternative<verb::Tire>(effect.verb) ||
                               std::holds_alternative<verb::Perish>(effect.verb);
  if (effect.recipient == Recipient::Self && could_be_either) notes.emplace_back("to the user");
  if (effect.recipient == Recipient::Enemy) notes.emplace_back("enemies only");
  if (effect.recipient == Recipient::Ally) notes.emplace_back("allies only");
  if (const auto tests = describe_condition(content, effect.only_if); !tests.empty())
    notes.push_back("if " + listed(tests));
  if (const auto tests = describe_condition(content, effect.unless); !tests.empty())
    notes.push_back("unless " + listed(tests, "or"));
  if (effect.chance < 100) notes.push_back(fmt::format("{}% chance", effect.chance));
  if (effect.resist) notes.push_back(uppercase(name_of(*effect.resist)) + " resists");
  const std::string words = std::visit(Wording{content, on_self, target}, effect.verb);
  return notes.empty() ? words : fmt::format("{} ({})", words, joined(notes, ", "));
}

std::string describe_aim(Aim aim) {
  const std::string burst = aim.radius > 0 ? fmt::format(", radius {}", aim.radius) : "";
  switch (aim.shape) {
    case Shape::Self:
      return aim.radius > 0 ? "All around" + burst : "";
    case Shape::Bolt:
      return (aim.range == 1 ? "On a neighbour" : fmt::format("A missile, range {}", aim.range)) +
             burst;
    case Shape::Beam:
      return fmt::format("A line, range {}", aim.range);
    case Shape::Spot:
      return fmt::format("Any cell in view, range {}{}", aim.range, burst);
    case Shape::Nearest:
      break;
  }
  return "The nearest enemy" + burst;
}

}  // namespace

std::string describe_effects(const Content& content, std::span<const Effect> effects,
                             bool aimed_at_user, std::string_view target) {
  std::string text;
  std::string_view separator;
  for (const Effect& effect : effects) {
    text.append(separator).append(describe_effect(content, effect, aimed_at_user, target));
    separator = std::holds_alternative<verb::Attack>(effect.verb) ? "; on a hit, " : "; ";
  }
  return text;
}

std::string describe_power(const Content& content, const Power& power) {
  const std::string aim = describe_aim(power.aim);
  const std::string effects = describe_effects(content, power.effects, aim.empty());
  return (aim.empty() ? capitalised(effects) : fmt::format("{}: {}", aim, effects)) + ".";
}

std::vector<std::string> describe_ability(const Content& content, const AbilityDef& ability) {
  std::vector<std::string> sentences{ability.about.empty() ? describe_power(content, ability.power)
                                                           : ability.about};
  std::vector<std::string> terms;
  if (const auto tests = describe_condition(content, ability.only_while); !tests.empty())
    terms.push_back("works only while " + listed(tests));
  if (ability.windup > 0)
    terms.push_back(fmt::format("marks its cells {} ahead", counted(ability.windup, "turn")));
  if (ability.fatigue > 0) terms.push_back(fmt::format("costs {} fatigue", ability.fatigue));
  if (ability.spell && !ability.unseen) terms.emplace_back("lights its caster for a turn");
  if (ability.cooldown > 1)
    terms.push_back(fmt::format("takes {} turns to be ready", ability.cooldown));
  if (!terms.empty()) sentences.push_back(capitalised(listed(terms)) + ".");
  return sentences;
}

}  // namespace emberdeep
