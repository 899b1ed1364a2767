// Words for what creatures do, and what is done to them.

#include <fmt/format.h>

#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/subject.hpp"
#include "narration/tell.hpp"

namespace emberdeep {
namespace {

std::string attack_verb(const event::Attacked& attack, const Catalogue& catalogue) {
  if (attack.ranged) return "shoots";
  if (attack.heave) return "heaves into";
  const bool own_verb = attack.by.kind && !catalogue.monsters[*attack.by.kind].verb.empty();
  return own_verb ? catalogue.monsters[*attack.by.kind].verb : "hits";
}

struct HappeningWords {
  std::string_view predicate;
  Tone of_monster;
  Tone of_hero;
};

// In the order of event::Happening.
constexpr EnumMap<event::Happening, HappeningWords> kHappeningWords{{{
    {"dies", Tone::Good, Tone::Bad},
    {"falls into the chasm", Tone::Good, Tone::Bad},
    {"wakes", Tone::Warning, Tone::Plain},
    {"notices you", Tone::Warning, Tone::Plain},
    {"turns to flee", Tone::Plain, Tone::Warning},
    {"gasps for breath", Tone::Quiet, Tone::Quiet},
    {"staggers", Tone::Good, Tone::Bad},
    {"holds firm", Tone::Plain, Tone::Good},
    {"struggles to get free", Tone::Quiet, Tone::Warning},
    {"is winded", Tone::Plain, Tone::Bad},
    {"catches its breath", Tone::Warning, Tone::Good},
    {"appears", Tone::Warning, Tone::Plain},
    {"springs from hiding", Tone::Warning, Tone::Plain},
    {"splits in two", Tone::Warning, Tone::Plain},
    {"follows you", Tone::Warning, Tone::Plain},
    {"falls asleep", Tone::Good, Tone::Bad},
    {"escapes harm", Tone::Plain, Tone::Good},
    {"hauls itself out", Tone::Warning, Tone::Good},
    {"guards", Tone::Plain, Tone::Quiet},
    {"gathers itself for a heave", Tone::Warning, Tone::Plain},
    {"is drawn to the light", Tone::Good, Tone::Plain},
    {"is not fooled twice", Tone::Warning, Tone::Plain},
    {"breaks down the door", Tone::Warning, Tone::Plain},
    {"turns on a rival", Tone::Good, Tone::Plain},
}}};

}  // namespace

Telling tell(const event::Moved& moved, const Naming& naming) {
  const Subject who(moved.who, naming);
  switch (moved.motion) {
    case event::Motion::Shoved:
      return Message{who.does("is knocked back") + ".", who.harmed()};
    case event::Motion::Slid:
      return Message{who.does("slides") + "."};
    case event::Motion::Pulled:
      return Message{who.does("is dragged closer") + ".", who.harmed()};
    case event::Motion::Teleport:
      if (moved.who.is_hero()) return Message{"You are suddenly elsewhere.", Tone::Notable};
      return Message{who.does(moved.who.at == moved.from ? "vanishes" : "blinks") + "."};
    default:
      return std::nullopt;
  }
}

Telling tell(const event::Attacked& attack, const Naming& naming) {
  const Subject by(attack.by, naming);
  const Subject target(attack.target, naming);
  if (attack.outcome == Outcome::Miss) {
    return Message{fmt::format("{} {}.", by.does("misses"), target.name()), Tone::Quiet};
  }
  if (attack.outcome == Outcome::Dodge && attack.repaid > 0) {
    return Message{
        fmt::format("{} {} (+{} fatigue, and {} to {}).", target.does("parries"), by.name(),
                    attack.damage, attack.repaid, attack.by.is_hero() ? "you" : "it"),
        target.helped()};
  }
  if (attack.outcome == Outcome::Dodge) {
    return Message{fmt::format("{} {} ({}+{} fatigue).", target.does("dodges"), by.name(),
                               attack.target.is_hero() ? "" : "it takes ", attack.damage),
                   attack.target.is_hero() ? Tone::Plain : Tone::Quiet};
  }
  return Message{fmt::format("{} {}{} for {}.", by.does(attack_verb(attack, naming.catalogue)),
                             target.name(), attack.sneak ? " unawares" : "", attack.damage),
                 target.harmed()};
}

Telling tell(const event::Hurt& hurt, const Naming& naming) {
  // A monster's health bar tells of its poison well enough.
  if (hurt.damage == 0 || (hurt.ongoing && !hurt.who.is_hero())) return std::nullopt;
  const std::string kind = hurt.element == Element::Force
                               ? "damage"
                               : naming.catalogue.elements[hurt.element].name + " damage";
  const Subject who(hurt.who, naming);
  std::string text = fmt::format("{} {} {}", who.does("takes"), hurt.damage, kind);
  const bool says_more =
      !hurt.cause.phrase.empty() && hurt.cause.id != naming.catalogue.elements[hurt.element].id;
  if (hurt.who.is_hero() && !hurt.ongoing && says_more) text += " from " + hurt.cause.phrase;
  return Message{text + ".", who.harmed()};
}

Telling tell(const event::Healed& healed, const Naming& naming) {
  if (healed.amount == 0) return std::nullopt;
  const Subject who(healed.who, naming);
  return Message{fmt::format("{} {} health.", who.does("regains"), healed.amount), who.helped()};
}

Telling tell(const event::StatusChanged& changed, const Naming& naming) {
  const Subject who(changed.who, naming);
  const StatusEntry& phrases = naming.catalogue.statuses[changed.status];
  const bool helpful = phrases.helpful;
  switch (changed.change) {
    case event::Change::Began:
      return Message{who.does(phrases.began) + ".", helpful ? who.helped() : who.harmed()};
    case event::Change::Ended:
      if (!changed.who.is_hero()) return Message{who.does(phrases.ended) + ".", Tone::Quiet};
      return Message{who.does(phrases.ended) + ".", helpful ? Tone::Warning : Tone::Good};
    case event::Change::Resisted:
      break;
  }
  return Message{fmt::format("{} {}.", who.does("resists"), phrases.noun)};
}

Telling tell(const event::Befell& befell, const Naming& naming) {
  const HappeningWords& phrase = kHappeningWords[befell.what];
  const Tone tone = befell.who.is_hero() || befell.who.ally ? phrase.of_hero : phrase.of_monster;
  if (befell.what == event::Happening::Appears && befell.who.kind) {
    return Message{capitalised(a_monster(*befell.who.kind, naming.catalogue)) +
                       (befell.who.ally ? " appears at your side." : " appears."),
                   tone};
  }
  const std::string text = Subject(befell.who, naming).does(phrase.predicate);
  const bool boss_falls = befell.what == event::Happening::Dies && befell.who.kind &&
                          naming.catalogue.monsters[*befell.who.kind].boss;
  return Message{text + (boss_falls ? "! A hush spreads through the hall." : "."), tone};
}

Telling tell(const event::Transformed& change, const Naming& naming) {
  return Message{fmt::format("{} {}.", Subject(change.who, naming).does("turns into"),
                             a_monster(change.into, naming.catalogue)),
                 Tone::Notable};
}

Telling tell(const event::AbilityUsed& used, const Naming& naming) {
  const AbilityEntry& ability = naming.catalogue.abilities[used.ability];
  if (used.who.is_hero()) return Message{fmt::format("You use {}.", ability.name)};
  std::string verb = used.winding_up ? ability.windup_verb : ability.verb;
  if (verb.empty()) verb = (used.winding_up ? "prepares " : "uses ") + ability.name;
  return Message{Subject(used.who, naming).does(verb) + (used.winding_up ? "!" : "."),
                 used.winding_up ? Tone::Warning : Tone::Plain};
}

}  // namespace emberdeep
