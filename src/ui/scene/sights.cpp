#include "ui/scene/sights.hpp"

#include "base/algorithms.hpp"
#include "narration/naming.hpp"
#include "ui/describe.hpp"
#include "ui/scene/letters.hpp"

namespace emberdeep::ui {
namespace {

bool is_remarkable(const TileMap& map, Point at) {
  return map[at].terrain > Terrain::Floor || map.is_hazardous(at);
}

}  // namespace

std::vector<Landmark> landmarks(const State& state, Scope scope) {
  const View& view = state.view;
  const auto in_scope = [&](Point at) {
    return scope == Scope::Remembered || view.visible.has(at);
  };
  const auto remoteness = [&](Point at) {
    return std::pair(distance_squared(at, view.hero.at), at);
  };

  std::vector<Landmark> found;
  for (const ItemView& lying : view.items) {
    if (!in_scope(lying.at)) continue;
    found.push_back(
        {lying.at, item_letter(state, lying.item), item_label(lying.item, state.catalogue)});
  }
  std::ranges::sort(
      found, {}, [&](const Landmark& item) { return std::pair(remoteness(item.at), item.label); });

  std::vector<Point> features;
  bounds(view.map.size()).for_each([&](Point at) {
    if (in_scope(at) && is_remarkable(view.map, at)) features.push_back(at);
  });
  std::ranges::sort(features, {}, remoteness);
  for (const Point at : features) {
    std::string label = tile_label(state.catalogue, view.map[at]);
    if (find_by(found, &Landmark::label, label) != nullptr) continue;
    found.push_back({at, ground_letter(state, {.tile = view.map[at], .sight = Sight::Visible}),
                     std::move(label)});
  }
  return found;
}

}  // namespace emberdeep::ui
