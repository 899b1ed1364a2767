// What lies on the ground: traps, gas, fire and items, and the letters of ground with no picture.

#include "window/paint/icons.hpp"
#include "window/paint/light.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

// False if any of them has no sprite.
bool paint_hazards(const MapScene& scene, Point at, const ui::MapCell& cell, Rect area) {
  const bool seen = cell.visibility == ui::Visibility::Visible;
  const Tint light{blend(light_on(cell), kWhite, seen ? 60 : 0)};
  const double time = seen ? scene.ambient_time : 0;
  bool complete = true;
  const auto draw = [&](const Sprite* sprite, Tint tint) {
    if (sprite != nullptr)
      scene.brush.sprite(*sprite, area, tint, seen ? Finish::Plain : Finish::Faded);
    complete = complete && sprite != nullptr;
  };
  if (const auto trap = cell.tile.trap()) draw(scene.tileset.trap(*trap), light);
  if (cell.tile.gas > 0)
    draw(scene.tileset.overlay("gas"),
         {light.colour, 70 + rounded(12 * std::sin(time + at.x + (2 * at.y)))});
  if (cell.tile.fire > 0)
    draw(scene.tileset.overlay((at.x + at.y + static_cast<int>(time * 7)) % 2 == 0 ? "fire"
                                                                                   : "fire_2"),
         light);
  return complete;
}

void paint_item(const MapScene& scene, const ui::MapCell& cell, Rect area) {
  const Likeness likeness = likeness_of(scene.tileset, scene.theme, *cell.item);
  if (likeness.sprite != nullptr) {
    // A prize is raised, so that what holds it still shows.
    if (cell.item->symbol.role == ui::Role::Prize)
      area.y -= (5 + rounded(std::sin(scene.ambient_time * 2))) * scene.view.dot();
    scene.brush.sprite(*likeness.sprite, area,
                       {multiplied(likeness.dye, blend(light_on(cell), kWhite, 40))});
  } else if (!cell.creature) {
    scene.letter(scene.letter_of(*cell.item), area);
  }
}

}  // namespace

void paint_things(const MapScene& scene) {
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    const Rect area = scene.view.pixels_of(at);
    const Sprite* ground = scene.ground_sprite(at);
    // The way on stays bright in memory.
    if (ground != nullptr && cell.ground.role == ui::Role::WayOn &&
        cell.visibility != ui::Visibility::Visible)
      scene.brush.sprite(*ground, area, {kWhite, 80});
    const bool pictured = paint_hazards(scene, at, cell, area) && ground != nullptr;
    if (!pictured && !cell.item && !cell.creature)
      scene.letter(cells::ground_letter(scene.theme, cell), area);
    if (cell.item) paint_item(scene, cell, area);
  });
}

}  // namespace emberdeep::window
