#include "reader/questions.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "reader/announcer.hpp"
#include "reader/answers.hpp"
#include "reader/areas.hpp"
#include "reader/danger.hpp"
#include "reader/reports.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/names.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::reader {
namespace {

constexpr int kMessagesRecalled = 10;

Things enemies_in_detail(const Knowledge& known) {
  Things things = enemies(known);
  for (Thing& thing : things) {
    const MonsterView& monster = *known.view.monster_at(thing.at);
    thing.remark += fmt::format(", health {} of {}", monster.hp, monster.max_hp);
  }
  return things;
}

// Puts a line of odds under each line of a list of the enemies.
Reply with_odds(const Knowledge& known, const Reply& listing, Manner manner) {
  if (known.view.monsters.empty()) return listing;
  Reply reply;
  std::string last;
  for (int index = 0; const MonsterView& monster : known.view.monsters) {
    const std::string odds = odds_report(known, monster, manner);
    append(reply.lines, Lines{listing.lines[index++], odds == last ? "The same odds." : odds});
    last = odds;
  }
  return reply;
}

Reply after_danger(const Knowledge& known, const Lines& lines) {
  Reply reply{dangers(known).all()};
  append(reply.lines, lines);
  return reply;
}

// Marks are left out of a list's numbers, so that they do not shift as attacks come and go.
Reply after_marks(const Knowledge& known, const Reply& listing) {
  Lines lines;
  for (const Area& area : areas(known)) {
    if (area.name == kMarkedGround) lines.push_back(outline(known.view, area));
  }
  append(lines, listing.lines);
  return after_danger(known, lines);
}

Reply marks_in_full(const Knowledge& known) {
  Lines lines;
  for (const Area& area : areas(known)) {
    if (area.name == kMarkedGround) append(lines, extent(known.view, area));
  }
  return lines.empty() ? Reply{{"No ground in view is marked."}} : after_danger(known, lines);
}

Reply areas_in_view(const Knowledge& known) {
  Lines lines;
  for (const Area& area : areas(known)) {
    if (std::ranges::any_of(area.cells, [&](Point at) { return known.view.visible.has(at); }))
      lines.push_back(outline(known.view, area));
  }
  if (lines.empty()) lines.emplace_back("All the ground in view is plain.");
  return after_danger(known, lines);
}

}  // namespace

std::optional<Reply> Questions::ask(const ui::Context& context, Phrase& phrase) {
  const Knowledge& known = context.known;
  const View& view = known.view;
  const auto is = [&](auto... spellings) { return (phrase.take(spellings) || ...); };
  const Manner manner = context.settings.manner;
  if (is("marks", "extent marks", "extent marked", "examine marks", "examine marked"))
    return marks_in_full(known);
  if (is("extent of", "extent"))
    return phrase.empty() ? areas_in_view(known) : measure(known, phrase);
  if (const bool closely = is("examine", "x"); closely || is("look at", "look", "l")) {
    if (closely && phrase.empty() && !view.monsters.empty())
      phrase = Phrase(ui::position(view, view.monsters.front().at));
    if (!phrase.empty()) return examine(known, phrase);
    const char* if_none =
        view.windups.empty() ? "Nothing of note is in view." : "Nothing else is in view.";
    return after_marks(known, list(view, things_in_view(known), if_none));
  }
  if (is("enemies")) {
    const Reply listing = list(view, enemies_in_detail(known), "No enemy is in view.");
    return after_marks(known, with_odds(known, listing, manner));
  }
  if (is("listen")) return list(view, sounds(view), "You hear nothing that you cannot see.");
  if (is("items")) return list(view, items_seen(known), "You know of no item on this floor.");
  if (is("exits")) return list(view, exits(known), "You know of no exit.");
  if (is("find", "overview", "map", "/"))
    return list(view, things_remembered(known), "You have seen nothing of note on this floor.");
  if (is("around")) return after_danger(known, ways_around(known, manner));
  if (is("status")) return after_danger(known, status_report(known));
  if (is("character", "@"))
    return Reply{prompt_lines(prompt_for({ui::character_page(known, context.run.hero_name)}))};
  if (is("discoveries", "\\"))
    return Reply{prompt_lines(prompt_for({ui::discoveries_page(known)}))};
  if (!is("messages", "m")) return std::nullopt;
  const Result<int> count = phrase.take_count(kMessagesRecalled);
  return count ? Reply{latest_messages(context.log, *count)} : objection(count.error().message);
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
  if (monster == nullptr) return Error{fmt::format("No longer in view: {}.", thing.name)};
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
  for (const Area& area : areas(known)) {
    if (area.cells.size() > 1 && contains(area.cells, *at))
      lines.push_back(outline(known.view, area));
  }
  return {lines};
}

// Given a name, this describes every area of that sort. Given a place, it describes every area that
// covers it.
Reply Questions::measure(const Knowledge& known, Phrase& phrase) const {
  const std::vector<Area> all = areas(known);
  std::vector<std::string> sorts;
  sorts.reserve(all.size());
  for (const Area& area : all) sorts.push_back(area.name);
  Phrase rest = phrase;
  if (!rest.take_offset() && !rest.take_number()) {
    if (const Result<int> index = rest.take_pick(sorts)) {
      Lines lines = extent(known.view, all[*index]);
      for (const Area& other : std::span(all).subspan(*index + 1)) {
        if (other.name == sorts[*index])
          lines.push_back("More " + lowercase(outline(known.view, other)));
      }
      return {lines};
    }
  }
  const Result<Point> at = take_place(known, phrase);
  if (!at) return objection(at.error().message);
  Lines lines;
  for (const Area& area : all) {
    if (contains(area.cells, *at)) append(lines, extent(known.view, area));
  }
  return lines.empty() ? objection("No marks, cloud or unusual ground lie there.") : Reply{lines};
}

}  // namespace emberdeep::reader
