#include <set>

#include "base/limits.hpp"
#include "codec/json.hpp"
#include "game/state/invariants.hpp"
#include "pilot/bot.hpp"
#include "store/runs.hpp"
#include "store/save/migrations.hpp"
#include "store/save/restore.hpp"
#include "support/bot.hpp"
#include "support/physics.hpp"

namespace emberdeep {
namespace {

void expect_resuming_changes_nothing(ClassKind hero_class, RulesKind rules, std::uint64_t seed) {
  const Catalogue catalogue = catalogue_of(*hardy_content().content);
  Save straight = fresh_run(hardy_content(), seed, Mode::Permadeath, hero_class, rules);
  Save resumed = straight;
  Rng rng(seed);
  while (straight.moves < 1200 && straight.world.state == RunState::Playing) {
    if (rng.below(150) == 0 || !straight.world.choices.empty()) {
      resumed =
          reloaded(resumed, rng.percent(50) ? Encoding::Json : Encoding::Cbor, hardy_content());
    }
    const View view = view_of(straight.world);
    ASSERT_TRUE(view == view_of(resumed.world)) << "move " << straight.moves;
    ASSERT_EQ(hash_of(straight.world), hash_of(resumed.world)) << "move " << straight.moves;
    const PlayerMove move{bot_move(straight.world, catalogue)};
    ASSERT_EQ(must(make_move(straight, move)).size(), must(make_move(resumed, move)).size());
  }
}

TEST(Saves, ResumingAtRandomTurnsIsLikePlayingStraightThrough) {
  const Content& content = *hardy_content().content;
  std::uint64_t seed = 0;
  for (const ClassKind hero_class : content.classes.kinds()) {
    for (const RulesKind rules : content.rules.kinds()) {
      SCOPED_TRACE(content.classes[hero_class].id + " " + content.rules[rules].id);
      expect_resuming_changes_nothing(hero_class, rules, ++seed);
    }
  }
}

TEST(Saves, KeepEverySeedAndAnyName) {
  for (const std::uint64_t seed : {0ULL, 1ULL << 32, (1ULL << 53) + 1, 1ULL << 63, ~0ULL}) {
    Save save = fresh_run(plain_content(), seed);
    save.info.name = "../{0} %s \"Ζωή\\ 火";
    for (const Encoding encoding : {Encoding::Json, Encoding::Cbor}) {
      const Save back = reloaded(save, encoding, plain_content());
      EXPECT_EQ(back.world.seed, seed);
      EXPECT_EQ(back.info.name, save.info.name);
    }
  }
}

TEST(Saves, HoldTheLargestMapFullOfGas) {
  TileMap map = map_of({limits::kMapSide, limits::kMapSide}, Terrain::Wall);
  bounds(map.size()).grown(-1).for_each([&](Point at) {
    map.set(at, {Terrain::Floor, Tile::kLingeringGas});
  });
  map.set({7, 7}, {Terrain::Floor, 0, 3});
  Save save = fresh_run(plain_content(), 1, Mode::Explorer);
  for (World* world : {&save.world, &save.checkpoint->world}) {
    world->floor.map = world->floor.memory = map;
    world->floor.ways.clear();
  }
  EXPECT_TRUE(reloaded(save, Encoding::Json, plain_content()).world.floor.map == map);
}

TEST(Saves, OpenAfterAnEditorHasChangedOnlyTheirLooks) {
  const std::string text =
      to_save_file(save_to_node(fresh_run(plain_content(), 1)), Encoding::Json);
  EXPECT_TRUE(text.starts_with("{\n \"emberdeep_save\": "));
  std::string crlf;
  for (const char byte : text) crlf += byte == '\n' ? "\r\n" : std::string(1, byte);
  Node reordered = must(parse_json(text));
  std::ranges::reverse(*reordered.as<Node::Members>());
  for (const std::string& variant : {crlf, "\xef\xbb\xbf" + text, to_json(reordered)}) {
    EXPECT_EQ(refusal(parse_save_file(variant)), "(it was accepted)");
  }
}

// The checksum is right, as it would be if the game itself had written nonsense.
TEST(Saves, HaveEveryIdHandleCountAndPositionChecked) {
  const Node good = save_to_node(fresh_run(plain_content(), 1));
  const auto with = [&](const std::vector<std::string>& path, std::string_view json) {
    Node save = good;
    Node* table = &save;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) table = table->find(path[i]);
    table->set(path.back(), must(parse_json(json)));
    return refusal(save_from_node(save, plain_content()));
  };
  EXPECT_THAT(with({"world", "class"}, "\"bard\""), HasSubstr("bard"));
  EXPECT_THAT(with({"world", "hero", "at"}, "[900,2]"), HasSubstr("open ground"));
  EXPECT_THAT(with({"world", "hero", "hp"}, "99999"), HasSubstr("impossible health"));
  EXPECT_THAT(with({"world", "last_id"}, "0"), HasSubstr("id that is not its own"));
  EXPECT_THAT(with({"world", "kit", "pack"}, R"([{"slot":0,"kind":"anvil_of_doom"}])"),
              HasSubstr("anvil_of_doom"));
  EXPECT_THAT(with({"world", "kit", "pack"}, R"([{"slot":0,"kind":"healing","count":-1}])"),
              HasSubstr("count"));
  EXPECT_THAT(with({"world", "floor", "map", "rows"}, R"(["##","#"])"), HasSubstr("length"));
  EXPECT_THAT(with({"world", "floor", "map", "cells"}, R"([{"at":[-1,0],"fire":1}])"),
              HasSubstr("off the map"));
  EXPECT_THAT(with({"world", "floor", "map", "cells"}, R"([{"at":[79,0],"length":2,"gas":1}])"),
              HasSubstr("off the map"));
  EXPECT_THAT(with({"world", "floor", "memory"}, R"({"rows":["#"]})"), HasSubstr("another size"));
  EXPECT_THAT(with({"run", "name"}, R"("\u001b[2J")"), HasSubstr("control"));
  EXPECT_THAT(with({"run", "name"}, '"' + std::string(33, 'x') + '"'), HasSubstr("limit of 32"));
}

TEST(Saves, OpenWithRetunedAndAddedContent) {
  const Save save = fresh_run(plain_content(), 1);
  const ModdedContent retuned = content_with(with_small_lantern() +
                                             "[monster.aardvark]\nglyph = 'a'\nhp = 4\n"
                                             "[potion.ale]\neffects = [{ do = 'heal', dice = 1 }]\n"
                                             "[look.amber_ale]\nfor = 'potion'\n");
  Save back = reloaded(save, Encoding::Json, retuned);
  admit_new_content(back);
  EXPECT_EQ(back.world.inventory.oil, small_lantern());
  EXPECT_EQ(back.world.inventory.disguises.size(), save.world.inventory.disguises.size() + 1);
}

TEST(Saves, ThatWereKeptOpenAndPlayOn) {
  std::set<std::int64_t> formats;
  for (const auto& kept :
       std::filesystem::directory_iterator(EMBERDEEP_SOURCE "/tests/store/kept")) {
    if (kept.path().extension() == ".rec") continue;
    SCOPED_TRACE(kept.path());
    formats.insert(std::stoi(kept.path().filename()));
    const TempDir dir;
    const std::string copy =
        dir.write("run", must(real_storage().read(kept.path(), limits::kSaveBytes)));
    ActiveRun run = must(ActiveRun::resume(real_storage(), plain_content(), {copy}));
    const int before = run.save().moves;
    play_on(run, 300);
    EXPECT_GT(run.save().moves, before);
    EXPECT_EQ(refusal(check_invariants(run.world())), "");
  }
  EXPECT_EQ(formats.size(), kSaveFormat) << "every format needs a kept save";
}

TEST(Saves, PassThroughEachLaterMigrationInOrder) {
  constexpr std::array<Migration, 2> kChain{[](Node& save) { *save.as<std::string>() += "2"; },
                                            [](Node& save) { *save.as<std::string>() += "3"; }};
  for (int format = 1; format <= 3; ++format) {
    Node save(std::to_string(format));
    migrate(save, format, kChain);
    EXPECT_EQ(*save.as<std::string>(), std::string("123").substr(format - 1));
  }
}

TEST(Saves, InCborMayBeginWithItsSelfDescribingTag) {
  const Node save = save_to_node(fresh_run(plain_content(), 1));
  const SaveDocument back =
      must(parse_save_file("\xd9\xd9\xf7" + to_save_file(save, Encoding::Cbor)));
  EXPECT_TRUE(back.save == save);
  EXPECT_EQ(back.encoding, Encoding::Cbor);
}

}  // namespace
}  // namespace emberdeep
