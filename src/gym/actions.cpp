#include "gym/actions.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "game/commands/commands.hpp"

namespace emberdeep::gym {
namespace {

// The aims of one thing: at the hero or at nothing, then at each enemy, then in each direction.
constexpr int kAims = 1 + kEnemiesAimedAt + kCount<Direction>;

// The first number of each block of actions.
constexpr int kWait = 0;
constexpr int kMove = kWait + 1;
constexpr int kPlain = kMove + kCount<Direction>;
constexpr auto kPlainNames = words("descend", "ascend", "pickup", "set_down", "guard", "close");
constexpr int kFlame = kPlain + static_cast<int>(kPlainNames.size());
constexpr int kInteract = kFlame + kCount<Flame>;
constexpr int kAttack = kInteract + 1 + kCount<Direction>;
constexpr int kHeave = kAttack + kEnemiesAimedAt;
constexpr int kFire = kHeave + kEnemiesAimedAt;
constexpr int kThrowEmber = kFire + kEnemiesAimedAt;
constexpr int kAbility = kThrowEmber + kAims;
constexpr int kUse = kAbility + (kAbilityRows * kAims);
constexpr int kThrow = kUse + (kPackSlots * kAims);
constexpr int kUnequip = kThrow + (kPackSlots * kEnemiesAimedAt);
constexpr int kDrop = kUnequip + kPackSlots;
constexpr int kChoose = kDrop + kPackSlots;
constexpr int kEnd = kChoose + kOptionRows;

class Namer {
 public:
  std::vector<std::string> names = std::vector<std::string>(kEnd);

  void each(int first, std::string_view verb, std::span<const std::string_view> parts) {
    for (const std::string_view part : parts) names[first++] = fmt::format("{}{}", verb, part);
  }
  void numbered(int first, std::string_view verb, int count) {
    for (int i = 0; i < count; ++i) names[first + i] = fmt::format("{} {}", verb, i);
  }
  void aimed(int first, const std::string& verb) {
    names[first] = verb;
    numbered(first + 1, verb + " at enemy", kEnemiesAimedAt);
    each(first + 1 + kEnemiesAimedAt, verb + " towards ", kNames<Direction>);
  }
};

// Every candidate is put to `check`, so the mask cannot disagree with `step`.
class Lister {
 public:
  Lister(const World& world, const View& view) : world_(world), view_(view) {}

  std::vector<LegalAction> list() {
    if (!view_.choice) {
      offer_moves();
      offer_attacks();
      offer_pack();
    }
    const int options = view_.choice ? std::min(count_of(view_.choice->options), kOptionRows) : 0;
    for (int option = 0; option < options; ++option)
      offer(kChoose + option, command::Choose{option});
    return std::move(legal_);
  }

 private:
  bool offer(int number, const Command& command) {
    if (check(world_, command)) return false;
    legal_.push_back({number, command});
    return true;
  }

  void offer_at_enemies(int first, auto command) {
    for (int i = 0; i < std::min(count_of(view_.monsters), kEnemiesAimedAt); ++i) {
      command.target = view_.monsters[i].at;
      offer(first + i, command);
    }
  }

  void offer_aimed(int first, auto command) {
    const Point hero = view_.hero.at;
    command.target = hero;
    offer(first, command);
    offer_at_enemies(first + 1, command);
    for (int number = first + 1 + kEnemiesAimedAt; const Direction way : kAll<Direction>) {
      for (int steps = kMaxRadius; steps > 0; --steps) {
        const Point cell = hero + (offset(way) * steps);
        command.target = cell;
        if (view_.visible.has(cell) && view_.map.can_stand_on(cell) && offer(number, command))
          break;
      }
      ++number;
    }
  }

  void offer_moves() {
    offer(kWait, command::Wait{});
    const std::array<Command, kPlainNames.size()> plain{command::Descend{}, command::Ascend{},
                                                        command::PickUp{},  command::SetDown{},
                                                        command::Guard{},   command::Close{}};
    for (int number = kPlain; const Command& command : plain) offer(number++, command);
    for (int number = kFlame; const Flame flame : kAll<Flame>)
      offer(number++, command::SetFlame{flame});
    offer(kInteract, command::Interact{view_.hero.at});
    for (int i = 0; const Direction way : kAll<Direction>) {
      offer(kMove + i, command::Move{way});
      offer(kInteract + 1 + i++, command::Interact{view_.hero.at + offset(way)});
    }
  }

  void offer_attacks() {
    offer_at_enemies(kAttack, command::Attack{});
    offer_at_enemies(kHeave, command::Heave{});
    offer_at_enemies(kFire, command::Fire{});
    if (view_.hero.has_ember) offer_aimed(kThrowEmber, command::ThrowEmber{});
    for (int row = 0; row < std::min(count_of(view_.hero.abilities), kAbilityRows); ++row) {
      const command::UseAbility use{view_.hero.abilities[row].kind};
      if (world_.content->abilities[use.ability].power.aim.needs_target()) {
        offer_aimed(kAbility + (row * kAims), use);
      } else {
        offer(kAbility + (row * kAims), use);
      }
    }
  }

  void offer_pack() {
    for (const auto& [slot, item, equipped] : world_.inventory.pack) {
      if (apparent_aim(world_, item, false).needs_target()) {
        offer_aimed(kUse + (slot * kAims), command::Use{slot});
      } else if (!equipped) {
        offer(kUse + (slot * kAims), command::Use{slot});
      }
      offer_at_enemies(kThrow + (slot * kEnemiesAimedAt), command::Throw{slot});
      if (equipped) offer(kUnequip + slot, command::Unequip{{slot}});
      offer(kDrop + slot, command::Drop{{slot}});
    }
  }

  const World& world_;
  const View& view_;
  std::vector<LegalAction> legal_;
};

}  // namespace

std::vector<std::string> command_names() {
  Namer namer;
  namer.names[kWait] = "wait";
  namer.each(kMove, "move ", kNames<Direction>);
  namer.each(kPlain, "", kPlainNames);
  namer.each(kFlame, "flame ", kNames<Flame>);
  namer.names[kInteract] = "interact";
  namer.each(kInteract + 1, "interact ", kNames<Direction>);
  namer.numbered(kAttack, "attack enemy", kEnemiesAimedAt);
  namer.numbered(kHeave, "heave at enemy", kEnemiesAimedAt);
  namer.numbered(kFire, "fire at enemy", kEnemiesAimedAt);
  namer.aimed(kThrowEmber, "throw_ember");
  for (int row = 0; row < kAbilityRows; ++row)
    namer.aimed(kAbility + (row * kAims), fmt::format("ability {}", row));
  for (int slot = 0; slot < kPackSlots; ++slot) {
    namer.aimed(kUse + (slot * kAims), fmt::format("use {}", slot));
    namer.numbered(kThrow + (slot * kEnemiesAimedAt), fmt::format("throw {} at enemy", slot),
                   kEnemiesAimedAt);
  }
  namer.numbered(kUnequip, "unequip", kPackSlots);
  namer.numbered(kDrop, "drop", kPackSlots);
  namer.numbered(kChoose, "choose", kOptionRows);
  return std::move(namer.names);
}

std::vector<LegalAction> legal_actions(const World& world, const View& view) {
  return Lister(world, view).list();
}

}  // namespace emberdeep::gym
