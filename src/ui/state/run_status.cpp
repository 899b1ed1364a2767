#include "ui/state/run_status.hpp"

#include <algorithm>

#include "base/algorithms.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::ui {
namespace {

// `before` is the last answer. A fight goes on out of sight, until the boss dies or all is quiet.
std::optional<MonsterKind> boss_being_fought(const Knowledge& known,
                                             std::optional<MonsterKind> before,
                                             const Events& events) {
  constexpr int kQuietEnough = 12;
  for (const MonsterView& monster : known.view.monsters) {
    if (known.catalogue.monsters[monster.kind].boss && monster.mind != Mind::Asleep)
      return monster.kind;
  }
  const auto ends_it = [&](const Event& happened) {
    const auto* befell = std::get_if<event::Befell>(&happened);
    return std::holds_alternative<event::Arrived>(happened) ||
           (befell != nullptr && befell->what == event::Happening::Dies &&
            befell->who.kind == before);
  };
  return known.view.quiet_turns >= kQuietEnough || std::ranges::any_of(events, ends_it)
             ? std::nullopt
             : before;
}

}  // namespace

void RunStatus::forget_play() {
  *this = {std::move(hero_name), unsaved, std::move(why_unranked)};
}

void RunStatus::observe(const Knowledge& known, const Events& events) {
  boss = boss_being_fought(known, boss, events);
  if (const FixtureView* shrine = shrine_in(known.view)) {
    for (const OfferView& offer : shrine->offers) {
      if (!contains(offers_listed, offer.kind)) offers_listed.push_back(offer.kind);
    }
  }
  for (const MonsterView& monster : known.view.monsters) {
    if (!contains(met, monster.kind)) met.push_back(monster.kind);
  }
  // This comes last, because `known.recalled` points into `still`.
  still.note(known);
}

}  // namespace emberdeep::ui
