#include <fmt/format.h>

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

}  // namespace emberdeep
