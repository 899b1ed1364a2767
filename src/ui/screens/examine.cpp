#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe.hpp"
#include "ui/glossary.hpp"
#include "ui/scene/scene.hpp"
#include "ui/scene/sights.hpp"
#include "ui/screens/cursor.hpp"
#include "ui/screens/pages.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

std::vector<Point> cells_of_note(const State& state) {
  std::vector<Point> cells;
  cells.reserve(state.view.monsters.size());
  for (const MonsterView& monster : state.view.monsters) cells.push_back(monster.at);
  for (const Landmark& landmark : landmarks(state, Scope::InView)) {
    if (!contains(cells, landmark.at)) cells.push_back(landmark.at);
  }
  return cells;
}

class ExamineScreen : public Screen {
 public:
  ExamineScreen(const State& state, std::optional<Point> start)
      : cursor_(state.view, cells_of_note(state)) {
    if (start) cursor_.move_to(*start);
  }

  Reaction press(State& state, Key key) override {
    if (key == kEscape || state.keys.action(key) == Action::Examine) return go_back();
    if (key == kEnter) return head_for(state, cursor_.at());
    if (key == typed(' '))
      return show(pages_screen({page(state), {"Stats and statuses", glossary(state)}}));
    cursor_.steer(state, key);
    return {};
  }

  Reaction point(State& /*state*/, Gesture gesture, std::optional<Point> map_cell) override {
    if (gesture == Gesture::Click) return go_back();
    if (gesture == Gesture::RightClick && map_cell) cursor_.move_to(*map_cell);
    return {};
  }

  bool steers() const override { return true; }

  Overlay overlay(const State& /*state*/) const override { return {.cursor = cursor_.at()}; }

  // Over the sidebar, unless the cursor is on that side.
  void draw(Canvas& canvas, const State& state) const override {
    const Page shown = page(state);
    const Prose rows = wrap(shown.text, kWidth - kPanelMargin.width);
    const int right = canvas.size().width - kWidth;
    const bool clear = cursor_.at().x - state.camera.x < right;
    const int height = std::min(count_of(rows) + kPanelMargin.height, canvas.size().height - 1);
    const Rect box{clear ? right : 0, 0, kWidth, height};
    const Rect inside = canvas.panel(box, shown.title, state.theme.border);
    canvas.write_rows(inside, rows);
    if (count_of(rows) > inside.height) {
      canvas.write({inside.x, inside.bottom()}, {state.theme.strong(" Space: more ")},
                   inside.width);
    }
  }

  Hints hints(const State& /*state*/) const override {
    return {{kTab, "next"},
            {Key{}, "move", "Arrows"},
            {kEnter, "go there"},
            {typed(' '), "full page"},
            {kEscape, "back"}};
  }

 private:
  static constexpr int kWidth = 40;

  Page page(const State& state) const {
    const Point at = cursor_.at();
    const std::string name = cell_name(state, at);
    return {at == state.view.hero.at ? "You, by " + name : capitalised(name),
            describe_cell(state, at)};
  }

  Cursor cursor_;
};

}  // namespace

ScreenPtr examine_screen(const State& state, std::optional<Point> start) {
  return std::make_unique<ExamineScreen>(state, start);
}

}  // namespace emberdeep::ui
