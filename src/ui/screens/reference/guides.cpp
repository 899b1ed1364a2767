// The help pages on light, breath, places and builds. Their numbers all come from the catalogue.

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::ui {
namespace {

Prose light_guide(const Catalogue& catalogue, const RulesEntry& rules, const Wording& wording) {
  Prose text{topic("Flames",
                   fmt::format("{} to turn yours down, which is free, and {} to turn it "
                               "up, which takes a turn. {} for any of the four, or {} "
                               "for the high one.",
                               wording.press(Action::FlameDown), wording.key_name(Action::FlameUp),
                               wording.press(Action::PickFlame), wording.key_name(Action::Flare)))};
  for (const Flame flame : kAll<Flame>)
    text.push_back(topic(name_of(flame), joined(catalogue.flames[flame].about, " ")));
  text.emplace_back();
  if (rules.exhaustion_hinders) text.push_back(topic("Dark", rules.dark));
  text.push_back(topic("Ears", wording.typing
                                   ? "What you hear and cannot see is called something astir."
                                   : "What you hear and cannot see is shown as a ? on a colour."));
  text.push_back(
      topic("Lantern",
            fmt::format("{} to leave it burning: as bait, which fools each monster once, or to "
                        "shoot into its light. It heals only in your hand. {} to take it "
                        "back; exploring and the stairs fetch it.",
                        wording.press(Action::SetDown), wording.press(Action::PickUp))));
  return text;
}

Prose breath_guide(const RulesEntry& rules, const Wording& wording) {
  Prose text;
  if (rules.exhaustion_hinders) {
    text = {topic("Guard", fmt::format("{}. {}", wording.press(Action::Guard), rules.guard)),
            {},
            topic("Heave", fmt::format("{}. {}", wording.press(Action::Heave), rules.heave)),
            {},
            topic("Wearing a foe out",
                  "Guard until it is exhausted, then heave. Some monsters do the same, and show a "
                  "heave a turn before it comes: do not be exhausted when it lands.")};
  } else {
    text = {topic("Guard and heave", fmt::format("The {} rules have neither.", rules.name))};
  }
  text.emplace_back();
  text.push_back(topic(
      "Fight",
      fmt::format(
          "{} to play an easy fight to its end. In a hard one it "
          "stops whenever you are hurt or tired. {} for your last ability, wand or throw again.",
          wording.press(Action::Fight), wording.press(Action::Repeat))));
  text.emplace_back();
  text.push_back(
      topic("Roam",
            fmt::format(
                "{} to explore, fight what is slight and rest, until there is something to decide.",
                wording.press(Action::Roam))));
  return text;
}

Prose places_guide(const Catalogue& catalogue, const Wording& wording) {
  return {topic("Shrines",
                fmt::format("Each floor has one, which sells for oil and gives oil for gems, "
                            "until you first go down. Walk into it to see its offers. A new "
                            "floor fills your lantern to at least {}.",
                            catalogue.floor_oil)),
          {},
          topic("Routes",
                fmt::format("Most floors have two ways down, each labelled with its twist and "
                            "its prize. Taking one closes the other. {} to choose.",
                            wording.press(Action::Descend))),
          {},
          topic("Vaults",
                fmt::format("Each is a puzzle with more than one solution, and gives one of the "
                            "prizes that it shows. Once inside, {} {} for what it asks, and where.",
                            lowercase(wording.press_verb()), wording.key_name(Action::Vault))),
          {},
          topic("Braziers", fmt::format("{} beside one to light it for oil, or to douse it.",
                                        wording.press(Action::Interact))),
          {},
          topic("Sides",
                "Monsters of different sides fight each other while you are near. Examine one "
                "to learn its side.")};
}

Prose builds_guide(const Catalogue& catalogue, const Wording& wording) {
  std::vector<std::string> families;
  for (const FamilyEntry& family : catalogue.families) families.push_back(family.name);
  return {topic("Boons", fmt::format("They come in families that feed each other: {}. Offers lean "
                                     "to those that you have. {} for your build.",
                                     listed(families), wording.press(Action::Character))),
          {},
          topic("Keystones",
                "Each changes a rule, and has a price. The boss at the end of each act but the "
                "last guards a choice of them, which going down gives up."),
          {},
          topic("Wicks and runes",
                "Equip a wick to change what your light does. A rune sits on a weapon or armour."),
          {},
          topic("Ember",
                fmt::format("It takes your lantern's place, and draws every monster. {} to throw "
                            "it, {} to set it down, and {} for the places where the run can end.",
                            wording.press(Action::ThrowEmber), wording.key_name(Action::SetDown),
                            wording.key_name(Action::Interact))),
          {},
          topic("Codex", fmt::format("{} for all that you have met in any run, and your record "
                                     "against it.",
                                     wording.press(Action::Codex)))};
}

}  // namespace

std::vector<Page> guide_pages(const Context& context) {
  const Catalogue& catalogue = context.known.catalogue;
  const RulesEntry& rules = catalogue.rules[context.lobby.choices.rules];
  return {{"Light", light_guide(catalogue, rules, context.wording)},
          {"Breath", breath_guide(rules, context.wording)},
          {"Places", places_guide(catalogue, context.wording)},
          {"Builds", builds_guide(catalogue, context.wording)}};
}

}  // namespace emberdeep::ui
