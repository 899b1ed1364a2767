#include "spatial/sight.hpp"

#include "spatial/line.hpp"
#include "support/random_grid.hpp"

namespace emberdeep {
namespace {

// Albert Ford's algorithm as he describes it: recursive, with slopes as exact fractions.
class ReferenceSight {
 public:
  ReferenceSight(const BitGrid& clear, Point eye, int radius)
      : clear_(clear), eye_(eye), radius_(radius), seen_{eye} {
    seen_.add(eye);
    for (const Point forward : kFourWays) scan(forward, 1, {-1, 1}, {1, 1});
  }
  const LocalMask& seen() const { return seen_; }

 private:
  struct Slope {
    int rise;
    int run;  // Always positive.
  };

  static int floor_of(int top, int bottom) { return (top / bottom) - (top % bottom < 0 ? 1 : 0); }

  void scan(Point forward, int depth, Slope start, Slope end) {
    if (depth > radius_) return;
    // floor(depth * start + 1/2) and ceil(depth * end - 1/2).
    const int first = floor_of((2 * depth * start.rise) + start.run, 2 * start.run);
    const int last = -floor_of(end.run - (2 * depth * end.rise), 2 * end.run);
    std::optional<bool> was_wall;
    for (int column = first; column <= last; ++column) {
      const Point cell = eye_ + (forward * depth) + (Point{forward.y, forward.x} * column);
      const bool wall = !clear_.has(cell);
      const bool centre_lit =
          column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;
      if (wall || centre_lit) reveal(cell);
      const Slope edge{(2 * column) - 1, 2 * depth};
      if (was_wall == true && !wall) start = edge;
      if (was_wall == false && wall) scan(forward, depth + 1, start, edge);
      was_wall = wall;
    }
    if (was_wall == false) scan(forward, depth + 1, start, end);
  }

  void reveal(Point cell) {
    if (clear_.size().contains(cell) && within_radius(cell, eye_, radius_)) seen_.add(cell);
  }

  const BitGrid& clear_;
  Point eye_;
  int radius_;
  LocalMask seen_;
};

// Calls `visit` with a random map, from open to cluttered, and some clear cells on it.
void for_many_eyes(int eyes_per_map, auto&& visit) {
  for_many_seeds([&](Rng& rng) {
    BitGrid clear = random_grid(rng, {80, 24}, rng.between(55, 98));
    for (int i = 0; i < eyes_per_map && !testing::Test::HasFailure(); ++i) {
      const Point eye = random_point(rng, clear.size());
      clear.add(eye);
      visit(clear, eye);
    }
  });
}

TEST(Shadowcast, EqualsTheReference) {
  for_many_eyes(20, [](const BitGrid& clear, Point eye) {
    for (const int radius : {0, 1, 2, 5, kMaxRadius}) {
      ASSERT_EQ(shadowcast(clear, eye, radius).points(),
                ReferenceSight(clear, eye, radius).seen().points());
    }
  });
}

using Sight = LocalMask (*)(const BitGrid&, Point, int);

class EitherSight : public testing::TestWithParam<Sight> {};
INSTANTIATE_TEST_SUITE_P(Sights, EitherSight, testing::Values(shadowcast, cast_rays));

TEST_P(EitherSight, IsSymmetric) {
  for_many_eyes(2, [](const BitGrid& clear, Point eye) {
    const LocalMask seen = GetParam()(clear, eye, kMaxRadius);
    LocalMask::cut_from(clear, eye).for_each([&](Point other) {
      ASSERT_EQ(seen.has(other), GetParam()(clear, other, kMaxRadius).has(eye));
    });
  });
}

TEST_P(EitherSight, ShowsOnlyWhatCanBeShot) {
  for_many_eyes(10, [](const BitGrid& clear, Point eye) {
    GetParam()(clear, eye, kMaxRadius).for_each([&](Point target) {
      if (target == eye || !clear.has(target)) return;
      const std::vector<Point> path = line_of_fire(clear, eye, target, distance(eye, target));
      ASSERT_EQ(path.size(), distance(eye, target));
      ASSERT_EQ(path.back(), target);
    });
  });
}

TEST_P(EitherSight, FillsItsCircleInTheOpen) {
  const BitGrid open = BitGrid({30, 30}).inverted();
  for (int radius = 0; radius <= 2 * kMaxRadius; ++radius) {
    EXPECT_EQ(GetParam()(open, {15, 15}, radius), LocalMask::disc({15, 15}, radius));
  }
}

TEST_P(EitherSight, ShowsAWallButNothingBehindIt) {
  const BitGrid clear = grid_where({12, 3}, [](Point p) { return p.x != 4; });
  const LocalMask seen = GetParam()(clear, {1, 1}, kMaxRadius);
  bounds(clear.size()).grown(1).for_each([&](Point p) {
    EXPECT_EQ(seen.has(p), clear.size().contains(p) && p.x <= 4) << p.x << ", " << p.y;
  });
}

}  // namespace
}  // namespace emberdeep
