#include "ui/remarks.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/narration.hpp"
#include "pilot/routes.hpp"
#include "ui/describe.hpp"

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

std::string names_at(const State& state, const std::vector<Point>& cells) {
  std::vector<std::string> found;
  for (const Point cell : cells) {
    const ItemView* lying = find_by(state.view.items, &ItemView::at, cell);
    found.push_back(lying != nullptr ? item_name(lying->item, state.catalogue)
                                     : ground_name(state, cell));
  }
  return listed(found);
}

void add_to_rest_cost(State& state, const View& before) {
  if (!state.errand || !std::holds_alternative<pilot::goal::Rest>(state.errand->goal())) return;
  const int turns = state.view.turn - before.turn;
  const int burned = before.hero.oil - state.view.hero.oil;
  state.rest_cost.turns += turns;
  // A flask that is poured hides what that turn burned.
  state.rest_cost.oil += burned < 0 ? turns : burned;
}

// The hero's own glyph hides what is underfoot, so this names it.
std::string harm_to_hero(const View& view, const Catalogue& catalogue) {
  const Tile tile = view.map[view.hero.at];
  if (pilot::is_marked(view, view.hero.at)) return "a blow is about to land here";
  const TerrainEntry& terrain = catalogue.terrains[tile.terrain];
  if (terrain.facts.danger == Danger::Wounds) return "there is " + terrain.name + " under you";
  if (terrain.facts.danger == Danger::Fall)
    return "there is " + with_article(terrain.name) + " under you";
  if (tile.fire > 0) return "you are standing in fire";
  return tile.gas > 0 ? "you are standing in gas" : "you are losing health";
}

Message halt_message(const State& state, const pilot::Halt& halt) {
  using enum pilot::Reason;
  switch (halt.reason) {
    case Rested:
      return {"You are rested."};
    case CannotMend:
      return {
          "Resting is no use: wounds heal only while your lantern burns." +
              (state.view.hero.oil > 0 ? " " + state.press(Action::Lantern) + " to light it." : ""),
          Tone::Warning};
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
      if (state.typing) return {"You stop for " + name_at(state, halt.at) + ".", Tone::Warning};
      return {capitalised(name_at(state, halt.at)) + " is in view.", Tone::Warning};
    case Found:
      if (state.typing) break;
      return {fmt::format("You find {}.", names_at(state, halt.finds)), Tone::Notable};
    case PackFull:
      return {"Your pack is full.", Tone::Warning};
    case Harmed:
      return {fmt::format("You stop: {}.", harm_to_hero(state.view, state.catalogue)),
              Tone::Warning};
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
  add_to_rest_cost(state, before);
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

void remark_on_rest(State& state) {
  const auto [turns, oil] = std::exchange(state.rest_cost, {});
  if (turns == 0) return;
  state.say(fmt::format("Resting took {} and burned {} oil.", counted(turns, "turn"),
                        oil > 0 ? std::to_string(oil) : "no"));
}

void explain_halt(State& state, const pilot::Halt& halt) {
  remark_on_rest(state);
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
