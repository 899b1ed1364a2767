#include "content/checks/effect_lists.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::checks {
namespace {

void add_reactions(const Perks& perks, const Place& owner, std::optional<MonsterKind> monster,
                   std::vector<EffectList>& lists) {
  for (int i = 0; i < count_of(perks.reactions); ++i) {
    const Reaction& reaction = perks.reactions[i];
    lists.push_back({.effects = reaction.effects,
                     .place = owner["on"][i]["effects"],
                     .aim = {.radius = reaction.radius},
                     .monster = monster,
                     .trigger = reaction.trigger});
  }
}

template <class K, class Def>
void add_reactions(const Audit& audit, const Table<K, Def>& table, std::vector<EffectList>& lists) {
  for (const K kind : table.kinds()) {
    std::optional<MonsterKind> monster;
    if constexpr (std::is_same_v<K, MonsterKind>) monster = kind;
    add_reactions(table[kind].perks, audit.place_of(kind), monster, lists);
  }
}

void add_flames(const Audit& audit, std::vector<EffectList>& lists) {
  if (audit.drafts.of(kDungeonSection).empty()) return;
  for (const Flame flame : kAll<Flame>) {
    const FlameDef& def = audit.content.dungeon.flames[flame];
    const Place place = audit.place_of(kDungeonSection, "")["flames"][name_of(flame)];
    lists.push_back({def.effects, place["effects"], {.radius = def.glare}});
  }
  const FlameDef& ember = audit.content.dungeon.ember_flame;
  lists.push_back({ember.effects,
                   audit.place_of(kDungeonSection, "")["ember_flame"]["effects"],
                   {.radius = ember.glare}});
}

void add_vault_steps(const Audit& audit, std::vector<EffectList>& lists) {
  for (const VaultKind kind : audit.content.vaults.kinds()) {
    const std::vector<Solution>& solutions = audit.content.vaults[kind].solutions;
    for (int i = 0; i < count_of(solutions); ++i) {
      const Place steps = audit.place_of(kind)["solutions"][i]["steps"];
      for (int step = 0; step < count_of(solutions[i].steps); ++step)
        lists.push_back({solutions[i].steps[step].effects, steps[step]["effects"]});
    }
  }
}

}  // namespace

std::vector<EffectList> effect_lists(const Audit& audit) {
  const Content& content = audit.content;
  std::vector<EffectList> lists;
  for (const AbilityKind kind : content.abilities.kinds()) {
    const Power& power = content.abilities[kind].power;
    lists.push_back({power.effects, audit.place_of(kind)["effects"], power.aim, kind});
  }
  for (const ItemKind kind : content.items.kinds()) {
    const ItemDef& item = content.items[kind];
    const Place place = audit.place_of(kind);
    lists.push_back({item.use.effects, place["effects"], item.use.aim});
    if (item.thrown) {
      lists.push_back({item.thrown->effects, place["thrown"]["effects"], item.thrown->aim});
    }
  }
  for (const TrapKind kind : content.traps.kinds()) {
    const TrapDef& trap = content.traps[kind];
    lists.push_back({trap.effects, audit.place_of(kind)["effects"], {.radius = trap.radius}});
  }
  for (const Terrain kind : content.terrains.kinds()) {
    lists.push_back({content.terrains[kind].enter, audit.place_of(kind)["enter"]});
    lists.push_back({content.terrains[kind].stay, audit.place_of(kind)["stay"]});
    if (const std::optional<TerrainUse>& use = content.terrains[kind].use)
      lists.push_back({use->effects, audit.place_of(kind)["use"]["effects"]});
  }
  for (const Element kind : content.elements.kinds()) {
    lists.push_back({content.elements[kind].cloud, audit.place_of(kind)["cloud"]});
  }
  for (const FixtureKind kind : content.fixtures.kinds()) {
    const std::vector<FixtureState>& states = content.fixtures[kind].states;
    for (int i = 0; i < count_of(states); ++i)
      lists.push_back({states[i].effects, audit.place_of(kind)["states"][i]["effects"]});
  }
  for (const OfferKind kind : content.offers.kinds())
    lists.push_back({content.offers[kind].effects, audit.place_of(kind)["effects"]});
  add_flames(audit, lists);
  add_vault_steps(audit, lists);
  add_reactions(audit, content.routes, lists);
  add_reactions(audit, content.boons, lists);
  add_reactions(audit, content.runes, lists);
  add_reactions(audit, content.classes, lists);
  add_reactions(audit, content.items, lists);
  add_reactions(audit, content.monsters, lists);
  add_reactions(audit, content.kits, lists);
  add_reactions(audit, content.vows, lists);
  for (const VowKind kind : content.vows.kinds()) {
    add_reactions(content.vows[kind].monsters, audit.place_of(kind)["monsters"], std::nullopt,
                  lists);
    add_reactions(content.vows[kind].bosses, audit.place_of(kind)["bosses"], std::nullopt, lists);
  }
  return lists;
}

std::optional<AbilityKind> invoked_by(const EffectList& list, int index) {
  const auto* invoke = std::get_if<verb::Invoke>(&list.effects[index].verb);
  if (!invoke || !list.place[index]["ability"].sound()) return std::nullopt;
  return invoke->ability;
}

}  // namespace emberdeep::checks
