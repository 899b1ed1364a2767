#include "pilot/bot.hpp"

#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/easy_fight.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

constexpr int kStandOffTurns = 24;
constexpr int kLongStayTurns = 2000;

Situation assess(Bot bot, const Knowledge& known) {
  const View& view = known.view;
  Situation now{known, view.hero};
  now.keeps_flame_open = bot == Bot::Steady;
  now.shuns_places = bot == Bot::Miser || bot == Bot::Naive || bot == Bot::Autopilot;
  now.skips_bosses = bot == Bot::Skipper;
  // It keeps off all hazards, even those that its gear or boons would let it cross.
  now.protection = Protection::None;
  now.overdue = view.turns_on_floor > kLongStayTurns;
  // The bot cannot remember what it has tried, so it breaks a stand-off by the turn number: it
  // fights for a while, and then walks on for a while.
  const bool dragging = view.quiet_turns > kStandOffTurns || now.overdue;
  now.stalled = dragging && view.turn / kStandOffTurns % 3 != 0;
  for (const MonsterView& monster : view.monsters) {
    if (monster.mind != Mind::Hunting || is_kept_from(Activity::Act, monster, known.catalogue))
      continue;
    now.hunters.push_back(&monster);
    if (distance(monster.at, view.hero.at) <= 2)
      now.worst_turn += monster.threat.most * ((monster.speed + 99) / 100);
  }
  now.hard_fight = 3 * expected_loss(now) > 4 * view.hero.hp;
  return now;
}

constexpr std::array kTactical{step_out_of_danger,  save_own_life,    retreat,     pick_ground,
                               set_flame_for_fight, rest_before_boss, fight,       work_at_vault,
                               take_lantern_back,   tend_flame,       claim_prize, wear_best_gear,
                               try_items,           recover,          seek_boss};
constexpr std::array kSkulker{step_out_of_danger, save_own_life,  retreat,   pick_ground, fight,
                              shutter_lantern,    wear_best_gear, try_items, recover};
constexpr std::array kNaive{drink_when_low, bump, light_lantern, wear_best_gear};
constexpr std::array kAutopilot{step_off_marks, drink_when_low, press_fight_key,
                                light_lantern,  wear_best_gear, press_rest_key};

// The tactical list with one trick added, after the instincts for staying alive and before the
// rest.
template <Instinct Trick>
constexpr auto kTacticalWith = [] {
  constexpr std::size_t kForStayingAlive = 2;
  std::array<Instinct, kTactical.size() + 1> all{};
  for (std::size_t i = 0; i < kTactical.size(); ++i)
    all[i < kForStayingAlive ? i : i + 1] = kTactical[i];
  all[kForStayingAlive] = Trick;
  return all;
}();

std::span<const Instinct> instincts_of(Bot bot) {
  switch (bot) {
    case Bot::Naive:
      return kNaive;
    case Bot::Skulker:
      return kSkulker;
    case Bot::Autopilot:
      return kAutopilot;
    case Bot::Rester:
      return kTacticalWith<linger>;
    case Bot::Circler:
      return kTacticalWith<circle_while_hurt>;
    case Bot::Dancer:
      return kTacticalWith<retreat_upstairs>;
    case Bot::Sniper:
      return kTacticalWith<hold_a_corridor>;
    case Bot::Skipper:
      return kTacticalWith<slip_past_boss>;
    case Bot::Diver:
      return kTacticalWith<dive>;
    default:
      return kTactical;
  }
}

// The first command that an instinct offers and the rules allow. A refused one is passed over, or
// the bot would offer it again for ever.
Command follow_instincts(Bot bot, const Situation& now) {
  for (const Instinct instinct : instincts_of(bot)) {
    if (const Idea idea = now.if_allowed(instinct(now))) return *idea;
  }
  return now.if_allowed(press_on(now)).value_or(command::Wait{});
}

}  // namespace

Idea Situation::consume(Purpose purpose) const {
  for (const AbilityView& ability : hero.abilities) {
    const AbilityEntry& entry = catalogue.abilities[ability.kind];
    if (!entry.purposes.has(purpose) || entry.aim.shape != Shape::Self) continue;
    if (const Idea use = if_allowed(command::UseAbility{ability.kind})) return use;
  }
  for (const PackEntry& carried : view.pack) {
    const ItemEntry* entry = catalogue.entry(carried.item);
    if (!entry || !entry->purposes.has(purpose) || entry->aim.shape != Shape::Self) continue;
    if (const Idea use = if_allowed(command::Use{carried.slot})) return use;
  }
  return std::nullopt;
}

Command next_move(Bot bot, const Knowledge& known) {
  const Situation now = assess(bot, known);
  if (known.view.choice) return bot == Bot::Autopilot ? command::Choose{0} : answer_choice(now);
  return follow_instincts(bot, now);
}

}  // namespace emberdeep::pilot
