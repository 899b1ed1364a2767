#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

struct ContentCommand : testing::Test {
  static constexpr std::string_view kWisp = "[monster.wisp]\nglyph = 'w'\nhp = 4\n";

  static Finished run(std::vector<std::string> arguments, std::string_view input = "") {
    const TempDir home;
    arguments.insert(arguments.begin(), EMBERDEEP_BINARY);
    return run_program(std::move(arguments), input, {{"EMBERDEEP_HOME", home.path()}});
  }

  static std::vector<std::string> ids_in(const Finished& listing, std::string_view title) {
    EXPECT_EQ(listing.status, 0) << listing.err;
    const Node lists = *parse_json(listing.out);
    const Node* list = lists.find(title);
    return list ? *decoded<std::vector<std::string>>(*list, {}) : std::vector<std::string>{};
  }

  static void expect_refusal(const Finished& finished, const std::vector<std::string>& causes) {
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
    for (const std::string& cause : causes) EXPECT_THAT(finished.err, testing::HasSubstr(cause));
  }

  TempDir folder;
};

TEST_F(ContentCommand, ListsAWholeGame) {
  const Finished listing = run({"content", "list", "--json"});
  const std::map<std::string, int> least{{"classes", 4},  {"rules", 3},    {"monsters", 40},
                                         {"potions", 12}, {"scrolls", 12}, {"wands", 6},
                                         {"weapons", 8},  {"armour", 6},   {"trinkets", 8},
                                         {"boons", 24},   {"prefabs", 30}};
  for (const auto& [title, count] : least) EXPECT_GE(ids_in(listing, title).size(), count) << title;
  for (const auto& [title, count] : std::map<std::string, std::size_t>{{"boons", 100},
                                                                       {"keystones", 18},
                                                                       {"wicks", 10},
                                                                       {"runes", 12},
                                                                       {"kits", 8},
                                                                       {"monsters", 60},
                                                                       {"bosses", 6},
                                                                       {"endings", 3},
                                                                       {"vows", 10}})
    EXPECT_GE(ids_in(listing, title).size(), count) << title;
  EXPECT_THAT(ids_in(listing, "boons"), testing::IsSupersetOf(ids_in(listing, "keystones")));
  EXPECT_THAT(ids_in(listing, "weapons"), testing::IsSupersetOf({"sword", "shortbow"}));
  EXPECT_THAT(ids_in(listing, "armour"), testing::IsSupersetOf({"mail", "helmet"}));
  EXPECT_THAT(run({"content", "list"}).out, testing::HasSubstr("brawl classic stamina"));
}

TEST_F(ContentCommand, FindsAModsFilesAndSkipsTheClutter) {
  folder.write("deep/in here/Wisp.TOML", kWisp);
  for (const auto* name : {"._wisp.toml", ".git/a.toml", "#wisp.toml#", "wisp.toml~", "~$wisp.toml",
                           "__MACOSX/wisp.toml", "notes.txt", "folder.toml/readme"}) {
    folder.write(name, "not TOML");
  }
  EXPECT_THAT(ids_in(run({"content", "list", "--json", "--mod", folder.path()}), "monsters"),
              testing::Contains("wisp"));
}

TEST_F(ContentCommand, ExportsAFolderThatPassesAndChangesNothing) {
  const std::string exported = folder / "new/base game";
  ASSERT_EQ(run({"content", "export", exported}).status, 0);
  EXPECT_EQ(run({"content", "check", exported}).status, 0);
  EXPECT_EQ(run({"content", "export", exported}).status, 0);

  const Finished plain = run({"map", "--seed", "1", "--depth", "4", "--json"});
  ASSERT_EQ(plain.status, 0);
  EXPECT_EQ(run({"map", "--seed", "1", "--depth", "4", "--json", "--mod", exported}).out,
            plain.out);
}

TEST_F(ContentCommand, TakesOneModTableFromAnyFileOfAMod) {
  folder.write("wisp.toml", kWisp);
  folder.write("about/mod.toml", "[mod]\nname = 'Wisps'\nversion = '2'");
  EXPECT_EQ(run({"content", "check", folder.path()}).status, 0);
  folder.write("more.toml", "[mod]");
  expect_refusal(run({"content", "check", folder.path()}), {"more.toml:1: mod: defined twice"});
}

