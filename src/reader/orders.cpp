#include "reader/orders.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "narration/naming.hpp"
#include "pilot/routes.hpp"
#include "reader/answers.hpp"
#include "ui/screens/play/pack.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::reader {
namespace {

using ui::Action;
using ui::ActionVerb;

constexpr int kMostRepeats = 99;

constexpr auto kHelp = words(
    "Move: n, ne, e, se, s, sw, w, nw, or in full. Add a number for several steps. Moving into an "
    "enemy attacks it.",
    "Travel: explore; descend; ascend; run and a direction; go and a thing, such as go door; "
    "search, for anything seen on any floor. With an enemy in view, go takes one step.",
    "Fight: fight, for one turn against the nearest enemy; attack and a thing; fire; ability; "
    "wait; rest.",
    "Carry: pick up; pack; use, equip, unequip, drop or throw, and an item's name.",
    "Also: lantern, to shutter or light it; close door; save; menu; quit.",
    "Ask, which takes no time: look; enemies; items; exits; around; status; examine and a thing; "
    "find; character; discoveries; messages.",
    "A thing is a name, a number from the last list, or a place such as 3 north 2 east.",
    "Answers may follow on the same line, as in throw dart goblin. Type again to hear the last "
    "reply once more.",
    "More: help rules; help stats.");

struct Synonym {
  std::string_view word;
  Action action;
};
constexpr std::array kSynonyms{
    Synonym{"down", Action::Descend},    Synonym{"up", Action::Ascend},
    Synonym{"get", Action::PickUp},      Synonym{"take", Action::PickUp},
    Synonym{"pickup", Action::PickUp},   Synonym{"inventory", Action::Pack},
    Synonym{"close", Action::CloseDoor}, Synonym{"shoot", Action::Fire},
    Synonym{"search", Action::Find},     Synonym{"cast", Action::Ability}};

// A word for something that can be done with a carried item.
struct ItemVerb {
  std::string_view word;
  ActionVerb verb;
};

constexpr std::array kItemVerbs{
    ItemVerb{"use", ActionVerb::Use},     ItemVerb{"drink", ActionVerb::Use},
    ItemVerb{"read", ActionVerb::Use},    ItemVerb{"zap", ActionVerb::Use},
    ItemVerb{"equip", ActionVerb::Equip}, ItemVerb{"wield", ActionVerb::Equip},
    ItemVerb{"wear", ActionVerb::Equip},  ItemVerb{"unequip", ActionVerb::Unequip},
    ItemVerb{"drop", ActionVerb::Drop}};

Reply acting(Action action, int times = 1) {
  return activating(id_of(action), std::clamp(times, 1, kMostRepeats));
}

// "Use" goes with any item that can be used, but "drink" only with a potion.
bool suits(const Knowledge& known, const PackEntry& carried, const ItemVerb& verb) {
  const bool right_word = verb.verb != ActionVerb::Use || verb.word == "use" ||
                          verb.word == use_verb(carried.item.category);
  return right_word && contains(ui::item_verbs(known, carried), verb.verb);
}

// An item's number is its place in the pack's list, whatever the verb.
Reply handle_item(const Knowledge& known, const ItemVerb& verb, Phrase& phrase) {
  const bool by_number = !phrase.empty() && parse_unsigned(phrase.front());
  std::vector<PackEntry> candidates;
  std::vector<std::string> labels;
  Lines suitable;
  for (int index = 0; const PackEntry& carried : known.view.pack) {
    const std::string label = item_label(carried.item, known.catalogue);
    const bool apt = suits(known, carried, verb);
    if (apt) suitable.push_back(numbered(index, label));
    ++index;
    if (!apt && !by_number) continue;
    candidates.push_back(carried);
    labels.push_back(label);
  }
  if (suitable.empty()) return objection(fmt::format("You have nothing to {}.", verb.word));
  if (phrase.empty() && suitable.size() > 1) {
    suitable.push_back(fmt::format("Type {} and a number or a name.", verb.word));
    return {suitable};
  }
  if (phrase.empty()) return objection(fmt::format("Type {} {}.", verb.word, labels.front()));
  const Result<int> index = phrase.take_pick(labels);
  if (!index)
    return objection(fmt::format("{} Type {} alone for a list.", index.error().message, verb.word));
  const PackEntry& carried = candidates[*index];
  if (!suits(known, carried, verb))
    return objection(fmt::format("You cannot {} the {}.", verb.word, labels[*index]));
  return {.inputs = {ui::Activate{id_of(Action::Pack)},
                     ui::Activate{{ActionVerb::PickItem, carried.slot}},
                     ui::Activate{{verb.verb}}}};
}

Reply run(Phrase& phrase) {
  const std::optional<Direction> way = phrase.take_direction();
  if (!way) return objection("Add a direction, as in run east.");
  return activating(id_of(ActionVerb::Run, *way));
}

// Travel will not end in a hazard or a wall, so a journey to one ends beside it.
Point foothold(const Knowledge& known, Point goal) {
  const View& view = known.view;
  if (is_safe_ground(known, goal) || view.monster_at(goal) || distance(view.hero.at, goal) == 1)
    return goal;
  std::vector<Point> best;
  for (const auto& ways : {std::span<const Point>(kFourWays), std::span<const Point>(kEightWays)}) {
    for (const Point way : ways) {
      if (!is_safe_ground(known, goal + way)) continue;
      std::vector<Point> route = pilot::safe_route(known, goal + way);
      if (!route.empty() && (best.empty() || route.size() < best.size())) best = std::move(route);
    }
  }
  return best.empty() ? goal : best.back();
}

Reply approach(const Knowledge& known, const Questions& questions, Phrase& phrase, bool to_attack) {
  if (to_attack && phrase.empty()) return acting(Action::Fight);
  const Result<Point> at = questions.take_place(known, phrase);
  if (!at) return objection(at.error().message);
  if (*at == known.view.hero.at) return objection("You are there already.");
  if (to_attack && known.view.monster_at(*at) == nullptr) return objection("No enemy is there.");
  return acting_on(known.view, foothold(known, *at));
}

std::optional<Action> take_action(const ui::KeyMap& keys, Phrase& phrase) {
  for (const ui::Binding& binding : keys.bindings()) {
    if (phrase.take(binding.id)) return binding.action;
  }
  for (const auto& [word, action] : kSynonyms) {
    if (phrase.take(word)) return action;
  }
  // A key's own letter will do, unless it is a move: those would clash with the compass.
  const std::string word = phrase.front();
  const std::optional<Action> action = word.size() == 1 && !parse_unsigned(word)
                                           ? keys.action(ui::typed(word.front()))
                                           : std::nullopt;
  return action && !ui::direction_of(*action) && phrase.take(word) ? action : std::nullopt;
}

}  // namespace

