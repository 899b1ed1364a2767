// Content that nobody would write, for properties that must hold of any valid mod. A seed gives a
// mod with a few of every kind of definition, whose keys are drawn at random from all that the
// loader allows. Most numbers are playable, and now and then one sits at an end of its range.
//
// The mods are valid by construction. What could recurse is ranked: a monster's effects name only
// monsters before it, and only abilities that invoke nothing are invoked.

#pragma once

#include <fmt/format.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/rng.hpp"
#include "base/text.hpp"
#include "content/load.hpp"
#include "support/physics.hpp"
#include "support/small_world.hpp"

namespace emberdeep {

// Every id that a random mod adds begins with this.
inline constexpr std::string_view kRandomModPrefix = "odd_";

class ModWriter {
 public:
  explicit ModWriter(std::uint64_t seed) : rng_(seed, "mod") {}

  std::string write() {
    text_ = "[mod]\n";
    each("element", kElements, &ModWriter::element);
    each("status", kStatuses, &ModWriter::status);
    each("terrain", kTerrains, &ModWriter::terrain);
    each("faction", 1, &ModWriter::faction);
    each("fixture", kFixtures, &ModWriter::fixture);
    each("trap", 3, &ModWriter::trap);
    each("ability", kAbilities, &ModWriter::ability);
    each("monster", kMonsters, &ModWriter::monster);
    for (const Category category : kAll<Category>) items(category);
    each("rune", 2, &ModWriter::gift);
    each("boon", 4, &ModWriter::gift);
    each("class", 2, &ModWriter::hero_class);
    each("prefab", 1, &ModWriter::prefab);
    clouds();
    return text_;
  }

 private:
  static constexpr int kElements = 2;
  static constexpr int kStatuses = 5;
  static constexpr int kFixtures = 2;
  static constexpr int kMonsters = 5;
  // The first terrain is harmless, and the last cannot be stood on.
  static constexpr int kTerrains = 7;
  // The first abilities are those that may be invoked. Then comes one for each monster.
  static constexpr int kInvoked = 2;
  static constexpr int kAbilities = kInvoked + kMonsters + 6;

  // The text of a table's keys. Each call rolls at most once, so a seed gives one mod everywhere.
  using Keys = std::vector<std::string>;

  static std::string id(std::string_view section, int number) {
    return fmt::format("{}{}_{}", kRandomModPrefix, section, number);
  }
  static std::string word(std::string_view text) { return fmt::format("'{}'", text); }
  static std::string table(const Keys& keys) { return "{ " + joined(keys, ", ") + " }"; }
  static std::string list(const Keys& values) { return "[" + joined(values, ", ") + "]"; }
  static void set(Keys& keys, std::string_view key, const auto& value) {
    keys.push_back(fmt::format("{} = {}", key, value));
  }
  void maybe(int chance, Keys& keys, std::string_view key, const auto& value) {
    if (rng_.percent(chance)) set(keys, key, value);
  }
  void define(std::string_view section, std::string_view name, const Keys& keys) {
    text_ += fmt::format("\n[{}.{}]\n{}\n", section, name, joined(keys, "\n"));
  }
  void each(std::string_view section, int count, Keys (ModWriter::*keys_of)(int)) {
    for (int i = 0; i < count; ++i) define(section, id(section, i), (this->*keys_of)(i));
  }

