#include "reader/orders.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "narration/naming.hpp"
#include "pilot/routes.hpp"
#include "reader/prompts.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::reader {
namespace {

using ui::Action;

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

// What can be done with a carried item, and its key on the item's own menu.
struct ItemVerb {
  std::string_view word;
  char key;
};
constexpr std::array kItemVerbs{
    ItemVerb{"use", 'u'},  ItemVerb{"drink", 'u'},   ItemVerb{"read", 'u'},
    ItemVerb{"zap", 'u'},  ItemVerb{"equip", 'e'},   ItemVerb{"wield", 'e'},
    ItemVerb{"wear", 'e'}, ItemVerb{"unequip", 'e'}, ItemVerb{"drop", 'd'}};

Reply acting(const ui::State& state, Action action, int times = 1) {
  if (state.keys[action].keys.empty())
    return objection("That command needs a key, and the settings give it none.");
  return pressing(std::vector(std::clamp(times, 1, kMostRepeats), state.keys.key_for(action)));
}

bool suits(const ui::State& state, const PackEntry& carried, const ItemVerb& verb) {
  const Category category = carried.item.category;
  const ItemEntry* entry = state.catalogue.entry(carried.item);
  if (verb.key == 'e')
    return equipment_slots(category) > 0 && carried.equipped == (verb.word == "unequip");
  if (verb.key != 'u') return true;
  return (entry == nullptr || entry->usable) &&
         (verb.word == "use" || verb.word == use_verb(category));
}

// An item's number is its place in the pack's list, whatever the verb.
Reply handle_item(const ui::State& state, const ItemVerb& verb, Phrase& phrase) {
  const bool by_number = !phrase.empty() && parse_unsigned(phrase.front());
  std::vector<PackEntry> candidates;
  std::vector<std::string> labels;
  Lines suitable;
  for (int index = 0; const PackEntry& carried : state.view.pack) {
    const std::string label = item_label(carried.item, state.catalogue);
    const bool apt = suits(state, carried, verb);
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
  if (!suits(state, carried, verb))
    return objection(fmt::format("You cannot {} the {}.", verb.word, labels[*index]));
  Reply reply = acting(state, Action::Pack);
  if (!reply.ends_line)
    append(reply.inputs, std::array{ui::typed(slot_letter(carried.slot)), ui::typed(verb.key)});
  return reply;
}

Reply run(const ui::State& state, Phrase& phrase) {
  const std::optional<Direction> way = phrase.take_direction();
  if (!way) return objection("Add a direction, as in run east.");
  for (ui::Key key : state.keys[static_cast<Action>(*way)].keys) {
    key.shift = true;
    if (state.keys.shifted_direction(key) == way) return pressing({key});
  }
  return objection("That command needs a key, and the settings give it none.");
}

// Travel will not end in a hazard or a wall, so a journey to one ends beside it.
Point foothold(const ui::State& state, Point goal) {
  const View& view = state.view;
  if (view.map.is(goal, Layer::Safe) || view.monster_at(goal) || distance(view.hero.at, goal) == 1)
    return goal;
  std::vector<Point> best;
  for (const auto& ways : {std::span<const Point>(kFourWays), std::span<const Point>(kEightWays)}) {
    for (const Point way : ways) {
      if (!view.map.is(goal + way, Layer::Safe)) continue;
      std::vector<Point> route = pilot::safe_route(view, state.catalogue, goal + way);
      if (!route.empty() && (best.empty() || route.size() < best.size())) best = std::move(route);
    }
  }
  return best.empty() ? goal : best.back();
}

Reply approach(const ui::State& state, const Questions& queries, Phrase& phrase, bool to_attack) {
  if (to_attack && phrase.empty()) return acting(state, Action::Fight);
  const Result<Point> at = queries.take_place(state, phrase);
  if (!at) return objection(at.error().message);
  if (*at == state.view.hero.at) return objection("You are there already.");
  if (to_attack && state.view.monster_at(*at) == nullptr) return objection("No enemy is there.");
  return clicking(state.view, foothold(state, *at));
}

std::optional<Action> take_action(const ui::State& state, Phrase& phrase) {
  for (const ui::Binding& binding : state.keys.bindings()) {
    if (phrase.take(binding.id)) return binding.action;
  }
  for (const auto& [word, action] : kSynonyms) {
    if (phrase.take(word)) return action;
  }
  // A key's own letter will do, unless it is a move: those would clash with the compass.
  const std::string word = phrase.front();
  const std::optional<Action> action = word.size() == 1 && !parse_unsigned(word)
                                           ? state.keys.action(ui::typed(word.front()))
                                           : std::nullopt;
  return action && !ui::direction_of(*action) && phrase.take(word) ? action : std::nullopt;
}

}  // namespace

std::optional<Reply> order(const ui::State& state, const Questions& queries, Phrase& phrase) {
  if (const std::optional<Direction> way = phrase.take_direction())
    return acting(state, static_cast<Action>(*way), phrase.take_number().value_or(1));
  if (phrase.take("run")) return run(state, phrase);
  if (phrase.take("attack")) return approach(state, queries, phrase, true);
  if (Phrase place = phrase; phrase.take("go") || phrase.take("travel") || place.take_offset())
    return approach(state, queries, phrase, false);
  for (const ItemVerb& verb : kItemVerbs) {
    if (phrase.take(verb.word)) return handle_item(state, verb, phrase);
  }
  const std::optional<Action> action = take_action(state, phrase);
  if (!action) return std::nullopt;
  return acting(state, *action, action == Action::Wait ? phrase.take_number().value_or(1) : 1);
}

std::string nearest_command(const ui::State& state, const std::string& word) {
  std::vector<std::string_view> known{"look",   "enemies", "items", "exits", "around",
                                      "status", "attack",  "go",    "run",   "again"};
  for (const ui::Binding& binding : state.keys.bindings()) known.push_back(binding.id);
  for (const ItemVerb& verb : kItemVerbs) known.push_back(verb.word);
  return spaced(nearest_word(word, known));
}

Reply help(const ui::State& state, Phrase& phrase) {
  if (!phrase.empty() && !phrase.take("keys")) {
    for (const ui::Offer& page : ui::help_screen(state)->outline(state).offers) {
      if (lowercase(page.label).starts_with(phrase.front()))
        return {read_out(page.about), {}, true};
    }
    return objection(
        fmt::format("There is no help on {}. {}", in_quotes(phrase.text()), kHelp.back()));
  }
  return {{kHelp.begin(), kHelp.end()}};
}

}  // namespace emberdeep::reader
