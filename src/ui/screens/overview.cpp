#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "ui/describe.hpp"
#include "ui/floors.hpp"
#include "ui/scene/scene.hpp"
#include "ui/scene/sights.hpp"
#include "ui/screens/cursor.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

bool is_open_ground(const MapCell& cell) {
  return cell.sight != Sight::Hidden && cell.tile.terrain != Terrain::Wall;
}

// Which of the cells that share a place on screen gets to be shown.
int prominence(const MapCell& cell) {
  if (cell.creature) return cell.creature->id == kHeroId ? 6 : 4;
  if (cell.ground.style.emphasis == Emphasis::Strong) return 5;
  if (cell.item) return 3;
  if (cell.hazardous) return 2;
  return is_open_ground(cell) ? 1 : 0;
}

// Draws a block of map cells as one: its chief letter, or the shape of its open ground.
void draw_block(Canvas& canvas, const MapLayer& layer, Rect block, Point at) {
  Point chief = block.corner();
  unsigned halves = 0;
  block.for_each([&](Point p) {
    if (!layer.cells.contains(p)) return;
    if (prominence(layer.cells[p]) > prominence(layer.cells[chief])) chief = p;
    if (is_open_ground(layer.cells[p])) halves |= 2 * (p.y - block.y) < block.height ? 1U : 2U;
  });
  Cell cell = layer.cells[chief].letter;
  if (block.height > 1 && prominence(layer.cells[chief]) <= 1) {
    constexpr std::array<Glyph, 4> kHalves{{{}, {U'▀', '\''}, {U'▄', '.'}, {U'█', ':'}}};
    cell = {kHalves[halves], {canvas.theme().memory, canvas.theme().background, Emphasis::Faint}};
  }
  if (block.contains(layer.focus)) {
    cell = layer.cells[layer.focus].letter;
    canvas.frame().caret = at;
  }
  cell.shows_map = true;
  canvas.put(at, cell);
  canvas.add({.area = {at.x, at.y, 1, 1}, .map_cell = chief});
}

Cursor cursor_on(const State& state) {
  std::vector<Point> stops{state.view.hero.at};
  for (const Landmark& landmark : landmarks(state, Scope::Remembered)) {
    if (!contains(stops, landmark.at)) stops.push_back(landmark.at);
  }
  return {state.view, std::move(stops)};
}

void remove_hero(MapLayer& layer) {
  MapCell& cell = layer.cells[layer.hero];
  cell.creature.reset();
  cell.letter.glyph = cell.ground.glyph;
  if (layer.cursor != layer.hero) cell.letter.style = cell.ground.style;
}

class OverviewScreen : public Screen {
 public:
  explicit OverviewScreen(const State& state)
      : floors_(known_floors(state)), shown_(state), cursor_(cursor_on(state)) {}

  Reaction press(State& state, Key key) override {
    const std::optional<Action> action = state.keys.action(key);
    if (key == kEscape || action == Action::Overview) return go_back();
    if (key == kEnter) return travel(state, cursor_.at());
    if (action == Action::Ascend) turn_to(shown_.view.depth - 1);
    if (action == Action::Descend) turn_to(shown_.view.depth + 1);
    cursor_.steer(shown_, key);
    return {};
  }

  Reaction point(State& state, Gesture gesture, std::optional<Point> map_cell) override {
    if (gesture != Gesture::Click || !map_cell) return Screen::point(state, gesture, map_cell);
    return shown_.view.map.contains(*map_cell) ? travel(state, *map_cell) : Reaction{};
  }

  bool steers() const override { return true; }

  bool shows_scene() const override { return false; }

  void draw(Canvas& canvas, const State& state) const override {
    MapLayer layer = map_layer(shown_, {.cursor = cursor_.at()});
    if (shown_.view.depth != state.view.depth) remove_hero(layer);
    layer.overview = true;
    layer.area = {0, 0, canvas.size().width, canvas.size().height - 1};
    layer.area.for_each([&](Point at) { canvas.frame().cells[at].shows_map = true; });

    const auto parts = [](int whole, int part) { return (whole + part - 1) / part; };
    const Size floor = layer.cells.size();
    const Size block{parts(floor.width, layer.area.width), parts(floor.height, layer.area.height)};
    const Size shrunk{parts(floor.width, block.width), parts(floor.height, block.height)};
    const Point corner = layer.area.centre() - bounds(shrunk).centre();
    bounds(shrunk).for_each([&](Point p) {
      draw_block(canvas, layer, {p.x * block.width, p.y * block.height, block.width, block.height},
                 corner + p);
    });
    canvas.frame().map = std::move(layer);
  }

  Hints hints(const State& state) const override {
    Hints hints{
        {Key{}, cell_name(shown_, cursor_.at()), fmt::format("Floor {}:", shown_.view.depth)},
        {kEnter, "go there"}};
    if (floors_.size() > 1) {
      hints.push_back({state.keys.key_for(Action::Ascend), "up"});
      hints.push_back({state.keys.key_for(Action::Descend), "down"});
    }
    append(hints, Hints{{kTab, "next"}, {Key{}, "move", "Arrows"}, {kEscape, "back"}});
    return hints;
  }

 private:
  void turn_to(int depth) {
    if (const View* floor = find_by(floors_, &View::depth, depth)) {
      shown_.view = *floor;
      cursor_ = cursor_on(shown_);
    }
  }

  Reaction travel(State& state, Point to) const {
    return state.free_to_act() ? set_off(state, pilot::goal::Journey{shown_.view.depth, to})
                               : go_back();
  }

  std::vector<View> floors_;
  State shown_;  // With the view of the floor on show.
  Cursor cursor_;
};

}  // namespace

ScreenPtr overview_screen(const State& state) {
  return std::make_unique<OverviewScreen>(state);
}

}  // namespace emberdeep::ui
