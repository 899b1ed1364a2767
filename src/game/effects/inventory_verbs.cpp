#include "game/effects/verbs.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/lantern.hpp"
#include "game/light/oil.hpp"
#include "game/light/sight.hpp"
#include "game/terrain/ground.hpp"
#include "game/turn/choices.hpp"

namespace emberdeep {

bool perform(const Casting& casting, const verb::Oil& verb, Creature& subject) {
  if (!subject.is_hero() || !change_oil(casting.turn, verb.amount)) return false;
  if (verb.amount < 0 && !casting.by_hero()) casting.turn.tell(event::Notice::OilDrained);
  return true;
}

bool perform(const Casting& casting, const verb::Snuff& /*verb*/, Creature& subject) {
  if (!subject.is_hero() || casting.turn.world.inventory.lantern_at) return false;
  const bool wet = is_wading(casting.turn.world, subject);
  return put_out_lantern(casting.turn,
                         wet ? event::Notice::LanternDoused : event::Notice::LanternSnuffed);
}

bool perform(const Casting& casting, const verb::Steal& /*verb*/, Creature& subject) {
  World& world = casting.turn.world;
  Creature* thief = casting.source.user;
  if (!subject.is_hero() || !thief || thief->is_hero() || !thief->alive()) return false;

  std::vector<int> loose;
  for (const Carried& carried : world.inventory.pack) {
    if (!carried.equipped) loose.push_back(carried.slot);
  }
  if (loose.empty()) return false;
  thief->loot.push_back(take_from_pack(world, casting.luck(subject).pick(loose), 1));
  tell_item(casting.turn, event::Handling::Stolen, thief->loot.back());
  return true;
}

bool perform(const Casting& casting, const verb::Map& /*verb*/, Creature& subject) {
  if (!subject.is_hero()) return false;
  map_floor(casting.turn.world.floor);
  casting.turn.tell(event::Notice::FloorMapped);
  return true;
}

bool perform(const Casting& casting, const verb::Identify& verb, Creature& subject) {
  World& world = casting.turn.world;
  if (!subject.is_hero()) return false;
  if (!verb.all) return ask_about_pack(world, {Question::Identify});

  const std::vector<Option> unknown = options_for(world, {Question::Identify});
  for (const Option& option : unknown)
    identify(casting.turn, in_slot(world, *option.slot)->item.kind);
  return !unknown.empty();
}

bool perform(const Casting& casting, const verb::Enchant& verb, Creature& subject) {
  return subject.is_hero() &&
         ask_about_pack(casting.turn.world, {.question = Question::Enchant, .only = verb.only});
}

bool perform(const Casting& casting, const verb::Inscribe& verb, Creature& subject) {
  return subject.is_hero() &&
         ask_about_pack(casting.turn.world, {.question = Question::Inscribe, .rune = verb.rune});
}

bool perform(const Casting& casting, const verb::Widen& verb, Creature& subject) {
  constexpr int kMostBanked = 100;
  if (!subject.is_hero()) return false;
  int& extra = casting.turn.world.inventory.extra_boons;
  extra = std::min(extra + verb.boons, kMostBanked);
  casting.turn.tell(event::Notice::BoonsWidened);
  return true;
}

bool perform(const Casting& casting, const verb::Recharge& /*verb*/, Creature& subject) {
  if (!subject.is_hero()) return false;
  bool recharged = false;
  for (Carried& carried : casting.turn.world.inventory.pack) {
    if (casting.turn.content.items[carried.item.kind].category != Category::Wand) continue;
    carried.item.charges = storable(carried.item.charges + kChargesRestored);
    recharged = true;
  }
  if (recharged) casting.turn.tell(event::Notice::WandsRecharged);
  return recharged;
}

}  // namespace emberdeep