  // Mostly within `usual`, and now and then at an end of `allowed`.
  int number(Between usual, Between allowed) {
    if (rng_.percent(88)) return rng_.between(usual.low, usual.high);
    return rng_.percent(50) ? allowed.low : allowed.high;
  }
  std::string dice() {
    if (rng_.percent(6)) return one_of({"1", "10000", "'100d100'", "'1d100-99'"});
    return one_of({"1", "3", "6", "'1d2'", "'1d4'", "'2d3'", "'1d6+1'", "'2d6'", "'3d4+2'"});
  }
  std::string one_of(const Keys& options) { return rng_.pick(options); }
  template <class E>
  std::string any() {
    return word(name_of(rng_.pick(kAll<E>)));
  }
  // Up to `most` different values, as a list.
  std::string some(int most, auto draw) {
    Keys values;
    for (int left = rng_.between(1, most); left > 0; --left) {
      if (std::string value = draw(); !contains(values, value)) values.push_back(std::move(value));
    }
    return list(values);
  }
  std::string own(std::string_view section, int count) {
    return word(id(section, rng_.below(count)));
  }
  std::string own_or(std::string_view section, int count, const Keys& usual) {
    return rng_.percent(60) ? own(section, count) : word(one_of(usual));
  }
  std::string any_status() {
    return own_or("status", kStatuses,
                  {"poisoned", "burning", "confused", "slowed", "hasted", "afraid", "stuck",
                   "levitating", "invisible", "blind", "regenerating"});
  }
  std::string any_element() {
    return own_or("element", kElements, {"force", "fire", "poison", "lightning"});
  }
  std::string any_ground() {
    return own_or("terrain", kTerrains - 1, {"floor", "moss", "web", "water", "chasm", "lava"});
  }
  std::string traits() {
    return some(3, [&] { return any<Trait>(); });
  }
  std::string spares() {
    return some(2, [&] { return word(one_of({"flying", "fireproof", "steady", "web_walker"})); });
  }
  std::string condition() {
    if (rng_.percent(25)) return table({"status = " + any_status()});
    if (rng_.percent(25)) return table({"trait = " + any<Trait>()});
    if (rng_.percent(15)) return table({"flame = " + any<Flame>()});
    if (rng_.percent(10)) return table({"after = " + any<Deed>()});
    if (rng_.percent(8)) return table({"ground = " + any_ground()});
    const std::string test =
        one_of({"lit", "exhausted", "bloodied", "wading", "hero", "dim", "unaware", "asleep",
                "rested", "winded", "unhurt", "engaged", "crowded"});
    return table({test + (rng_.percent(50) ? " = true" : " = false")});
  }

  std::string any_verb() {
    if (rng_.percent(45)) return one_of({"damage", "damage", "status", "status", "attack"});
    if (rng_.percent(35))
      return one_of({"shove", "pull", "slide", "blink", "teleport", "leap", "tumble", "swap"});
    return one_of({"heal",   "cure",     "raise",   "spread",   "spread",   "summon",  "become",
                   "invoke", "switch",   "oil",     "noise",    "tire",     "refresh", "stagger",
                   "sleep",  "ignite",   "gas",     "split",    "perish",   "steal",   "snuff",
                   "map",    "identify", "enchant", "recharge", "inscribe", "widen",   "ready"});
  }

  void add_harm_arguments(Keys& keys, std::string_view verb) {
    if (verb == "damage" || verb == "heal" || verb == "tire" || verb == "refresh")
      set(keys, "dice", dice());
    if (verb == "damage" || verb == "perish") maybe(70, keys, "element", any_element());
    if (verb == "damage") {
      maybe(20, keys, "grows_with", any<Stat>());
      maybe(15, keys, "share", number({3, 20}, {1, 100}));
    } else if (verb == "attack") {
      maybe(50, keys, "dice", dice());
      maybe(50, keys, "ranged", true);
      maybe(30, keys, "bonus", number({-2, 4}, {-100, 100}));
    } else if (verb == "heal") {
      maybe(30, keys, "percent", number({5, 50}, {0, 100}));
    } else if (verb == "status") {
      set(keys, "status", any_status());
      set(keys, "turns", dice());
    } else if (verb == "cure") {
      set(keys, "statuses", some(3, [&] { return any_status(); }));
    }
  }

