#include "game/describe/places.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/describe/conditions.hpp"
#include "game/describe/effects.hpp"
#include "game/describe/perks.hpp"
#include "game/describe/purposes.hpp"
#include "game/monsters/factions.hpp"

namespace emberdeep {
namespace {

OfferEntry offer_entry(const Content& content, const OfferDef& def) {
  const Power power{{}, def.effects};
  std::vector<std::string> about{describe_power(content, power)};
  std::optional<Stat> raises;
  for (const Effect& effect : def.effects) {
    if (const auto* raise = std::get_if<verb::Raise>(&effect.verb)) raises = raise->stat;
    if (const auto* inscribe = std::get_if<verb::Inscribe>(&effect.verb))
      append(about, describe_perks(content, content.runes[inscribe->rune].perks));
  }
  return {{def.id, def.name, std::move(about)}, purposes_of(content, power), raises};
}

RouteEntry route_entry(const Content& content, const RouteDef& def) {
  std::vector<std::string> about{def.twist};
  append(about, describe_perks(content, def.perks));
  about.push_back("Prize: " + def.prize);
  return {{def.id, def.name, std::move(about)}, def.twist, def.prize};
}

// "Stand at the mark, then cross to the far one, within 9 turns and while unlit."
std::string describe_solution(const Content& content, const Solution& solution) {
  std::vector<std::string> steps;
  steps.reserve(solution.steps.size());
  for (const VaultStep& step : solution.steps) {
    steps.push_back(step.turns > 1 ? fmt::format("{} for {} turns", step.about, step.turns)
                                   : step.about);
  }

  std::vector<std::string> terms;
  if (solution.within > 0) terms.push_back("within " + counted(solution.within, "turn"));
  if (const auto tests = describe_condition(content, solution.meanwhile); !tests.empty())
    terms.push_back("staying " + listed(tests));
  return joined(steps, ", then ") + (terms.empty() ? "" : ", " + listed(terms)) + ".";
}

VaultEntry vault_entry(const Content& content, const VaultDef& def) {
  VaultEntry entry{{def.id, def.name, {def.riddle}}};
  for (const Solution& solution : def.solutions) {
    const std::string words = describe_solution(content, solution);
    entry.about.push_back(entry.solutions.empty() ? capitalised(words) : "Or " + words);

    std::vector<StepEntry>& steps = entry.solutions.emplace_back();
    for (const VaultStep& step : solution.steps) {
      const auto either = [&](auto test) {
        const bool is_own = step.needs != Need::Monster && step.only_if.*test;
        return is_own ? step.only_if.*test : solution.meanwhile.*test;
      };
      steps.push_back({step.about, step.needs, step.keep, either(&Condition::lit),
                       either(&Condition::flame), either(&Condition::exhausted)});
    }
  }
  return entry;
}

Entry side_entry(const Content& content, Faction side) {
  std::vector<std::string> enemies;
  for (const Faction other : content.factions.kinds()) {
    if (other != Faction::Hero && side != Faction::Hero && hostile(content, side, other))
      enemies.push_back(content.factions[other].name);
  }
  const FactionDef& def = content.factions[side];
  if (enemies.empty()) return {def.id, def.name};
  return {def.id,
          def.name,
          {fmt::format("It sides with {}, and fights {} while you are near.", def.name,
                       listed(enemies))}};
}

}  // namespace

void add_places(const Content& content, Catalogue& catalogue) {
  for (const OfferDef& def : content.offers) catalogue.offers.add(offer_entry(content, def));
  for (const RouteDef& def : content.routes) catalogue.routes.add(route_entry(content, def));
  for (const VaultDef& def : content.vaults) catalogue.vaults.add(vault_entry(content, def));
  for (const Faction side : content.factions.kinds())
    catalogue.factions.add(side_entry(content, side));
}

}  // namespace emberdeep
