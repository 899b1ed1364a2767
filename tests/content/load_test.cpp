#include <set>

#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "content/loading/tables.hpp"
#include "content/mod_fixture.hpp"

namespace emberdeep {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string everything_in(const Content& content) {
  std::string text = to_json(encode(content.dungeon, content.lexicon));
  for_each_table(content,
                 [&](const auto& table) { text += to_json(encode(table, content.lexicon)); });
  return text;
}

TEST(BaseGame, HasNoMistakes) {
  EXPECT_THAT(mistakes_in(load_content({embedded_folder("content")})), IsEmpty());
}

// The floors on which each kind may be met: its own, and those of whatever brings it along.
std::vector<Between> depths_met(const Content& content) {
  std::vector<Between> depths;
  for (const MonsterDef& def : content.monsters) {
    const bool is_placed = def.rarity.weight == 0 && def.perks.traits.has(Trait::Boss);
    depths.push_back(
        {def.rarity.min_depth, is_placed ? def.rarity.min_depth : def.rarity.max_depth});
  }
  for (const MonsterKind kind : content.monsters.kinds()) {
    const auto brings = [&](MonsterKind other) {
      depths[other.index] = {std::min(depths[other.index].low, depths[kind.index].low),
                             std::max(depths[other.index].high, depths[kind.index].high)};
    };
    for (const Escort& escort : content.monsters[kind].escorts) brings(escort.monster);
    for (const AbilityKind ability : content.monsters[kind].perks.abilities) {
      for (const Effect& effect : content.abilities[ability].power.effects) {
        if (const auto* summon = std::get_if<verb::Summon>(&effect.verb)) brings(summon->monster);
      }
    }
  }
  return depths;
}

// ASCII has fewer glyphs to spare than there are kinds. A hunter may follow down one flight.
TEST(BaseGame, SharesAGlyphOnlyBetweenKindsThatNeverMeetAndDifferInColour) {
  const Content content = *load_content({embedded_folder("content")});
  const std::vector<Between> depths = depths_met(content);
  for (const MonsterKind one : content.monsters.kinds()) {
    const MonsterDef& def = content.monsters[one];
    EXPECT_EQ(terrain_of(def.glyph), std::nullopt) << def.id;
    for (const MonsterKind other : content.monsters.kinds()) {
      if (one.index >= other.index || content.monsters[other].glyph != def.glyph) continue;
      EXPECT_TRUE(depths[one.index].high + 1 < depths[other.index].low ||
                  depths[other.index].high + 1 < depths[one.index].low)
          << def.id;
      EXPECT_NE(content.monsters[other].hue, def.hue) << def.id;
    }
  }
}

TEST(BaseGame, IsTheSameWhateverItsFilesAreCalledAndInAnyOrder) {
  ContentPack files = embedded_folder("content");
  const std::string expected = everything_in(*load_content({files}));
  Rng rng(1);
  for (int round = 0; round < 3; ++round) {
    for (SourceFile& file : files) file.name = to_hex(rng.next());
    rng.shuffle(files);
    EXPECT_EQ(everything_in(*load_content({files})), expected);
  }
}

TEST(BaseGame, IsUnchangedByItselfAsAMod) {
  const ContentPack files = embedded_folder("content");
  EXPECT_EQ(everything_in(*load_content({files, files})), everything_in(*load_content({files})));
}

TEST(Mod, OverridesKeyByKey) {
  const Content content = *with_mod("[Monster.RAT]\nHP = 9\ntraits = ['pack']\nbonus.Speed = 50");
  const MonsterDef& rat = definition_of(content.monsters, "rat");
  EXPECT_EQ(content.monsters.size(), 1);
  EXPECT_EQ(rat.hp, 9);
  EXPECT_EQ(rat.glyph, 'r');
  EXPECT_EQ(rat.perks.traits, EnumSet<Trait>{Trait::Pack});
  EXPECT_EQ(rat.perks.bonuses[Bonus::Speed], 50);
  EXPECT_EQ(rat.perks.bonuses[Bonus::Armour], 1);
}

TEST(Mod, GivesWayToALaterOne) {
  const Content content = *load_content({with_physics({"base", std::string(kSmallGame)}),
                                         {{"z", "monster.rat.hp = 5\ndungeon.max_oil = 7"}},
                                         {{"a", "monster.rat.hp = 6"}}});
  EXPECT_EQ(definition_of(content.monsters, "rat").hp, 6);
  EXPECT_EQ(content.dungeon.max_oil, 7);
}

TEST(Mod, MayNameWhatAnotherFileDefines) {
  const Content content =
      *with_mod(ContentPack{{"a.toml", "monster.rat.escorts = [{ monster = 'Zombie' }]"},
                            {"b.toml", "monster.zombie = { glyph = 'z', hp = 4 }"}});
  const MonsterKind escort = definition_of(content.monsters, "rat").escorts.at(0).monster;
  EXPECT_EQ(content.monsters[escort].id, "zombie");
}

TEST(Mod, MayNotDefineAnIdTwice) {
  EXPECT_THAT(mistakes_in(with_mod(ContentPack{{"b.toml", "\nmonster.RAT.hp = 5"},
                                               {"a.toml", "monster.rat.st = 5"}})),
              ElementsAre("b.toml:2: monster.rat: defined twice; it is also at a.toml:1"));
}

TEST(Mod, GetsItsWordsFilledIn) {
  const Content content = *with_mod(R"(
    potion.cold_fire.effects = [{ do = "ignite" }]
    scroll.doom = { name = "scroll of dread", effects = [{ do = "map" }] }
    weapon.war_pick.damage = 3
    ability.dark_word.effects = [{ do = "snuff" }])");
  const auto words_of = [&](std::string_view id) {
    const ItemDef& item = definition_of(content.items, id);
    return item.name + "/" + item.plural;
  };
  EXPECT_EQ(words_of("cold_fire"), "potion of cold fire/potions of cold fire");
  EXPECT_EQ(words_of("doom"), "scroll of dread/scrolls of dread");
  EXPECT_EQ(words_of("war_pick"), "war pick/war picks");
  EXPECT_EQ(definition_of(content.items, "war_pick").category, Category::Weapon);
  EXPECT_EQ(definition_of(content.abilities, "dark_word").verb, "uses dark word");
  EXPECT_EQ(definition_of(content.abilities, "dark_word").windup_verb, "prepares dark word");
}

TEST(Mod, MayIndentADrawing) {
  const Content content =
      *with_mod("[prefab.cell]\r\nmap = '''\r\n\r\n  #+# \r\n\t#.#\r\n  ###\r\n  '''");
  const Drawing& map = definition_of(content.prefabs, "cell").map;
  EXPECT_THAT(map.rows, ElementsAre("#+#", "#.#", "###"));
  EXPECT_EQ(map.origin.line, 4);
}

TEST(Content, NeedsADungeonAnActAClassAndRules) {
  EXPECT_THAT(mistakes_in(load_content({})), ElementsAre(HasSubstr("terrains")));
  EXPECT_THAT(mistakes_in(load_content({with_physics({})})),
              ElementsAre(HasSubstr("[act."), HasSubstr("[class."), HasSubstr("[dungeon]"),
                          HasSubstr("[rules.")));
}

}  // namespace
}  // namespace emberdeep
