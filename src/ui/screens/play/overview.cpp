#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "ui/describe/names.hpp"
#include "ui/scene/floors.hpp"
#include "ui/scene/landmarks.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/common/cursor.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {
namespace {

Cursor cursor_on(const Knowledge& known) {
  return {known.view, cursor_stops(landmarks(known, Scope::Remembered), {known.view.hero.at})};
}

class OverviewScreen : public Screen {
 public:
  explicit OverviewScreen(const Knowledge& known)
      : floors_(known_floors(known)),
        floor_(find_by(floors_, &View::depth, known.view.depth)),
        cursor_(cursor_on(known)) {}

  void describe(const Context& context, ScreenModel& model) const override {
    const Knowledge there = shown(context);
    model.panel = OverviewPanel{};
    model.map = map_of(there, {.cursor = cursor_.at()});
    if (floor_->depth != context.known.view.depth)
      model.map->cells[model.map->hero].creature.reset();
    model.buttons = {{{}, fmt::format("Floor {}:", floor_->depth), cell_name(there, cursor_.at())},
                     button(kAccept, kEnter, "go there")};
    if (floors_.size() > 1) {
      model.buttons.push_back(button(context.settings.keys, Action::Ascend, "up"));
      model.buttons.push_back(button(context.settings.keys, Action::Descend, "down"));
    }
    model.buttons.push_back(button({ActionVerb::Next}, kTab, "next"));
    model.buttons.push_back({{}, "Arrows", "move"});
    model.buttons.push_back(button(kBack, kEscape, "back"));
  }

  bool shows_run() const override { return false; }

  Controls controls(const Context& /*context*/) const override {
    return Cursor::with_steering({{kBack, {kEscape, Action::Overview}},
                                  {kAccept, {kEnter}},
                                  {id_of(Action::Ascend), {Action::Ascend}},
                                  {id_of(Action::Descend), {Action::Descend}},
                                  {{ActionVerb::Up}},
                                  {{ActionVerb::Down}}});
  }

  Response activate(const Context& context, ActionId id) override {
    if (id == kBack) return go_back();
    if (id == kAccept) return travel(context.known, cursor_.at());
    if (id == id_of(Action::Ascend)) turn_to(context, floor_->depth - 1);
    if (id == id_of(Action::Descend)) turn_to(context, floor_->depth + 1);
    if (id.verb == ActionVerb::Up) id = id_of(ActionVerb::Nudge, Direction::N);
    if (id.verb == ActionVerb::Down) id = id_of(ActionVerb::Nudge, Direction::S);
    cursor_.steer(id);
    return {};
  }

  Response point(const Context& context, PointAt at) override {
    if (at.intent != PointAt::Intent::Act || !at.cell) return Screen::point(context, at);
    return floor_->map.contains(*at.cell) ? travel(context.known, *at.cell) : Response{};
  }

  bool steers() const override { return true; }

 private:
  Knowledge shown(const Context& context) const {
    return {context.known.catalogue, *floor_, context.known.queries};
  }

  void turn_to(const Context& context, int depth) {
    if (const View* floor = find_by(floors_, &View::depth, depth)) {
      floor_ = floor;
      cursor_ = cursor_on(shown(context));
    }
  }

  Response travel(const Knowledge& known, Point to) const {
    return known.free_to_act() ? set_off(pilot::goal::Journey{floor_->depth, to}) : go_back();
  }

  std::vector<View> floors_;
  const View* floor_;  // The one on show.
  Cursor cursor_;
};

}  // namespace

ScreenPtr overview_screen(const Knowledge& known) {
  return std::make_unique<OverviewScreen>(known);
}

}  // namespace emberdeep::ui
