#include "window/paint/pieces.hpp"

#include <numbers>

#include "base/algorithms.hpp"
#include "cells/styles.hpp"
#include "window/paint/flame.hpp"
#include "window/paint/icons.hpp"
#include "window/paint/light.hpp"
#include "window/paint/motes.hpp"

namespace emberdeep::window {
namespace {

// A line one dot thick, with its corners cut.
void paint_rim(const PiecePainter& with, Rect area, Tint top, Tint bottom) {
  const int dot = with.dot;
  with.brush.fill({area.x + dot, area.y, area.width - (2 * dot), dot}, top);
  with.brush.fill({area.x, area.y + dot, dot, area.height - (2 * dot)}, top);
  with.brush.fill({area.right() - dot, area.y + dot, dot, area.height - (2 * dot)}, bottom);
  with.brush.fill({area.x + dot, area.bottom() - dot, area.width - (2 * dot), dot}, bottom);
}

// Brass brackets, as on a lantern or a chest.
void paint_brackets(const PiecePainter& with, Rect area, ui::Rgb colour) {
  const int dot = with.dot;
  for (const int x : {area.x, area.right() - dot}) {
    for (const int y : {area.y, area.bottom() - dot}) {
      const Point inward{x == area.x ? dot : -dot, y == area.y ? dot : -dot};
      for (const Point step :
           {Point{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1}, {2, 1}, {1, 2}})
        with.brush.fill({x + (step.x * inward.x), y + (step.y * inward.y), dot, dot}, {colour});
    }
  }
}

void paint_piece(const PiecePainter& with, Rect area, const piece::Plate& plate) {
  const Palette palette(with.theme);
  const int dot = with.dot;
  const Rect inside = area.grown(-dot);
  const auto slab = [&](Tint paper, Tint edge) {
    with.brush.fill(inside, paper);
    paint_rim(with, area, edge, edge);
  };
  const auto bevel = [&](ui::Rgb colour, int shine) {
    paint_rim(with, inside, {blend(colour, kWhite, shine)}, {blend(colour, kBlack, 30)});
  };
  const bool large = std::min(area.width, area.height) > 40 * dot;
  switch (plate.skin) {
    case Skin::Panel: {
      const ui::Rgb trim = plate.trim.value_or(Palette::kBrass);
      slab({plate.trim == Palette::kBlood ? blend(palette.paper, Palette::kBlood, 12)
                                          : palette.paper},
           {palette.outline});
      bevel(blend(trim, palette.paper, 45), 5);
      paint_brackets(with, inside, trim);
      break;
    }
    case Skin::Glass:
      slab({palette.well, palette.light ? 96 : 86}, {plate.trim.value_or(palette.raised), 80});
      break;
    case Skin::Button:
      slab({palette.raised}, {palette.outline});
      bevel(palette.raised, 14);
      break;
    case Skin::Primary:
      slab({blend(palette.chosen, with.theme.selection, 55)}, {palette.outline});
      bevel(Palette::kBrass, 10);
      break;
    case Skin::Greyed:
      slab({palette.paper}, {palette.outline});
      break;
    case Skin::Well:
      slab({palette.well}, {plate.trim.value_or(palette.raised), plate.trim ? 100 : 70});
      break;
    case Skin::Selected: {
      const ui::Rgb trim = plate.trim.value_or(Palette::kGold);
      slab({plate.trim ? blend(palette.paper, trim, 12) : palette.chosen},
           {plate.trim ? trim : palette.outline});
      bevel(trim, 25);
      if (large) paint_brackets(with, inside.grown(-dot), blend(trim, kWhite, 60));
      break;
    }
  }
}

void paint_piece(const PiecePainter& with, Rect area, Tint tint) {
  with.brush.fill(area, tint);
}

void paint_piece(const PiecePainter& with, Rect area, const piece::Words& words) {
  with.brush.text(words.text, area.corner(), words.type, words.ink, words.edged);
}

Rect by_whole_pixels(const Sprite& sprite, Rect area) {
  const int times = std::min(area.width / sprite.size.width, area.height / sprite.size.height);
  return times == 0 ? area
                    : centred_in(area, {sprite.size.width * times, sprite.size.height * times});
}

void paint_piece(const PiecePainter& with, Rect area, const piece::Art& art) {
  using Look = piece::Art::Look;
  const ui::Icon& icon = art.icon;
  const bool of_map = icon.picture && (icon.picture->subject <= ui::Picture::Subject::Monster ||
                                       icon.picture->subject == ui::Picture::Subject::Ground);
  const Tileset& tileset = of_map ? with.map_pictures : with.pictures;
  Likeness likeness = likeness_of(tileset, with.theme, icon);
  if (const Sprite* figure = tileset.figure(icon.picture);
      figure != nullptr && area.width >= figure->size.width)
    likeness = {figure};
  if (likeness.sprite == nullptr) {
    with.brush.glyph(icon.symbol.glyph, area, area.height * 3 / 4,
                     {cells::style_of(with.theme, ui::as_span(icon)).ink});
    return;
  }
  const Rect place = by_whole_pixels(*likeness.sprite, area);
  const int opacity = std::array{100, 55, 22}[static_cast<std::size_t>(art.look)];
  with.brush.sprite(*likeness.sprite, place, {likeness.dye, opacity},
                    art.look == Look::Plain ? Finish::Plain : Finish::Faded);
  if (likeness.lettered) paint_initial(with.brush, icon, place, opacity);
}

void paint_piece(const PiecePainter& with, Rect area, const piece::Illustration& illustration) {
  // An ending with no picture of its own shows the Ember's.
  const Sprite* scene = with.pictures.scene(illustration.id);
  if (scene == nullptr) scene = with.pictures.scene("ember");
  if (scene == nullptr) return;
  const Rect place = by_whole_pixels(*scene, area);
  with.brush.sprite(*scene, place);
  const int dot = std::max(1, place.width / scene->size.width);
  if (illustration.id != "logo")
    paint_motes(with.brush,
                {{place.centre().x, place.bottom() - (4 * dot)},
                 18,
                 place.height - (6 * dot),
                 dot,
                 Palette::kGold},
                with.ambient_time);
}

// What would be gained or lost is striped, so that it shows without its colour.
void paint_piece(const PiecePainter& with, Rect area, const piece::Gauge& gauge) {
  const Palette palette(with.theme);
  const int dot = with.dot;
  const Rect inside = area.grown(-dot);
  const auto reach = [&](int amount) {
    const std::int64_t most = std::max(1, gauge.most);
    return static_cast<int>(
        ((inside.width * std::clamp<std::int64_t>(amount, 0, most)) + most - 1) / most);
  };
  const int now = reach(gauge.amount);
  const int then = reach(gauge.amount + gauge.change);
  const int solid = std::min(now, then);
  paint_rim(with, area, {palette.outline}, {palette.outline});
  with.brush.fill(inside, {with.theme.trough});
  with.brush.fill({inside.x, inside.y, solid, inside.height}, {gauge.colour});
  with.brush.fill({inside.x, inside.y, solid, dot}, {blend(gauge.colour, kWhite, 30)});
  with.brush.fill({inside.x, inside.bottom() - dot, solid, dot}, {blend(gauge.colour, kBlack, 30)});
  for (int x = solid; x < std::max(now, then); x += 2 * dot)
    with.brush.fill({inside.x + x, inside.y, std::min(dot, inside.width - x), inside.height},
                    {blend(gauge.colour, kWhite, 12)});
}

void paint_piece(const PiecePainter& with, Rect area, const piece::Halo& halo) {
  constexpr int kRings = 5;
  for (int ring = 0; ring < kRings; ++ring)
    with.brush.disc(area.grown(-ring * area.width / (3 * kRings)), with.dot, {halo.colour, 7});
}

void paint_piece(const PiecePainter& with, Rect area, const piece::Dial& dial) {
  const int dot = with.dot;
  const int side = std::min(area.width, area.height) / (2 * dot) * 2 * dot;
  const Rect ring = centred_in(area, {side, side});
  const int level = static_cast<int>(dial.flame);
  const ui::Rgb colour = flame_colour(with.theme, dial.flame, dial.wick);
  with.brush.disc(ring, dot, {ui::rgb(0x0b090e)});
  with.brush.disc(ring.grown(-dot), dot, {Palette::kBrass});
  with.brush.disc(ring.grown(-2 * dot), dot, {ui::rgb(0x503a2c)});
  const Rect glass = ring.grown(-std::max(3, side / dot / 7) * dot);
  with.brush.disc(glass, dot, {ui::rgb(0x14101a)});
  for (int glow = 0; glow < level; ++glow) paint_piece(with, glass, piece::Halo{colour});

  const Point base{glass.centre().x, glass.y + (glass.height * 3 / 4 / dot * dot)};
  if (level > 0)
    paint_flame(with.brush, base, dot, glass.height / dot * (1 + level) / 6, colour,
                with.ambient_time);
  with.brush.fill({base.x - dot, base.y - dot, 2 * dot, 3 * dot},
                  {level > 0 ? ui::rgb(0x322824) : ui::rgb(0x8a8a9e)});
  for (int notch = 0; notch < count_of(kAll<Flame>); ++notch) {
    const double angle = std::numbers::pi * (1.12 + (0.253 * notch));
    const double radius = (side + glass.width) / 4.0;
    const Point centre =
        ring.centre() + Point{rounded(radius * std::cos(angle)), rounded(radius * std::sin(angle))};
    const int size = notch == level ? 2 * dot : dot;
    with.brush.fill(around(centre, size + (dot / 2)), {kBlack});
    with.brush.fill(around(centre, size),
                    {notch <= level ? blend(colour, kWhite, 40) : Palette::kSlate});
  }
  if (!dial.wick) return;
  const int badge = side >= 40 * dot ? 16 * dot : 8 * dot;
  paint_piece(with, {area.right() - badge, area.bottom() - badge, badge, badge},
              piece::Art{*dial.wick});
}

void paint_piece(const PiecePainter& with, Rect area, piece::Minimap /*minimap*/) {
  with.minimap(area);
}

}  // namespace

void PiecePainter::paint(const Box& box) const {
  for (const Piece& part : box.pieces) {
    brush.clip_to(part.clip);
    std::visit([&](const auto& what) { paint_piece(*this, part.area, what); }, part.what);
  }
  brush.clip_to({});
}

void PiecePainter::paint_focus(Rect area, bool firm) const {
  brush.fill(area.grown(-dot), {kWhite, 10});
  if (!firm) return;
  paint_rim(*this, area.grown(dot), {kBlack}, {kBlack});
  paint_rim(*this, area, {kWhite}, {kWhite});
  paint_brackets(*this, area, kWhite);
}

}  // namespace emberdeep::window