std::optional<Reply> order(const ui::Context& context, const Questions& questions, Phrase& phrase) {
  const Knowledge& known = context.known;
  if (const std::optional<Direction> way = phrase.take_direction())
    return acting(ui::step_action(*way), phrase.take_number().value_or(1));
  if (phrase.take("run")) return run(phrase);
  if (phrase.take("attack")) return approach(known, questions, phrase, true);
  if (Phrase place = phrase; phrase.take("go") || phrase.take("travel") || place.take_offset())
    return approach(known, questions, phrase, false);
  for (const ItemVerb& verb : kItemVerbs) {
    if (phrase.take(verb.word)) return handle_item(known, verb, phrase);
  }
  const std::optional<Action> action = take_action(context.settings.keys, phrase);
  if (!action) return std::nullopt;
  return acting(*action, action == Action::Wait ? phrase.take_number().value_or(1) : 1);
}

std::string nearest_command(const ui::KeyMap& keys, const std::string& word) {
  std::vector<std::string_view> known{"look",   "enemies", "items", "exits", "around",
                                      "status", "attack",  "go",    "run",   "again"};
  for (const ui::Binding& binding : keys.bindings()) known.push_back(binding.id);
  for (const ItemVerb& verb : kItemVerbs) known.push_back(verb.word);
  return spaced(nearest_word(word, known));
}

Reply help(const ui::Context& context, Phrase& phrase) {
  if (!phrase.empty() && !phrase.take("keys")) {
    for (const ui::Page& page : ui::help_pages(context)) {
      if (lowercase(page.title).starts_with(phrase.front())) return {read_out(page.text), {}, true};
    }
    return objection(
        fmt::format("There is no help on {}. {}", in_quotes(phrase.text()), kHelp.back()));
  }
  return {{kHelp.begin(), kHelp.end()}};
}

}  // namespace emberdeep::reader