  void add_other_arguments(Keys& keys, std::string_view verb, int monsters) {
    if (verb == "shove" || verb == "pull" || verb == "slide" || verb == "blink")
      set(keys, "distance", number({1, 4}, {1, kMaxRadius}));
    if (verb == "ready") set(keys, "turns", number({1, 6}, {1, 10'000}));
    if (verb == "raise") set(keys, "stat", any<Stat>());
    if (verb == "spread") set(keys, "terrain", any_ground());
    if (verb == "inscribe") set(keys, "rune", own("rune", 2));
    if (verb == "summon" || verb == "become")
      set(keys, "monster", monsters > 0 ? own("monster", monsters) : word("rat"));
    if (verb == "summon") set(keys, "count", number({1, 2}, {0, 20}));
    if (verb == "invoke") set(keys, "ability", own("ability", kInvoked));
    if (verb == "oil") set(keys, "amount", number({-80, 40}, {-10'000, 10'000}));
    if (verb == "noise") set(keys, "distance", number({2, 12}, {1, 100}));
    if (verb == "switch") {
      set(keys, "fixture", own("fixture", kFixtures));
      set(keys, "state", word(one_of({"first", "second"})));
    }
  }

  // A list that names none but the first so many of the mod's monsters.
  std::string effects(int monsters = kMonsters, bool may_invoke = true) {
    return some(3, [&] {
      std::string verb = any_verb();
      if (verb == "invoke" && !may_invoke) verb = "ignite";
      Keys keys{"do = " + word(verb)};
      add_harm_arguments(keys, verb);
      add_other_arguments(keys, verb, monsters);
      maybe(25, keys, "who", any<Recipient>());
      maybe(15, keys, "resist", any<Stat>());
      maybe(10, keys, "chance", number({20, 80}, {1, 100}));
      maybe(8, keys, "if", condition());
      maybe(8, keys, "unless", condition());
      return table(keys);
    });
  }

  Keys power(int monsters = kMonsters) {
    Keys keys{"aim = " + any<Shape>()};
    maybe(80, keys, "range", number({1, 5}, {1, kMaxRadius}));
    maybe(40, keys, "radius", number({1, 2}, {0, kMaxRadius}));
    set(keys, "effects", effects(monsters));
    return keys;
  }

  std::string edges() {
    return some(2, [&] {
      Keys keys;
      set(keys, "percent", number({-50, 80}, {-100, 500}));
      maybe(30, keys, "with", some(2, [&] { return any<Means>(); }));
      maybe(40, keys, "while", condition());
      maybe(40, keys, "against", condition());
      maybe(20, keys, "beyond", number({1, 3}, {0, kMaxRadius}));
      maybe(30, keys, "damage", number({-2, 3}, {-100, 100}));
      maybe(30, keys, "roll", number({-3, 3}, {-20, 20}));
      maybe(15, keys, "fatigue", number({50, 100}, {0, 500}));
      maybe(15, keys, one_of({"sure", "pierces"}), true);
      return table(keys);
    });
  }

  void add_passive_perks(Keys& keys) {
    maybe(25, keys, "attack", edges());
    maybe(25, keys, "defence", edges());
    maybe(50, keys, "traits", traits());
    maybe(25, keys, "immune", some(2, [&] { return any_status(); }));
    const std::string bonus(name_of(rng_.pick(kAll<Bonus>)));
    maybe(50, keys, "bonus", table({fmt::format("{} = {}", bonus, number({-3, 4}, {-100, 200}))}));
    if (rng_.percent(10) && (keys.empty() || !keys.back().starts_with("bonus")))
      set(keys, "bonus.speed", number({-50, 100}, {-100, 200}));
  }

  std::string reactions(int monsters = kMonsters) {
    return some(2, [&] {
      Keys keys{"when = " + (rng_.percent(15) ? word("death") : any<Trigger>())};
      maybe(20, keys, one_of({"while", "against"}), condition());
      maybe(25, keys, "radius", number({1, 2}, {0, kMaxRadius}));
      set(keys, "effects", effects(monsters));
      return table(keys);
    });
  }

  // What a boon, a rune or a piece of gear gives.
  Keys gift(int /*number*/) {
    Keys keys;
    add_passive_perks(keys);
    maybe(40, keys, "on", reactions());
    maybe(50, keys, "abilities", list({own("ability", kAbilities)}));
    return keys;
  }

  Keys element(int /*number*/) {
    Keys keys{"kindles = " + any<Kindling>()};
    maybe(40, keys, "spares", spares());
    maybe(40, keys, "immunity", any_status());
    maybe(40, keys, "wading", number({50, 200}, {0, 1000}));
    maybe(30, keys, "scorches", number({1, 12}, {0, 10'000}));
    return keys;
  }

  std::string rate() {
    Keys keys;
    set(keys, "flat", number({1, 3}, {0, 10'000}));
    maybe(40, keys, "per_max_hp", number({10, 50}, {1, 10'000}));
    return table(keys);
  }

  Keys status(int /*number*/) {
    Keys keys;
    add_passive_perks(keys);
    maybe(25, keys, "helpful", true);
    maybe(20, keys, "spares", spares());
    maybe(15, keys, "unless", condition());
    maybe(45, keys, "forbids", some(2, [&] { return any<Activity>(); }));
    maybe(25, keys, "speed", number({50, 150}, StatusDef::kSpeedRange));
    maybe(20, keys, "stumble", number({20, 60}, kPercentRange));
    maybe(15, keys, "light", number({1, 3}, {0, kMaxRadius}));
    maybe(40, keys, "damage", rate());
    maybe(50, keys, "element", any_element());
    maybe(15, keys, "heal", rate());
    return keys;
  }

  Keys terrain(int index) {
    if (index == 0) return {"glyph = '_'", "qualities = ['clear', 'walkable', 'bare', 'soft']"};
    const std::string harmless = rng_.percent(50) ? word(id("terrain", 0)) : word("ash");
    if (index == kTerrains - 1) {
      Keys keys{"glyph = '0'", "qualities = " + one_of({"[]", "['clear']", "['clear', 'hot']"})};
      maybe(50, keys, "becomes.toppled", harmless);
      return keys;
    }
    Keys qualities{word("clear"), word("walkable")};
    for (const char* quality : {"bare", "flammable", "wet", "hot", "airtight", "soft"}) {
      if (rng_.percent(15)) qualities.push_back(word(quality));
    }
    if (rng_.percent(15)) append(qualities, Keys{word("swallows")});
    if (qualities.back() == word("swallows") && rng_.percent(50)) qualities.push_back(word("pit"));
    Keys keys{"glyph = '\"'", "qualities = " + list(qualities)};
    maybe(20, keys, "light", rng_.between(1, TerrainFacts::kBrightest));
    maybe(70, keys, "enter", effects());
    maybe(40, keys, "stay", effects());
    maybe(40, keys, "spares", spares());
    maybe(40, keys, "becomes." + one_of({"lit", "burnt", "gassed", "used"}), harmless);
    maybe(25, keys, "mixes.water", any_ground());
    maybe(30, keys, "reacts.fire", any_ground());
    maybe(30, keys, "reacts." + id("element", 0), any_ground());
    return keys;
  }

  Keys faction(int /*number*/) { return {rng_.percent(70) ? "enemies = ['dungeon']" : ""}; }

  Keys fixture(int /*number*/) {
    Keys states;
    for (const auto& [name, next] : {std::pair("first", "second"), std::pair("second", "first")}) {
      Keys keys{"id = " + word(name)};
      const std::string solid = word(id("terrain", kTerrains - 1));
      set(keys, "terrain", one_of({solid, word(id("terrain", 0)), word("water"), word("floor")}));
      maybe(75, keys, "effects", effects());
      maybe(60, keys, "next", word(next));
      states.push_back(table(keys));
    }
    return {"states = " + list(states)};
  }

  Keys trap(int /*number*/) {
    Keys keys{"effects = " + effects()};
    maybe(50, keys, "radius", number({1, 2}, {0, kMaxRadius}));
    return keys;
  }

  Keys ability(int index) {
    Keys keys;
    if (index < kInvoked) {
      keys = {"aim = " + any<Shape>(), fmt::format("radius = {}", index)};
      set(keys, "effects", effects(0, false));
    } else {
      keys = power(std::min(index - kInvoked, kMonsters));
    }
    maybe(70, keys, "fatigue", number({1, 8}, {0, 100}));
    maybe(60, keys, "cooldown", number({1, 8}, {0, 10'000}));
    maybe(40, keys, "windup", number({1, 2}, {0, 9}));
    maybe(30, keys, "use_on", any<Occasion>());
    return keys;
  }

  void add_stats(Keys& keys) {
    for (const Stat stat : kAll<Stat>)
      set(keys, name_of(stat), number({7, 13}, {kLowestStat, kHighestStat}));
  }

  Keys monster(int rank) {
    Keys keys{"glyph = 'q'"};
    add_stats(keys);
    add_passive_perks(keys);
    set(keys, "hp", number({3, 30}, {1, 100'000}));
    maybe(85, keys, "damage", dice());
    maybe(15, keys, "faction", own("faction", 1));
    maybe(70, keys, "on", reactions(rank));
    maybe(75, keys, "abilities", list({word(id("ability", kInvoked + rank))}));
    maybe(20, keys, "group", number({2, 3}, {1, 20}));
    set(keys, "asleep", number({20, 80}, kPercentRange));
    return keys;
  }

  Keys item(Category category) {
    const bool is_gear = equipment_slots(category) > 0;
    Keys keys;
    if (category != Category::Treasure) keys = is_gear ? gift(0) : power();
    if (category == Category::Weapon || category == Category::Bow) set(keys, "damage", dice());
    if (category == Category::Bow) set(keys, "bow_range", number({2, 6}, {2, kMaxRadius}));
    if (category == Category::Wand) set(keys, "charges", number({1, 4}, {1, kLargestStack}));
    if (category == Category::Treasure) set(keys, "score", number({1, 99}, {0, 100'000}));
    if (stacks(category)) set(keys, "count", number({1, 3}, {1, kLargestStack}));
    maybe(25, keys, "thrown", table(power()));
    return keys;
  }

  void items(Category category) {
    const std::string_view section = name_of(category);
    for (int i = 0; i < (has_look(category) ? 2 : 1); ++i) {
      define(section, id(section, i), item(category));
      if (has_look(category)) define("look", id(section, i) + "_look", {"for = " + word(section)});
    }
  }

  Keys hero_class(int /*number*/) {
    Keys keys;
    add_stats(keys);
    add_passive_perks(keys);
    set(keys, "hp", number({8, 20}, {0, 100'000}));
    set(keys, "hp_per_floor", number({1, 4}, {0, 1000}));
    maybe(30, keys, "on", reactions());
    set(keys, "abilities", some(3, [&] { return own("ability", kAbilities); }));
    set(keys, "gear", some(3, [&] {
          return table({"kind = " + own(one_of({"weapon", "bow", "armour", "potion"}), 1)});
        }));
    return keys;
  }

  Keys prefab(int /*number*/) {
    Keys legend;
    legend.push_back(table({"mark = 'a'", "terrain = " + own("terrain", kTerrains)}));
    legend.push_back(table({"mark = 'b'", "fixture = " + own("fixture", kFixtures)}));
    legend.push_back(table({"mark = 'c'", "monster = " + own("monster", kMonsters)}));
    return {"map = '''\n#######\n#aa.b.#\n+.....+\n#..caa#\n#######\n'''", "weight = 100",
            "legend = " + list(legend)};
  }

  // Some mods change what the game's own gas and flames do.
  void clouds() {
    for (const char* name : {"poison", "fire"}) {
      if (rng_.percent(25)) define("element", name, {"cloud = " + effects()});
    }
  }

  Rng rng_;
  std::string text_;
};

// The mod as a file, for a test that needs one, or to read when a property fails.
inline std::string random_mod_text(std::uint64_t seed) {
  return ModWriter(seed).write();
}

// The game as it ships, with that mod. Loading is slow, so each is kept for the other tests.
inline std::shared_ptr<const Content> random_mod(std::uint64_t seed) {
  static std::map<std::uint64_t, std::shared_ptr<const Content>> loaded;
  std::shared_ptr<const Content>& content = loaded[seed];
  if (!content) {
    content = std::make_shared<const Content>(or_throw(
        load_content({embedded_folder("content"), {{"random.toml", random_mod_text(seed)}}})));
  }
  return content;
}

}  // namespace emberdeep
