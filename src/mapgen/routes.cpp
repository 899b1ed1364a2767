// Which routes a run is offered follows from the seed alone, and not from those that it took. Each
// depth replays the draws of those above, and a route rests until the others have had their turn.

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "mapgen/floor_plan.hpp"

namespace emberdeep {

std::vector<RouteKind> routes_to(const Content& content, std::uint64_t seed, int depth) {
  constexpr int kWaysDown = 2;
  Rng rng(seed, "routes");
  std::vector<int> times_offered(content.routes.size(), 0);
  std::vector<RouteKind> drawn;
  for (int floor = 2; floor <= depth; ++floor) {
    drawn.clear();
    for (int most_times = 0; count_of(drawn) < kWaysDown && most_times < floor;) {
      const auto kind = draw_weighted(content.routes, rng, [&](RouteKind each) {
        const bool rests = times_offered[each.index] > most_times || contains(drawn, each);
        return rests ? 0 : content.routes[each].rarity.weight_at(floor);
      });
      if (!kind) {
        ++most_times;
        continue;
      }
      ++times_offered[kind->index];
      drawn.push_back(*kind);
    }
  }
  return drawn;
}

}  // namespace emberdeep
