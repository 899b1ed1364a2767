// A generator may leave its open ground in several pockets. To join them, flood one, search
// outwards from its edge through the rock to the nearest open cell that the flood missed, and dig
// that path. Flood what has just been joined, and repeat until nothing is left out:
//
//   ....######...        ....######...
//   ....######...   ->   .............
//   ....######...        ....######...
//
// The same search joins each prefab to the floor. Dead ends go the other way: a cell with one exit
// is filled, which may leave its neighbour with one, and so on back to the junction.
//
// All of this uses four-way steps, so that no route depends on squeezing between two corners.

#include "base/algorithms.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/layout.hpp"
#include "spatial/bit_search.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kRoughPercent = 55;

// Where a tunnel may run: along the lattice, or over ground that is open already.
BitGrid tunnel_routes(const Layout& layout) {
  static const BitGrid between_nodes = every_other_cell({0, 0});
  return (layout.diggable - between_nodes) | layout.open;
}

// Goes downhill from `end`, and turns only when it must.
std::vector<Point> trace_tunnel(const Distances& steps, Point end) {
  std::vector<Point> path{end};
  Point way = kFourWays.front();
  for (int left = steps[end] - 1; left >= 0; --left) {
    const auto downhill = [&](Point step) { return steps[path.back() + step] == left; };
    if (!downhill(way)) way = *std::ranges::find_if(kFourWays, downhill);
    path.push_back(path.back() + way);
  }
  return path;
}

// The shortest path from the nearest goal back to a source. Empty if there is none.
std::vector<Point> shortest_tunnel(const BitGrid& routes, std::span<const Point> sources,
                                   const BitGrid& goals) {
  Distances steps(kFloorSize, kUnreached);
  BitSearch search(routes, sources, Ways::Four);
  for (std::uint16_t count = 0;; ++count) {
    search.mark_frontier(steps, count);
    if (search.frontier_meets(goals)) {
      Point end;
      search.for_each_in_frontier([&](Point p) { end = goals.has(p) ? p : end; });
      return trace_tunnel(steps, end);
    }
    if (!search.advance()) return {};
  }
}

}  // namespace

void dig_tunnel(Layout& layout, const std::vector<Point>& path, Rng& rng) {
  for (const Point p : path) {
    layout.dig(p);
    if (!layout.natural || !rng.percent(kRoughPercent)) continue;
    const int west = rng.below(2);
    const int north = rng.below(2);
    const Rect bulge{p.x - west, p.y - north, 2, 2};
    if (layout.can_dig(bulge)) bulge.for_each([&](Point cell) { layout.dig(cell); });
  }
}

void join_pockets(Layout& layout, Rng& rng) {
  if (layout.open.empty()) layout.dig(layout.arrival);
  const BitGrid routes = tunnel_routes(layout);
  BitGrid joined = flood(layout.open, *pick_cell(layout.open, rng), Ways::Four);
  while (joined != layout.open) {
    const BitGrid edge = joined - roomy(joined);
    const std::vector<Point> path =
        shortest_tunnel(routes | layout.open, edge.points(), layout.open - joined);
    // Prefabs stand far enough apart for the lattice to run between them.
    assert(!path.empty());
    dig_tunnel(layout, path, rng);
    for (const Point p : ((layout.open - joined) & joined.grown()).points()) {
      if (!joined.has(p) && exits(joined, p) > 0) {
        joined |= flood(layout.open - joined, p, Ways::Four);
      }
    }
  }
}

void join_porches(Layout& layout, const std::vector<Point>& porches, Rng& rng) {
  const BitGrid routes = tunnel_routes(layout);
  // Each digs to the floor proper and not to another's tunnel, so that a prefab leads somewhere.
  const BitGrid floor_proper = layout.open;
  for (const Point porch : porches) {
    if (exits(layout.open, porch) > 0) {
      layout.dig(porch);
    } else {
      dig_tunnel(layout, shortest_tunnel(routes, std::span(&porch, 1), floor_proper), rng);
    }
  }
}

void fill_dead_ends(Layout& layout) {
  for (Point p : (layout.open - roomy(layout.open)).points()) {
    while (layout.open.has(p) && exits(layout.open, p) == 1 && !contains(layout.nooks, p)) {
      layout.open.remove(p);
      p = p + *std::ranges::find_if(kFourWays, [&](Point way) { return layout.open.has(p + way); });
    }
  }
}

}  // namespace emberdeep::mapgen
