// The release's mod and scenarios, in a game that has since gained ids and symbols of its own.

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "game/game.hpp"
#include "pilot/bot.hpp"
#include "release/fixtures.hpp"
#include "support/bot.hpp"

namespace emberdeep {
namespace {

// Each id but the class's is one of the mod's, and means something else here.
constexpr std::string_view kSameIdsAsTheMod = R"(
[monster.bee]
glyph = "b"
hp = 90
bonus = { armour = 5 }

[trinket.honey]
bonus = { armour = 1 }

[class.apiarist]
hp = 200
gear = [{ kind = "honey" }]
)";

using LaterGame = ReleaseFiles;

TEST_F(LaterGame, PlaysWithTheModWhoseIdsItHasGained) {
  ContentPack game_files = embedded_folder("content");
  game_files.push_back({"zz_gained.toml", std::string(kSameIdsAsTheMod)});
  const ContentPack mod{{"beekeeper.toml", copy.read("mod/beekeeper.toml")}};
  Result<Content> loaded = load_content({game_files, mod});
  ASSERT_TRUE(loaded) << loaded.error().message;
  const auto content = std::make_shared<const Content>(std::move(*loaded));
  const Lexicon& ids = content->lexicon;
  EXPECT_EQ(content->monsters[ids.find<MonsterKind>("bee").value()].perks.bonuses[Bonus::Armour],
            0);

  const Catalogue catalogue = catalogue_of(*content);
  for (const auto& [hero, category] :
       {std::pair("beekeeper", Category::Potion), std::pair("apiarist", Category::Trinket)}) {
    SCOPED_TRACE(hero);
    const ClassKind kind = ids.find<ClassKind>(hero).value();
    EXPECT_TRUE(
        std::ranges::any_of(content->classes[kind].gear, [&, wanted = category](const Item& item) {
          const ItemDef& carried = content->items[item.kind];
          return carried.id.ends_with("honey") && carried.category == wanted;
        }));
    World world = new_world(content, {1, kind, ids.find<RulesKind>("stamina").value()});
    for (int moves = 0; moves < 100 && world.state == RunState::Playing; ++moves)
      ASSERT_TRUE(step(world, bot_move(world, catalogue)));
    EXPECT_GT(world.turn, 0);
  }
}

TEST_F(LaterGame, LetsAScenarioUseEveryMarkThatItCould) {
  constexpr std::string_view kTaken = "@#.+/><,%~:=&`|";
  const Content content = load_content({embedded_folder("content")}).value();
  for (char mark = '!'; mark <= '~'; ++mark) {
    if (contains(kTaken, mark)) continue;
    const std::string text = fmt::format(
        "map = \"####\\n#@\\u{0:04x}#\\n####\"\nmonster = [{{ mark = \"\\u{0:04x}\", kind = 'rat' "
        "}}]",
        static_cast<int>(mark));
    const Result<Scenario> scenario = read_scenario({"scene.toml", text}, content);
    ASSERT_TRUE(scenario) << scenario.error().message;
    EXPECT_EQ(scenario->monsters.size(), 1U) << mark;
  }
}

}  // namespace
}  // namespace emberdeep
