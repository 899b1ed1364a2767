#include "reader/questions.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "reader/announcer.hpp"
#include "reader/answers.hpp"
#include "ui/describe/describe.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::reader {
namespace {

constexpr int kMessagesRecalled = 10;

Things enemies_with_health(const Knowledge& known) {
  Things things = enemies(known);
  for (Thing& thing : things) {
    const MonsterView& monster = *known.view.monster_at(thing.at);
    thing.remark += fmt::format(", health {} of {}", monster.hp, monster.max_hp);
  }
  return things;
}

}  // namespace

std::optional<Reply> Questions::ask(const ui::Context& context, Phrase& phrase) {
  const Knowledge& known = context.known;
  const View& view = known.view;
  const auto is = [&](auto... spellings) { return (phrase.take(spellings) || ...); };
  if (const bool closely = is("examine", "x"); closely || is("look at", "look", "l")) {
    if (closely && phrase.empty() && !view.monsters.empty())
      phrase = Phrase(ui::position(view, view.monsters.front().at));
    if (!phrase.empty()) return examine(known, phrase);
    return list(view, things_in_view(known), "Nothing of note is in view.");
  }
  if (is("enemies")) return list(view, enemies_with_health(known), "No enemy is in view.");
  if (is("items")) return list(view, items_seen(known), "You know of no item on this floor.");
  if (is("exits")) return list(view, exits(known), "You know of no exit.");
  if (is("find", "overview", "map", "/"))
    return list(view, things_remembered(known), "You have seen nothing of note on this floor.");
  if (is("around")) return Reply{ways_around(known)};
  if (is("status")) return Reply{status_report(known)};
  if (is("character", "@"))
    return Reply{put(prompt_for({ui::character_page(known, context.run.hero_name)}))};
  if (is("discoveries", "\\")) return Reply{put(prompt_for({ui::discoveries_page(known)}))};
  if (is("messages", "m"))
    return Reply{latest_messages(context.log, phrase.take_number().value_or(kMessagesRecalled))};
  return std::nullopt;
}

Result<Point> Questions::take_place(const Knowledge& known, Phrase& phrase) const {
  const View& view = known.view;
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

  const Things things = by_number ? listed_ : things_remembered(known);
  std::vector<std::string> labels;
  for (const Thing& thing : things) labels.push_back(thing.name);
  const Result<int> index = phrase.take_pick(labels);
  if (!index) return index.error();
  const Thing& thing = things[*index];
  if (!thing.monster) return thing.at;
  const MonsterView* monster = find_by(view.monsters, &MonsterView::id, *thing.monster);
  if (monster == nullptr) monster = find_by(view.allies, &MonsterView::id, *thing.monster);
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

Reply Questions::examine(const Knowledge& known, Phrase& phrase) const {
  const Result<Point> at = take_place(known, phrase);
  if (!at) return objection(at.error().message);
  Lines lines{fmt::format("{}, {}.", capitalised(ui::cell_name(known, *at)),
                          ui::position(known.view, *at))};
  append(lines, read_out(ui::describe_cell(known, *at)));
  return {lines};
}

}  // namespace emberdeep::reader
