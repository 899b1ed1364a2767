#include "reader/orders.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/suggestion.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "narration/naming.hpp"
#include "pilot/routes.hpp"
#include "reader/answers.hpp"
#include "ui/describe/places.hpp"
#include "ui/screens/play/interacting.hpp"
#include "ui/screens/play/pack.hpp"

namespace emberdeep::reader {
namespace {

using ui::Action;
using ui::ActionVerb;

constexpr int kMostRepeats = 99;

struct Synonym {
  std::string_view word;
  Action action;
};
constexpr std::array kSynonyms{
    Synonym{"down", Action::Descend},    Synonym{"up", Action::Ascend},
    Synonym{"get", Action::PickUp},      Synonym{"take", Action::PickUp},
    Synonym{"pickup", Action::PickUp},   Synonym{"inventory", Action::Pack},
    Synonym{"close", Action::CloseDoor}, Synonym{"shoot", Action::Fire},
    Synonym{"search", Action::Find},     Synonym{"cast", Action::Ability},
    Synonym{"parry", Action::Guard},     Synonym{"riddle", Action::Vault},
    Synonym{"dim", Action::FlameDown}};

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

// The orders that an empty line may repeat. Any other spends something, or undoes itself.
constexpr std::array kRepeatable{Action::Rest, Action::Explore, Action::Descend, Action::Ascend,
                                 Action::Fire, Action::Ability, Action::Heave,   Action::Roam};
// These take no count and open no menu, so a number after one gets a word of explanation.
constexpr std::array kUncounted{Action::Rest,    Action::Explore,   Action::Descend, Action::Ascend,
                                Action::Lantern, Action::FlameDown, Action::FlameUp, Action::Flare,
                                Action::SetDown, Action::Roam};

Reply repeatable(Reply reply) {
  reply.repeatable = true;
  return reply;
}

// Gives the action as many times as the phrase says. All but the first are marked as repeats, so
// that danger stops them.
Reply acting_counted(Action action, Phrase& phrase) {
  const Result<int> count = phrase.take_count(1);
  if (!count) return objection(count.error().message);
  Reply reply = repeatable(activating(id_of(action)));
  reply.inputs.resize(std::min(*count, kMostRepeats),
                      ui::repeated(reply.inputs.front(), ui::Repeat::Asked));
  if (*count > kMostRepeats) reply.lines = {fmt::format("A count stops at {}.", kMostRepeats)};
  return reply;
}

bool starts_with_number(const Phrase& phrase) {
  return !phrase.empty() && phrase.front().find_first_not_of("0123456789+-.") == std::string::npos;
}

Reply uncounted(Reply reply, const Phrase& phrase) {
  if (starts_with_number(phrase)) reply.lines = {"That order takes no count, so it is given once."};
  return reply;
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
  return uncounted(repeatable(activating(id_of(ActionVerb::Run, *way))), phrase);
}

// Travel will not end in a hazard or a wall, so a journey to one ends beside it.
Point foothold(const Knowledge& known, Point goal) {
  const View& view = known.view;
  if (is_safe_ground(known, goal) || view.monster_at(goal) || distance(view.hero.at, goal) == 1 ||
      ui::shrine_at(view, goal) != nullptr)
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
  if (to_attack && phrase.empty()) return repeatable(activating(id_of(Action::Fight)));
  const Result<Point> at = questions.take_place(known, phrase);
  if (!at) return objection(at.error().message);
  if (*at == known.view.hero.at) return objection("You are there already.");
  if (to_attack && known.view.monster_at(*at) == nullptr) return objection("No enemy is there.");
  return repeatable(acting_on(known.view, foothold(known, *at)));
}

// Auto-fight goes for the nearest enemy, so one that is named instead gets a plain attack.
Reply fight(const Knowledge& known, const Questions& questions, Phrase& phrase) {
  Phrase rest = phrase;
  const bool counts = starts_with_number(rest) && !Phrase(rest).take_offset();
  if (rest.empty() || counts) return acting_counted(Action::Fight, phrase);
  const Result<Point> at = questions.take_place(known, rest);
  if (!at || known.view.monsters.empty() || known.view.monsters.front().at != *at)
    return approach(known, questions, phrase, true);
  phrase = rest;
  return repeatable(activating(id_of(Action::Fight)));
}

Reply heave_at(const Knowledge& known, const Questions& questions, Phrase& phrase) {
  if (phrase.empty()) return repeatable(activating(id_of(Action::Heave)));
  phrase.take("at");
  const Result<Point> at = questions.take_place(known, phrase);
  if (!at) return objection(at.error().message);
  const MonsterView* foe = known.view.monster_at(*at);
  if (foe == nullptr) return objection("No enemy is there.");
  return repeatable(
      activating({ActionVerb::HeaveAt, static_cast<int>(foe - known.view.monsters.data())}));
}

// With something far off, the hero goes to it first.
Reply interact_with(const Knowledge& known, const Questions& questions, Phrase& phrase) {
  if (phrase.empty()) return activating(id_of(Action::Interact));
  phrase.take("with");
  const Result<Point> at = questions.take_place(known, phrase);
  if (!at) return objection(at.error().message);
  const Point here = known.view.hero.at;
  if (distance(here, *at) == 1)
    return activating(id_of(ActionVerb::InteractWith, direction_to(here, *at)));
  if (!ui::is_usable(known, *at)) return objection("There is nothing to be done with that.");
  return acting_on(known.view, *at);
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

std::optional<Reply> any_order(const ui::Context& context, const Questions& questions,
                               Phrase& phrase) {
  const Knowledge& known = context.known;
  if (const std::optional<Direction> way = phrase.take_direction())
    return acting_counted(ui::step_action(*way), phrase);
  if (phrase.take("run")) return run(phrase);
  if (phrase.take("attack")) return approach(known, questions, phrase, true);
  if (phrase.take("fight")) return fight(known, questions, phrase);
  if (phrase.take("heave")) return heave_at(known, questions, phrase);
  if (phrase.take("throw ember") || phrase.take("throw the ember"))
    return activating(id_of(Action::ThrowEmber));
  if (phrase.take("interact") || phrase.take("touch"))
    return interact_with(known, questions, phrase);
  if (Phrase place = phrase; phrase.take("go") || phrase.take("travel") || place.take_offset())
    return approach(known, questions, phrase, false);
  for (const ItemVerb& verb : kItemVerbs) {
    if (phrase.take(verb.word)) return handle_item(known, verb, phrase);
  }
  const std::optional<Action> action = take_action(context.settings.keys, phrase);
  if (!action) return std::nullopt;
  if (action == Action::Wait || action == Action::Fight || action == Action::Guard)
    return acting_counted(*action, phrase);

  Reply reply = activating(id_of(*action));
  reply.repeatable = contains(kRepeatable, *action);
  return contains(kUncounted, *action) ? uncounted(reply, phrase) : reply;
}

}  // namespace

std::optional<Reply> order(const ui::Context& context, const Questions& questions, Phrase& phrase) {
  std::optional<Reply> reply = any_order(context, questions, phrase);
  if (!reply || reply->inputs.empty()) return reply;
  // A number such as 0 or -1 can answer no menu, so it was a mistaken count.
  const bool nonsense = starts_with_number(phrase) &&
                        Phrase(phrase).take_number().value_or(0) == 0 &&
                        !Phrase(phrase).take_offset();
  return nonsense ? objection(in_quotes(phrase.text()) + " is neither a count nor an answer.")
                  : reply;
}

std::string nearest_command(const ui::KeyMap& keys, const std::string& word) {
  std::vector<std::string_view> known{"look",   "enemies", "items", "exits", "around",
                                      "status", "attack",  "go",    "run",   "again",
                                      "extent", "marks",   "brief", "full",  "listen"};
  for (const ui::Binding& binding : keys.bindings()) known.push_back(binding.id);
  for (const ItemVerb& verb : kItemVerbs) known.push_back(verb.word);
  return spaced(nearest_word(word, known));
}

}  // namespace emberdeep::reader