TEST_F(ContentCommand, NeverExportsOverAnEditedFile) {
  folder.write("rules.toml", "# mine");
  expect_refusal(run({"content", "export", folder.path()}), {"rules.toml", "Nothing was written"});
  EXPECT_EQ(folder.read("rules.toml"), "# mine");
  EXPECT_FALSE(std::filesystem::exists(folder / "classes.toml"));
  expect_refusal(run({"content", "export", folder / "rules.toml"}), {"cannot be written"});
}

TEST_F(ContentCommand, ReportsEveryMistakeBeforePlayStarts) {
  folder.write("a.toml", std::string(kWisp) + "damage = '1x3'");
  folder.write("b.toml", "\r\n[potion.healing]\r\nwieght = 1");
  folder.write("c.toml", std::string(limits::kTextFileBytes + 1, '\n'));
  const std::vector<std::string> causes{"a.toml:4: monster.wisp.damage: bad dice",
                                        "b.toml:3: potion.healing: unknown key 'wieght'",
                                        "c.toml: it is over the limit of 4 MiB"};
  expect_refusal(run({"content", "check", folder.path()}), causes);
  expect_refusal(run({"agent", "--mod", folder.path()}), causes);
}

TEST_F(ContentCommand, RefusesAFolderThatIsNoMod) {
  expect_refusal(run({"content", "check", folder.path()}), {"no .toml file"});
  expect_refusal(run({"content", "check", folder / "gone\x1B[2J"}), {"gone?[2J", "No such file"});
}

TEST_F(ContentCommand, GivesTheHeroATurnWhateverAModDoes) {
  folder.write("mod/a.toml", R"(
    ability.daze = { radius = 2, use_on = "always", effects = [{ do = "stagger" }] }
    monster.bully = { glyph = "b", hp = 9, abilities = ["daze"], bonus = { speed = 200, light = 200 } })");
  const std::string scenario = folder.write("scenario.toml", R"(
    map = "#####\n#@b.#\n#####"
    monster = [{ mark = "b", kind = "bully" }])");
  const Finished played =
      run({"agent", "--mod", folder / "mod", "--scenario", scenario}, "{\"do\":\"wait\"}\n");
  EXPECT_EQ(played.status, 0) << played.err;
  EXPECT_THAT(played.out, testing::HasSubstr(R"("turn":2,)"));
}

TEST_F(ContentCommand, PlaysTheExampleMod) {
  const std::string mod = EMBERDEEP_SOURCE "/examples/beekeeper";
  EXPECT_THAT(run({"map", "--seeds", "1..5", "--depth", "1", "--json", "--mod", mod}).out,
              testing::HasSubstr(R"("kind":"bee")"));

  const Finished played =
      run({"agent", "--seed", "1", "--mod", mod, "--class", "beekeeper"}, "{\"do\":\"wait\"}\n");
  EXPECT_EQ(played.status, 0) << played.err;
  EXPECT_THAT(played.out, testing::HasSubstr("honey"));
  EXPECT_THAT(played.out, testing::Not(testing::HasSubstr(R"("ok":false)")));
}

TEST_F(ContentCommand, AMapNamesAModsGroundAndFixtures) {
  folder.write("vault.toml", R"([terrain.tiles]
qualities = ["clear", "walkable"]
[fixture.plate]
states = [{ id = "up", terrain = "ash" }]
[prefab.tiled]
weight = 10000
map = "#+##\n#tp#\n####"
legend = [{ mark = "t", terrain = "tiles" }, { mark = "p", fixture = "plate" }])");
  const Finished map =
      run({"map", "--mod", folder.path(), "--seed", "1", "--depth", "1", "--json"});
  EXPECT_THAT(map.out, testing::HasSubstr(R"("kind":"plate","state":"up","terrain":"ash")"))
      << map.err;
  EXPECT_THAT(map.out, testing::HasSubstr(R"("kind":"tiles","terrain":"tiles")"));
}

}  // namespace
}  // namespace emberdeep
