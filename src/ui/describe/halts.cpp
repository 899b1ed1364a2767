// Why auto-play stopped, in words. The pilot gives only a reason and a place. This file turns them
// into a message, which names the key for going on where there is one.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "pilot/conditions.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/remarks.hpp"
#include "ui/describe/warnings.hpp"

namespace emberdeep::ui {
namespace {

std::string name_at(const Knowledge& known, std::optional<Point> at) {
  return at && known.view.map.contains(*at) ? cell_name(known, *at) : "something";
}

// Ways down and shrines are left out, since they are told in full as they come into view.
Message what_was_found(const Knowledge& known, const std::vector<Point>& cells) {
  std::vector<std::string> found;
  for (const Point cell : cells) {
    if (route_at(known, cell) != nullptr || shrine_at(known.view, cell) != nullptr) continue;
    const ItemView* lying = find_by(known.view.items, &ItemView::at, cell);
    found.push_back(lying != nullptr ? item_name(lying->item, known.catalogue)
                                     : ground_name(known, cell));
  }
  if (found.empty()) return {};
  return {fmt::format("You find {}.", listed(found)), Tone::Notable};
}

Message threshold_message(const Knowledge& known, const Wording& wording, std::optional<Point> at) {
  const Room* room = at ? pilot::unentered_room_at(known.view, *at) : nullptr;
  if (room == nullptr) return {};
  return {fmt::format("You stop before {}. {} to go in.", room_name(*room),
                      wording.press(Action::Explore)),
          Tone::Notable};
}

Message sound_message(const Knowledge& known, const Wording& wording, std::optional<Point> at) {
  // Reader mode announces where each sound is by itself.
  if (wording.typing || !at) return {"You stop to listen.", Tone::Warning};
  return {fmt::format("You hear something, {}.", position(known.view, *at)), Tone::Warning};
}

Message decision_message(const Knowledge& known, const Wording& wording, const pilot::Halt& halt) {
  if (halt.at && route_at(known, *halt.at) != nullptr)
    return {"There is more than one way down. " + wording.press(Action::Descend) + " to choose."};
  return {wording.brief ? "Your move." : "You stop: the next move is yours.", Tone::Warning};
}

// The hero's own glyph hides what is underfoot, so this names it.
std::string harm_to_hero(const Knowledge& known) {
  for (const Hazard& hazard : known.queries.hazards(known.view.hero.at, Protection::Lasting)) {
    if (!hazard.is_lasting()) continue;
    if (hazard.source == HazardSource::Windup) return "a blow is about to land here";
    if (!hazard.terrain) return fmt::format("you are standing in {}", name_of(hazard.source));
    const TerrainEntry& ground = known.catalogue.terrains[*hazard.terrain];
    return fmt::format("there is {} under you",
                       hazard.danger == Danger::Fall ? indefinite(ground) : as_stuff(ground));
  }
  return "you are losing health";
}

Message pack_is_full(const Knowledge& known, std::optional<Point> at) {
  const ItemView* lying = at ? find_by(known.view.items, &ItemView::at, *at) : nullptr;
  if (lying == nullptr) return {"Your pack is full.", Tone::Warning};
  return {fmt::format("Your pack is full. There is no room for {}.",
                      item_name(lying->item, known.catalogue)),
          Tone::Warning};
}

bool stands_on_ember(const Knowledge& known) {
  return std::ranges::any_of(known.view.items, [&](const ItemView& lying) {
    return lying.at == known.view.hero.at && pilot::is_ember(lying.item, known.catalogue);
  });
}

std::string how_to_take_ember(const Wording& wording) {
  return wording.press(Action::PickUp) + " to take the Ember, when you are ready to run.";
}

std::string how_to_go_on(const Knowledge& known, const Wording& wording) {
  if (stands_on_ember(known)) return how_to_take_ember(wording);
  const bool down = !known.view.hero.has_ember;
  if (!pilot::find_way_on(known, down)) return "You have not seen the way on.";
  std::string ways = wording.press(down ? Action::Descend : Action::Ascend) + " to go on";
  if (down && shrine_in(known.view) != nullptr)
    ways += ", or " + wording.key_name(Action::Interact) + " for the shrine";
  if (find_by(known.view.vaults, &VaultView::state, VaultState::Sealed) != nullptr)
    ways += ", or " + wording.key_name(Action::Vault) + " for the vault";
  return ways + ".";
}

// Empty where the key would not light it.
std::string how_to_light(const Knowledge& known, const Wording& wording) {
  const HeroView& hero = known.view.hero;
  return hero.oil > 0 && known.allows(command::TendLantern{})
             ? " " + wording.press(Action::Lantern) + " to light it."
             : "";
}

// The names of the hero's statuses that pass a test.
std::vector<std::string> statuses_that(const Knowledge& known, auto is_so) {
  std::vector<std::string> names;
  for (const auto& [kind, turns] : known.view.hero.statuses) {
    if (is_so(known.catalogue.statuses[kind])) names.push_back(known.catalogue.statuses[kind].name);
  }
  return names;
}

std::string why_no_mending(const Knowledge& known, const Wording& wording) {
  const auto causes =
      statuses_that(known, [](const StatusEntry& it) { return it.forbids.has(Activity::Mend); });
  if (!causes.empty())
    return fmt::format("Resting is no use: wounds do not heal while you are {}.", listed(causes));
  if (known.view.hero.lantern_at)
    return fmt::format("Resting is no use: {} heals only in your hand.",
                       light_name(known.view.hero));
  // A keystone or a vow may keep even a burning lantern from healing.
  if (known.view.hero.lantern == Lantern::Open &&
      (known.view.hero.oil > 0 || known.view.hero.has_ember))
    return "Resting is no use: your light will heal you no further.";
  return "Resting is no use: wounds heal only while your lantern burns." +
         how_to_light(known, wording);
}

std::string why_impaired(const Knowledge& known) {
  if (pilot::is_disoriented(known.view.hero, known.catalogue))
    return "You cannot find your way while confused or blind.";
  const auto causes =
      statuses_that(known, [](const StatusEntry& it) { return it.forbids.has(Activity::Melee); });
  return fmt::format("You are {}, and cannot strike.", listed(causes));
}

std::string why_too_dangerous(const Knowledge& known, const pilot::Halt& halt) {
  const View& view = known.view;
  if (pilot::is_marked(view, view.hero.at)) return "step off the marks.";
  const MonsterView* foe = halt.at ? view.monster_at(*halt.at) : nullptr;
  if (foe == nullptr || !foe->stances.has(Stance::Heaving) || view.hero.exhaustion() == 0)
    return "choose each move yourself.";
  return "a heave is coming, and you are exhausted.";
}

std::string what_bars_way(const Knowledge& known, std::optional<Point> to) {
  const std::optional<Hazard> hazard = to ? pilot::first_hazard(known, *to) : std::nullopt;
  if (!hazard) return "The only way there leads through a hazard.";
  return fmt::format("The only way there leads through a hazard: {}, {}.",
                     hazard_name(known.catalogue, *hazard), position(known.view, hazard->at));
}

Message halt_message(const Knowledge& known, const Wording& wording, const pilot::Halt& halt) {
  using enum pilot::Reason;
  switch (halt.reason) {
    case Rested:
      return {"You are rested."};
    case CannotMend:
      return {why_no_mending(known, wording), Tone::Warning};
    case Explored:
      return {"Nothing is left to explore here. " + how_to_go_on(known, wording)};
    case HazardsInTheWay:
      return {what_bars_way(known, halt.at), Tone::Warning};
    case NoWay:
      if (halt.at && known.view.monster_at(*halt.at) != nullptr)
        return {"You know no safe way to reach it. Step away, or wait for it."};
      return {"You know of no way there."};
    case InTheWay:
      return {fmt::format("You stop for {}, which is in the way. {} to attack.",
                          name_at(known, halt.at), wording.press(Action::Fight)),
              Tone::Warning};
    case NoStairs:
      return {fmt::format("You have not found the way yet. {} to look for it.",
                          wording.press(Action::Explore))};
    case MonsterInView:
      // A rest that ends by dimming the flame may hide what ended it.
      if (halt.at && !known.view.visible.has(*halt.at))
        return {"You glimpse something, " + position(known.view, *halt.at) + ".", Tone::Warning};
      // A screen reader is told of each sight anyway, and where it is.
      if (wording.typing) return {"You stop for " + name_at(known, halt.at) + ".", Tone::Warning};
      return {capitalised(name_at(known, halt.at)) + " is in view.", Tone::Warning};
    case UnderAttack:
      return {"You stop for " + name_at(known, halt.at) + ", which can attack you from there.",
              Tone::Warning};
    case NearDeath:
      return {"You could die this turn: choose each move yourself.", Tone::Bad};
    case Risky:
      return {
          fmt::format("You stop: going on may put you in harm's way{}.",
                      halt.hazard ? ", from " + hazard_name(known.catalogue, *halt.hazard) : ""),
          Tone::Warning};
    case OutOfOil:
      return {"You stop: your oil is gone.", Tone::Warning};
    case Found:
      if (wording.typing) break;
      return what_was_found(known, halt.finds);
    case PackFull:
      return pack_is_full(known, halt.at);
    case Harmed:
      return {fmt::format("You stop: {}.", harm_to_hero(known)), Tone::Warning};
    case Impaired:
      if (can_only_wait(known)) return cannot_act(wording);
      return {why_impaired(known), Tone::Warning};
    case NoEnemy:
      return {"No enemy is in view."};
    case TooDangerous:
      return {"Too dangerous to fight on by habit: " + why_too_dangerous(known, halt),
              Tone::Warning};
    case pilot::Reason::Heard:
      return sound_message(known, wording, halt.at);
    case Threshold:
      return threshold_message(known, wording, halt.at);
    case NewGear:
      return {wording.press(Action::Pack) + " to see what your new gear would change."};
    case Decision:
      return decision_message(known, wording, halt);
    case ShortOfOil:
      return {fmt::format("You are hurt, and oil is short. {} if you can spare it.",
                          wording.press(Action::Rest)),
              Tone::Warning};
    case FightOver:
    case Arrived:
    case Interrupted:
      break;
  }
  return {};
}

}  // namespace

Remarks explain_halt(const Knowledge& known, const Wording& wording, const pilot::Halt& halt) {
  Remarks remarks;
  if (Message message = halt_message(known, wording, halt); !message.text.empty())
    remarks.push_back(std::move(message));
  if (halt.reason != pilot::Reason::Arrived) return remarks;
  add_items_underfoot(remarks, known);
  if (stands_on_ember(known)) remarks.push_back({how_to_take_ember(wording)});
  for (const Point site : ending_sites(known)) {
    if (!known.allows(command::Interact{site})) continue;
    remarks.push_back(
        {fmt::format("{} to {}.", wording.press(Action::Interact),
                     use_text(known.catalogue.terrains[known.view.map.terrain(site)]))});
  }
  if (const std::optional<Action> action = stairs_action(known)) {
    remarks.push_back(
        {fmt::format("You reach {}. {} to leave this floor.",
                     ground_name(known, known.view.hero.at), wording.press(*action))});
  }
  return remarks;
}

}  // namespace emberdeep::ui
