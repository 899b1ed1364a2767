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
  const ui::Theme& theme = scene.theme();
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

void paint_body(const MapScene& scene, const ui::MapCell& cell, const Sprite& sprite, Rect area) {
  const ui::MapCreature& creature = *cell.creature;
  Brush& brush = scene.brush;
  const int dot = scene.view.dot();
  brush.fill({area.x + (3 * dot), area.bottom() - (2 * dot), 10 * dot, 2 * dot}, {kBlack, 35});
  if (creature.floating) area.y -= 2 * dot;
  if (creature.winding_up) {
    for (const Point way : kFourWays) {
      const Rect edge{area.x + (way.x * dot), area.y + (way.y * dot), area.width, area.height};
      brush.sprite(sprite, edge, {kAlert}, Finish::Silhouette);
    }
  }
  const int opacity = creature.invisible ? 50 : 100;
  brush.sprite(sprite, area, {ui::blend(light_on(cell), kWhite, 70), opacity});
  if (const double flash = scene.animator.flash(creature.id, scene.now); flash > 0) {
    brush.sprite(sprite, area, {creature.id == kHeroId ? kWound : kWhite, rounded(90 * flash)},
                 Finish::Silhouette);
  }
}

void paint_creature(const MapScene& scene, Point at, const ui::MapCell& cell) {
  const ui::MapCreature& creature = *cell.creature;
  const Rect area =
      scene.view.pixels_of(Vec::of(at) + scene.animator.shift(creature.id, scene.now));
  if (creature.ally)
    scene.brush.outline(area, scene.view.dot(), {scene.on_dark(scene.theme().tones[Tone::Good])});
  if (const Sprite* sprite = scene.tileset.picture(creature.icon.picture)) {
    paint_body(scene, cell, *sprite, area);
  } else {
    const cells::Cell letter = scene.letter_of(creature.icon);
    if (letter.style.emphasis == cells::Emphasis::Standout)
      scene.brush.fill(area, {scene.on_dark(letter.style.paper)});
    scene.letter(letter, area);
  }
  const Sprite* mood = scene.tileset.overlay(name_of(creature.mind));
  if (mood && creature.id != kHeroId && !creature.ally) scene.brush.sprite(*mood, area);
  const auto badge = [&](bool is_so, std::string_view name) {
    if (const Sprite* sprite = is_so ? scene.tileset.overlay(name) : nullptr)
      scene.brush.sprite(*sprite, area);
  };
  badge(creature.guarding, "guarding");
  badge(creature.icon.symbol.role == ui::Role::Spent, "exhausted");
  paint_bars(scene, creature, area);
}

// It may be where the hero has never seen, so it is no part of the ground.
void paint_sound(const MapScene& scene, Point at) {
  const cells::Cell letter = cells::letter_of(scene.theme(), ui::kHeardSymbol);
  const Rect area = scene.view.pixels_of(at);
  if (const Sprite* sprite = scene.tileset.overlay("heard")) {
    scene.brush.sprite(*sprite, area);
  } else {
    scene.brush.fill(area, {scene.on_dark(letter.style.paper)});
    scene.letter(letter, area);
  }
}

// A creature that is in sight, but zoomed out of the view, shows as a letter at its edge.
void point_out(const MapScene& scene, Point at, const cells::Cell& letter) {
  const int size = std::max(12, scene.view.tile / 3);
  const Rect inside = scene.view.area.grown(-size);
  const Point centre = scene.view.pixels_of(at).centre();
  if (scene.view.area.contains(centre) || inside.width < 0 || inside.height < 0) return;
  scene.brush.label({&letter.glyph.ascii, 1},
                    {std::clamp(centre.x, inside.x, inside.right()),
                     std::clamp(centre.y, inside.y, inside.bottom())},
                    size, {scene.on_dark(letter.style.ink)});
}

}  // namespace

void paint_creatures(const MapScene& scene) {
  const ui::MapModel& map = scene.map;
  bounds(map.cells.size()).for_each([&](Point at) {
    if (map.cells[at].heard) {
      paint_sound(scene, at);
      point_out(scene, at, cells::letter_of(scene.theme(), ui::kHeardSymbol));
    }
    if (!map.cells[at].creature) return;
    paint_creature(scene, at, map.cells[at]);
    point_out(scene, at, scene.letter_of(map.cells[at].creature->icon));
  });
  if (!map.cursor) return;
  const Rect area = scene.view.pixels_of(*map.cursor);
  if (const Sprite* cursor = scene.tileset.overlay("cursor")) {
    scene.brush.sprite(*cursor, area);
  } else {
    scene.brush.outline(area, scene.view.dot(), {kAlert});
  }
}

}  // namespace emberdeep::window
