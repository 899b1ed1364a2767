#pragma once

// A command is one thing that the hero does, as plain data. Keys, clicks, bots and the JSON
// protocol all end in one of these, and a list of them replays a run. `kName` and `fields` give its
// form in JSON and in the journal.

#include <optional>
#include <variant>

#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "model/items.hpp"
#include "model/kinds.hpp"
#include "model/run.hpp"

namespace emberdeep {

namespace command {

// Steps, or attacks what is there, opens a door or topples a brazier.
struct Move {
  static constexpr std::string_view kName = "move";
  Direction direction{};
  static void fields(auto& self, auto& field) { field("dir", self.direction, Required{}); }
};

struct Wait : NoFields {
  static constexpr std::string_view kName = "wait";
};
struct Descend : NoFields {
  static constexpr std::string_view kName = "descend";
};
// Also leaves by the way out.
struct Ascend : NoFields {
  static constexpr std::string_view kName = "ascend";
};
struct PickUp : NoFields {
  static constexpr std::string_view kName = "pickup";
};
// Shutters an open lantern, and opens or relights any other.
struct TendLantern : NoFields {
  static constexpr std::string_view kName = "lantern";
};

// Turning it down is free. Turning it up takes a turn.
struct SetFlame {
  static constexpr std::string_view kName = "flame";
  Flame to{};
  static void fields(auto& self, auto& field) { field("to", self.to, Required{}); }
};

// Leaves the lantern in the hero's cell. PickUp takes it back.
struct SetDown : NoFields {
  static constexpr std::string_view kName = "set_down";
};

// Sends the Ember ahead, where it lies as a lantern that was set down does.
struct ThrowEmber {
  static constexpr std::string_view kName = "throw_ember";
  Point target;

  static void fields(auto& self, auto& field) { field("target", self.target, Required{}); }
};

// Makes dodging likelier and cheaper until the next action, and tires the attacker.
struct Guard : NoFields {
  static constexpr std::string_view kName = "guard";
};

// A tiring blow that cannot be dodged, and breaks an exhausted foe.
struct Heave {
  static constexpr std::string_view kName = "heave";
  Point target;
  static void fields(auto& self, auto& field) { field("target", self.target, Required{}); }
};

// Puts a hand to a shrine, a brazier or any other fixture beside the hero.
struct Interact {
  static constexpr std::string_view kName = "interact";
  Point target;
  static void fields(auto& self, auto& field) { field("target", self.target, Required{}); }
};

struct OnItem {
  int slot = 0;  // A PackEntry's slot.
  static void fields(auto& self, auto& field) { field("item", self.slot, Required{}); }
};

struct Equip : OnItem {
  static constexpr std::string_view kName = "equip";
};
struct Unequip : OnItem {
  static constexpr std::string_view kName = "unequip";
};
struct Drop : OnItem {
  static constexpr std::string_view kName = "drop";
};

// Drinks, reads, zaps or applies. Every wand needs a target. An unknown scroll that turns out to
// need one, and has none, is identified and kept: no time passes, and event::AimWanted follows.
struct Use {
  static constexpr std::string_view kName = "use";
  int slot = 0;
  std::optional<Point> target;
  static void fields(auto& self, auto& field) {
    field("item", self.slot, Required{});
    field("target", self.target);
  }
};

struct Throw {
  static constexpr std::string_view kName = "throw";
  int slot = 0;
  Point target;
  static void fields(auto& self, auto& field) {
    field("item", self.slot, Required{});
    field("target", self.target, Required{});
  }
};

// Shoots the equipped bow, which needs no arrows but cannot hit a neighbour.
struct Fire {
  static constexpr std::string_view kName = "fire";
  Point target;
  static void fields(auto& self, auto& field) { field("target", self.target, Required{}); }
};

// Strikes a monster that is adjacent, or two steps away with a weapon that reaches.
struct Attack {
  static constexpr std::string_view kName = "attack";
  Point target;
  static void fields(auto& self, auto& field) { field("target", self.target, Required{}); }
};

struct UseAbility {
  static constexpr std::string_view kName = "ability";
  AbilityKind ability;
  std::optional<Point> target;
  static void fields(auto& self, auto& field) {
    field("ability", self.ability, Required{});
    field("target", self.target);
  }
};

// With no direction, the first open door beside the hero that nothing blocks.
struct Close {
  static constexpr std::string_view kName = "close";
  std::optional<Direction> direction;
  static void fields(auto& self, auto& field) { field("dir", self.direction); }
};

// Answers the pending choice, and takes no time. Until then, every other command is refused.
struct Choose {
  static constexpr std::string_view kName = "choose";
  int option = 0;
  static void fields(auto& self, auto& field) { field("option", self.option, Required{}); }
};

}  // namespace command

using Command =
    std::variant<command::Wait, command::Move, command::Descend, command::Ascend, command::PickUp,
                 command::TendLantern, command::Equip, command::Unequip, command::Drop,
                 command::Use, command::Throw, command::Fire, command::Attack, command::UseAbility,
                 command::Close, command::Choose, command::SetFlame, command::SetDown,
                 command::Guard, command::Heave, command::Interact, command::ThrowEmber>;

template <>
inline constexpr std::string_view kTagKey<Command> = "do";

}  // namespace emberdeep
