#pragma once

#include "game/game.hpp"
#include "game/queries/queries.hpp"
#include "pilot/bot.hpp"

namespace emberdeep {

inline Command bot_move(const World& world, const Catalogue& catalogue,
                        pilot::Bot bot = pilot::Bot::Tactical) {
  return pilot::next_move(bot, {catalogue, view_of(world), queries_of(world)});
}

}  // namespace emberdeep
