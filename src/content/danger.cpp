#include "content/danger.hpp"

#include <algorithm>

#include "base/algorithms.hpp"

namespace emberdeep {
namespace {

template <class V, class... Any>
concept AnyOf = (std::same_as<V, Any> || ...);

Danger danger_of_verb(const Content& content, const Verb& any, bool to_hero,
                      const KindSet<StatusKind>& immune) {
  using namespace verb;
  const auto nuisance_if = [](bool holds) { return holds ? Danger::Nuisance : Danger::None; };
  return match(
      any,
      // An invoked ability could do anything, and may not be checked for recursion yet.
      [](const AnyOf<Damage, Perish, Ignite, Invoke> auto&) { return Danger::Wounds; },
      [&](const Inflict& inflict) {
        if (index_of(inflict.status) >= content.statuses.size()) return Danger::None;
        const StatusDef& status = content.statuses[inflict.status];
        if (status.helpful || immune.has(inflict.status)) return Danger::None;
        return status.damage == Rate{} ? Danger::Nuisance : Danger::Wounds;
      },
      [&](const Oil& oil) { return nuisance_if(to_hero && oil.amount < 0); },
      [&](const AnyOf<Snuff, Noise, Summon> auto&) { return nuisance_if(to_hero); },
      [&](const Become&) { return nuisance_if(!to_hero); },
      [](const AnyOf<Tire, Stagger, Sleep, Slide, Shove, Pull, Blink, Teleport, Gas,
                     Spread> auto&) { return Danger::Nuisance; },
      [](const auto&) { return Danger::None; });
}

// A program that knows only the drawing symbols is shown the one that it should treat alike.
char likest_symbol(const TerrainDef& terrain, Danger danger) {
  if (!terrain.is(Quality::Walkable)) return terrain.is(Quality::Clear) ? '&' : '#';
  if (danger == Danger::Fall) return ':';
  if (danger == Danger::Wounds) return '=';
  if (danger == Danger::Nuisance) return terrain.is(Quality::Flammable) ? '%' : '~';
  return terrain.is(Quality::Flammable) ? ',' : '.';
}

}  // namespace

Danger danger_of(const Content& content, std::span<const Effect> effects, bool to_hero,
                 const KindSet<StatusKind>& immune) {
  Danger worst = Danger::None;
  for (const Effect& effect : effects) {
    if (to_hero ? effect.unless.hero : effect.only_if.hero) continue;
    worst = std::max(worst, danger_of_verb(content, effect.verb, to_hero, immune));
  }
  return worst;
}

Danger danger_of(const Content& content, const TerrainDef& terrain, bool to_hero) {
  if (terrain.is(Quality::Pit)) return Danger::Fall;
  return std::max(danger_of(content, terrain.enter, to_hero),
                  danger_of(content, terrain.stay, to_hero));
}

TerrainTable terrain_facts_of(const Content& content) {
  TerrainTable table;
  for (const Terrain terrain : content.terrains.kinds()) {
    const TerrainDef& def = content.terrains[terrain];
    const Danger danger = std::max(danger_of(content, def, true), danger_of(content, def, false));
    const std::optional<char> own = terrain == Terrain::Unknown ? std::nullopt : symbol_of(terrain);
    table.add({def.qualities, def.light, danger, own.value_or(likest_symbol(def, danger))});
  }
  return table;
}

}  // namespace emberdeep
