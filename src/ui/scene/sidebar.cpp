#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/routes.hpp"
#include "ui/describe.hpp"
#include "ui/outline.hpp"
#include "ui/scene/letters.hpp"
#include "ui/scene/scene.hpp"
#include "ui/scene/sights.hpp"
#include "ui/warnings.hpp"

namespace emberdeep::ui {
namespace {

// Hands out the rows of an area from the top.
class Column {
 public:
  Column(Canvas& canvas, Rect area) : canvas_(&canvas), rest_(area) {}

  int rows_left() const { return rest_.height; }
  int width() const { return rest_.width; }

  Rect take() {
    --rest_.height;
    return {rest_.x, rest_.y++, rest_.width, 1};
  }

  void write(const Line& left, const Line& right = {}, int indent = 0) {
    if (rows_left() <= 0) return;
    const Rect row = take();
    const int taken = width_of(right);
    canvas_->write({row.x + indent, row.y}, left, row.width - indent - taken - sign(taken));
    canvas_->write({row.right() - taken, row.y}, right, taken);
  }

  // A row that stands for a cell of the map.
  void write_legend(Point cell, const Cell& letter, const Span& name, const Line& right = {}) {
    if (rows_left() <= 0) return;
    canvas_->put(rest_.corner(), letter);
    canvas_->frame().icons.push_back({rest_.corner(), cell});
    canvas_->add({.area = {rest_.x, rest_.y, rest_.width, 1}, .map_cell = cell});
    write({name}, right, 2);
  }

 private:
  Canvas* canvas_;
  Rect rest_;
};

constexpr EnumMap<Lantern, std::string_view> kOilLabels{
    words("Oil", "Oil, shuttered", "Oil, UNLIT")};

void draw_vitals(Canvas& canvas, const State& state, Column& column) {
  const Theme& theme = state.theme;
  const View& view = state.view;
  const HeroView& hero = view.hero;
  const std::string& name = state.hero_name;
  column.write(
      {theme.strong(name.empty() ? capitalised(state.catalogue.classes[hero.hero_class].name)
                                 : name)},
      {theme.quiet(fmt::format("turn {}", view.turn))});
  column.write({theme.plain(capitalised(state.catalogue.acts[view.act].name))},
               {theme.plain(fmt::format("floor {}", view.depth))});
  canvas.bar(column.take(), is_badly_hurt(hero) ? "Health LOW" : "Health",
             fmt::format("{}/{}", std::max(hero.hp, 0), hero.max_hp), hero.hp, hero.max_hp,
             is_badly_hurt(hero) ? theme.danger : theme.health);
  canvas.bar(column.take(), "Fatigue", fmt::format("{}/{}", hero.fatigue, hero.stamina),
             hero.fatigue, hero.stamina, hero.exhaustion() > 0 ? theme.danger : theme.fatigue);
  canvas.bar(column.take(), kOilLabels[hero.lantern], std::to_string(hero.oil), hero.oil,
             hero.max_oil, theme.oil);
  Line stats;
  for (const Stat stat : kAll<Stat>) {
    stats.push_back(theme.quiet((stats.empty() ? "" : " ") + uppercase(name_of(stat)) + " "));
    stats.push_back(theme.plain(std::to_string(hero.stats[stat])));
  }
  column.write(stats);
}

Line conditions(const Theme& theme, const Catalogue& catalogue, const Vitals& vitals) {
  Line line;
  const auto add = [&](std::string_view name, int number, Tone tone) {
    line.push_back(
        theme.toned(fmt::format("{}{}({})", line.empty() ? "" : " ", name, number), tone));
  };
  if (vitals.exhaustion() > 0) add("exhausted", vitals.exhaustion(), Tone::Warning);
  for (const auto& [kind, turns] : vitals.statuses) {
    const StatusEntry& status = catalogue.statuses[kind];
    add(status.name, turns, status.helpful ? Tone::Good : Tone::Warning);
  }
  return line;
}

void draw_conditions(const State& state, const Vitals& vitals, Column& column, int indent) {
  const Line line = conditions(state.theme, state.catalogue, vitals);
  if (line.empty()) return;
  for (const Line& row : wrap(line, column.width() - indent)) column.write(row, {}, indent);
}

void draw_monster(Canvas& canvas, const State& state, const MonsterView& monster, Column& column,
                  bool brief) {
  const Theme& theme = state.theme;
  const Span name = theme.plain(state.catalogue.monsters[monster.kind].name);
  const Span mind = monster.winding_up
                        ? theme.toned("winds up", Tone::Bad)
                        : theme.toned(std::string(name_of(monster.mind)),
                                      monster.mind == Mind::Hunting ? Tone::Warning : Tone::Quiet);
  if (brief) {
    column.write_legend(monster.at, monster_letter(state, monster), name, {mind});
    return;
  }
  // A long name takes the whole row, and the state moves down into the bar.
  const bool roomy = width_of({name, mind}) + 3 <= column.width();
  column.write_legend(monster.at, monster_letter(state, monster), name,
                      roomy ? Line{mind} : Line{});
  const Rect row = column.take();
  canvas.bar({row.x + 2, row.y, row.width - 2, 1}, fmt::format("{}/{}", monster.hp, monster.max_hp),
             roomy ? "hit " + percentage(monster.odds.hit) : mind.text, monster.hp, monster.max_hp,
             theme.danger);
  draw_conditions(state, monster, column, 2);
}

void draw_monsters(Canvas& canvas, const State& state, Column& column) {
  int waiting = count_of(state.view.monsters);
  for (const MonsterView& monster : state.view.monsters) {
    if (column.rows_left() <= 1 && waiting > 1) {
      column.write({state.theme.toned(fmt::format("and {} more", waiting), Tone::Warning)});
      return;
    }
    // In a crowd, the farthest get one row each.
    draw_monster(canvas, state, monster, column, column.rows_left() <= waiting);
    --waiting;
  }
}

}  // namespace

void draw_sidebar(Canvas& canvas, const State& state, Rect area) {
  const Theme& theme = state.theme;
  const View& view = state.view;
  Column column(canvas, area);
  draw_vitals(canvas, state, column);
  draw_conditions(state, view.hero, column, 0);
  if (view.hero.has_ember) column.write({theme.strong("You carry the Ember")});
  column.write({});
  if (!view.windups.empty()) {
    const bool underfoot = pilot::is_marked(view, view.hero.at);
    column.write_legend(
        underfoot ? view.hero.at : view.windups.front().at,
        {kMarkGlyph, {theme.bright, theme.mark, Emphasis::Standout}},
        theme.toned(underfoot ? "YOU ARE MARKED: move" : "attack lands here", Tone::Bad));
  }
  draw_monsters(canvas, state, column);
  for (const Landmark& landmark : landmarks(state, Scope::InView)) {
    const Prose rows = wrap(Line{theme.plain(landmark.label)}, column.width() - 2);
    if (count_of(rows) > column.rows_left()) break;
    column.write_legend(landmark.at, landmark.letter, theme.plain(words_of(rows.front())));
    for (const Line& row : std::span(rows).subspan(1)) column.write(row, {}, 2);
  }
}

}  // namespace emberdeep::ui
