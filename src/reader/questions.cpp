#include "reader/questions.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "reader/announcer.hpp"
#include "reader/prompts.hpp"
#include "ui/describe.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::reader {
namespace {

constexpr int kMessagesRecalled = 10;

Things enemies_with_health(const ui::State& state) {
  Things things = enemies(state);
  for (Thing& thing : things) {
    const MonsterView& monster = *state.view.monster_at(thing.at);
    thing.remark += fmt::format(", health {} of {}", monster.hp, monster.max_hp);
  }
  return things;
}

}  // namespace

std::optional<Reply> Questions::ask(const ui::State& state, Phrase& phrase) {
  const View& view = state.view;
  const auto is = [&](auto... spellings) { return (phrase.take(spellings) || ...); };
  if (const bool closely = is("examine", "x"); closely || is("look at", "look", "l")) {
    if (closely && phrase.empty() && !view.monsters.empty())
      phrase = Phrase(ui::position(view, view.monsters.front().at));
    if (!phrase.empty()) return examine(state, phrase);
    return list(view, things_in_view(state), "Nothing of note is in view.");
  }
  if (is("enemies")) return list(view, enemies_with_health(state), "No enemy is in view.");
  if (is("items")) return list(view, items_seen(state), "You know of no item on this floor.");
  if (is("exits")) return list(view, exits(state), "You know of no exit.");
  if (is("find", "overview", "map", "/"))
    return list(view, things_remembered(state), "You have seen nothing of note on this floor.");
  if (is("around")) return Reply{ways_around(state)};
  if (is("status")) return Reply{status_report(state)};
  if (is("character", "@")) return Reply{put(ui::character_screen(state)->outline(state))};
  if (is("discoveries", "\\")) return Reply{put(ui::discoveries_screen(state)->outline(state))};
  if (is("messages", "m"))
    return Reply{latest_messages(state.log, phrase.take_number().value_or(kMessagesRecalled))};
  return std::nullopt;
}

Result<Point> Questions::take_place(const ui::State& state, Phrase& phrase) const {
  const View& view = state.view;
  phrase.take("to");
  phrase.take("the");
  if (phrase.empty()) return Error{"Add a name, a number from a list, or a place such as 2 north."};
  if (phrase.take("here") || phrase.take("me")) return view.hero.at;
  if (const std::optional<Point> way = phrase.take_offset()) {
    if (!view.map.contains(view.hero.at + *way))
      return Error{"That is beyond the edge of the floor."};
    return view.hero.at + *way;
  }
  const bool by_number = parse_unsigned(phrase.front()).has_value();
  if (by_number && (listed_.empty() || listed_depth_ != view.depth))
    return Error{"A number needs a list: type look, enemies, items or exits first."};

  const Things things = by_number ? listed_ : things_remembered(state);
  std::vector<std::string> labels;
  for (const Thing& thing : things) labels.push_back(thing.name);
  const Result<int> index = phrase.take_pick(labels);
  if (!index) return index.error();
  const Thing& thing = things[*index];
  if (!thing.monster) return thing.at;
  const MonsterView* monster = find_by(view.monsters, &MonsterView::id, *thing.monster);
  if (monster == nullptr) return Error{fmt::format("The {} is no longer in view.", thing.name)};
  return monster->at;
}

Reply Questions::list(const View& view, Things things, std::string_view if_none) {
  listed_ = std::move(things);
  listed_depth_ = view.depth;
  if (listed_.empty()) return {{std::string(if_none)}};
  Reply reply;
  for (const Thing& thing : listed_) {
    reply.lines.push_back(numbered(count_of(reply.lines), mention(view, thing)));
  }
  return reply;
}

Reply Questions::examine(const ui::State& state, Phrase& phrase) const {
  const Result<Point> at = take_place(state, phrase);
  if (!at) return objection(at.error().message);
  Lines lines{fmt::format("{}, {}.", capitalised(ui::cell_name(state, *at)),
                          ui::position(state.view, *at))};
  append(lines, read_out(ui::describe_cell(state, *at)));
  return {lines};
}

}  // namespace emberdeep::reader
