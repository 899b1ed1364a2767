#include "ui/screens/play/targeting.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "spatial/footprint.hpp"
#include "ui/describe/describe.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/common/cursor.hpp"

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

Response loose(const Knowledge& known, const Shot& shot, Point target) {
  Footprint print = foresee(known.view, shot.aim, target);
  if (!catches_hero(known.view, shot, print)) return carry_out(shot.command(target));
  return confirm(shot.title + "? You would be caught in it too.",
                 carrying_out(shot.command(target)),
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

  void describe(const Context& context, ScreenModel& model) const override {
    const Knowledge& known = context.known;
    AimPanel panel{shot_.title, shot_.about, target(known, cursor_.at())};
    for (const Point at : enemy_cells(known.view)) panel.enemies.push_back(target(known, at));
    model.panel = std::move(panel);
    model.buttons = {{kAccept, "Enter/" + context.wording.key_name(shot_.repeat_key), "confirm"}};
    if (cursor_.has_stops()) model.buttons.push_back(button({Verb::Next}, kTab, "next enemy"));
    model.buttons.push_back({{}, "Arrows", "aim"});
    model.buttons.push_back(button(kBack, kEscape, "cancel"));
  }

  Overlay overlay(const Context& context) const override {
    Footprint print = foresee(context.known.view, shot_.aim, cursor_.at());
    return {cursor_.at(), std::move(print.path), std::move(print.area)};
  }

  Controls controls(const Context& /*context*/) const override {
    return Cursor::with_steering({{kBack, {kEscape}}, {kAccept, {kEnter, shot_.repeat_key}}});
  }

  Response activate(const Context& context, ActionId id) override {
    if (id == kBack) return go_back();
    if (id == kAccept) return loose(context.known, shot_, cursor_.at());
    cursor_.steer(id);
    return {};
  }

  Response point(const Context& context, PointAt at) override {
    if (at.intent == PointAt::Intent::Examine) return go_back();
    if (!at.cell) return {};
    cursor_.move_to(*at.cell);
    return at.intent == PointAt::Intent::Act ? activate(context, kAccept) : Response{};
  }

  bool steers() const override { return true; }

 private:
  Target target(const Knowledge& known, Point at) const {
    if (at == known.view.hero.at) return {at, "Move the cursor to a target."};
    return {at, target_text(known, at), position(known.view, at), caution(known, at)};
  }

  std::string target_text(const Knowledge& known, Point at) const {
    const std::string name = capitalised(cell_name(known, at));
    const MonsterView* monster = known.view.monster_at(at);
    if (monster == nullptr) return name + ".";
    const Command command = shot_.command(at);
    std::string words = fmt::format("{}, health {}/{}", name, monster->hp, monster->max_hp);
    if (std::holds_alternative<command::Attack>(command))
      words += ": in melee, " + odds_text(monster->odds);
    const auto* use = std::get_if<command::UseAbility>(&command);
    if (use != nullptr && known.catalogue.abilities[use->ability].needs_bow && monster->shot)
      words += ": hit " + percentage(monster->shot->hit);
    if (std::holds_alternative<command::Fire>(command) && monster->shot)
      words += ": " + odds_text(*monster->shot);
    return words + ".";
  }

  std::string caution(const Knowledge& known, Point at) const {
    const View& view = known.view;
    const Footprint print = foresee(view, shot_.aim, at);
    if (!view.visible.has(at)) return "You cannot see there.";
    if (catches_hero(view, shot_, print)) return "You would be caught in it too!";
    if (distance(view.hero.at, at) > shot_.aim.range)
      return fmt::format("Out of range: it reaches {}.", counted(shot_.aim.range, "step"));
    if (contains(print.area, at)) return "";
    if (view.monster_at(print.impact) == nullptr) return "Something is in the way.";
    return capitalised(cell_name(known, print.impact)) + " is in the way, and would take it.";
  }

  Shot shot_;
  Cursor cursor_;
};

}  // namespace

Response take_aim(const Knowledge& known, Shot shot) {
  const View& view = known.view;
  if (shot.aim.needs_target())
    return {Leave::ToBottom, std::make_unique<TargetingScreen>(view, std::move(shot))};
  if (shot.aim.shape == Shape::Nearest && !view.monsters.empty())
    return loose(known, shot, view.monsters.front().at);
  return carry_out(shot.command(view.hero.at));
}

}  // namespace emberdeep::ui
