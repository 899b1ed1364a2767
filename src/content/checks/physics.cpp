// Checks of terrain, fixtures, statuses and elements.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/checks/checks.hpp"

namespace emberdeep::checks {
namespace {

bool begins_with(const Audit& audit, std::string_view noun, std::span<const std::string_view> ids) {
  const std::span<const std::string> defined = audit.content.lexicon.ids(noun);
  const auto missing = std::ranges::mismatch(ids, defined).in1;
  if (missing == ids.end()) return true;
  audit.problems.add({},
                     fmt::format("the content has no [{}.{}] table in its place", noun, *missing));
  return false;
}

bool is_layable(const Content& content, Terrain terrain) {
  return terrain == Terrain::Floor ||
         (!is_built_in(terrain) && content.terrain_facts->can_stand_on(terrain));
}

// The generator makes sure that the stairs can be reached, and for that it relies on walls, floor,
// doors and stairs behaving as usual. So a mod may change only how they look.
void check_built_in(const TerrainDef& def, Terrain terrain, const Place& place) {
  using enum Quality;
  EnumSet<Quality> usual{Clear, Walkable};
  if (terrain == Terrain::Unknown || terrain == Terrain::Wall) usual = {};
  if (terrain == Terrain::Floor) usual.add(Bare);
  if (terrain == Terrain::Door) usual = {Walkable, Flammable};
  if (terrain == Terrain::OpenDoor) usual.add(Flammable);

  const std::string fixed = fmt::format("this cannot change for '{}': add a new terrain", def.id);
  place["qualities"].require(def.qualities == usual, fixed);
  place["enter"].require(def.enter.empty(), fixed);
  place["stay"].require(def.stay.empty(), fixed);
  place["use"].require(!def.use, fixed);
  if (usual.has(Bare) || usual.has(Flammable)) return;
  place["becomes"].require(def.becomes == decltype(def.becomes){}, fixed);
  place["mixes"].require(def.mixes.empty(), fixed);
  place["reacts"].require(def.reacts.empty(), fixed);
}

// Ground may turn only into ground, since a creature could be standing on it. An obstacle may turn
// into another obstacle, as a brazier does when it is lit.
void check_successor(const Audit& audit, const TerrainDef& def, Terrain result,
                     const Place& place) {
  if (def.is(Quality::Walkable) || is_built_in(result)) require_layable(audit, result, place);
}

void check_changes(const Audit& audit, const TerrainDef& def, const Place& place) {
  const Content& content = audit.content;
  for (const auto& [laid, result] : def.mixes)
    require_layable(audit, *result, place["mixes"][content.lexicon.id_of(laid)]);
  for (const auto& [element, result] : def.reacts)
    check_successor(audit, def, *result, place["reacts"][content.lexicon.id_of(element)]);
  if (def.use && def.use->becomes)
    check_successor(audit, def, *def.use->becomes, place["use"]["becomes"]);
  for (const TerrainChange change : kAll<TerrainChange>) {
    const std::optional<Terrain> result = def.becomes[change];
    if (!result) continue;
    const Place key = place["becomes"][name_of(change)];
    require_layable(audit, *result, key);
    if (change == TerrainChange::LastFloor) {
      key.require(!content.terrains[*result].is(Quality::Pit), "it must not be a pit too");
    } else if (!is_built_in(*result)) {
      key.require(content.terrain_facts->is_safe({*result}) &&
                      !content.terrains[*result].is(Quality::Swallows),
                  "what is left must be harmless ground, such as floor or ash");
    }
  }
}

void check_terrain(const Audit& audit, Terrain terrain) {
  const TerrainDef& def = audit.content.terrains[terrain];
  const Place place = audit.place_of(terrain);
  check_length(def.about, place["about"], kLongestLore);
  if (def.use) check_length(def.use->verb, place["use"]["verb"], kLongestPhrase);

  place["unicode"].require(def.unicode.empty() || (from_utf8(def.unicode).size() == 1 &&
                                                   display_width(def.unicode) == 1),
                           "it must be one character, one cell wide");
  if (is_built_in(terrain)) {
    check_built_in(def, terrain, place);
  } else {
    place["qualities"].require(def.is(Quality::Clear) || !def.is(Quality::Walkable),
                               "what is walkable must be clear too");
    place["qualities"].require(def.is(Quality::Walkable) || !def.is(Quality::Bare),
                               "what is bare must be walkable too");
    place["qualities"].require(def.is(Quality::Swallows) || !def.is(Quality::Pit),
                               "a pit must have the quality 'swallows' too");
  }
  check_changes(audit, def, place);
}

void check_fixture(const Audit& audit, FixtureKind kind) {
  const FixtureDef& fixture = audit.content.fixtures[kind];
  const Place states = audit.place_of(kind)["states"];
  states.require(!fixture.states.empty(), "a fixture needs at least one state");
  for (int i = 0; i < count_of(fixture.states); ++i) {
    const FixtureState& state = fixture.states[i];
    check_length(state.id, states[i]["id"], limits::kNameLength);
    states[i]["id"].require(fixture.state(state.id) == &state, "another state has this id");
    states[i]["next"].require(state.next.empty() || fixture.state(state.next),
                              "there is no such state");
    const TerrainFacts& facts = (*audit.content.terrain_facts)[state.terrain];
    const bool plain = state.terrain == Terrain::Floor || state.terrain == Terrain::Wall;
    states[i]["terrain"].require(
        (plain || !is_built_in(state.terrain)) && !facts.qualities.has(Quality::Swallows),
        "a fixture cannot be a door, stairs, the way out, or ground that swallows");
  }
}

}  // namespace

bool has_built_ins(const Audit& audit) {
  if (audit.content.terrains.size() < count_of(kTerrainSymbols)) {
    audit.problems.add({}, "the content lacks the terrains that maps are drawn with");
    return false;
  }
  return begins_with(audit, kNounOf<Terrain>, kBuiltInTerrains) &&
         begins_with(audit, kNounOf<Element>, kBuiltInElements) &&
         begins_with(audit, kNounOf<Faction>, kBuiltInFactions);
}

void require_layable(const Audit& audit, Terrain terrain, const Place& place) {
  const Content& content = audit.content;
  if (is_layable(content, terrain)) return;
  std::vector<std::string> ids;
  for (const Terrain other : content.terrains.kinds()) {
    if (is_layable(content, other)) ids.push_back(content.terrains[other].id);
  }
  place.require(false, fmt::format("only {} can be spread", listed(ids, "or")));
}

void check_physics(const Audit& audit) {
  const Content& content = audit.content;
  for (const Terrain terrain : content.terrains.kinds()) check_terrain(audit, terrain);
  for (const FixtureKind kind : content.fixtures.kinds()) check_fixture(audit, kind);
  for (const EndingKind kind : content.endings.kinds()) {
    const std::optional<Terrain> site = content.endings[kind].site;
    audit.place_of(kind)["site"].require(
        !site || (content.terrains[*site].use && !content.terrains[*site].is(Quality::Walkable)),
        "it must be a terrain that has a `use`, and is not walkable");
  }
  for (const StatusKind kind : content.statuses.kinds()) {
    const StatusDef& status = content.statuses[kind];
    const Place place = audit.place_of(kind);
    check_length(status.began, place["began"], kLongestPhrase);
    check_length(status.ended, place["ended"], kLongestPhrase);
    check_length(status.noun, place["noun"], kLongestPhrase);
  }
  for (const Element element : content.elements.kinds()) {
    const bool fills_cells = element == Element::Fire || element == Element::Poison;
    audit.place_of(element)["cloud"].require(fills_cells || content.elements[element].cloud.empty(),
                                             "only fire and poison fill cells");
  }
}

}  // namespace emberdeep::checks
