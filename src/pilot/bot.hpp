#pragma once

#include "protocol/command.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

enum class Bot : std::uint8_t {
  Tactical,
  Naive,
  // Tactical with one cheap trick each. If one wins more often, a rule needs mending.
  Rester,
  Circler,
  Dancer,
  Sniper,
  Skulker,
  Diver,
  // One that only presses the keys that play by themselves.
  Autopilot,
  // Tactical with one pillar left out. If one wins as often, that pillar asks nothing of a player.
  Steady,
  Miser,
  Skipper,  // It sneaks past the bosses that guard keystones.
};
constexpr auto names(Bot /*tag*/) {
  return words("tactical", "naive", "rester", "circler", "dancer", "sniper", "skulker", "diver",
               "autopilot", "steady", "miser", "skipper");
}

// A command that the rules will accept while the run is in play. A bot keeps no memory of its
// own, so a resumed run goes on exactly as it would have.
Command next_move(Bot bot, const Knowledge& known);

inline Command tactical_move(const Knowledge& known) {
  return next_move(Bot::Tactical, known);
}

}  // namespace emberdeep::pilot
