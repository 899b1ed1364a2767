#include "game/light/lantern.hpp"

#include "game/items/pack.hpp"

namespace emberdeep {
namespace {

constexpr int kShutteredRadius = 1;
constexpr int kGlimmerRadius = 2;
constexpr int kEmberRadius = 5;

// Nobody would let the light fail with oil in the pack, so it is not worth a key press.
void top_up(Turn& turn) {
  for (const Carried& carried : turn.world.inventory.pack) {
    const ItemDef& def = turn.content.items[carried.item.kind];
    if (def.category != Category::Supply || oil_in(def) <= 0) continue;
    const Item flask = take_from_pack(turn.world, carried.slot, 1);
    tell_item(turn, event::Handling::Poured, flask);
    change_oil(turn, oil_in(def));
    return;
  }
}

}  // namespace

int lantern_radius(const World& world) {
  const Inventory& inventory = world.inventory;
  const int low = world.content->dungeon.low_oil;
  int radius = kShutteredRadius;
  if (inventory.lantern == Lantern::Open) {
    const int spare = (kMaxRadius - kGlimmerRadius) * std::min(inventory.oil, low);
    radius = kGlimmerRadius + ((spare + low - 1) / low);
  }
  radius =
      std::max(radius + world.hero.bonus(Bonus::Light), inventory.has_ember ? kEmberRadius : 1);
  return std::min(radius, kMaxRadius);
}

void burn_lantern(Turn& turn) {
  World& world = turn.world;
  const DungeonDef& dungeon = turn.content.dungeon;
  if (world.inventory.lantern != Lantern::Open) return;
  if (world.inventory.oil <= dungeon.low_oil) top_up(turn);

  // Thrift skips that percentage of turns, evenly spread.
  const int thrift = std::clamp(world.hero.bonus(Bonus::Thrift), 0, 100);
  if (world.turn % 100 * thrift % 100 >= thrift) change_oil(turn, -1);
}

bool put_out_lantern(Turn& turn, event::Notice how) {
  World& world = turn.world;
  if (world.inventory.lantern != Lantern::Open || world.hero.has(Trait::SealedLantern))
    return false;
  world.inventory.lantern = Lantern::Out;
  turn.tell(how);
  return true;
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

int oil_in(const ItemDef& item) {
  int total = 0;
  for (const Effect& effect : item.use.effects) {
    if (const auto* oil = std::get_if<verb::Oil>(&effect.verb)) total += oil->amount;
  }
  return total;
}

}  // namespace emberdeep
