#pragma once

// What gear and boons are worth to a bot, given the way that its hero fights. The numbers have no
// unit, and serve only to rank the choices.

#include "pilot/bot/instincts.hpp"

namespace emberdeep::pilot {

bool casts_bolts(const Situation& now);
bool prefers_bow(const Situation& now);

int boon_worth(const Situation& now, const BoonEntry& boon);
// This compares only pieces of one category.
int gear_worth(const Situation& now, const SeenItem& item);
// This compares items of any category, for the choice among a vault's prizes.
int prize_worth(const Situation& now, const SeenItem& item);

}  // namespace emberdeep::pilot
