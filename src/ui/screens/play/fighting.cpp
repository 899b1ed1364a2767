#include "ui/screens/play/fighting.hpp"

#include "base/algorithms.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/describe/remarks.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/pack.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/play/targeting.hpp"

namespace emberdeep::ui {
namespace {

// Absent if the creature is gone, or the command that `aimed_at` makes would not reach it.
std::optional<Response> again_at(const Knowledge& known, const MonsterView* victim, auto aimed_at) {
  if (victim == nullptr) return std::nullopt;
  const Command again = aimed_at(victim->at);
  const Forecast forecast = known.queries.forecast(again);
  if (forecast.refusal || !contains(forecast.area, victim->at)) return std::nullopt;
  return attempt(known, again);
}

Response repeat_ability(const Knowledge& known, AbilityKind kind, const MonsterView* victim) {
  const AbilityView* ability = find_by(known.view.hero.abilities, &AbilityView::kind, kind);
  if (ability == nullptr) return decline("You no longer have that ability.");
  auto again = again_at(known, victim, [&](Point at) { return command::UseAbility{kind, at}; });
  return again ? std::move(*again) : use_ability(known, *ability);
}

// Finds the item by what it is, because its old slot may hold something else by now.
const PackEntry* another_of(const View& view, const SeenItem& item) {
  const auto is_another = [&](const PackEntry& carried) {
    const SeenItem& held = carried.item;
    return !carried.equipped && held.rune == item.rune && held.bonus == item.bonus &&
           (item.look ? held.look == item.look : held.kind == item.kind);
  };
  return find_by(view.pack, is_another, true);
}

Response repeat_zap(const Knowledge& known, const SeenItem& item, const MonsterView* victim) {
  const PackEntry* wand = another_of(known.view, item);
  if (wand == nullptr) return decline("You no longer have that wand.");
  auto again = again_at(known, victim, [&](Point at) { return command::Use{wand->slot, at}; });
  return again ? std::move(*again) : use_item(known, wand->slot);
}

Response repeat_throw(const Knowledge& known, const SeenItem& item, const MonsterView* victim) {
  const PackEntry* carried = another_of(known.view, item);
  if (carried == nullptr) return decline("You have no more of those to throw.");
  auto again = again_at(known, victim, [&](Point at) { return command::Throw{carried->slot, at}; });
  return again ? std::move(*again) : throw_item(known, carried->slot);
}

// A heave to put to the rules, so that they explain why it is refused. There is none if the only
// trouble is that no enemy is in reach.
std::optional<Command> refused_heave(const Knowledge& known) {
  const View& view = known.view;
  const command::Heave nearest{view.monsters.empty() ? view.hero.at : view.monsters.front().at};
  const bool is_in_reach = !view.monsters.empty() && !refuses(known, nearest, Refusal::OutOfRange);
  if (is_in_reach || refuses(known, nearest, Refusal::OtherRules)) return nearest;
  return std::nullopt;
}

}  // namespace

Response fight(const Knowledge& known, const Wording& wording) {
  pilot::Errand errand{pilot::goal::Fight{}};
  const pilot::Advice advice = errand.next(known);
  if (const auto* command = std::get_if<Command>(&advice)) {
    Response response = attempt(known, *command);
    // The fight goes on by itself only if there was no warning, since a yes covers just one turn.
    if (response.request) response.change = change::FightOn{std::move(errand)};
    return response;
  }
  const auto& halt = std::get<pilot::Halt>(advice);
  return {.leave = Leave::ToBottom, .change = change::Say{explain_halt(known, wording, halt)}};
}

Response roam(const Context& context) {
  const Knowledge& known = context.known;
  const auto roaming = [&](const std::optional<pilot::Errand>& first_fight) {
    return pilot::Roam(context.settings.explore, context.run.met, known,
                       context.auto_play.last_halt(), first_fight);
  };
  if (!pilot::is_hunted(known))
    return {.leave = Leave::ToBottom, .change = change::StartAutoPlay{roaming({})}};
  Response response = fight(known, context.wording);
  if (auto* begun = std::get_if<change::FightOn>(&response.change))
    begun->job = roaming(std::get<pilot::Errand>(begun->job));
  return response;
}

std::string why_not_heave(const Knowledge& known) {
  const std::optional<Command> refused = refused_heave(known);
  return refused ? refusal_of(known, *refused) : "No enemy is within reach.";
}

Response heave(const Knowledge& known) {
  const View& view = known.view;
  std::vector<Point> foes;
  std::vector<Point> spent;
  for (const MonsterView& monster : view.monsters) {
    if (!known.allows(command::Heave{monster.at})) continue;
    foes.push_back(monster.at);
    if (monster.exhaustion() > 0) spent.push_back(monster.at);
  }
  if (spent.size() == 1) return attempt(known, command::Heave{spent.front()});
  if (foes.size() == 1) return attempt(known, command::Heave{foes.front()});
  if (!foes.empty()) {
    return take_aim(view, {.title = "Heave",
                           .command = [](Point at) { return command::Heave{at}; },
                           .repeat_key = Action::Heave});
  }
  const std::optional<Command> refused = refused_heave(known);
  return refused ? attempt(known, *refused) : decline(why_not_heave(known));
}

Response repeat_shot(const Knowledge& known, const std::optional<LastShot>& last) {
  if (!last) return decline("There is no ability or throw to repeat.");
  const MonsterView* victim =
      last->victim ? find_by(known.view.monsters, &MonsterView::id, *last->victim) : nullptr;
  return match(
      last->what, [&](AbilityKind kind) { return repeat_ability(known, kind, victim); },
      [&](const SeenItem& item) {
        return (last->zapped ? repeat_zap : repeat_throw)(known, item, victim);
      });
}

}  // namespace emberdeep::ui
