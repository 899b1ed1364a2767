// Features are patches of moss, water, lava and the like. A patch grows from one cell. It keeps a
// rim (r) of the cells beside it, and takes one of them at a time:
//
//   . r r .
//   r ~ ~ r      Always taking the nearest would make a disc, and taking any would make a straggle.
//   r ~ r .      The nearest of three random ones makes a pool.
//   . r . .
//
// A harmful cell is laid only where a walker can still get round it, so no patch can bar the way.

#include "base/algorithms.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

bool shuns_flame(Tile tile, const TerrainTable& terrains) {
  return terrains.has_fuel(tile) || terrains.is(tile.terrain, Quality::Wet);
}

// Whether the tile would put a flame beside fuel or water, which should have caught or doused it.
bool clash(const TileMap& map, Tile tile, Point beside) {
  const TerrainTable& terrains = map.terrains();
  return (map.is(beside, Layer::Glowing) && shuns_flame(tile, terrains)) ||
         (terrains.light(tile) > 0 && shuns_flame(map[beside], terrains));
}

bool can_lay(const FloorDraft& draft, Point p, Tile tile) {
  const TerrainTable& terrains = draft.plan.map.terrains();
  if (!draft.spare.has(p) || (!terrains.is_safe(tile) && !can_walk_round(draft.safe(), p)))
    return false;
  // A tile that gives no light can clash only with a glowing neighbour, and those are rare.
  if (terrains.light(tile) == 0 && draft.plan.map.layer(Layer::Glowing).count_around(p) == 0)
    return true;
  return std::ranges::none_of(kEightWays,
                              [&](Point way) { return clash(draft.plan.map, tile, p + way); });
}

// Takes the nearest of a few cells of the rim, which makes a patch round but ragged.
Point take_from_rim(std::vector<Point>& rim, Point centre, Rng& rng) {
  constexpr int kChoices = 3;
  int best = rng.below(count_of(rim));
  for (int i = 1; i < kChoices; ++i) {
    const int other = rng.below(count_of(rim));
    if (distance_squared(rim[other], centre) < distance_squared(rim[best], centre)) best = other;
  }
  std::swap(rim[best], rim.back());
  const Point taken = rim.back();
  rim.pop_back();
  return taken;
}

void grow_patch(FloorDraft& draft, Point centre, Tile tile, int size) {
  std::vector<Point> rim{centre};
  constexpr int kUsualMost = 100;
  rim.reserve(kUsualMost);
  while (size > 0 && !rim.empty()) {
    const Point p = take_from_rim(rim, centre, draft.rng);
    if (!can_lay(draft, p, tile)) continue;
    draft.plan.map.set(p, tile);
    draft.spare.remove(p);
    --size;
    for (const Point way : kFourWays) {
      if (draft.spare.has(p + way)) rim.push_back(p + way);
    }
  }
}

BitGrid room_corners(const FloorDraft& draft, const Layout& layout) {
  BitGrid corners(kFloorSize);
  for (const Rect room : layout.rooms) {
    for (const int x : {room.x, room.right() - 1}) {
      for (const int y : {room.y, room.bottom() - 1}) {
        corners.set({x, y}, exits(draft.safe(), {x, y}) == 2);
      }
    }
  }
  return corners;
}

// A patch starts in a wide space and not a corridor. Some terrain prefers the corner of a room.
BitGrid places_for(const FloorDraft& draft, Terrain terrain, const BitGrid& corners) {
  BitGrid in_the_open = preferring(draft.spare, roomy(draft.spare).grown());
  if (!draft.content.terrains[terrain].is(Quality::Cornered)) return in_the_open;
  return preferring(in_the_open, corners);
}

}  // namespace

void strew_features(FloorDraft& draft, const Layout& layout) {
  const BitGrid corners = room_corners(draft, layout);
  // The route's go first, since they are what its label promises.
  std::vector<Feature> features = draft.route.features;
  std::ranges::copy_if(draft.act.features, std::back_inserter(features), [&](const Feature& usual) {
    return !draft.route.without.has(usual.terrain);
  });
  for (const Feature& feature : features) {
    if (draft.content.terrains[feature.terrain].is(Quality::Pit) && draft.is_last_floor()) continue;
    Tile tile{feature.terrain};
    if (feature.gas) tile.gas = Tile::kLingeringGas;
    for (int left = feature.count.roll(draft.rng); left > 0; --left) {
      const auto centre = pick_cell(places_for(draft, feature.terrain, corners), draft.rng);
      if (centre) grow_patch(draft, *centre, tile, feature.size.roll(draft.rng));
    }
  }
}

}  // namespace emberdeep::mapgen
