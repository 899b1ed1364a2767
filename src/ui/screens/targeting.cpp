#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "spatial/footprint.hpp"
#include "ui/describe.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/cursor.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

// Cells never seen are taken to be open: better to warn of a blast that a wall would have stopped.
Footprint foresee(const View& view, Aim aim, Point target) {
  const BitGrid clear = view.map.layer(Layer::Clear) | view.map.layer(Layer::Known).inverted();
  return footprint(clear, view.bodies(), aim, view.hero.at, target);
}

bool catches_hero(const View& view, const Shot& shot, const Footprint& print) {
  return shot.harmful && shot.aim.shape != Shape::Self && contains(print.area, view.hero.at);
}

Reaction loose(const State& state, const Shot& shot, Point target) {
  Footprint print = foresee(state.view, shot.aim, target);
  if (!catches_hero(state.view, shot, print)) return carry_out(shot.command(target));
  return confirm(shot.title + "? You would be caught in it too.", shot.command(target),
                 {target, std::move(print.path), std::move(print.area)});
}

std::vector<Point> enemy_cells(const View& view) {
  std::vector<Point> cells;
  cells.reserve(view.monsters.size());
  for (const MonsterView& monster : view.monsters) cells.push_back(monster.at);
  return cells;
}

class TargetingScreen : public Screen {
 public:
  TargetingScreen(const View& view, Shot shot)
      : shot_(std::move(shot)),
        cursor_(view, shot_.seeks_enemies ? enemy_cells(view) : std::vector<Point>()) {}

  Reaction press(State& state, Key key) override {
    if (key == kEscape) return go_back();
    if (key == kEnter || state.keys.action(key) == shot_.repeat_key) {
      return loose(state, shot_, cursor_.at());
    }
    cursor_.steer(state, key);
    return {};
  }

  Reaction point(State& state, Gesture gesture, std::optional<Point> map_cell) override {
    if (gesture == Gesture::RightClick) return go_back();
    if (!map_cell) return {};
    cursor_.move_to(*map_cell);
    return gesture == Gesture::Click ? loose(state, shot_, *map_cell) : Reaction{};
  }

  bool steers() const override { return true; }

  Overlay overlay(const State& state) const override {
    Footprint print = foresee(state.view, shot_.aim, cursor_.at());
    return {cursor_.at(), std::move(print.path), std::move(print.area)};
  }

  void draw(Canvas& canvas, const State& state) const override {
    const Rect inside = canvas.panel(layout_of(canvas.size()).log, shot_.title, state.theme.border);
    const Span warning = caution(state, cursor_.at());
    canvas.write_rows(inside, {{state.theme.plain(target_text(state, cursor_.at()))},
                               {warning.text.empty() ? state.theme.quiet(shot_.about) : warning}});
  }

  Hints hints(const State& state) const override {
    Hints hints{{kEnter, "confirm", "Enter/" + state.key_name(shot_.repeat_key)}};
    if (cursor_.has_stops()) hints.push_back({kTab, "next enemy"});
    hints.push_back({Key{}, "aim", "Arrows"});
    hints.push_back({kEscape, "cancel"});
    return hints;
  }

  Outline outline(const State& state) const override {
    Outline outline{Stance::Aiming, shot_.title + ": at what?"};
    for (const Point at : enemy_cells(state.view)) {
      const std::string label = fmt::format("{} {}. {}", target_text(state, at),
                                            position(state.view, at), caution(state, at).text);
      outline.offers.push_back({.label = std::string(trimmed(label)), .cell = at});
    }
    return outline;
  }

 private:
  std::string target_text(const State& state, Point at) const {
    if (at == state.view.hero.at) return "Move the cursor to a target.";
    const std::string name = capitalised(cell_name(state, at));
    const MonsterView* monster = state.view.monster_at(at);
    if (monster == nullptr) return name + ".";
    const Command command = shot_.command(at);
    std::string text = fmt::format("{}, health {}/{}", name, monster->hp, monster->max_hp);
    if (std::holds_alternative<command::Attack>(command))
      text += ": in melee, " + odds_text(monster->odds);
    const auto* use = std::get_if<command::UseAbility>(&command);
    if (use != nullptr && state.catalogue.abilities[use->ability].needs_bow && monster->shot)
      text += ": hit " + percentage(monster->shot->hit);
    if (std::holds_alternative<command::Fire>(command) && monster->shot) {
      text += ": " + odds_text(*monster->shot);
    }
    return text + ".";
  }

  Span caution(const State& state, Point at) const {
    const View& view = state.view;
    if (at == view.hero.at) return {};
    const Footprint print = foresee(view, shot_.aim, at);
    const auto warn = [&](std::string text) {
      return state.theme.toned(std::move(text), Tone::Warning);
    };
    if (!view.visible.has(at)) return warn("You cannot see there.");
    if (catches_hero(view, shot_, print)) return warn("You would be caught in it too!");
    if (distance(view.hero.at, at) > shot_.aim.range) {
      return warn(fmt::format("Out of range: it reaches {}.", counted(shot_.aim.range, "step")));
    }
    if (contains(print.area, at)) return {};
    if (view.monster_at(print.impact) == nullptr) return warn("Something is in the way.");
    return warn(capitalised(cell_name(state, print.impact)) + " is in the way, and would take it.");
  }

  Shot shot_;
  Cursor cursor_;
};

}  // namespace

Reaction take_aim(State& state, Shot shot) {
  const View& view = state.view;
  if (shot.aim.needs_target()) {
    return {Leave::ToBottom, std::make_unique<TargetingScreen>(view, std::move(shot))};
  }
  if (shot.aim.shape == Shape::Nearest && !view.monsters.empty()) {
    return loose(state, shot, view.monsters.front().at);
  }
  return carry_out(shot.command(view.hero.at));
}

}  // namespace emberdeep::ui
