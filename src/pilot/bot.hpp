#pragma once

#include "protocol/command.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

enum class Bot : std::uint8_t {
  Tactical,
  Naive,
  // Each of these is the tactical bot with one cheap trick. If one wins more often than that, the
  // trick is an exploit, and a rule needs mending.
  Rester,
  Circler,
  Dancer,
  Sniper,
  Skulker,
  Diver,
  // One that only presses the keys that play by themselves.
  Autopilot,
  // Each of these is the tactical bot, but ignoring one part of the game: the flame, shrines and
  // vaults, or bosses. If one wins as often, that part asks nothing of a player.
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
