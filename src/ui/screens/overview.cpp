#include "ui/scene/scene.hpp"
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
  if (cell.tile.hazardous()) return 2;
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
  if (chief == layer.hero) canvas.frame().caret = at;
  cell.shows_map = true;
  canvas.put(at, cell);
  canvas.add({.area = {at.x, at.y, 1, 1}, .map_cell = chief});
}

class OverviewScreen : public Screen {
 public:
  Reaction press(State& state, Key key) override {
    const std::optional<Action> action = state.keys.action(key);
    return key == kEscape || key == kEnter || action == Action::Overview ? go_back() : Reaction{};
  }

  Reaction point(State& state, Gesture gesture, std::optional<Point> map_cell) override {
    if (gesture != Gesture::Click || !map_cell) return Screen::point(state, gesture, map_cell);
    const bool free_to_act = state.view.state == RunState::Playing && !state.view.choice;
    return free_to_act ? set_off(state, pilot::goal::Travel{*map_cell}) : go_back();
  }

  bool shows_scene() const override { return false; }

  void draw(Canvas& canvas, const State& state) const override {
    MapLayer layer = map_layer(state, {});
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
    return {{Key{}, std::to_string(state.view.depth), "Floor"},
            {Key{}, "travel", "Click"},
            {kEscape, "back"}};
  }
};

}  // namespace

ScreenPtr overview_screen() {
  return std::make_unique<OverviewScreen>();
}

}  // namespace emberdeep::ui
