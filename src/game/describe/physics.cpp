#include "game/describe/physics.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"
#include "game/describe/conditions.hpp"
#include "game/describe/effects.hpp"
#include "game/describe/perks.hpp"

namespace emberdeep {
namespace {

using Sentences = std::vector<std::string>;

// In the order of Quality. What is plain to see needs no sentence.
constexpr EnumMap<Quality, std::string_view> kQualitySentences{
    words("", "", "", "It burns.", "Whatever stands in it is wading.", "It sets off gas.",
          "Whatever does not fly falls through.", "Items are lost in it.", "It stops gas.",
          "It hushes footsteps.", "")};

std::string each_turn(Rate rate) {
  std::string flat = fmt::format("{} health a turn", rate.flat);
  if (rate.per_max_hp == 0) return flat;
  return fmt::format("{}, plus 1 for every {} of its full health", flat, rate.per_max_hp);
}

void add_spared(EnumSet<Trait> traits, Sentences& about) {
  Sentences spared;
  for (const Trait trait : kAll<Trait>) {
    if (traits.has(trait)) spared.push_back(trait_as_adjective(trait));
  }
  if (!spared.empty()) about.push_back(fmt::format("It spares what is {}.", listed(spared, "or")));
}

Sentences describe_terrain(const Content& content, const TerrainDef& def) {
  if (!def.about.empty()) return {def.about};
  Sentences about;
  if (!def.is(Quality::Walkable)) about.emplace_back("It cannot be walked through.");
  if (!def.enter.empty())
    about.push_back(
        fmt::format("On entering: {}.", describe_effects(content, def.enter, false, "a creature")));
  if (!def.stay.empty())
    about.push_back(
        fmt::format("Each turn: {}.", describe_effects(content, def.stay, false, "a creature")));
  add_spared(def.spares, about);
  for (const Quality quality : kAll<Quality>) {
    if (def.is(quality) && !kQualitySentences[quality].empty())
      about.emplace_back(kQualitySentences[quality]);
  }
  if (def.light > 0) about.emplace_back("It gives light.");
  for (const auto& [element, result] : def.reacts) {
    about.push_back(fmt::format("{} turns it to {}.", capitalised(content.elements[element].name),
                                as_stuff(content.terrains[*result])));
  }
  if (about.empty()) about.emplace_back("Plain ground.");
  return about;
}

std::string describe_use(const TerrainUse& use) {
  if (use.oil == 0) return fmt::format("You can {} it.", use.verb);
  return fmt::format("You can {} it, {} {} oil.", use.verb, use.oil > 0 ? "for" : "and save",
                     magnitude(use.oil));
}

Sentences describe_status(const Content& content, const StatusDef& def) {
  Sentences about;
  if (def.damage != Rate{}) about.push_back(fmt::format("Loses {}.", each_turn(def.damage)));
  if (def.heal != Rate{})
    about.push_back(fmt::format("Heals {}, even in the dark.", each_turn(def.heal)));
  if (def.stumble > 0)
    about.push_back(
        fmt::format("{}% of its steps and blows go in a random direction.", def.stumble));
  if (def.speed != 100) about.push_back(fmt::format("Acts at {}% of its speed.", def.speed));

  append(about, describe_perks(content, def.perks));
  if (const Sentences tests = describe_condition(content, def.unless); !tests.empty())
    about.push_back(fmt::format("It cannot begin on what is {}.", listed(tests, "or")));
  return about;
}

Sentences describe_element(const Content& content, const ElementDef& def) {
  Sentences about;
  if (def.wading != 100) about.push_back(fmt::format("Deals {}% to what is wading.", def.wading));
  if (def.kindles != Kindling::Never) about.emplace_back("Sets light to what will burn.");
  if (def.scorches > 0)
    about.push_back(fmt::format("Stops regeneration for {}.", counted(def.scorches, "turn")));
  add_spared(def.spares, about);
  if (def.immunity)
    about.push_back(
        fmt::format("It spares what can never be {}.", content.statuses[*def.immunity].name));
  if (about.empty()) about.emplace_back("Plain damage.");
  return about;
}

StatusEntry status_entry(const Content& content, const StatusDef& def) {
  StatusEntry entry{{def.id, def.name, describe_status(content, def)},
                    def.began,
                    def.ended,
                    def.noun,
                    def.helpful};
  entry.forbids = forbidden_by(def.perks);
  entry.damage = def.damage == Rate{} ? 0 : std::max(1, def.damage.flat);
  entry.heals = def.heal != Rate{};
  entry.stumbles = def.stumble > 0;
  entry.blinds = def.perks.traits.has(Trait::Blind);
  entry.lifts = def.perks.traits.has(Trait::Flying);
  entry.hides = def.perks.traits.has(Trait::Invisible);
  entry.burns = def.perks.traits.has(Trait::Aflame);
  return entry;
}

}  // namespace

void add_physics(const Content& content, Catalogue& catalogue) {
  for (const Terrain terrain : content.terrains.kinds()) {
    const TerrainDef& def = content.terrains[terrain];
    Sentences about = describe_terrain(content, def);
    if (def.use) about.push_back(describe_use(*def.use));
    const std::optional<EndingKind> ending = content.ending_at(terrain);
    if (ending) append(about, catalogue.endings[*ending].about);
    catalogue.terrains.add({{def.id, def.name, std::move(about), def.plural, def.article},
                            def.glyph,
                            def.unicode,
                            def.hue,
                            (*content.terrain_facts)[terrain],
                            def.use ? def.use->verb : "",
                            def.use ? def.use->oil : 0,
                            ending});
  }
  for (const StatusDef& def : content.statuses) catalogue.statuses.add(status_entry(content, def));
  for (const ElementDef& def : content.elements)
    catalogue.elements.add({{def.id, def.name, describe_element(content, def)}, def.hue});

  const auto cloud = [&](Element element) {
    return capitalised(
        describe_effects(content, content.elements[element].cloud, false, "a creature"));
  };
  catalogue.gas = cloud(Element::Poison) + ". A flame makes the whole cloud explode.";
  catalogue.fire = cloud(Element::Fire) + ". It spreads through gas, and ground that burns.";
}

}  // namespace emberdeep
