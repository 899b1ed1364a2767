#pragma once

#include "content/definitions/definition.hpp"
#include "content/definitions/perks.hpp"
#include "model/appearance.hpp"

namespace emberdeep {

// When a monster uses an ability. It must be hunting or fleeing, but for `Always`.
enum class Occasion : std::uint8_t {
  Enemy,     // The hero is in sight and in range.
  HurtAlly,  // Aimed at a wounded ally.
  Ally,      // Aimed at an ally that hunts.
  Bloodied,  // As Enemy, but only below half its hit points.
  Always,    // As soon as it has lived for the cooldown, whatever its state.
};
constexpr auto names(Occasion /*tag*/) {
  return words("enemy", "hurt_ally", "ally", "bloodied", "always");
}

struct AbilityDef : Definition {
  Power power;
  int fatigue = 0;
  int cooldown = 0;
  int windup = 0;  // Turns for which a monster marks the cells first.
  Occasion occasion = Occasion::Enemy;
  int min_range = 1;
  bool spell = false;    // It lights its user until the next action.
  bool unseen = false;   // This spell does not light its user.
  Condition only_while;  // Of its user.
  std::string verb;
  std::string windup_verb;
  std::string about;  // Takes the place of the sentences that are written from the data.

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    Power::fields(self.power, field);
    field("fatigue", self.fatigue, Between{0, 100});
    field("cooldown", self.cooldown, Between{0, 10'000});
    field("windup", self.windup, Between{0, 9});
    field("use_on", self.occasion);
    field("min_range", self.min_range, Between{1, kMaxRadius});
    field("spell", self.spell);
    field("unseen", self.unseen, OmitIfEmpty{});
    field("while", self.only_while);
    field("about", self.about);
    field("verb", self.verb);
    field("windup_verb", self.windup_verb);
  }
};

struct Escort {
  MonsterKind monster;
  Dice count = Dice::exactly(1);

  static void fields(auto& self, auto& field) {
    field("monster", self.monster, Required{});
    field("count", self.count);
  }
};

// A side that monsters belong to. Each is hostile to the hero's, whatever it lists.
struct FactionDef : Definition {
  KindSet<Faction> enemies;  // Hostility goes both ways, so only one of two need list the other.

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("enemies", self.enemies);
  }
};

struct MonsterDef : Definition {
  char glyph = '?';
  Hue hue = Hue::White;
  std::string lore;
  std::string verb = "hits";
  Stats stats{{10, 10, 6, 8}};
  int hp = 1;
  Dice damage;  // 0 for a monster that makes no melee attack.
  Faction faction = Faction::Dungeon;
  Perks perks;
  Rarity rarity;
  Dice group = Dice::exactly(1);
  std::vector<Escort> escorts;
  int asleep = 50;                // The chance, in percent, that its group is found asleep.
  KindSet<Terrain> haunts;        // Its group is found beside such ground, where the floor has any.
  std::optional<Flame> weakness;  // The flame that its light rule makes it easiest to fight by.

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    field("glyph", self.glyph, Required{});
    field("colour", self.hue);
    field("lore", self.lore);
    field("verb", self.verb);
    for (const Stat stat : kAll<Stat>)
      field(name_of(stat), self.stats[stat], Between{kLowestStat, kHighestStat});
    field("hp", self.hp, Required{}, Between{1, 100'000});
    field("damage", self.damage);
    field("faction", self.faction);
    Perks::fields(self.perks, field);
    Rarity::fields(self.rarity, field);
    field("group", self.group);
    field("escorts", self.escorts);
    field("asleep", self.asleep, kPercentRange);
    field("haunts", self.haunts);
    field("weakness", self.weakness);
  }
};

}  // namespace emberdeep
