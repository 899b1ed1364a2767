#include "ui/describe/ember.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::ui {

std::string light_name(const HeroView& hero) {
  return hero.has_ember ? "the Ember" : "your lantern";
}

std::vector<Point> ending_sites(const Knowledge& known) {
  std::vector<Point> sites;
  for (const Terrain terrain : known.catalogue.terrains.kinds()) {
    if (!known.catalogue.terrains[terrain].ending) continue;
    if (const std::optional<Point> site = known.view.map.find(terrain)) sites.push_back(*site);
  }
  return sites;
}

std::string site_summary(const Knowledge& known, Point site) {
  const TerrainEntry& terrain = known.catalogue.terrains[known.view.map.terrain(site)];
  const int oil = all_oil(known.view.hero);
  return fmt::format("You can {}{}. {}", use_text(terrain),
                     oil < terrain.use_oil ? fmt::format(", but have only {}", oil) : "",
                     joined(known.catalogue.endings[*terrain.ending].about, " "));
}

std::string ending_note(const EndingEntry& ending) {
  return "There is no way back. " + joined(ending.about, " ");
}

}  // namespace emberdeep::ui
