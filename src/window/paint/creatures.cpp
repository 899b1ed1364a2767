#include "window/paint/light.hpp"
#include "window/paint/stage.hpp"

namespace emberdeep::window {
namespace {

constexpr ui::Rgb kWound = ui::rgb(0xff4a3a);
constexpr ui::Rgb kAlert = ui::rgb(0xffd75f);

void paint_bar(const Stage& stage, Rect bar, int amount, int most, ui::Rgb colour) {
  stage.brush.fill(bar.grown(std::max(1, bar.height / 2)), {kBlack, 85});
  const double share = std::clamp(static_cast<double>(amount) / std::max(most, 1), 0.0, 1.0);
  bar.width = static_cast<int>(std::ceil(share * bar.width));
  stage.brush.fill(bar, {colour});
}

void paint_bars(const Stage& stage, const ui::MapCreature& creature, Rect area) {
  const int dot = stage.view.dot();
  const ui::Trim& trim = stage.frame.trim;
  Rect bar{area.x + (2 * dot), area.bottom() - dot, area.width - (4 * dot), dot};
  if (creature.fatigue > 0) {
    paint_bar(stage, bar, creature.fatigue, creature.stamina,
              creature.fatigue > creature.stamina ? kAlert : stage.on_dark(trim.fatigue));
    bar.y -= dot + std::max(1, dot / 2);
  }
  if (creature.hp < creature.max_hp) {
    paint_bar(stage, bar, creature.hp, creature.max_hp,
              stage.on_dark(creature.hp <= creature.max_hp / 3 ? trim.danger : trim.health));
  }
}

void paint_body(const Stage& stage, const ui::MapCell& cell, const Sprite& sprite, Rect area) {
  const ui::MapCreature& creature = *cell.creature;
  Brush& brush = stage.brush;
  const int dot = stage.view.dot();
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
  if (const double flash = stage.motion.flash(creature.id, stage.now); flash > 0) {
    brush.sprite(sprite, area, {creature.id == kHeroId ? kWound : kWhite, rounded(90 * flash)},
                 Finish::Silhouette);
  }
}

void paint_creature(const Stage& stage, Point at, const ui::MapCell& cell) {
  const ui::MapCreature& creature = *cell.creature;
  const Rect area = stage.view.pixels_of(Vec::of(at) + stage.motion.shift(creature.id, stage.now));
  if (const Sprite* sprite = stage.tileset.creature(creature)) {
    paint_body(stage, cell, *sprite, area);
  } else {
    if (creature.winding_up) stage.brush.fill(area, {stage.on_dark(creature.letter.style.paper)});
    stage.letter(creature.letter, area);
  }
  const Sprite* mood = stage.tileset.overlay(name_of(creature.mind));
  if (mood && creature.id != kHeroId) stage.brush.sprite(*mood, area);
  paint_bars(stage, creature, area);
}

// A creature that is in sight, but zoomed out of the view, shows as a letter at its edge.
void point_out(const Stage& stage, Point at, const ui::Cell& letter) {
  const int size = std::max(12, stage.view.tile / 3);
  const Rect inside = stage.view.area.grown(-size);
  const Point centre = stage.view.pixels_of(at).centre();
  if (stage.view.area.contains(centre) || inside.width < 0 || inside.height < 0) return;
  stage.brush.label({&letter.glyph.ascii, 1},
                    {std::clamp(centre.x, inside.x, inside.right()),
                     std::clamp(centre.y, inside.y, inside.bottom())},
                    size, {stage.on_dark(letter.style.ink)});
}

}  // namespace

void paint_creatures(const Stage& stage) {
  const ui::MapLayer& map = stage.map;
  bounds(map.cells.size()).for_each([&](Point at) {
    if (!map.cells[at].creature) return;
    paint_creature(stage, at, map.cells[at]);
    point_out(stage, at, map.cells[at].creature->letter);
  });
  if (!map.cursor && !map.overview) return;
  const Rect area = stage.view.pixels_of(map.focus);
  if (const Sprite* cursor = stage.tileset.overlay("cursor")) {
    stage.brush.sprite(*cursor, area);
  } else {
    stage.brush.outline(area, stage.view.dot(), {kAlert});
  }
}

}  // namespace emberdeep::window
