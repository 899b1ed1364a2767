#include "window/paint/icons.hpp"
#include "window/paint/light.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

constexpr ui::Rgb kWound = ui::rgb(0xff4a3a);
constexpr ui::Rgb kAlert = ui::rgb(0xffd75f);

void paint_bar(const MapScene& scene, Rect bar, int amount, int most, ui::Rgb colour) {
  scene.brush.fill(bar.grown(std::max(1, bar.height / 2)), {kBlack, 85});
  const double share = std::clamp(static_cast<double>(amount) / std::max(most, 1), 0.0, 1.0);
  bar.width = static_cast<int>(std::ceil(share * bar.width));
  scene.brush.fill(bar, {colour});
}

void paint_bars(const MapScene& scene, const ui::MapCreature& creature, Rect area) {
  const int dot = scene.view.dot();
  const ui::Theme& theme = scene.theme;
  Rect bar{area.x + (2 * dot), area.bottom() - dot, area.width - (4 * dot), dot};
  if (creature.fatigue > 0) {
    paint_bar(scene, bar, creature.fatigue, creature.stamina,
              creature.fatigue > creature.stamina ? kAlert : scene.on_dark(theme.hues[Hue::Blue]));
    bar.y -= dot + std::max(1, dot / 2);
  }
  if (creature.hp < creature.max_hp) {
    paint_bar(scene, bar, creature.hp, creature.max_hp,
              scene.on_dark(creature.hp <= creature.max_hp / 3 ? theme.tones[Tone::Bad]
                                                               : theme.tones[Tone::Good]));
  }
}

// A sleeper breathes slowly, and one that is exhausted pants.
bool breathes_out(const MapScene& scene, const ui::MapCreature& creature) {
  if (scene.ambient_time == 0 || creature.hp <= 0) return false;
  double rate = creature.mind == Mind::Asleep ? 0.3 : 0.7;
  if (creature.fatigue > creature.stamina) rate = 2.2;
  return std::fmod((scene.ambient_time * rate) + (creature.id.number * 0.37), 1.0) > 0.55;
}

// The shadow leans away from the lantern.
void paint_shadow(const MapScene& scene, const ui::MapCell& cell, Point at, Rect cell_area) {
  const int dot = scene.view.dot();
  const int lean = cell.light > 0 ? std::clamp(at.x - scene.map.lamp.at.x, -2, 2) : 0;
  const int width = (cell.creature->boss ? 20 : 12) * dot;
  scene.brush.disc({cell_area.centre().x - (width / 2) + (lean * dot),
                    cell_area.bottom() - (3 * dot), width, 4 * dot},
                   dot, {kBlack, 40});
}

// Returns the area that it drew. A boss stands in one cell, but towers over those round it.
Rect paint_body(const MapScene& scene, const ui::MapCell& cell, const Likeness& likeness,
                Rect area) {
  const ui::MapCreature& creature = *cell.creature;
  Brush& brush = scene.brush;
  const int dot = scene.view.dot();
  const Sprite* figure = scene.tileset.figure(creature.icon.picture);
  const Sprite& sprite = figure != nullptr ? *figure : *likeness.sprite;
  if (figure != nullptr || creature.boss) {
    const int side = figure != nullptr ? 2 * area.width : Sprite::kSide * ((3 * dot + 1) / 2);
    area = {area.centre().x - (side / 2), area.bottom() - side, side, side};
  }
  if (creature.floating) area.y -= (2 + rounded(std::sin(scene.ambient_time * 3))) * dot;
  const int waist = sprite.size.height * 5 / 8;
  const Point sag{0, breathes_out(scene, creature) ? dot : 0};
  const auto draw = [&](Rect place, Tint tint, Finish finish) {
    brush.rows(sprite, place, waist, sprite.size.height, tint, finish);
    brush.rows(sprite, moved(place, sag), 0, waist, tint, finish);
  };
  if (creature.winding_up) {
    for (const Point way : kFourWays) draw(moved(area, way * dot), {kAlert}, Finish::Silhouette);
  }
  const int opacity = creature.invisible ? 50 : 100;
  const ui::Rgb light = blend(light_on(cell), kWhite, 45);
  draw(area, {figure != nullptr ? light : multiplied(likeness.dye, light), opacity},
       creature.hp <= 0 && creature.max_hp > 0 ? Finish::Faded : Finish::Plain);
  if (likeness.lettered && figure == nullptr)
    paint_initial(brush, creature.icon, moved(area, sag), opacity);
  if (const double flash = scene.animator.flash(creature.id, scene.now); flash > 0)
    draw(area, {creature.id == kHeroId ? kWound : kWhite, rounded(90 * flash)}, Finish::Silhouette);
  return area;
}

void paint_figure(const MapScene& scene, Point at, const ui::MapCell& cell) {
  const ui::MapCreature& creature = *cell.creature;
  const Rect area =
      scene.view.pixels_of(Vec::of(at) + scene.animator.shift(creature.id, scene.now));
  if (creature.ally)
    scene.brush.outline(area, scene.view.dot(), {scene.on_dark(scene.theme.tones[Tone::Good])});
  Rect head = area;
  if (const Likeness likeness = likeness_of(scene.tileset, scene.theme, creature.icon);
      likeness.sprite != nullptr) {
    paint_shadow(scene, cell, at, area);
    const Rect body = paint_body(scene, cell, likeness, area);
    head = {body.right() - area.width, body.y, area.width, area.height};
  } else {
    const cells::Cell letter = scene.letter_of(creature.icon);
    if (letter.style.emphasis == cells::Emphasis::Standout)
      scene.brush.fill(area, {scene.on_dark(letter.style.paper)});
    scene.letter(letter, area);
  }
  const auto badge = [&](bool is_so, std::string_view name) {
    if (const Sprite* sprite = is_so ? scene.tileset.overlay(name) : nullptr)
      scene.brush.sprite(*sprite, head);
  };
  badge(creature.id != kHeroId && !creature.ally, name_of(creature.mind));
  badge(creature.guarding, "guarding");
  badge(creature.icon.symbol.role == ui::Role::Spent, "exhausted");
  paint_bars(scene, creature, area);
}

}  // namespace

// Bosses go first, so that they hide nobody.
void paint_creatures(const MapScene& scene) {
  for (const bool bosses : {true, false}) {
    scene.cells().for_each([&](Point at) {
      const ui::MapCell& cell = scene.map.cells[at];
      if (cell.creature && cell.creature->boss == bosses) paint_figure(scene, at, cell);
    });
  }
}

}  // namespace emberdeep::window
