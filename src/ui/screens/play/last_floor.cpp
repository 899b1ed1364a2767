// The floor on which a run ended, with all that the hero never saw.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/names.hpp"
#include "ui/scene/landmarks.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/common/cursor.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {
namespace {

// Nearest first.
std::vector<Landmark> all_on_floor(const Knowledge& known) {
  std::vector<Landmark> found = creatures_and_landmarks(known, Scope::Remembered);
  std::ranges::sort(found, {}, [&](const Landmark& one) {
    return std::tuple(distance_squared(one.at, known.view.hero.at), one.at, one.label.text);
  });
  return found;
}

Page floor_as_list(const Knowledge& known) {
  Page page{fmt::format("All of floor {}, from where you stood", known.view.depth)};
  for (const Landmark& one : all_on_floor(known))
    page.text.push_back({plain(one.label.text + ", " + position(known.view, one.at))});
  if (page.text.empty()) page.text.push_back({plain("Nothing of note was there.")});
  return page;
}

class LastFloorScreen : public Screen {
 public:
  LastFloorScreen(View floor, std::vector<Point> stops)
      : floor_(std::move(floor)), cursor_(floor_, std::move(stops)) {}

  void describe(const Context& context, ScreenModel& model) const override {
    constexpr int kEvenLight = 60;
    const Knowledge there{context.known.catalogue, floor_, context.known.queries};
    const Point at = cursor_.at();
    model.panel = OverviewPanel{};
    model.map = map_of(there, {.cursor = at});
    bounds(floor_.map.size()).for_each([&](Point place) {
      MapCell& cell = model.map->cells[place];
      if (cell.visibility == Visibility::Hidden) return;
      cell.visibility = Visibility::Visible;
      cell.flame = Flame::Open;
      cell.light = kEvenLight;
    });
    model.buttons = {{{},
                      fmt::format("All of floor {}:", floor_.depth),
                      at == floor_.hero.at ? "you" : cell_name(there, at)},
                     button({ActionVerb::Next}, kTab, "next"),
                     {{}, "Arrows", "move"},
                     button(kBack, kEscape, "back")};
  }

  bool shows_run() const override { return false; }

  Controls controls(const Context& /*context*/) const override {
    return Cursor::with_steering({{kBack, {kEscape, kEnter}}});
  }

  Response activate(const Context& /*context*/, ActionId id) override {
    if (id == kBack) return go_back();
    cursor_.steer(id);
    return {};
  }

  Response point(const Context& context, PointAt at) override {
    if (at.cell && floor_.map.contains(*at.cell)) cursor_.move_to(*at.cell);
    return Screen::point(context, at);
  }

  bool steers() const override { return true; }

 private:
  View floor_;
  Cursor cursor_;
};

}  // namespace

ScreenPtr last_floor_screen(const Context& context, const View& revealed) {
  const Knowledge there{context.known.catalogue, revealed, context.known.queries};
  if (context.wording.typing) return pages_screen({floor_as_list(there)});
  return std::make_unique<LastFloorScreen>(revealed,
                                           cursor_stops(all_on_floor(there), {revealed.hero.at}));
}

}  // namespace emberdeep::ui
