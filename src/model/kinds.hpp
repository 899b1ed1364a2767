#pragma once

#include <string_view>

#include "base/handle.hpp"

namespace emberdeep {
namespace tag {

struct Ability {
  static constexpr std::string_view kNoun = "ability";
};
struct Act {
  static constexpr std::string_view kNoun = "act";
};
struct Boon {
  static constexpr std::string_view kNoun = "boon";
};
struct Class {
  static constexpr std::string_view kNoun = "class";
};
struct Ending {
  static constexpr std::string_view kNoun = "ending";
};
struct Family {
  static constexpr std::string_view kNoun = "family";
};
struct Fixture {
  static constexpr std::string_view kNoun = "fixture";
};
struct Item {
  static constexpr std::string_view kNoun = "item";
};
struct Kit {
  static constexpr std::string_view kNoun = "kit";
};
struct Look {
  static constexpr std::string_view kNoun = "look";
};
struct Monster {
  static constexpr std::string_view kNoun = "monster";
};
struct Offer {
  static constexpr std::string_view kNoun = "offer";
};
struct Prefab {
  static constexpr std::string_view kNoun = "prefab";
};
struct Route {
  static constexpr std::string_view kNoun = "route";
};
struct Rules {
  static constexpr std::string_view kNoun = "rules";
};
struct Rune {
  static constexpr std::string_view kNoun = "rune";
};
struct Status {
  static constexpr std::string_view kNoun = "status";
  // Stored hashes have a place for each of the first eleven.
  static constexpr int kFewestHashed = 11;
};
struct Trap {
  static constexpr std::string_view kNoun = "trap";
};
struct Vault {
  static constexpr std::string_view kNoun = "vault";
};
struct Vow {
  static constexpr std::string_view kNoun = "vow";
};
struct Creature;

}  // namespace tag

using AbilityKind = Kind<tag::Ability>;
using ActKind = Kind<tag::Act>;
using BoonKind = Kind<tag::Boon>;
using ClassKind = Kind<tag::Class>;
using EndingKind = Kind<tag::Ending>;
using FamilyKind = Kind<tag::Family>;
using FixtureKind = Kind<tag::Fixture>;
using ItemKind = Kind<tag::Item>;
using KitKind = Kind<tag::Kit>;
using LookKind = Kind<tag::Look>;
using MonsterKind = Kind<tag::Monster>;
using OfferKind = Kind<tag::Offer>;
using PrefabKind = Kind<tag::Prefab>;
using RouteKind = Kind<tag::Route>;
using RulesKind = Kind<tag::Rules>;
using RuneKind = Kind<tag::Rune>;
using StatusKind = Kind<tag::Status>;
using TrapKind = Kind<tag::Trap>;
using VaultKind = Kind<tag::Vault>;
using VowKind = Kind<tag::Vow>;

using CreatureId = Handle<tag::Creature>;
inline constexpr CreatureId kHeroId{1};

}  // namespace emberdeep
