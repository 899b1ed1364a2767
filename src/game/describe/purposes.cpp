#include "game/describe/purposes.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {
namespace {

EnumSet<Purpose> purposes_of_verb(const Content& content, const Verb& any, bool on_user) {
  using enum Purpose;
  using Set = EnumSet<Purpose>;
  using namespace verb;
  return match(
      any, [](const Heal&) { return Set{Heals}; }, [](const Refresh&) { return Set{Refreshes}; },
      [](const Oil& oil) { return oil.amount > 0 ? Set{Fuels} : Set{}; },
      [&](const Invoke& invoke) {
        return purposes_of(content, content.abilities[invoke.ability].power);
      },
      [&](const Inflict& inflict) {
        const StatusDef& status = content.statuses[inflict.status];
        if (status.heal != Rate{}) return Set{Heals};
        return Set{status.helpful ? Helps : Hinders};
      },
      [&](const OneOf<Teleport, Blink> auto&) { return Set{on_user ? Escapes : Hinders}; },
      [](const OneOf<Damage, Attack, Ignite, Gas, Perish> auto&) { return Set{Harms}; },
      [](const OneOf<Stagger, Sleep, Become, Spread, Tire> auto&) { return Set{Hinders}; },
      [](const Summon&) { return Set{Summons}; }, [](const Shove&) { return Set{Repels}; },
      [](const OneOf<Leap, Tumble, Swap> auto&) { return Set{Escapes}; },
      [](const OneOf<Raise, Enchant, Recharge, Inscribe> auto&) { return Set{Improves}; },
      [](const OneOf<Map, Identify, Widen> auto&) { return Set{Informs}; },
      [](const auto&) { return Set{}; });
}

}  // namespace

EnumSet<Purpose> purposes_of(const Content& content, const Power& power) {
  const bool aimed_at_user = power.aim.touches_user_alone();
  EnumSet<Purpose> purposes;
  for (const Effect& effect : power.effects) {
    purposes.add(purposes_of_verb(content, effect.verb,
                                  aimed_at_user || effect.recipient == Recipient::Self));
  }
  return purposes;
}

}  // namespace emberdeep
