#include "ui/describe/glossary.hpp"

#include "base/text.hpp"

namespace emberdeep::ui {
namespace {

constexpr EnumMap<Mind, std::string_view> kMindMeanings{
    words("It has not noticed you, so your blow cannot miss. Light and noise may wake it.",
          "It is awake, but has not noticed you.",
          "It knows where you are, or where you last were.", "It is trying to get away.")};

}  // namespace

Prose glossary(const Catalogue& catalogue, RulesKind rules) {
  Prose text;
  const auto add = [&](std::string_view name, std::string_view meaning) {
    text.push_back(topic(name, meaning));
  };
  for (const Stat stat : kAll<Stat>) add(uppercase(name_of(stat)), catalogue.stats[stat]);
  text.emplace_back();
  add("Health", "Hits take it, and at 0 comes death. Yours mends under an open or high flame.");
  add("Fatigue", catalogue.rules[rules].exhaustion_hinders
                     ? "Attacks, dodges and abilities add to it, and waiting takes it away. Each "
                       "point past stamina, the second number, counts against every test."
                     : "Abilities add to it, and waiting takes it away. Past stamina, the second "
                       "number, you can use none that tires you.");
  add("Oil",
      "The lantern burns it, and shrines take it. The number after the plus is in flasks, which "
      "are poured as it runs low.");
  add("Damage", "1d6+2 is one six-sided die, plus 2.");
  add("Armour", "It lessens each hit, though never below 1.");
  add("Speed", "At 200% a creature acts twice for each turn of one at 100%.");
  text.emplace_back();
  for (const Mind mind : kAll<Mind>) add(name_of(mind), kMindMeanings[mind]);
  text.emplace_back();
  for (const StatusEntry& status : catalogue.statuses) add(status.name, joined(status.about, " "));
  return text;
}

}  // namespace emberdeep::ui
