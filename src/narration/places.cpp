// Words for what happens at stairs, traps, fixtures, shrines and vaults.

#include <fmt/format.h>

#include <vector>

#include "base/nouns.hpp"
#include "base/text.hpp"
#include "narration/tell.hpp"

namespace emberdeep {
namespace {

// " (-20 oil)", or nothing for no cost.
std::string oil_note(int cost) {
  return cost == 0 ? "" : fmt::format(" ({:+} oil)", -cost);
}

}  // namespace

Telling tell(const event::TerrainUsed& used, const Catalogue& catalogue) {
  const TerrainEntry& terrain = catalogue.terrains[used.terrain];
  return Message{fmt::format("You {} {}{}.", terrain.use, definite(terrain), oil_note(used.oil))};
}

Telling tell(const event::Traded& trade, const Catalogue& catalogue) {
  const std::string what = trade.offer
                               ? "You ask the shrine to " + catalogue.offers[*trade.offer].name
                               : "The shrine melts your gems";
  return Message{what + oil_note(trade.oil) + ".", Tone::Notable};
}

Telling tell(const event::VaultChanged& change, const Catalogue& catalogue) {
  using enum event::VaultNews;
  const VaultEntry& vault = catalogue.vaults[change.vault];
  if (change.what == Entered)
    return Message{fmt::format("{}. {}", capitalised(vault.name), joined(vault.about, " ")),
                   Tone::Notable};
  if (change.what == Opened) return Message{"The cages open. You may take one prize.", Tone::Good};
  if (change.what == Spent) return Message{"The other prizes crumble.", Tone::Quiet};

  const StepEntry* next = vault.step(change.solution, change.step);
  if (!next) return std::nullopt;
  if (change.what == Advanced)
    return Message{fmt::format("Something clicks. Now {}.", next->about), Tone::Good};
  return Message{fmt::format("The vault resets. To begin again, {}.", next->about), Tone::Warning};
}

Telling tell(const event::Arrived& arrived, const Catalogue& catalogue) {
  if (arrived.by == event::Passage::Start) {
    return Message{fmt::format("The Ember lies on floor {}. Fetch it, and get out alive.",
                               catalogue.last_depth),
                   Tone::Notable};
  }
  constexpr EnumMap<event::Passage, std::string_view> kVerbs{
      words("come", "descend", "climb", "fall")};
  std::string text = fmt::format("You {} to floor {}", kVerbs[arrived.by], arrived.depth);
  for (const ActEntry& act : catalogue.acts) {
    if (arrived.first_visit && act.first_depth == arrived.depth) {
      text += fmt::format(", and enter {}{}", act.name.starts_with("the ") ? "" : "the ", act.name);
    }
  }
  std::vector<std::string> gains;
  if (arrived.hp_gained > 0) gains.push_back(fmt::format("+{} health", arrived.hp_gained));
  if (arrived.stamina_gained > 0)
    gains.push_back(fmt::format("+{} stamina", arrived.stamina_gained));
  if (arrived.oil_gained > 0) gains.push_back(fmt::format("+{} oil", arrived.oil_gained));
  text += gains.empty() ? "." : fmt::format(" ({}).", joined(gains, ", "));
  if (arrived.route && arrived.first_visit) {
    const RouteEntry& route = catalogue.routes[*arrived.route];
    text += fmt::format(" {}. {}", capitalised(route.name), route.twist);
  }
  return Message{text, arrived.first_visit ? Tone::Notable : Tone::Plain};
}

Telling tell(const event::TrapSprung& sprung, const Catalogue& catalogue) {
  return Message{capitalised(indefinite(catalogue.traps[sprung.trap])) + " goes off!",
                 Tone::Warning};
}

Telling tell(const event::FixtureChanged& change, const Catalogue& catalogue) {
  return Message{
      fmt::format(
          "You see {} give way to {}.", definite(catalogue.terrains[change.from]),
          change.to == Terrain::Floor ? "bare floor" : indefinite(catalogue.terrains[change.to])),
      Tone::Notable};
}

}  // namespace emberdeep
