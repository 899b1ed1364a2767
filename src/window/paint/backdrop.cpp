#include "window/paint/backdrop.hpp"

namespace emberdeep::window {
namespace {

// Where each stands, in steps outwards and downwards from the brazier on its side.
struct Figure {
  std::string_view left;
  std::string_view right;
  Point place;
  bool hero = false;
};
constexpr std::array kFigures{Figure{"fighter", "mage", {0, 2}, true},
                              Figure{"ranger", "rogue", {1, 1}, true},
                              Figure{"goblin", "skeleton", {3, -4}},
                              Figure{"troll", "wraith", {4, -2}}, Figure{"adder", "imp", {4, 4}}};

void lay_hall(ui::MapModel& hall, const std::array<Point, 2>& braziers) {
  const Size size = hall.cells.size();
  bounds(size).for_each([&](Point at) {
    ui::MapCell& cell = hall.cells[at];
    const int shore = size.height - 1 -
                      static_cast<int>(4 * magnitude((2 * at.x) + 1 - size.width) > 3 * size.width);
    const int from_fire =
        std::min({distance_squared(at, braziers[0]), distance_squared(at, braziers[1]),
                  4 * (shore - at.y) * std::max(0, shore - at.y)});
    cell.visibility = ui::Visibility::Visible;
    cell.glow = 700 / (7 + from_fire);
    cell.joins = ui::kJoinsEast | ui::kJoinsWest;
    cell.tile.terrain = at.y >= shore ? *terrain_of('=') : Terrain::Floor;
    if (at.y > 0) cell.qualities = {at.y >= shore ? Quality::Swallows : Quality::Bare};
    if (at.y == 0) cell.tile.terrain = Terrain::Wall;
    if (at == braziers[0] || at == braziers[1]) cell.tile.terrain = *terrain_of('&');
  });
}

}  // namespace

ui::MapModel backdrop(Size size, Rect taken) {
  ui::MapModel hall{.cells = Grid<ui::MapCell>(size), .act_id = "cellars"};
  const int middle = taken.centre().y - 1;
  const std::array<Point, 2> braziers{{{taken.x - 2, middle}, {taken.right() + 1, middle}}};
  lay_hall(hall, braziers);
  for (const Figure& figure : kFigures) {
    const auto stand = [&](Point at, std::string_view kind) {
      if (!hall.cells.contains(at) || hall.cells[at].tile.terrain != Terrain::Floor) return;
      hall.cells[at].creature = {
          .id = figure.hero ? kHeroId : CreatureId{},
          .icon = {.picture = ui::Picture{figure.hero ? ui::Picture::Subject::Hero
                                                      : ui::Picture::Subject::Monster,
                                          std::string(kind)}},
          .mind = Mind::Wandering};
    };
    stand(braziers[0] + Point{-figure.place.x, figure.place.y}, figure.left);
    stand(braziers[1] + figure.place, figure.right);
  }
  return hall;
}

}  // namespace emberdeep::window
