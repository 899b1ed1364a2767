// The bot comes to a shrine last, and spends what it will not need: a new floor gives some oil
// back.

#include "pilot/bot/instincts.hpp"
#include "pilot/bot/worth.hpp"

namespace emberdeep::pilot {
namespace {

// It keeps some oil back if a boss or the escape is still ahead on this floor.
int oil_to_keep(const Situation& now) {
  const bool faces_boss = std::ranges::any_of(now.view.rooms, [](const Room& room) {
    return room.sort == RoomSort::Arena && !room.entered;
  });
  return faces_boss || now.view.depth == now.catalogue.last_depth ? 110 : 0;
}

bool is_good_buy(const Situation& now, OfferKind offer, int price) {
  const OfferEntry& entry = now.catalogue.offers[offer];
  const Stats& stats = now.hero.stats;
  const bool is_wasted =
      entry.raises == Stat::St && (casts_bolts(now) || stats[Stat::St] < stats[Stat::Ag]);
  return entry.purposes.has(Purpose::Improves) && !is_wasted &&
         price + oil_to_keep(now) <= now.hero.purse;
}

}  // namespace

Idea visit_shrine(const Situation& now) {
  if (now.shuns_places || now.hero.has_ember || !now.hunters.empty() || now.overdue)
    return std::nullopt;
  for (const FixtureView& shrine : now.view.fixtures) {
    const bool has_business =
        shrine.gem_oil > 0 || std::ranges::any_of(shrine.offers, [&](const OfferView& offer) {
          return offer.useful && is_good_buy(now, offer.kind, offer.price);
        });
    if (has_business) return go_and(now, shrine.at, command::Interact{shrine.at});
  }
  return std::nullopt;
}

Command answer_shrine(const Situation& now) {
  const std::vector<Option>& options = now.view.choice->options;
  // Gems go first, and then the dearest offer, which is taken to be the best.
  const auto appeal = [&](int index) {
    const Option& option = options[index];
    if (!now.allows(command::Choose{index})) return -1;
    if (option.price < 0) return kLargestStored;
    return option.offer && is_good_buy(now, *option.offer, option.price) ? 1 + option.price : 0;
  };
  int best = 0;
  for (int index = 1; index < std::ssize(options); ++index) {
    if (appeal(index) > appeal(best)) best = index;
  }
  return command::Choose{best};
}

}  // namespace emberdeep::pilot
