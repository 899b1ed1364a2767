#include "spatial/footprint.hpp"

#include "spatial/line.hpp"
#include "spatial/sight.hpp"

namespace emberdeep {
namespace {

std::vector<Point> burst(const BitGrid& clear, Point centre, int radius) {
  if (radius == 0) return {centre};
  return (shadowcast(clear, centre, radius) & LocalMask::cut_from(clear, centre, radius)).points();
}

}  // namespace

Footprint footprint(const BitGrid& clear, const BitGrid& bodies, Aim aim, Point from,
                    Point target) {
  Footprint result{.impact = from};
  if (aim.shape == Shape::Self) {
    result.area = burst(clear, from, aim.radius);
    if (aim.radius > 0) std::erase(result.area, from);
    return result;
  }

  const int length =
      aim.shape == Shape::Beam ? aim.range : std::min(aim.range, distance(from, target));
  result.path = line_of_fire(clear, from, target, length);
  if (aim.shape == Shape::Bolt) {
    const auto struck = std::ranges::find_if(result.path, [&](Point p) { return bodies.has(p); });
    if (struck != result.path.end()) result.path.erase(struck + 1, result.path.end());
  }
  if (!result.path.empty()) result.impact = result.path.back();

  if (aim.shape == Shape::Beam) {
    result.area = result.path;
  } else if (aim.radius == 0 && result.impact != target &&
             (result.path.empty() || !bodies.has(result.impact))) {
    // It was stopped short. It strikes a door or wall that it was aimed at, and never its sender.
    if (distance(result.impact, target) == 1 && distance(from, target) <= aim.range) {
      result.area = {target};
    } else if (!result.path.empty()) {
      result.area = {result.impact};
    }
  } else {
    result.area = burst(clear, result.impact, aim.radius);
  }
  return result;
}

}  // namespace emberdeep
