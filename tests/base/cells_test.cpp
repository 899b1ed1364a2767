#include "base/local_mask.hpp"
#include "support/random_grid.hpp"

namespace emberdeep {
namespace {

bool touches(const auto& cells, Point p) {
  return cells.has(p) ||
         std::ranges::any_of(kEightWays, [&](Point way) { return cells.has(p + way); });
}

LocalMask patch_where(Point centre, auto&& member) {
  LocalMask patch{centre};
  Rect{centre.x, centre.y, 1, 1}.grown(kMaxRadius).for_each([&](Point p) {
    if (member(p)) patch.add(p);
  });
  return patch;
}

TEST(Geometry, NamesEachStepsDirection) {
  for (const Direction direction : kAll<Direction>) {
    EXPECT_EQ(direction_to({5, 5}, Point{5, 5} + (offset(direction) * 3)), direction);
    EXPECT_EQ(from_name<Direction>(name_of(direction)), direction);
  }
  EXPECT_EQ(offset(Direction::NE), (Point{1, -1}));
}

TEST(Geometry, MeasuresStepsAndCircles) {
  EXPECT_EQ(distance({0, 0}, {-3, 2}), 3);
  EXPECT_TRUE(within_radius({0, 0}, {6, 6}, 8));
  EXPECT_FALSE(within_radius({0, 0}, {8, 3}, 8));
}

TEST(Geometry, RectanglesThatOnlyTouchDoNotOverlap) {
  constexpr Rect kRoom{2, 2, 3, 3};
  EXPECT_FALSE(kRoom.overlaps({5, 2, 3, 3}));
  EXPECT_TRUE(kRoom.grown(1).overlaps({5, 2, 3, 3}));
  EXPECT_TRUE(kRoom.contains({4, 4}));
  EXPECT_FALSE(kRoom.contains({5, 4}));
}

TEST(BitGrid, AgreesWithWorkingCellByCell) {
  for_many_seeds([](Rng& rng) {
    const Size size = random_size(rng);
    const BitGrid a = random_grid(rng, size, 10);
    const BitGrid b = random_grid(rng, size, 50);
    EXPECT_EQ(a | b, grid_where(size, [&](Point p) { return a.has(p) || b.has(p); }));
    EXPECT_EQ(a & b, grid_where(size, [&](Point p) { return a.has(p) && b.has(p); }));
    EXPECT_EQ(a - b, grid_where(size, [&](Point p) { return a.has(p) && !b.has(p); }));
    EXPECT_EQ(a.inverted(), grid_where(size, [&](Point p) { return !a.has(p); }));
    EXPECT_EQ(a.grown(), grid_where(size, [&](Point p) { return touches(a, p); }));
    Rect{0, 1, size.width, size.height - 2}.for_each([&](Point p) {
      const auto is_member = [&](Point way) { return b.has(p + way); };
      EXPECT_EQ(b.count_around(p), is_member({}) + std::ranges::count_if(kEightWays, is_member));
    });

    std::vector<Point> members;
    bounds(size).grown(2).for_each([&](Point p) {
      if (a.has(p)) members.push_back(p);
    });
    EXPECT_EQ(a.points(), members);
    EXPECT_EQ(a.count(), members.size());
    EXPECT_EQ(a.empty(), members.empty());
    for (std::size_t place = 0; place < members.size(); ++place)
      EXPECT_EQ(a.nth(static_cast<int>(place)), members[place]);

    const Point corner = random_point(rng, size) - Point{9, 9};
    const Rect area{corner.x, corner.y, rng.below(140), rng.below(30)};
    EXPECT_EQ(BitGrid(size, area), grid_where(size, [&](Point p) { return area.contains(p); }));
  });
}

TEST(LocalMask, AgreesWithWorkingCellByCell) {
  for_many_seeds([](Rng& rng) {
    const BitGrid grid = random_grid(rng, random_size(rng), 30);
    const Point centre = random_point(rng, grid.size());
    const Point other = centre + random_point(rng, {41, 41}) - Point{20, 20};
    const Rect area{other.x, other.y, 20, 9};
    const int radius = rng.between(0, kMaxRadius);

    const LocalMask cut = LocalMask::cut_from(grid, centre);
    EXPECT_EQ(cut, patch_where(centre, [&](Point p) { return grid.has(p); }));
    EXPECT_EQ(LocalMask::cut_from(grid, other),
              patch_where(other, [&](Point p) { return grid.has(p); }));
    EXPECT_EQ(cut.grown(), patch_where(centre, [&](Point p) { return touches(cut, p); }));
    EXPECT_EQ(cut.recentred(other), patch_where(other, [&](Point p) { return cut.has(p); }));
    EXPECT_EQ(LocalMask::cut_from(area, centre),
              patch_where(centre, [&](Point p) { return area.contains(p); }));
    EXPECT_EQ(LocalMask::disc(centre, radius),
              patch_where(centre, [&](Point p) { return within_radius(p, centre, radius); }));
    const Point window = other;
    EXPECT_EQ(LocalMask::disc(centre, radius, window),
              patch_where(window, [&](Point p) { return within_radius(p, centre, radius); }));
  });
}

}  // namespace
}  // namespace emberdeep
