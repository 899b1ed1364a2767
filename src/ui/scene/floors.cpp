#include "ui/scene/floors.hpp"

namespace emberdeep::ui {

std::vector<View> known_floors(const Knowledge& known) {
  std::vector<View> floors{known.view};
  if (!known.queries.other_floors) return floors;
  for (FloorMemory& memory : known.queries.other_floors()) {
    View view{.rules = known.view.rules,
              .depth = memory.depth,
              .act = memory.act,
              .hero = known.view.hero,
              .map = std::move(memory.map),
              .items = std::move(memory.items),
              .discoveries = known.view.discoveries};
    // The hero is put where a journey would arrive, so that sorting by distance makes sense.
    const Terrain arrival = view.depth < known.view.depth ? Terrain::StairsDown : Terrain::StairsUp;
    view.hero.at = view.map.find(arrival).value_or(Point{});
    view.hero.lantern_at.reset();
    floors.push_back(std::move(view));
  }
  std::ranges::sort(floors, {}, &View::depth);
  return floors;
}

}  // namespace emberdeep::ui
