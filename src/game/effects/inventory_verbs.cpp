#include "game/effects/verbs.hpp"
#include "game/items/pack.hpp"
#include "game/light/lantern.hpp"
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
  if (!subject.is_hero()) return false;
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

bool perform(const Casting& casting, const verb::Identify& /*verb*/, Creature& subject) {
  return subject.is_hero() && ask_about_pack(casting.turn.world, Question::Identify);
}

bool perform(const Casting& casting, const verb::Enchant& /*verb*/, Creature& subject) {
  return subject.is_hero() && ask_about_pack(casting.turn.world, Question::Enchant);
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
