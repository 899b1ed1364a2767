#include "ui/floors.hpp"

namespace emberdeep::ui {

std::vector<View> known_floors(const State& state) {
  std::vector<View> floors{state.view};
  if (!state.queries.other_floors) return floors;
  for (FloorMemory& memory : state.queries.other_floors()) {
    View view{.rules = state.view.rules,
              .depth = memory.depth,
              .act = memory.act,
              .hero = state.view.hero,
              .map = std::move(memory.map),
              .items = std::move(memory.items),
              .discoveries = state.view.discoveries};
    // Where a journey would arrive, so that "nearest" is still of use.
    const Terrain arrival = view.depth < state.view.depth ? Terrain::StairsDown : Terrain::StairsUp;
    view.hero.at = view.map.find(arrival).value_or(Point{});
    floors.push_back(std::move(view));
  }
  std::ranges::sort(floors, {}, &View::depth);
  return floors;
}

}  // namespace emberdeep::ui
