#include "spatial/distance_map.hpp"

#include <optional>

#include "spatial/bit_search.hpp"

namespace emberdeep {
namespace {

// Of the equally short ways back, takes the one that looks straightest.
std::vector<Point> trace_back(const Distances& steps, Point from, Point goal) {
  std::vector<Point> path(steps[goal]);
  Point here = goal;
  for (int left = steps[goal]; left > 0; --left) {
    path[left - 1] = here;
    Point best = here;
    for (const Point way : kEightWays) {
      const Point next = here + way;
      if (!steps.contains(next) || steps[next] != left - 1) continue;
      if (best == here || distance_squared(next, from) < distance_squared(best, from)) best = next;
    }
    here = best;
  }
  return path;
}

}  // namespace

Distances distance_map(const BitGrid& open, std::span<const Point> sources, Ways ways, int limit) {
  Distances steps(open.size(), kUnreached);
  BitSearch search(open, sources, ways);
  for (std::uint16_t count = 0;; ++count) {
    search.for_each_in_frontier([&](Point p) { steps[p] = count; });
    if (count >= limit || !search.advance()) return steps;
  }
}

Distances distance_map(const BitGrid& open, Point source, Ways ways, int limit) {
  return distance_map(open, std::span(&source, 1), ways, limit);
}

BitGrid flood(const BitGrid& open, Point source, Ways ways, int limit) {
  BitGrid reached(open.size());
  BitSearch search(open, std::span(&source, 1), ways);
  for (int count = 0;; ++count) {
    search.for_each_in_frontier([&](Point p) { reached.add(p); });
    if (count >= limit || !search.advance()) return reached;
  }
}

std::vector<Point> path_to_nearest(const BitGrid& open, Point from, const BitGrid& goals,
                                   int limit) {
  Distances steps(open.size(), kUnreached);
  steps[from] = 0;
  BitSearch search(open | goals, std::span(&from, 1), Ways::Eight);
  for (std::uint16_t count = 1; count <= limit && search.advance(); ++count) {
    std::optional<Point> found;
    search.for_each_in_frontier([&](Point p) {
      steps[p] = count;
      if (goals.has(p) && (!found || distance_squared(p, from) < distance_squared(*found, from)))
        found = p;
    });
    if (found) return trace_back(steps, from, *found);
  }
  return {};
}

std::vector<Point> path_to(const BitGrid& open, Point from, Point goal, int limit) {
  BitGrid goals(open.size());
  goals.add(goal);
  return path_to_nearest(open, from, goals, limit);
}

}  // namespace emberdeep
