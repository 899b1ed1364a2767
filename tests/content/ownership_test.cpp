#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/hash.hpp"
#include "content/loading/drafts.hpp"
#include "content/loading/released_ids.hpp"
#include "content/mod_fixture.hpp"

namespace emberdeep {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// What some later version of the game might add. Nothing names the moth.
constexpr std::string_view kGained = R"(
[monster.test_moth]
glyph = "m"
hp = 30
traits = ["flying"]

[potion.test_nectar]
effects = [{ do = "heal", dice = 9 }]

[look.test_golden]
for = "potion"

[class.test_monk]
gear = [{ kind = "test_nectar", count = 3 }]

[terrain.test_slush]

[terrain.test_snow]
mixes = { test_slush = "floor" }
)";

Result<Content> later_game_with(const std::vector<std::string>& mods) {
  std::vector<ContentPack> packs{embedded_folder("content")};
  packs.front().push_back({"zz_gained.toml", std::string(kGained)});
  for (const std::string& mod : mods) packs.push_back({{"mod.toml", mod}});
  return load_content(packs);
}

Content loaded_with(const std::vector<std::string>& mods) {
  Result<Content> content = later_game_with(mods);
  if (!content) throw std::runtime_error(content.error().message);
  return std::move(*content);
}

constexpr const char* kOldMoth = "[monster.test_moth]\nglyph = 'x'\nhp = 2\n";

TEST(ReleasedIds, AreAllStillInTheGame) {
  Problems problems;
  const Drafts drafts({embedded_folder("content")}, problems);
  for (const auto& [section, ids] : released_ids()) {
    const Drafts::ById& known = drafts.of(from_name<Category>(section) ? "item" : section);
    for (const std::string_view id : split(ids, ' ')) {
      const auto found = known.find(std::string(id));
      EXPECT_TRUE(found != known.end() && found->second.section == section) << section << '.' << id;
    }
  }
}

// So that an id cannot be dropped from the game and the list together, or a new one slipped in.
TEST(ReleasedIds, NeverChange) {
  Hasher digest;
  for (const auto& [section, ids] : released_ids()) {
    digest.add(section);
    digest.add(ids);
  }
  EXPECT_EQ(to_hex(digest.value()), "c14bf8ca21abae11");
}

TEST(OldMod, OwnsWhollyAnIdThatTheGameGained) {
  const Content content = loaded_with({kOldMoth});
  const MonsterDef& moth = definition_of(content.monsters, "test_moth");
  EXPECT_EQ(moth.hp, 2);
  EXPECT_TRUE(moth.perks.traits.empty());
  EXPECT_EQ(content.monsters.size(), loaded_with({}).monsters.size());
}

TEST(OldMod, StillOverridesAReleasedIdKeyByKey) {
  const Content content = loaded_with({"monster.rat.hp = 77"});
  EXPECT_EQ(definition_of(content.monsters, "rat").hp, 77);
  EXPECT_EQ(definition_of(content.monsters, "rat").glyph, 'r');
  EXPECT_THAT(mistakes_in(later_game_with({"weapon.healing.damage = 3"})),
              ElementsAre(HasSubstr("this id is taken by potion.healing")));
}

TEST(OldMod, IsOverriddenKeyByKeyByAnother) {
  const Content content = loaded_with({kOldMoth, "monster.test_moth.hp = 5"});
  const MonsterDef& moth = definition_of(content.monsters, "test_moth");
  EXPECT_EQ(moth.hp, 5);
  EXPECT_EQ(moth.glyph, 'x');
}

TEST(OldMod, TakesAnItemIntoAnotherCategoryAndTheGameKeepsWhatItNeeds) {
  const Content content =
      loaded_with({"weapon.test_nectar.damage = 3\nclass.mage.gear = [{ kind = 'test_nectar' }]"});
  const ItemDef& mods = content.items[definition_of(content.classes, "mage").gear.at(0).kind];
  EXPECT_EQ(mods.id, "test_nectar");
  EXPECT_EQ(mods.category, Category::Weapon);
  EXPECT_THAT(mods.use.effects, IsEmpty());

  const ItemDef& games = content.items[definition_of(content.classes, "test_monk").gear.at(0).kind];
  EXPECT_EQ(games.id, "game:test_nectar");
  EXPECT_EQ(games.category, Category::Potion);
  EXPECT_EQ(games.name, "potion of test nectar");
}

TEST(OldMod, LeavesNothingBehindThatOnlyAReplacedDefinitionNamed) {
  const Content content = loaded_with({"weapon.test_nectar.damage = 3\n[class.test_monk]"});
  EXPECT_EQ(content.items.size(), loaded_with({}).items.size());
}

