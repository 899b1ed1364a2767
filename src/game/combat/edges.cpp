#include "game/combat/edges.hpp"

#include <algorithm>

#include "game/effects/conditions.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {
namespace {

// Calls `add` with each of the owner's attack or defence edges whose conditions hold.
void for_each_edge(const World& world, const Creature& owner, const Creature& other, Means means,
                   std::vector<Edge> Perks::* list, const auto& add) {
  if (!owner.profile.has_edges) return;
  const auto visit = [&](const Perks& perks) {
    for (const Edge& edge : perks.*list) {
      if (edge.counts_for(means) &&
          (edge.beyond == 0 || distance(owner.at, other.at) > edge.beyond) &&
          all_are_true(world, edge.only_while, &owner, owner.at) &&
          all_are_true(world, edge.against, &other, other.at))
        add(edge);
    }
  };
  const auto unused = list == &Perks::attack ? std::optional(unused_arm(means)) : std::nullopt;
  for_each_perks(world, owner, unused, visit);
  for (const auto& [kind, turns] : owner.statuses) visit(world.content->statuses[kind].perks);
}

}  // namespace

Edges edges_between(const World& world, const Creature& attacker, const Creature& defender,
                    Means means) {
  Edges sum;
  const auto add = [&](const Edge& edge, int& roll, int& percent) {
    sum.damage +=
        edge.damage + static_cast<int>(std::int64_t{attacker.fatigue} * edge.fatigue / 100);
    roll += edge.roll;
    percent += edge.percent;
    sum.sure |= edge.sure;
    sum.pierces |= edge.pierces;
  };
  int dealt = 100;
  int taken = 100;
  for_each_edge(world, attacker, defender, means, &Perks::attack,
                [&](const Edge& edge) { add(edge, sum.skill, dealt); });
  // NOLINTNEXTLINE(readability-suspicious-call-argument): these are the defender's own.
  for_each_edge(world, defender, attacker, means, &Perks::defence,
                [&](const Edge& edge) { add(edge, sum.agility, taken); });

  constexpr int kMostPercent = 1000;  // So that no stack of a mod's edges can overflow.
  sum.percent = std::clamp(dealt, Edges::kLeastPercent, kMostPercent) *
                std::clamp(taken, Edges::kLeastPercent, kMostPercent) / 100;
  return sum;
}

}  // namespace emberdeep
