#include "ui/scene/landmarks.hpp"

#include "base/algorithms.hpp"
#include "narration/naming.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"

namespace emberdeep::ui {
namespace {

bool is_remarkable(const TileMap& map, Point at) {
  return map[at].terrain > Terrain::Floor || map.is_hazardous(at);
}

}  // namespace

std::vector<Landmark> landmarks(const Knowledge& known, Scope scope) {
  const View& view = known.view;
  const auto in_scope = [&](Point at) {
    return scope == Scope::Remembered || view.visible.has(at);
  };
  const auto remoteness = [&](Point at) {
    return std::pair(distance_squared(at, view.hero.at), at);
  };

  std::vector<Landmark> found;
  for (const ItemView& lying : view.items) {
    if (!in_scope(lying.at)) continue;
    found.push_back({lying.at, item_icon(known.catalogue, lying.item),
                     plain(item_label(lying.item, known.catalogue))});
  }
  std::ranges::sort(found, {}, [&](const Landmark& item) {
    return std::pair(remoteness(item.at), item.label.text);
  });

  std::vector<Point> features;
  bounds(view.map.size()).for_each([&](Point at) {
    if (in_scope(at) && is_remarkable(view.map, at)) features.push_back(at);
  });
  std::ranges::sort(features, {}, remoteness);
  const auto name = [](const Landmark& landmark) -> const std::string& {
    return landmark.label.text;
  };
  for (const Point at : features) {
    std::string label = tile_label(known.catalogue, view.map[at]);
    if (find_by(found, name, label) == nullptr)
      found.push_back({at, ground_icon(known, at), plain(std::move(label))});
  }
  return found;
}

std::vector<Landmark> creatures_and_landmarks(const Knowledge& known, Scope scope) {
  const Catalogue& catalogue = known.catalogue;
  std::vector<Landmark> found;
  found.reserve(known.view.monsters.size() + known.view.allies.size());
  for (const MonsterView& monster : known.view.monsters) {
    found.push_back({monster.at, monster_icon(catalogue, monster),
                     plain(catalogue.monsters[monster.kind].name)});
  }
  for (const MonsterView& ally : known.view.allies) {
    found.push_back({ally.at, ally_icon(catalogue, ally),
                     plain("allied " + catalogue.monsters[ally.kind].name)});
  }
  append(found, landmarks(known, scope));
  return found;
}

}  // namespace emberdeep::ui
