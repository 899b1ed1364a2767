#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/combat/resolver.hpp"
#include "game/describe/builds.hpp"
#include "game/describe/effects.hpp"
#include "game/describe/gist.hpp"
#include "game/describe/light.hpp"
#include "game/describe/perks.hpp"
#include "game/describe/physics.hpp"
#include "game/describe/places.hpp"
#include "game/describe/purposes.hpp"
#include "game/effects/powers.hpp"
#include "game/game.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

Entry entry_of(const Definition& def, std::vector<std::string> about) {
  std::erase(about, "");
  return {def.id, def.name, std::move(about), def.plural, def.article};
}

MonsterEntry monster_entry(const Content& content, const MonsterDef& def) {
  std::vector<std::string> about = describe_perks(content, def.perks);
  about.push_back(def.lore);
  const bool bursts = std::ranges::any_of(def.perks.reactions, [&](const Reaction& reaction) {
    return reaction.trigger == Trigger::Death &&
           purposes_of(content, {{}, reaction.effects}).has(Purpose::Harms);
  });
  const bool supports = std::ranges::any_of(def.perks.abilities, [&](AbilityKind kind) {
    const AbilityDef& ability = content.abilities[kind];
    return ability.occasion == Occasion::Ally || ability.occasion == Occasion::HurtAlly ||
           std::ranges::any_of(ability.power.effects, [](const Effect& effect) {
             return std::holds_alternative<verb::Summon>(effect.verb);
           });
  });
  constexpr EnumSet<Trait> kHangsBack{Trait::Rooted, Trait::Skirmisher, Trait::Sentinel,
                                      Trait::ShunsLight, Trait::FrozenByGaze};
  const bool closes_in = !has_any(def.perks.traits, kHangsBack);
  return {entry_of(def, std::move(about)),
          def.glyph,
          def.hue,
          def.verb,
          def.perks.traits.has(Trait::Boss),
          def.perks.traits.has(Trait::Rooted),
          bursts,
          Creature{.profile = {.traits = def.perks.traits}}.immovable(),
          def.perks.traits.has(Trait::Fireproof),
          supports,
          has_light_rule(content, def),
          def.weakness,
          closes_in,
          def.perks.traits.has(Trait::Regenerates)};
}

std::vector<std::string> describe_ember(const DungeonDef& dungeon) {
  return {"The last fire of the world. Taking it wakes the floor, and opens the way out.",
          fmt::format("It takes your flame's place: it lights radius {}, heals, keeps your wick "
                      "and burns no oil, but cannot be turned down.",
                      dungeon.ember_flame.radius),
          fmt::format("Held, it adds 1 fatigue every {}, and every monster knows where you are.",
                      counted(dungeon.ember_turns, "turn")),
          fmt::format("Set down, or thrown up to {}, it draws off all that you are not fighting.",
                      counted(dungeon.ember_range, "step"))};
}

std::vector<std::string> describe_item(const Content& content, const ItemDef& def) {
  std::vector<std::string> about;
  if (def.category == Category::Weapon)
    about.push_back(fmt::format("Deals {} damage.", def.damage.text()));
  if (def.category == Category::Bow) {
    about.push_back(fmt::format("Shoots for {} at 2 to {} steps, testing AG. Needs no arrows.",
                                def.damage.text(), def.range));
  }
  if (!def.use.effects.empty()) about.push_back(describe_power(content, def.use));
  if (def.thrown) about.push_back("Thrown. " + describe_power(content, *def.thrown));
  if (def.score > 0)
    about.push_back(fmt::format("Adds {} to your score, and takes no room.", def.score));
  if (&def == &content.items[content.dungeon.ember]) append(about, describe_ember(content.dungeon));
  append(about, describe_perks(content, def.perks));
  if (def.is_focus()) about.emplace_back("Its enchantment adds to spell damage too.");
  if (def.most_bonus)
    about.push_back(fmt::format("Cannot be enchanted past +{}.", *def.most_bonus));
  return about;
}

ItemEntry item_entry(const Content& content, const ItemDef& def) {
  const Power thrown = thrown_power(def, 0);
  ItemEntry entry{entry_of(def, describe_item(content, def)), def.category, glyph_of(def.category),
                  def.hue};
  if (&def == &content.items[content.dungeon.ember]) entry.glyph = '*';
  entry.usable = !def.use.effects.empty();
  entry.aim = def.use.aim;
  entry.thrown_aim = thrown.aim;
  entry.purposes = purposes_of(content, def.use);
  entry.thrown_purposes = purposes_of(content, thrown);
  entry.damage = def.damage;
  entry.range = def.category == Category::Bow ? def.range : 0;
  entry.armour = def.perks.bonuses[Bonus::Armour];
  for (const Stat stat : kAll<Stat>) entry.stats[stat] = def.perks.bonuses[bonus_to(stat)];
  entry.burden = def.perks.bonuses[Bonus::Burden];
  entry.focus = def.is_focus();
  entry.gist = gist_of(content, def.perks);
  entry.finesse = def.perks.traits.has(Trait::Finesse);
  return entry;
}

