#include "spatial/footprint.hpp"

#include <string>

#include "support/random_grid.hpp"

namespace emberdeep {
namespace {

using Rows = std::vector<std::string>;

// `@` aims at `target` past walls `#` and bodies `o`. The cells affected come back as `*`.
Rows struck(Rows rows, Aim aim, Point target) {
  const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  const auto cells_of = [&](char mark) {
    return grid_where(size, [&](Point p) { return rows[p.y][p.x] == mark; });
  };
  const Footprint touched =
      footprint(cells_of('#').inverted(), cells_of('o'), aim, cells_of('@').points().at(0), target);
  for (const Point p : touched.area) rows.at(p.y).at(p.x) = '*';
  return rows;
}

TEST(Footprint, ABoltStopsAtTheFirstBodyOrItsRange) {
  EXPECT_EQ(struck({"@.o.o."}, {Shape::Bolt}, {4, 0}), Rows{"@.*.o."});
  EXPECT_EQ(struck({"@..o."}, {Shape::Bolt}, {2, 0}), Rows{"@.*o."});
  EXPECT_EQ(struck({"@...o."}, {Shape::Bolt, 3}, {4, 0}), Rows{"@..*o."});
}

TEST(Footprint, ABoltFallsShortOfAWallUnlessAimedAtIt) {
  EXPECT_EQ(struck({"@..#.o"}, {Shape::Bolt}, {5, 0}), Rows{"@.*#.o"});
  EXPECT_EQ(struck({"@..#.o"}, {Shape::Bolt}, {3, 0}), Rows{"@..*.o"});
  EXPECT_EQ(struck({"@.o#.o"}, {Shape::Bolt}, {3, 0}), Rows{"@.*#.o"});
}

TEST(Footprint, ABeamRunsOnPastItsTarget) {
  EXPECT_EQ(struck({"@o.o..."}, {Shape::Beam, 5}, {1, 0}), Rows{"@*****."});
  EXPECT_EQ(struck({"@o.#..."}, {Shape::Beam, 5}, {1, 0}), Rows{"@**#..."});
}

TEST(Footprint, ASpotFliesOverHeads) {
  EXPECT_EQ(struck({"@o.o."}, {Shape::Spot}, {3, 0}), Rows{"@o.*."});
}

TEST(Footprint, ABurstSparesWallsAndWhatTheyShelter) {
  EXPECT_EQ(struck({".....#.",  //
                    "@...o#.",  //
                    ".....#."},
                   {Shape::Spot, kMaxRadius, 2}, {4, 1}),
            (Rows{"..***#.",  //
                  "@.***#.",  //
                  "..***#."}));
}

TEST(Footprint, SelfMeansTheUserOrAllAroundIt) {
  EXPECT_EQ(struck({"..@.."}, {Shape::Self}, {}), Rows{"..*.."});
  EXPECT_EQ(struck({"..@.."}, {Shape::Self, kMaxRadius, 1}, {}), Rows{".*@*."});
}

TEST(Footprint, StaysOnTheMapWhateverTheTarget) {
  for_many_seeds([](Rng& rng) {
    const Size size{9, 9};
    BitGrid clear = random_grid(rng, size, 80);
    const BitGrid bodies = random_grid(rng, size, 10) & clear;
    const Point from = random_point(rng, size);
    const Point target = random_point(rng, size);
    clear.add(from);
    for (const Shape shape : kAll<Shape>) {
      const int range = rng.between(1, kMaxRadius);
      const Footprint touched =
          footprint(clear, bodies, {shape, range, rng.below(3)}, from, target);
      EXPECT_LE(touched.path.size(), range);
      for (const Point p : touched.path) EXPECT_TRUE(clear.has(p));
      for (const Point p : touched.area) EXPECT_TRUE(clear.has(p) || p == target);
    }
  });
}

}  // namespace
}  // namespace emberdeep