TEST(OldMod, CannotLeaveTheGameShortOfLooks) {
  const Content content = loaded_with({"look.test_golden.for = 'wand'"});
  EXPECT_EQ(definition_of(content.looks, "test_golden").category, Category::Wand);
  EXPECT_EQ(definition_of(content.looks, "game:test_golden").category, Category::Potion);
}

TEST(OldMod, OverridesKeyByKeyWhatTheReleaseHadBuiltIn) {
  EXPECT_EQ(loaded_with({"[faction.dungeon]\n[terrain.lava]\n[status.stuck]\n[element.fire]"})
                .fingerprint,
            loaded_with({}).fingerprint);
}

TEST(OldMod, IsNotMeantByAnIdThatTheGameUsesAsAKey) {
  const Content content = loaded_with({"[terrain.test_slush]"});
  const auto& mixes = definition_of(content.terrains, "test_snow").mixes;
  EXPECT_EQ(mixes[content.lexicon.find<Terrain>("test_slush").value()], std::nullopt);
  EXPECT_EQ(mixes[content.lexicon.find<Terrain>("game:test_slush").value()], Terrain::Floor);
}

TEST(OldMod, IsMeantByAnotherOldModWhicheverComesFirst) {
  const std::string user = "class.mage.gear = [{ kind = 'test_nectar' }]";
  const std::string owner = "weapon.test_nectar.damage = 3";
  for (const auto& mods : {std::vector{user, owner}, std::vector{owner, user}}) {
    const Content content = loaded_with(mods);
    EXPECT_EQ(content.items[definition_of(content.classes, "mage").gear.at(0).kind].id,
              "test_nectar");
  }
}

// Every mark that the release let a legend have, whatever symbols the game has gained.
TEST(OldMod, KeepsEveryMarkOfItsLegend) {
  constexpr std::string_view kTaken = "#.+/><,%~:=&`|^;!$m";
  for (char mark = '!'; mark <= '~'; ++mark) {
    if (contains(kTaken, mark)) continue;
    const std::string mod = fmt::format(
        "[prefab.den]\nmap = \"#+#\\n#\\u{0:04x}#\\n###\"\n"
        "legend = [{{ mark = \"\\u{0:04x}\", monster = 'rat' }}]",
        static_cast<int>(mark));
    EXPECT_THAT(mistakes_in(with_mod(mod)), IsEmpty()) << mark;
  }
}

TEST(ModTable, MakesEveryIdOverrideKeyByKeyFromWhicheverFile) {
  ContentPack game = embedded_folder("content");
  game.push_back({"zz_gained.toml", std::string(kGained)});
  const Content content =
      load_content({game, {{"a.toml", "monster.test_moth.hp = 2"}, {"z.toml", "[Mod]"}}}).value();
  const MonsterDef& moth = definition_of(content.monsters, "test_moth");
  EXPECT_EQ(moth.hp, 2);
  EXPECT_TRUE(moth.perks.traits.has(Trait::Flying));
}

TEST(ModTable, ChangesNothingInPlay) {
  EXPECT_EQ(
      loaded_with({"[mod]\nname = 'Bees'\nversion = '1.0'\ndescription = 'Hums.'"}).fingerprint,
      loaded_with({}).fingerprint);
}

TEST(ModTable, IsChecked) {
  EXPECT_THAT(mistakes_in(later_game_with({"[mod]\nnmae = 'Bees'\nversion = 1"})),
              ElementsAre("mod.toml:2: mod: unknown key 'nmae'; the nearest is 'name'",
                          HasSubstr("mod.toml:3: mod.version: expected text")));
  EXPECT_THAT(mistakes_in(later_game_with({"mod.name = '" + std::string(33, 'x') + "'"})),
              ElementsAre(HasSubstr("name is over the limit of 32 characters")));
  EXPECT_THAT(mistakes_in(later_game_with({"mod = 3"})),
              ElementsAre(HasSubstr("expected a table such as [mod]")));
  EXPECT_THAT(mistakes_in(later_game_with({"[mods]"})),
              ElementsAre(HasSubstr("the nearest is 'mod'")));
}

TEST(ModTable, MayBeGivenOnceInEachMod) {
  EXPECT_THAT(mistakes_in(later_game_with({"[mod]", "[mod]"})), IsEmpty());
  EXPECT_THAT(mistakes_in(load_content(
                  {embedded_folder("content"), {{"a.toml", "[mod]"}, {"b.toml", "\n[mod]"}}})),
              ElementsAre("b.toml:2: mod: defined twice; it is also at a.toml:1"));
}

TEST(ModTable, CountsEvenIfItsTomlIsBroken) {
  EXPECT_THAT(mistakes_in(later_game_with({"[mod]\nname = \n[monster.test_moth]\nst = 5"})),
              ElementsAre(HasSubstr("mod.toml:2: not valid TOML")));
}

}  // namespace
}  // namespace emberdeep
