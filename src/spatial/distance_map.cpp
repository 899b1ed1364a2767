#include "spatial/distance_map.hpp"

#include <optional>

#include "spatial/bit_search.hpp"

namespace emberdeep {
namespace {

// The frontiers of an eight-way search, kept so that a path can be traced back through them.
//
// Writing each cell's distance would cost more than the search does. But neighbours differ by at
// most one step, so the distance modulo 3 is enough to tell which of them are nearer the source.
// That takes three sets of cells, and a frontier joins its set a whole word at a time.
class Ripples {
 public:
  explicit Ripples(const BitGrid& grid)
      : size_(grid.size()),
        row_words_(grid.row_words()),
        set_words_(grid.words().size()),
        words_(3 * set_words_) {}

  void add(const BitSearch& search, int steps) {
    search.add_frontier_to(std::span(words_).subspan(steps % 3 * set_words_));
  }

  // Of the equally short ways back, takes the one that looks straightest.
  std::vector<Point> path(Point from, Point goal, int steps) const {
    std::vector<Point> cells(steps);
    Point here = goal;
    for (int left = steps; left > 0; --left) {
      cells[left - 1] = here;
      Point best = here;
      for (const Point way : kEightWays) {
        const Point next = here + way;
        if (!has(next, left - 1)) continue;
        if (best == here || distance_squared(next, from) < distance_squared(best, from))
          best = next;
      }
      here = best;
    }
    return cells;
  }

 private:
  bool has(Point p, int steps) const {
    if (!size_.contains(p)) return false;
    const unsigned x = p.x;
    const std::size_t word =
        (steps % 3 * set_words_) + (p.y * row_words_) + (x / BitGrid::kWordBits);
    return (words_[word] >> (x % BitGrid::kWordBits) & 1U) != 0;
  }

  Size size_;
  std::size_t row_words_;
  std::size_t set_words_;
  std::vector<BitGrid::Word> words_;
};

}  // namespace

Distances distance_map(const BitGrid& open, std::span<const Point> sources, Ways ways, int limit) {
  Distances steps(open.size(), kUnreached);
  BitSearch search(open, sources, ways);
  for (std::uint16_t count = 0;; ++count) {
    search.mark_frontier(steps, count);
    if (count >= limit || !search.advance()) return steps;
  }
}

Distances distance_map(const BitGrid& open, Point source, Ways ways, int limit) {
  return distance_map(open, std::span(&source, 1), ways, limit);
}

BitGrid flood(const BitGrid& open, Point source, Ways ways, int limit) {
  BitSearch search(open, std::span(&source, 1), ways);
  if (limit >= kUnreached - 1) search.flood();
  for (int count = 0; count < limit && search.advance();) ++count;
  BitGrid reached = open - search.unreached();
  reached.add(source);
  return reached;
}

std::vector<Point> path_to_nearest(const BitGrid& open, Point from, const BitGrid& goals,
                                   int limit) {
  if (goals.empty()) return {};
  BitSearch search(open | goals, std::span(&from, 1), Ways::Eight);
  Ripples ripples(open);
  for (int steps = 1; steps <= limit; ++steps) {
    ripples.add(search, steps - 1);
    if (!search.advance()) break;
    if (!search.frontier_meets(goals)) continue;
    std::optional<Point> found;
    search.for_each_in_frontier([&](Point p) {
      if (goals.has(p) && (!found || distance_squared(p, from) < distance_squared(*found, from)))
        found = p;
    });
    return ripples.path(from, *found, steps);
  }
  return {};
}

std::vector<Point> path_to(const BitGrid& open, Point from, Point goal, int limit) {
  BitGrid goals(open.size());
  goals.add(goal);
  return path_to_nearest(open, from, goals, limit);
}

}  // namespace emberdeep
