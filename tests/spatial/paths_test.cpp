#include <deque>

#include "base/algorithms.hpp"
#include "spatial/distance_map.hpp"
#include "support/random_grid.hpp"

namespace emberdeep {
namespace {

Distances plain_search(const BitGrid& open, const std::vector<Point>& sources, Ways ways,
                       int limit) {
  const auto steps_allowed = ways == Ways::Four ? std::span<const Point>(kFourWays) : kEightWays;
  Distances steps(open.size(), kUnreached);
  for (const Point source : sources) steps[source] = 0;
  for (std::deque<Point> queue(sources.begin(), sources.end()); !queue.empty(); queue.pop_front()) {
    const Point here = queue.front();
    for (const Point way : steps_allowed) {
      const Point next = here + way;
      if (steps[here] == limit || !open.has(next) || steps[next] != kUnreached) continue;
      steps[next] = static_cast<std::uint16_t>(steps[here] + 1);
      queue.push_back(next);
    }
  }
  return steps;
}

BitGrid random_cave(Rng& rng) {
  const Size size = random_size(rng);
  return random_grid(rng, size, rng.between(45, 100));
}

int random_limit(Rng& rng) {
  return rng.percent(70) ? kUnreached - 1 : rng.between(0, 30);
}

TEST(DistanceMap, EqualsAPlainSearch) {
  for_many_seeds([](Rng& rng) {
    const BitGrid open = random_cave(rng);
    std::vector<Point> sources(rng.between(0, 3));
    for (Point& source : sources) source = random_point(rng, open.size());
    const int limit = random_limit(rng);
    for (const Ways ways : {Ways::Four, Ways::Eight}) {
      EXPECT_TRUE(distance_map(open, sources, ways, limit) ==
                  plain_search(open, sources, ways, limit));
    }
  });
}

TEST(Flood, EqualsAPlainSearch) {
  for_many_seeds([](Rng& rng) {
    const BitGrid open = random_cave(rng);
    const Point source = random_point(rng, open.size());
    const int limit = random_limit(rng);
    for (const Ways ways : {Ways::Four, Ways::Eight}) {
      const Distances steps = plain_search(open, {source}, ways, limit);
      EXPECT_EQ(flood(open, source, ways, limit),
                grid_where(open.size(), [&](Point p) { return steps[p] != kUnreached; }));
    }
  });
}

TEST(Path, IsAShortestWalkToTheNearestGoal) {
  for_many_seeds([](Rng& rng) {
    const BitGrid open = random_cave(rng);
    const Point from = random_point(rng, open.size());
    BitGrid goals(open.size());
    for (int left = rng.between(1, 3); left > 0; --left) goals.add(random_point(rng, open.size()));
    const int limit = random_limit(rng);

    const Distances steps = plain_search(open | goals, {from}, Ways::Eight, limit);
    int nearest = kUnreached;
    for (const Point goal : goals.points()) {
      if (goal != from) nearest = std::min<int>(nearest, steps[goal]);
    }

    const std::vector<Point> path = path_to_nearest(open, from, goals, limit);
    ASSERT_EQ(count_of(path), nearest == kUnreached ? 0 : nearest);
    for (int i = 0; i < count_of(path); ++i) {
      EXPECT_EQ(distance(i == 0 ? from : path[i - 1], path[i]), 1);
      EXPECT_TRUE((i + 1 == count_of(path) ? goals : open).has(path[i]));
    }
  });
}

TEST(Path, RunsStraightWhereItCan) {
  const BitGrid open = BitGrid({9, 9}).inverted();
  EXPECT_EQ(path_to(open, {1, 4}, {5, 4}), (std::vector<Point>{{2, 4}, {3, 4}, {4, 4}, {5, 4}}));
  EXPECT_TRUE(path_to(open, {1, 4}, {1, 4}).empty());
}

}  // namespace
}  // namespace emberdeep