LookEntry look_entry(const LookDef& def) {
  const std::string name = fmt::format("{} {}", def.name, name_of(def.category));
  return {{def.id,
           name,
           {"You do not know what it does. Using it will tell you."},
           def.plural.empty() ? name + "s" : def.plural,
           def.article},
          def.category,
          def.hue};
}

RulesEntry rules_entry(const RulesDef& def) {
  const Resolver& resolver = resolver_for(def.combat);
  std::vector<std::string> about = resolver.describe(def.scales);
  if (def.sense_range > 0)
    about.push_back(
        fmt::format("Monsters sense you within {} steps, through walls.", def.sense_range));
  if (def.act_only_in_sight) about.emplace_back("Monsters act only in line of sight.");
  if (def.attack_per_floor > 0)
    about.push_back(fmt::format("Each new floor gives +{} attack.", def.attack_per_floor));
  if (def.scales.shots != 100 || def.scales.spells != 100) {
    about.push_back(
        fmt::format("Missiles deal {}%, and spells {}%.", def.scales.shots, def.scales.spells));
  }
  if (!resolver.exhaustion_hinders()) about.emplace_back("Fatigue only pays for abilities.");
  RulesEntry entry{entry_of(def, std::move(about)), resolver.exhaustion_hinders()};
  if (!entry.exhaustion_hinders) return entry;

  const Moves& moves = def.moves;
  entry.heave_fatigue = moves.heave_fatigue;
  entry.guard = fmt::format(
      "A guard gives +{} AG until the next action. A dodge then costs half, and the attacker pays "
      "the rest.",
      moves.guard_agility);
  entry.heave = fmt::format(
      "A heave costs {} more fatigue, cannot be dodged, and deals {} times the damage to the "
      "exhausted.",
      moves.heave_fatigue, moves.heave_factor);
  entry.dark = fmt::format("An attack on what is unlit is hindered: it adds {} to its roll.",
                           moves.hindrance);
  return entry;
}

void add_stats(Catalogue& catalogue) {
  catalogue.stats[Stat::St] = "Strength: tested to attack with most weapons, and to break a grip.";
  catalogue.stats[Stat::Hd] =
      "Hardiness: gives health and stamina, speeds recovery, and resists poison.";
  catalogue.stats[Stat::Ag] =
      "Agility: tested to dodge, to shoot, to attack with finesse, and to resist a shove.";
  catalogue.stats[Stat::Wl] =
      "Willpower: gives stamina, speeds recovery, strengthens spells, and resists fear.";
}

ClassEntry class_entry(const Content& content, const ClassDef& def) {
  std::vector<std::string> numbers;
  numbers.reserve(kCount<Stat>);
  for (const Stat stat : kAll<Stat>)
    numbers.push_back(fmt::format("{} {}", uppercase(name_of(stat)), def.stats[stat]));
  std::vector<std::string> about{
      fmt::format("{}, health {}.", joined(numbers, ", "), def.hp + def.stats[Stat::Hd])};
  append(about, describe_perks(content, def.perks));
  return {entry_of(def, std::move(about)), def.motto};
}

}  // namespace

Catalogue catalogue_of(const Content& content) {
  Catalogue catalogue{.last_depth = content.last_depth(), .ember = content.dungeon.ember};
  for (const AbilityDef& def : content.abilities) {
    catalogue.abilities.add({entry_of(def, describe_ability(content, def)), def.power.aim,
                             purposes_of(content, def.power), def.verb, def.windup_verb,
                             needs_bow(def.power), element_of(def.power.effects) == Element::Fire});
  }
  for (const ActDef& def : content.acts) {
    catalogue.acts.add({entry_of(def, {def.lore}), def.first_depth, def.last_depth, def.stone,
                        def.stonework ? content.acts[*def.stonework].id : ""});
  }

  for (const ClassDef& def : content.classes) catalogue.classes.add(class_entry(content, def));
  for (const ItemDef& def : content.items) catalogue.items.add(item_entry(content, def));
  for (const LookDef& def : content.looks) catalogue.looks.add(look_entry(def));
  for (const MonsterDef& def : content.monsters)
    catalogue.monsters.add(monster_entry(content, def));

  for (const RulesDef& def : content.rules) catalogue.rules.add(rules_entry(def));
  for (const TrapDef& def : content.traps) {
    const std::string effects = describe_power(content, {{.radius = def.radius}, def.effects});
    const bool wounds = std::ranges::any_of(def.effects, [](const Effect& effect) {
      return std::holds_alternative<verb::Damage>(effect.verb);
    });
    const std::string growth =
        wounds ? fmt::format("It deals 1 more for every {} floors of depth.", kFloorsForTrapDamage)
               : "";
    catalogue.traps.add(
        {entry_of(def, {effects, growth, "A creature or a thrown item springs it, once."}),
         def.hue});
  }
  add_builds(content, catalogue);
  add_stats(catalogue);
  add_physics(content, catalogue);
  add_flames(content, catalogue);
  add_places(content, catalogue);
  return catalogue;
}

}  // namespace emberdeep
