#include "ui/scene/landmarks.hpp"

#include "base/algorithms.hpp"
#include "narration/naming.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/places.hpp"
#include "ui/scene/icons.hpp"

namespace emberdeep::ui {
namespace {

bool is_remarkable(const TileMap& map, Point at) {
  return map[at].terrain > Terrain::Floor || map.is_hazardous(at);
}

// Prizes, shrines, ways down and ending sites. Each is listed, where other terrain is listed only
// once for each kind.
std::vector<Landmark> places_of(const Knowledge& known) {
  const View& view = known.view;
  const Catalogue& catalogue = known.catalogue;
  std::vector<Landmark> found;
  for (const FixtureView& fixture : view.fixtures) {
    if (fixture.prize) {
      const char* state = fixture.gives ? "prize: " : "caged: ";
      found.push_back({fixture.at, prize_icon(catalogue, *fixture.prize),
                       plain(state + item_label(*fixture.prize, catalogue))});
    } else if (shrine_at(view, fixture.at) != nullptr) {
      found.push_back({fixture.at, ground_icon(known, fixture.at),
                       plain(catalogue.terrains[view.map[fixture.at].terrain].name),
                       "It will " + offers_in_brief(catalogue, fixture) + "."});
    }
  }
  for (const WayDown& way : view.ways) {
    const RouteEntry& route = catalogue.routes[way.route];
    found.push_back({way.at, ground_icon(known, way.at),
                     plain(catalogue.terrains[Terrain::StairsDown].name + ": " + route.name),
                     route_summary(route)});
  }
  for (const Point site : ending_sites(known)) {
    found.push_back({site, ground_icon(known, site), plain(tile_label(catalogue, view.map[site])),
                     site_summary(known, site)});
  }
  return found;
}

// A room's landmark is its nearest cell that the hero knows to be safe to stand on.
void add_rooms(std::vector<Landmark>& found, const Knowledge& known) {
  const View& view = known.view;
  for (const Room& room : view.rooms) {
    std::vector<Point> cells;
    room.area.for_each([&](Point at) {
      if (view.map.is(at, Layer::Walkable) && !view.map.is_hazardous(at)) cells.push_back(at);
    });
    if (cells.empty()) continue;
    const Point nearest =
        std::ranges::min(cells, {}, [&](Point at) { return distance_squared(at, view.hero.at); });
    found.push_back({nearest, ground_icon(known, nearest), plain(room_name(room))});
  }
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

  if (const std::optional<Point> lantern = view.hero.lantern_at)
    found.insert(found.begin(), {*lantern, light_icon(known), plain(light_name(view.hero))});
  const std::vector<Landmark> places = places_of(known);
  std::ranges::copy_if(places, std::back_inserter(found),
                       [&](const Landmark& place) { return in_scope(place.at); });
  if (scope == Scope::Remembered) add_rooms(found, known);

  std::vector<Point> features;
  bounds(view.map.size()).for_each([&](Point at) {
    if (in_scope(at) && is_remarkable(view.map, at) &&
        find_by(places, &Landmark::at, at) == nullptr)
      features.push_back(at);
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

std::vector<Landmark> sounds(const View& view) {
  std::vector<Landmark> found;
  found.reserve(view.heard.size());
  for (const Heard& sound : view.heard)
    found.push_back({sound.at, heard_icon(),
                     toned(sound_name(sound), sound.still ? Tone::Plain : Tone::Warning)});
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
  append(found, sounds(known.view));
  append(found, landmarks(known, scope));
  return found;
}

std::vector<Point> cursor_stops(const std::vector<Landmark>& places, std::vector<Point> first) {
  std::vector<Point> stops = std::move(first);
  for (const Landmark& place : places) {
    if (!contains(stops, place.at)) stops.push_back(place.at);
  }
  return stops;
}

}  // namespace emberdeep::ui
