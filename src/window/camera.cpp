#include "window/camera.hpp"

#include "sprites/sprites.hpp"

namespace emberdeep::window {
namespace {

constexpr milliseconds kLeanTime{200};

int floor_divide(int value, int by) {
  return (value - (value < 0 ? by - 1 : 0)) / by;
}

// The nearest anchor from which the cell `offset` away is at least `margin` pixels inside `room`.
Vec showing(Vec anchor, Point offset, int tile, Rect room, int margin) {
  const auto fit = [&](double at, int cells, int low, int length) {
    const double reach = static_cast<double>(cells) * tile;
    // In a tiny window the panels leave no room at all.
    const int span = std::max(0, length);
    const double inset = std::min(margin, span / 2);
    return std::clamp(at + reach, low + inset, low + span - inset) - reach;
  };
  return {fit(anchor.x, offset.x, room.x, room.width),
          fit(anchor.y, offset.y, room.y, room.height)};
}

// The cells of the monsters that are hunting or can be aimed at, the farthest first.
std::vector<Point> hunters_of(const ui::MapModel& map) {
  std::vector<Point> hunters;
  intersection(map.in_sight, bounds(map.cells.size())).for_each([&](Point at) {
    const Boxed<ui::MapCreature>& creature = map.cells[at].creature;
    if (creature && creature->id != kHeroId && !creature->ally && creature->mind == Mind::Hunting)
      hunters.push_back(at);
  });
  for (const ui::Caption& target : map.captions) hunters.push_back(target.at);
  std::ranges::sort(hunters, {}, [&](Point at) { return std::pair(-distance(at, map.hero), at); });
  return hunters;
}

}  // namespace

Rect Viewport::pixels_of(Vec cell) const {
  return {origin.x + rounded(cell.x * tile), origin.y + rounded(cell.y * tile), tile, tile};
}

Point Viewport::cell_at(Point pixel) const {
  return {floor_divide(pixel.x - origin.x, tile), floor_divide(pixel.y - origin.y, tile)};
}

Rect Viewport::cells_in_view() const {
  return between(cell_at(area.corner()),
                 cell_at({area.right() - 1, area.bottom() - 1}) + Point{1, 1});
}

int Viewport::dot() const {
  return std::max(1, tile / Sprite::kSide);
}

int tile_side(Size window, double scale, int zoom) {
  constexpr int kCellsAcross = 15;
  const int fitting = std::min(window.width, window.height) / (kCellsAcross * Sprite::kSide);
  const int for_a_finger = rounded(2 * scale);
  return Sprite::kSide * std::max(1, std::max(fitting, for_a_finger) + zoom);
}

Rect known_bounds(const ui::MapModel& map) {
  Point low = map.hero;
  Point high = map.hero;
  bounds(map.cells.size()).for_each([&](Point at) {
    if (map.cells[at].visibility == ui::Visibility::Hidden) return;
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  });
  return between(low, high + Point{1, 1});
}

int fitting_tile(const ui::MapModel& map, Rect area, int largest) {
  const Rect known = known_bounds(map);
  return std::clamp(std::min(area.width / known.width, area.height / known.height), 1, largest);
}

void Camera::aim(const ui::MapModel& map, const Framing& framing, std::optional<Time> eased_from) {
  const int tile = framing.tile;
  const bool same_scale = framing.tile == framing_.tile && framing.window == framing_.window &&
                          framing.whole_floor == framing_.whole_floor;
  const Point dragged = framing.pan - framing_.pan;
  const Point subject = framing.whole_floor ? known_bounds(map).centre() : map.hero;
  const auto show = [&](Vec anchor, Point cell, int margin) {
    return showing(anchor, cell - subject, tile, framing.clear, margin);
  };
  Vec wanted = Vec::of(framing.stage.centre());
  if (framing.whole_floor) {
    const Rect known = known_bounds(map);
    wanted = wanted + (Vec{1.0 - (known.width % 2), 1.0 - (known.height % 2)} * (tile / 2.0));
  } else {
    for (const Point hunter : hunters_of(map)) wanted = show(wanted, hunter, tile / 2);
    wanted = show(wanted, map.hero, tile * 3 / 2);
  }
  wanted = wanted + Vec::of(framing.pan);
  // A cursor moves over a still map, until it reaches the edge of the clear.
  if (map.cursor && cursor_ && same_scale && subject == subject_) wanted = to_ + Vec::of(dragged);
  const bool is_news = map.cursor != cursor_ || !same_scale || framing.clear != framing_.clear;
  if (map.cursor && is_news && (framing.follows_cursor || !cursor_ || !same_scale))
    wanted = show(wanted, *map.cursor, tile / 2);

  if (!eased_from || !same_scale || dragged != Point{}) {
    from_ = wanted;
  } else if (wanted != to_) {
    from_ = anchor(*eased_from);
    move_ = {*eased_from, kLeanTime};
  }
  to_ = wanted;
  framing_ = framing;
  subject_ = subject;
  cursor_ = map.cursor;
}

Vec Camera::anchor(Time now) const {
  return from_ + ((to_ - from_) * eased(move_.progress(now)));
}

Viewport Camera::viewport(Vec drift, Time now) const {
  const Vec centre = Vec::of(subject_) + (framing_.whole_floor ? Vec{} : drift) + Vec{0.5, 0.5};
  const Vec origin = anchor(now) - (centre * framing_.tile);
  return {framing_.window, framing_.tile, {rounded(origin.x), rounded(origin.y)}};
}

}  // namespace emberdeep::window
