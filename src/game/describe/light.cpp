#include "game/describe/light.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/describe/effects.hpp"

namespace emberdeep {
namespace {

std::string describe_burn(const FlameDef& flame) {
  constexpr int kWhole = FlameDef::kWholeOil;
  if (flame.burn == 0) return "Burns no oil.";
  const std::string rate =
      flame.burn < kWhole
          ? fmt::format("1 oil in {} turns", (kWhole + (flame.burn / 2)) / flame.burn)
          : fmt::format("{:g} oil a turn", static_cast<double>(flame.burn) / kWhole);
  return fmt::format(
      "Burns {}{}.", rate,
      flame.thrifty ? ", but only while you see new ground, heal or sense an enemy" : "");
}

FlameEntry flame_entry(const Content& content, Flame which) {
  const FlameDef& flame = content.dungeon.flames[which];
  std::vector<std::string> about{
      which == Flame::Shuttered
          ? fmt::format("You see radius {}, and light nothing.", flame.radius)
          : fmt::format("Lights radius {}{}.", flame.radius, flame.heals ? ", and heals you" : ""),
      describe_burn(flame)};
  if (flame.noticed_from < kMaxRadius)
    about.push_back(fmt::format("You are noticed from {}.", counted(flame.noticed_from, "step")));
  if (flame.hearing > 0)
    about.push_back(
        fmt::format("You hear what is awake within {}.", counted(flame.hearing, "step")));
  if (flame.glare > 0)
    about.push_back(
        fmt::format("Its glare hinders enemies within {}.", counted(flame.glare, "step")));
  if (!flame.effects.empty())
    about.push_back(fmt::format("Each turn it {}.", describe_effects(content, flame.effects)));
  if (flame.reveals) about.emplace_back("It shows the invisible and the lurking.");
  if (flame.wakes) about.emplace_back("It wakes all in sight.");
  return {std::move(about), flame.radius, flame.burn, flame.heals};
}

bool tests_light(const Condition& tests) {
  return tests.lit || tests.flame || tests.dim;
}

bool depends_on_light(std::span<const Effect> effects) {
  return std::ranges::any_of(effects, [](const Effect& effect) {
    return tests_light(effect.only_if) || tests_light(effect.unless);
  });
}

}  // namespace

void add_flames(const Content& content, Catalogue& catalogue) {
  for (const Flame flame : kAll<Flame>) catalogue.flames[flame] = flame_entry(content, flame);
  catalogue.low_oil = content.dungeon.low_oil;
  catalogue.floor_oil = content.dungeon.floor_oil;
}

bool has_light_rule(const Content& content, const MonsterDef& monster) {
  constexpr EnumSet<Trait> kOfLight{Trait::Eyeless,   Trait::DrawnToLight, Trait::ShunsLight,
                                    Trait::OfTheDark, Trait::NightBlind,   Trait::FrozenByGaze};
  const Perks& perks = monster.perks;
  const auto needs_light = [](const auto& rule) {
    return tests_light(rule.only_while) || tests_light(rule.against);
  };
  return has_any(perks.traits, kOfLight) || std::ranges::any_of(perks.attack, needs_light) ||
         std::ranges::any_of(perks.defence, needs_light) ||
         std::ranges::any_of(perks.reactions, needs_light) ||
         std::ranges::any_of(perks.reactions, depends_on_light, &Reaction::effects) ||
         std::ranges::any_of(perks.abilities, [&](AbilityKind kind) {
           return depends_on_light(content.abilities[kind].power.effects);
         });
}

}  // namespace emberdeep
