#include "game/light/oil.hpp"

#include "game/items/pack.hpp"
#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {
namespace {

// Takes a flask from the pack, and returns its oil. 0 if there is none.
int open_flask(Turn& turn) {
  for (const Carried& carried : turn.world.inventory.pack) {
    const int oil = oil_in_flask(turn.content.items[carried.item.kind]);
    if (oil == 0) continue;
    tell_item(turn, event::Handling::Poured, take_from_pack(turn.world, carried.slot, 1));
    return oil;
  }
  return 0;
}

// Nobody would let the light fail with oil in the pack, so it is not worth a key press.
void top_up(Turn& turn) {
  const Inventory& held = turn.world.inventory;
  if (!held.lantern_at && held.oil <= turn.content.dungeon.low_oil)
    change_oil(turn, open_flask(turn));
}

bool senses_an_enemy(const World& world) {
  return !world.sight.heard.empty() || nearest_enemy_in_view(world) != nullptr;
}

// Thrift from several sources is capped, so that light and healing never become free. A single
// source may exceed the cap.
int thrift_of(const World& world) {
  constexpr int kMostCombined = 60;
  const int sum = world.hero.bonus(Bonus::Thrift);
  if (sum <= kMostCombined) return sum;
  int most = kMostCombined;
  for (const Perks* perks : perks_of(world, world.hero))
    most = std::max(most, perks->bonuses[Bonus::Thrift]);
  return std::min(sum, most);
}

int after_thrift(const World& world, int hundredths) {
  return hundredths * (100 - std::clamp(thrift_of(world), -200, 100)) / 100;
}

}  // namespace

void burn_lantern(Turn& turn, bool healed) {
  World& world = turn.world;
  const int known = world.floor.memory.cells_known();
  const bool saw_more = std::exchange(turn.cells_known, known) != known;
  if (world.inventory.lantern != Lantern::Open || world.inventory.has_ember) return;

  const FlameDef& flame = turn.content.dungeon.flames[world.inventory.flame()];
  // A forecast only guesses at the cells that the hero has not seen.
  if (!flame.thrifty || healed || senses_an_enemy(world) || (saw_more && !world.rehearsal)) {
    burn_oil(turn, flame.burn);
  } else {
    top_up(turn);
    turn.mishaps.oil_in_doubt += after_thrift(world, flame.burn);
  }
}

void burn_oil(Turn& turn, int hundredths) {
  top_up(turn);
  int& burnt = turn.world.inventory.burnt;
  burnt += after_thrift(turn.world, hundredths);
  change_oil(turn, -(burnt / FlameDef::kWholeOil));
  burnt %= FlameDef::kWholeOil;
}

bool change_oil(Turn& turn, int amount) {
  const DungeonDef& dungeon = turn.content.dungeon;
  int& oil = turn.world.inventory.oil;
  const int before = std::exchange(oil, std::clamp(oil + amount, 0, dungeon.max_oil));
  if (oil == 0 && before > 0) {
    turn.tell(event::Notice::OilGone);
  } else if (oil < dungeon.low_oil && before >= dungeon.low_oil) {
    turn.tell(event::Notice::OilLow);
  }
  return oil != before;
}

int floor_oil_of(const World& world) {
  int oil = world.content->dungeon.floor_oil;
  for (const VowDef& vow : world.content->vows) {
    if (world.keeps(vow)) oil = std::min(oil, vow.floor_oil.value_or(oil));
  }
  return oil;
}

int purse_of(const World& world) {
  std::int64_t purse = world.inventory.oil;
  for (const Carried& carried : world.inventory.pack) {
    const int oil = oil_in_flask(world.content->items[carried.item.kind]);
    purse += std::int64_t{oil} * carried.item.count;
  }
  return storable(purse);
}

void pay_oil(Turn& turn, int price) {
  // Each new floor refills the lantern to a set level. Flasks are opened before the oil falls below
  // that, so that the hero cannot pay with oil that the next floor gives back.
  const int kept = std::max(floor_oil_of(turn.world), 1);
  while (price > 0 && turn.world.inventory.oil - price < kept) {
    const int poured = open_flask(turn);
    if (poured == 0) break;
    price -= poured;
  }
  change_oil(turn, -price);
}

int oil_in_flask(const ItemDef& item) {
  if (item.category != Category::Supply) return 0;
  int total = 0;
  for (const Effect& effect : item.use.effects) {
    if (const auto* oil = std::get_if<verb::Oil>(&effect.verb)) total += oil->amount;
  }
  return std::max(0, total);
}

}  // namespace emberdeep
