#include "mods/clashes.hpp"
#include "play/mod_files.hpp"

namespace emberdeep {
namespace {

using testing::AllOf;
using testing::IsEmpty;

using ModsInMemory = WithModFiles;

TEST_F(ModsInMemory, AreReadFromEveryFolderButTheClutter) {
  write("mods/zoo/beasts/aardvark.TOML", "[monster.aardvark]\nglyph = 'a'\nhp = 4\n");
  write("mods/zoo/.backup/broken.toml", "= =");
  const ModdedContent loaded = load({"mods/zoo/"}).value();
  EXPECT_THAT(loaded.mods, ElementsAre("zoo"));
  EXPECT_EQ(loaded.content->monsters.size(), built_in().content->monsters.size() + 1);
  EXPECT_THAT(load({"mods/none"}).error().message,
              HasSubstr("mods/none: cannot be read as a mod folder"));
}

TEST_F(ModsInMemory, LoadAfterWhatTheyNeedAndOtherwiseAsGiven) {
  write_mod("base", "", "name = 'Deep Base'\n[monster.goblin]\nhp = 50");
  write_mod("addon", "'deep_base'", "[monster.goblin]\nhp = 60");
  write_mod("other", "", "");
  const ModdedContent loaded = load({"other", "addon", "base"}).value();
  EXPECT_THAT(loaded.mods, ElementsAre("other", "Deep Base", "addon"));
  EXPECT_EQ(goblin_hp(loaded), 60);
  EXPECT_THAT(clashes_among(ModLibrary::open(host, {"addon", "base"})->given()), IsEmpty());
}

TEST_F(ModsInMemory, NameWhatIsMissingEvenFromABrokenFile) {
  write_mod("addon", "'base'", "[monster.goblin]\nhp = = 60");
  EXPECT_EQ(load({"addon"}).error().message,
            "the mod 'addon' needs the mod 'base', which is not installed");
}

TEST_F(ModsInMemory, ThatNeedEachOtherAreRefused) {
  write_mod("hen", "'egg'", "");
  write_mod("egg", "'hen'", "");
  EXPECT_THAT(load({"hen", "egg"}).error().message, HasSubstr("hen needs egg needs hen"));
}

TEST_F(ModsInMemory, ThatSetOneKeyApartClashAndTheLaterWins) {
  write_mod("hard", "", "[monster.goblin]\nhp = 50\ncolour = 'red'\nweight = 1");
  write_mod("easy", "", "[monster.goblin]\nHP = 2\ncolour = 'red'\nverb = 'pats'");
  const std::vector<Clash> clashes =
      clashes_among(ModLibrary::open(host, {"hard", "easy"})->given());
  ASSERT_EQ(clashes.size(), 1U);
  EXPECT_THAT(clashes[0].sentence(),
              HasSubstr("'hard' and 'easy' clash: both set monster.goblin.hp."));
  EXPECT_EQ(goblin_hp(load({"hard", "easy"}).value()), 2);
}

TEST_F(ModsInMemory, ThatCannotLoadTogetherAreBothNamed) {
  const std::string act = "]\nfirst_depth = 13\nlast_depth = 13\ngenerators = ['bsp']";
  write_mod("a", "", "name = 'Sea'\n[act.sea" + act);
  write_mod("b", "", "name = 'Bystander'");
  write_mod("c", "", "name = 'Sky'\n[act.sky" + act);
  EXPECT_THAT(load({"a", "b", "c"}).error().message,
              AllOf(HasSubstr("the mods 'Sea' and 'Sky' clash"), HasSubstr("overlap on floor 13")));
}

TEST_F(ModsInMemory, HaveMusicOnlyIfTheyHaveAManifest) {
  write("bard/music/goblin.toml", "[monster.goblin]\nhp = 50");
  EXPECT_EQ(goblin_hp(load({"bard"}).value()), 50);
  write_mod("bard", "", "");
  EXPECT_THAT(load({"bard"}).error().message, HasSubstr("bard/music/goblin.toml:1"));
  write("bard/music/goblin.toml", "[ambience.cellars]");
  EXPECT_NE(music_with(ModLibrary::open(host, {"bard"})->given())->ambiences,
            music_with({})->ambiences);
}

}  // namespace
}  // namespace emberdeep
