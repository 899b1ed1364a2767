#include "content/danger.hpp"

#include <algorithm>

#include "base/algorithms.hpp"

namespace emberdeep {
namespace {

// Terrain may spread more terrain, even its own kind. To avoid endless recursion, any that does so
// counts as harmful.
bool is_harmless(const Content& content, Terrain terrain, const Sufferer& sufferer) {
  if (index_of(terrain) >= content.terrains.size()) return false;
  const TerrainDef& def = content.terrains[terrain];
  const auto spreads = [](const Effect& effect) {
    return std::holds_alternative<verb::Spread>(effect.verb);
  };
  if (def.is(Quality::Pit) || def.is(Quality::Hot) || !def.is(Quality::Walkable) ||
      std::ranges::any_of(def.enter, spreads) || std::ranges::any_of(def.stay, spreads))
    return false;
  return has_any(sufferer.traits, def.spares) || danger_of(content, def, sufferer) == Danger::None;
}

Danger danger_of_verb(const Content& content, const Verb& any, const Sufferer& sufferer) {
  const bool to_hero = sufferer.is_hero;
  const auto wounds_unless_proof = [&](Element element) {
    const bool proof =
        is_proof_against(content.elements[element], sufferer.traits, sufferer.immune);
    return proof ? Danger::None : Danger::Wounds;
  };
  using namespace verb;
  const auto nuisance_if = [](bool holds) { return holds ? Danger::Nuisance : Danger::None; };
  return match(
      any, [&](const Damage& damage) { return wounds_unless_proof(damage.element); },
      [&](const Perish& end) {
        return end.element ? wounds_unless_proof(*end.element) : Danger::Wounds;
      },
      [&](const Ignite&) { return wounds_unless_proof(Element::Fire); },
      [&](const Gas&) { return std::min(wounds_unless_proof(Element::Poison), Danger::Nuisance); },
      [&](const Spread& spread) {
        return nuisance_if(!is_harmless(content, spread.terrain, sufferer));
      },
      // An invoked ability could do anything, and may not be checked for recursion yet.
      [](const Invoke&) { return Danger::Wounds; },
      [&](const Inflict& inflict) {
        if (index_of(inflict.status) >= content.statuses.size()) return Danger::None;
        const StatusDef& status = content.statuses[inflict.status];
        if (sufferer.immune.has(inflict.status)) return Danger::None;
        return status.damage == Rate{} ? nuisance_if(!status.helpful) : Danger::Wounds;
      },
      [&](const Oil& oil) { return nuisance_if(to_hero && oil.amount < 0); },
      [&](const Snuff&) {
        return nuisance_if(to_hero && !sufferer.traits.has(Trait::SealedLantern));
      },
      [&](const OneOf<Noise, Summon> auto&) { return nuisance_if(to_hero); },
      [&](const Become&) { return nuisance_if(!to_hero); },
      [](const OneOf<Tire, Stagger, Sleep, Slide, Shove, Pull, Blink, Teleport> auto&) {
        return Danger::Nuisance;
      },
      [](const auto&) { return Danger::None; });
}

// A terrain with no symbol of its own is shown to programs as the standard one that acts most like
// it.
char likest_symbol(const TerrainDef& terrain, Danger danger) {
  if (!terrain.is(Quality::Walkable)) return terrain.is(Quality::Clear) ? '&' : '#';
  if (danger == Danger::Fall) return ':';
  if (danger == Danger::Wounds) return '=';
  if (danger == Danger::Nuisance) return terrain.is(Quality::Flammable) ? '%' : '~';
  return terrain.is(Quality::Flammable) ? ',' : '.';
}

}  // namespace

Danger danger_of(const Content& content, std::span<const Effect> effects,
                 const Sufferer& sufferer) {
  Danger worst = Danger::None;
  for (const Effect& effect : effects) {
    if (effect.unless.hero == sufferer.is_hero || effect.only_if.hero == !sufferer.is_hero)
      continue;
    worst = std::max(worst, danger_of_verb(content, effect.verb, sufferer));
  }
  return worst;
}

Danger danger_of(const Content& content, const TerrainDef& terrain, const Sufferer& sufferer) {
  if (terrain.is(Quality::Pit)) return Danger::Fall;
  return std::max(danger_of(content, terrain.enter, sufferer),
                  danger_of(content, terrain.stay, sufferer));
}

bool is_proof_against(const ElementDef& element, EnumSet<Trait> traits,
                      const KindSet<StatusKind>& immune) {
  return has_any(traits, element.spares) || (element.immunity && immune.has(*element.immunity));
}

void assess_terrain(Content& content) {
  TerrainTable table;
  for (const Terrain terrain : content.terrains.kinds()) {
    TerrainDef& def = content.terrains[terrain];
    def.danger_to_hero = danger_of(content, def, {.is_hero = true});
    def.danger_to_monsters = danger_of(content, def, {});
    const Danger danger = std::max(def.danger_to_hero, def.danger_to_monsters);
    const std::optional<char> own = terrain == Terrain::Unknown ? std::nullopt : symbol_of(terrain);
    table.add({def.qualities, def.light, danger, own.value_or(likest_symbol(def, danger))});
  }
  content.terrain_facts = std::make_shared<const TerrainTable>(std::move(table));
}

}  // namespace emberdeep
