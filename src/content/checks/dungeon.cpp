#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "content/checks/checks.hpp"

namespace emberdeep::checks {
namespace {

constexpr int kMostOfAThing = 100;  // On one floor.
constexpr int kMostPrefabs = 20;
constexpr int kLargestFeature = 1000;

void check_features(const Content& content, const std::vector<Feature>& features,
                    const Place& place) {
  std::vector<std::string> strewn;
  for (const Terrain terrain : content.terrains.kinds()) {
    if (terrain == Terrain::Floor || !is_built_in(terrain))
      strewn.push_back(content.terrains[terrain].id);
  }
  for (int i = 0; i < count_of(features); ++i) {
    place[i]["terrain"].require(contains(strewn, content.terrains[features[i].terrain].id),
                                "a feature is " + listed(strewn, "or"));
    place[i]["count"].require_between(features[i].count, 0, kMostOfAThing);
    place[i]["size"].require_between(features[i].size, 1, kLargestFeature);
  }
}

void check_size(Size size, const Place& place) {
  place.require(size.width >= kSmallestFloor.width && size.width <= kFloorSize.width &&
                    size.height >= kSmallestFloor.height && size.height <= kFloorSize.height,
                fmt::format("a floor is from {}x{} to {}x{}", kSmallestFloor.width,
                            kSmallestFloor.height, kFloorSize.width, kFloorSize.height));
}

void check_route(const Audit& audit, const RouteDef& route, const Place& place) {
  if (route.size) check_size(*route.size, place["size"]);
  place["traps"].require_between(route.traps, 0, kMostOfAThing);
  place["vaults"].require_between(route.vaults, 0, kMostPrefabs);
  place["groups"].require_between(route.groups, 0, kMostOfAThing);
  check_features(audit.content, route.features, place["features"]);
  check_prizes(audit, route.prizes, place["prizes"]);
}

void check_act(const Content& content, const ActDef& act, const Place& place) {
  place["generators"].require(!act.generators.empty(), "an act needs at least one generator");
  place["traps"].require_between(act.traps, 0, kMostOfAThing);
  check_size(act.size, place["size"]);
  place["vaults"].require_between(act.vaults, 0, kMostPrefabs);
  place["prefabs"].require_between(act.prefabs, 0, kMostPrefabs);
  place["groups"].require_between(act.groups, 0, kMostOfAThing);
  place["items"].require_between(act.items, 0, kMostOfAThing);
  check_features(content, act.features, place["features"]);
}

// The acts whose depths make sense, shallowest first.
std::vector<ActKind> acts_in_order(const Audit& audit) {
  std::vector<ActKind> order;
  for (const ActKind kind : audit.content.acts.kinds()) {
    const ActDef& act = audit.content.acts[kind];
    const Place place = audit.place_of(kind);
    if (!place["first_depth"].sound() || !place["last_depth"].sound()) continue;
    if (act.first_depth <= act.last_depth) {
      order.push_back(kind);
    } else {
      place["last_depth"].fail(fmt::format("it is above first_depth, {}", act.first_depth));
    }
  }
  std::ranges::sort(order, {}, [&](ActKind kind) {
    return std::pair(audit.content.acts[kind].first_depth, kind.index);
  });
  return order;
}

void check_depths(const Audit& audit) {
  const auto& acts = audit.content.acts;
  const std::vector<ActKind> order = acts_in_order(audit);
  // An act whose depths could not be read might fill any gap, so then no gap is reported.
  const bool all_known = count_of(order) == acts.size();
  std::optional<ActKind> deepest;
  for (const ActKind kind : order) {
    const int next_floor = deepest ? acts[*deepest].last_depth + 1 : 1;
    Place blamed = audit.place_of(kind)["first_depth"];
    if (deepest && audit.place_of(*deepest).pack() > blamed.pack()) {
      blamed = audit.place_of(*deepest)["last_depth"];
    }
    if (acts[kind].first_depth < next_floor) {
      blamed.fail(fmt::format("the acts '{}' and '{}' overlap on floor {}", acts[*deepest].id,
                              acts[kind].id, acts[kind].first_depth));
    } else if (acts[kind].first_depth > next_floor && all_known) {
      blamed.fail(fmt::format("there is a gap: no act covers floor {}", next_floor));
    }
    if (acts[kind].last_depth >= next_floor) deepest = kind;
  }
}

void check_ember(const Audit& audit) {
  const Place place = audit.place_of(kDungeonSection, "")["ember"];
  if (!place.sound()) return;
  const ItemKind kind = audit.content.dungeon.ember;
  const ItemDef& ember = audit.content.items[kind];
  if (ember.category != Category::Treasure) {
    place.fail(fmt::format("'{}' is not a treasure", ember.id));
    return;
  }
  constexpr std::string_view kOnlyOne = "it must be 0 for the Ember, since there is only one";
  audit.place_of(kind)["weight"].require(ember.rarity.weight == 0, kOnlyOne);
  audit.place_of(kind)["per_act"].require(ember.per_act == 0, kOnlyOne);
}

void check_trap_count(const Audit& audit) {
  const std::vector<TrapKind> traps = audit.content.traps.kinds();
  if (count_of(traps) <= kMostSmallKinds) return;
  const auto pack_of = [&](TrapKind trap) { return audit.place_of(trap).pack(); };
  audit.place_of(std::ranges::max(traps, {}, pack_of))
      .fail(
          fmt::format("{} kinds of trap are over the limit of {}", traps.size(), kMostSmallKinds));
}

}  // namespace

bool is_ember(const Audit& audit, ItemKind kind) {
  return kind == audit.content.dungeon.ember &&
         audit.content.items[kind].category == Category::Treasure &&
         !audit.drafts.of(kDungeonSection).empty() &&
         audit.place_of(kDungeonSection, "")["ember"].sound();
}

void check_prizes(const Audit& audit, const std::vector<Prize>& prizes, const Place& place) {
  for (int i = 0; i < count_of(prizes); ++i) {
    const Prize& prize = prizes[i];
    place[i].require(prize.item.has_value() != prize.any_of.has_value(),
                     "give either `item` or `any`");
    place[i]["item"].require(!prize.item || !is_ember(audit, *prize.item),
                             "the Ember lies on the last floor only");
  }
}

void check_dungeon(const Audit& audit) {
  for (const RouteKind kind : audit.content.routes.kinds())
    check_route(audit, audit.content.routes[kind], audit.place_of(kind));
  for (const ActKind kind : audit.content.acts.kinds()) {
    check_act(audit.content, audit.content.acts[kind], audit.place_of(kind));
  }
  check_depths(audit);
  check_trap_count(audit);
  for (const std::string_view noun : {tag::Act::kNoun, tag::Class::kNoun, tag::Rules::kNoun}) {
    if (!audit.drafts.of(noun).empty()) continue;
    audit.problems.add({}, fmt::format("the content has no [{}.some_id] table", noun));
  }
  if (audit.drafts.of(kDungeonSection).empty()) {
    audit.problems.add({}, "the content has no [dungeon] table");
  } else {
    check_ember(audit);
    check_prizes(audit, audit.content.dungeon.prizes,
                 audit.place_of(kDungeonSection, "")["prizes"]);
    const std::vector<Find>& finds = audit.content.dungeon.finds;
    check_prizes(audit, {finds.begin(), finds.end()}, audit.place_of(kDungeonSection, "")["finds"]);
  }
}

}  // namespace emberdeep::checks
