#include "ui/describe/remarks.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/narration.hpp"
#include "ui/describe/describe.hpp"

namespace emberdeep::ui {
namespace {

void add_items_underfoot(Remarks& remarks, const Knowledge& known) {
  std::vector<std::string> here;
  for (const ItemView& lying : known.view.items) {
    if (lying.at == known.view.hero.at) here.push_back(item_name(lying.item, known.catalogue));
  }
  if (!here.empty()) remarks.push_back({fmt::format("At your feet: {}.", listed(here))});
}

std::string name_at(const Knowledge& known, std::optional<Point> at) {
  return at && known.view.map.contains(*at) ? cell_name(known, *at) : "something";
}

std::string names_at(const Knowledge& known, const std::vector<Point>& cells) {
  std::vector<std::string> found;
  for (const Point cell : cells) {
    const ItemView* lying = find_by(known.view.items, &ItemView::at, cell);
    found.push_back(lying != nullptr ? item_name(lying->item, known.catalogue)
                                     : ground_name(known, cell));
  }
  return listed(found);
}

// The hero's own glyph hides what is underfoot, so this names it.
std::string harm_to_hero(const Knowledge& known) {
  for (const Hazard& hazard : known.queries.hazards(known.view.hero.at, Protection::Lasting)) {
    if (!hazard.is_lasting()) continue;
    if (hazard.source == HazardSource::Windup) return "a blow is about to land here";
    if (!hazard.terrain) return fmt::format("you are standing in {}", name_of(hazard.source));
    const std::string& name = known.catalogue.terrains[*hazard.terrain].name;
    return fmt::format("there is {} under you",
                       hazard.danger == Danger::Fall ? with_article(name) : name);
  }
  return "you are losing health";
}

Message cannot_act(const Wording& wording) {
  return {fmt::format("You cannot act. {} to let a turn pass.", wording.press(Action::Wait)),
          Tone::Warning};
}

Message halt_message(const Knowledge& known, const Wording& wording, const pilot::Halt& halt) {
  using enum pilot::Reason;
  switch (halt.reason) {
    case Rested:
      return {"You are rested."};
    case CannotMend:
      return {"Resting is no use: wounds heal only while your lantern burns." +
                  (known.view.hero.oil > 0 ? " " + wording.press(Action::Lantern) + " to light it."
                                           : ""),
              Tone::Warning};
    case Explored:
      return {
          fmt::format("Nothing is left to explore here. {} to go on.",
                      wording.press(known.view.hero.has_ember ? Action::Ascend : Action::Descend))};
    case HazardsInTheWay:
      return {"The only way there leads through a hazard.", Tone::Warning};
    case NoWay:
      return {"You know of no way there."};
    case NoStairs:
      return {fmt::format("You have not found the way yet. {} to look for it.",
                          wording.press(Action::Explore))};
    case MonsterInView:
      // A screen reader is told of each sight anyway, and where it is.
      if (wording.typing) return {"You stop for " + name_at(known, halt.at) + ".", Tone::Warning};
      return {capitalised(name_at(known, halt.at)) + " is in view.", Tone::Warning};
    case Found:
      if (wording.typing) break;
      return {fmt::format("You find {}.", names_at(known, halt.finds)), Tone::Notable};
    case PackFull:
      return {"Your pack is full.", Tone::Warning};
    case Harmed:
      return {fmt::format("You stop: {}.", harm_to_hero(known)), Tone::Warning};
    case Impaired:
      if (can_only_wait(known)) return cannot_act(wording);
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

Remarks greeting(const Catalogue& catalogue, const Wording& wording) {
  Remarks remarks = narrate({event::Arrived{}}, catalogue);
  remarks.push_back(
      {wording.typing
           ? "Type a direction to move, explore to look about, or help for every command."
           : fmt::format("Move with the arrow keys, and walk into an enemy to attack. {} is help.",
                         wording.key_name(Action::Help))});
  return remarks;
}

Remarks remark_on_changes(const Knowledge& known, const Wording& wording, const View& before,
                          bool auto_playing) {
  const HeroView& hero = known.view.hero;
  Remarks remarks;
  if (known.view.state != RunState::Playing) return remarks;
  if (hero.at != before.hero.at && !auto_playing) add_items_underfoot(remarks, known);
  if (is_badly_hurt(hero) && !is_badly_hurt(before.hero))
    remarks.push_back({"Your health is low!", Tone::Bad});
  if (hero.lantern == Lantern::Out && before.hero.lantern != Lantern::Out)
    remarks.push_back({wording.press(Action::Lantern) + " on dry ground to light it again."});
  if (hero.statuses != before.hero.statuses && can_only_wait(known))
    remarks.push_back(cannot_act(wording));
  if (hero.exhaustion() > 0 && before.hero.exhaustion() == 0 && !known.view.monsters.empty()) {
    remarks.push_back(
        {fmt::format("You are exhausted. {} to recover.", wording.press(Action::Wait)),
         Tone::Warning});
  }
  return remarks;
}

Remarks remark_on_rest(RestCost cost) {
  if (cost.turns == 0) return {};
  return {{fmt::format("Resting took {} and burned {} oil.", counted(cost.turns, "turn"),
                       cost.oil > 0 ? std::to_string(cost.oil) : "no")}};
}

Remarks explain_halt(const Knowledge& known, const Wording& wording, const pilot::Halt& halt) {
  Remarks remarks;
  if (Message message = halt_message(known, wording, halt); !message.text.empty())
    remarks.push_back(std::move(message));
  if (halt.reason != pilot::Reason::Arrived) return remarks;
  add_items_underfoot(remarks, known);
  if (const std::optional<Action> action = stairs_action(known)) {
    remarks.push_back(
        {fmt::format("You reach {}. {} to leave this floor.",
                     ground_name(known, known.view.hero.at), wording.press(*action))});
  }
  return remarks;
}

}  // namespace emberdeep::ui
