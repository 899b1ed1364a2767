#include "ui/remarks.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe.hpp"
#include "ui/narration.hpp"

namespace emberdeep::ui {
namespace {

void remark_on_items_underfoot(State& state) {
  std::vector<std::string> here;
  for (const ItemView& lying : state.view.items) {
    if (lying.at == state.view.hero.at) here.push_back(item_name(lying.item, state.catalogue));
  }
  if (!here.empty()) state.say(fmt::format("At your feet: {}.", listed(here)));
}

std::string name_at(const State& state, std::optional<Point> at) {
  return at && state.view.map.contains(*at) ? cell_name(state, *at) : "something";
}

Message halt_message(const State& state, const pilot::Halt& halt) {
  using enum pilot::Reason;
  switch (halt.reason) {
    case Rested:
      return {"You are rested."};
    case CannotMend:
      return {"Resting is no use: wounds heal only while your lantern burns.", Tone::Warning};
    case Explored:
      return {
          fmt::format("Nothing is left to explore here. {} to go on.",
                      state.press(state.view.hero.has_ember ? Action::Ascend : Action::Descend))};
    case HazardsInTheWay:
      return {"The only way there leads through a hazard.", Tone::Warning};
    case NoWay:
      return {"You know of no way there."};
    case NoStairs:
      return {fmt::format("You have not found the way yet. {} to look for it.",
                          state.press(Action::Explore))};
    case MonsterInView:
      // A screen reader is told of each sight anyway, and where it is.
      if (state.typing) return {"You stop for an enemy.", Tone::Warning};
      return {capitalised(name_at(state, halt.at)) + " is in view.", Tone::Warning};
    case Found:
      if (state.typing) break;
      return {fmt::format("You find {}.", name_at(state, halt.at)), Tone::Notable};
    case PackFull:
      return {"Your pack is full.", Tone::Warning};
    case Harmed:
      return {"You stop: you are in harm's way.", Tone::Warning};
    case Impaired:
      return {"You cannot find your way while confused or blind.", Tone::Warning};
    case NoEnemy:
      return {"No enemy is in view."};
    case TooDangerous:
      return {"Too dangerous to fight on by habit: choose each move yourself.", Tone::Warning};
    case Arrived:
    case Interrupted:
      break;
  }
  return {};
}

}  // namespace

void greet(State& state) {
  for (const Message& message : narrate({event::Arrived{}}, state.catalogue)) {
    state.say(message.text, message.tone);
  }
  if (state.typing) {
    state.say("Type a direction to move, explore to look about, or help for every command.");
    return;
  }
  state.say(fmt::format("Move with the arrow keys, and walk into an enemy to attack. {} is help.",
                        state.key_name(Action::Help)));
}

void remark_on_changes(State& state, const View& before) {
  const HeroView& hero = state.view.hero;
  if (state.view.state != RunState::Playing) return;
  if (hero.at != before.hero.at && !state.errand) remark_on_items_underfoot(state);
  if (is_badly_hurt(hero) && !is_badly_hurt(before.hero)) {
    state.say("Your health is low!", Tone::Bad);
  }
  if (hero.lantern == Lantern::Out && before.hero.lantern != Lantern::Out) {
    state.say(fmt::format("{} on dry ground to light it again.", state.press(Action::Lantern)));
  }
  if (hero.exhaustion() > 0 && before.hero.exhaustion() == 0 && !state.view.monsters.empty()) {
    state.say(fmt::format("You are exhausted. {} to recover.", state.press(Action::Wait)),
              Tone::Warning);
  }
}

void explain_halt(State& state, const pilot::Halt& halt) {
  const Message message = halt_message(state, halt);
  if (!message.text.empty()) state.say(message.text, message.tone);
  if (halt.reason != pilot::Reason::Arrived) return;
  remark_on_items_underfoot(state);
  if (const std::optional<Action> action = stairs_action(state.view)) {
    state.say(fmt::format("You reach {}. {} to leave this floor.",
                          ground_name(state, state.view.hero.at), state.press(*action)));
  }
}

}  // namespace emberdeep::ui
