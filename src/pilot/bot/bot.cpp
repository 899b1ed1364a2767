#include "pilot/bot.hpp"

#include "pilot/bot/instincts.hpp"

namespace emberdeep::pilot {
namespace {

constexpr int kStandOffTurns = 24;

Situation assess(const View& view, const Catalogue& catalogue) {
  Situation now{view, catalogue, view.hero};
  // With no memory, the bot breaks a stand-off by the clock: it fights for a while, then walks on.
  now.stalled = view.quiet_turns > kStandOffTurns && view.turn / kStandOffTurns % 3 != 0;
  for (const MonsterView& monster : view.monsters) {
    if (monster.mind != Mind::Hunting) continue;
    now.hunters.push_back(&monster);
    if (distance(monster.at, view.hero.at) <= 2)
      now.worst_turn += monster.threat.most * ((monster.speed + 99) / 100);
  }
  return now;
}

}  // namespace

Idea Situation::consume(Purpose purpose) const {
  for (const PackEntry& carried : view.pack) {
    const ItemEntry* entry = catalogue.entry(carried.item);
    if (!entry || !entry->purposes.has(purpose) || entry->aim.shape != Shape::Self) continue;
    if (entry->category != Category::Scroll || !hero.has(Status::Blind))
      return command::Use{carried.slot};
  }
  return std::nullopt;
}

Command tactical_move(const View& view, const Catalogue& catalogue) {
  const Situation now = assess(view, catalogue);
  if (view.choice) return answer_choice(now);
  for (const auto instinct : {step_out_of_danger, save_own_life, fight, tend_kit, recover}) {
    if (const Idea idea = instinct(now)) return *idea;
  }
  return press_on(now);
}

}  // namespace emberdeep::pilot
