#include <fmt/format.h>

#include <span>

#include "base/algorithms.hpp"
#include "cells/parts.hpp"

namespace emberdeep::cells {
namespace {

// Hands out the rows of an area from the top.
class Column {
 public:
  Column(Canvas& canvas, Rect area) : canvas_(&canvas), rest_(area) {}

  int rows_left() const { return rest_.height; }
  int width() const { return rest_.width; }

  void write(const ui::Line& left, const ui::Line& right = {}, int indent = 0) {
    if (rows_left() <= 0) return;
    const Rect row = take();
    const int taken = width_of(right);
    canvas_->write({row.x + indent, row.y}, left, row.width - indent - taken - sign(taken));
    canvas_->write({row.right() - taken, row.y}, right, taken);
  }

  void write_wrapped(const ui::Line& line, int indent) {
    if (line.empty()) return;
    for (const ui::Line& row : wrap(line, width() - indent)) write(row, {}, indent);
  }

  // A row that stands for a cell of the map.
  void write_legend(const ui::Landmark& landmark, const ui::Line& right = {}) {
    if (rows_left() <= 0) return;
    canvas_->put(rest_.corner(), landmark.icon);
    canvas_->add({.area = {rest_.x, rest_.y, rest_.width, 1}, .map_cell = landmark.at});
    write({landmark.label}, right, 2);
  }

  void bar(const ui::Meter& meter, int indent = 0) {
    const Rect row = take();
    canvas_->bar({row.x + indent, row.y, row.width - indent, 1}, meter);
  }

 private:
  Rect take() {
    --rest_.height;
    return {rest_.x, rest_.y++, rest_.width, 1};
  }

  Canvas* canvas_;
  Rect rest_;
};

bool has_room_for_state(const Column& column, const ui::CreatureEntry& creature) {
  return width_of({creature.label, creature.state}) + 3 <= column.width();
}

void draw_creature(Column& column, const ui::CreatureEntry& creature) {
  // A long name takes the whole row, and the state moves down into the bar.
  const bool roomy = has_room_for_state(column, creature);
  column.write_legend(creature, roomy ? ui::Line{creature.state} : ui::Line{});
  ui::Meter health = creature.health;
  if (!roomy) health.value = creature.state.text;
  column.bar(health, 2);
  column.write_wrapped(creature.conditions, 2);
}

void draw_creatures(Column& column, const std::vector<ui::CreatureEntry>& creatures) {
  int waiting = count_of(creatures);
  for (const ui::CreatureEntry& creature : creatures) {
    if (column.rows_left() <= 1 && waiting > 1) {
      column.write({ui::toned(fmt::format("and {} more", waiting), Tone::Warning)});
      return;
    }
    // In a crowd, the farthest get one row each.
    if (column.rows_left() <= waiting) {
      column.write_legend(
          creature, has_room_for_state(column, creature) ? ui::Line{creature.state} : ui::Line{});
    } else {
      draw_creature(column, creature);
    }
    --waiting;
  }
}

void draw_vault(Column& column, const ui::VaultNotes& vault) {
  constexpr int kKeptForPrizes = 4;
  column.write({ui::strong(vault.name)});
  for (const ui::Line& task : vault.tasks) column.write_wrapped(task, 0);
  const ui::Line riddle{ui::quiet(vault.riddle)};
  if (count_of(wrap(riddle, column.width())) + kKeptForPrizes <= column.rows_left())
    column.write_wrapped(riddle, 0);
}

}  // namespace

void draw_sidebar(Canvas& canvas, const ui::Hud& hud, Rect area) {
  Column column(canvas, area);
  column.write({ui::strong(hud.name)}, {ui::quiet(fmt::format("turn {}", hud.turn))});
  column.write({ui::plain(hud.act)}, {ui::plain(fmt::format("floor {}", hud.depth))});
  if (!hud.route.empty()) column.write({ui::toned(hud.route, Tone::Notable)});
  for (const ui::Meter& meter : hud.meters) column.bar(meter);
  column.write({hud.flame}, hud.unlit ? ui::Line{ui::toned("unlit", Tone::Good)} : ui::Line{});
  column.write(hud.stats);
  column.write_wrapped(hud.conditions, 0);
  column.write({});
  if (hud.marks) column.write_legend(*hud.marks);
  draw_creatures(column, hud.creatures);
  if (hud.vault) draw_vault(column, *hud.vault);
  for (const ui::Landmark& landmark : hud.landmarks) {
    const ui::Prose rows = wrap(ui::Line{landmark.label}, column.width() - 2);
    if (count_of(rows) > column.rows_left()) break;
    column.write_legend({landmark.at, landmark.icon, ui::plain(words_of(rows.front()))});
    for (const ui::Line& row : std::span(rows).subspan(1)) column.write(row, {}, 2);
  }
}

}  // namespace emberdeep::cells
