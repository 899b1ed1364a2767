// Which routes a run is offered follows from the seed alone, and not from those that it took. Each
// depth replays the draws of those above, and a route that was offered rests for a few floors.

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "mapgen/floor_plan.hpp"

namespace emberdeep {

std::vector<RouteKind> routes_to(const Content& content, std::uint64_t seed, int depth) {
  constexpr int kWaysDown = 2;
  constexpr int kRestingFloors = 4;
  Rng rng(seed, "routes");
  std::vector<int> last_offered(content.routes.size(), -kRestingFloors);
  std::vector<RouteKind> drawn;
  for (int floor = 2; floor <= depth; ++floor) {
    const auto draw_unoffered_since = [&](int since) {
      return draw_weighted(content.routes, rng, [&](RouteKind each) {
        return last_offered[each.index] >= since ? 0 : content.routes[each].rarity.weight_at(floor);
      });
    };

    drawn.clear();
    while (count_of(drawn) < kWaysDown) {
      std::optional<RouteKind> kind = draw_unoffered_since(floor - kRestingFloors);
      if (!kind) kind = draw_unoffered_since(floor);
      if (!kind) break;
      last_offered[kind->index] = floor;
      drawn.push_back(*kind);
    }
  }
  return drawn;
}

}  // namespace emberdeep
