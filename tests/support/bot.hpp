#pragma once

#include "game/game.hpp"
#include "game/queries/queries.hpp"
#include "pilot/bot.hpp"

namespace emberdeep {

inline Command bot_move(const World& world, const Catalogue& catalogue,
                        pilot::Bot bot = pilot::Bot::Tactical) {
  return pilot::next_move(bot, {catalogue, view_of(world), queries_of(world)});
}

// For a few moves, where it is not worth keeping the catalogue.
inline Command bot_move(const World& world, pilot::Bot bot = pilot::Bot::Tactical) {
  return bot_move(world, catalogue_of(*world.content), bot);
}

}  // namespace emberdeep
