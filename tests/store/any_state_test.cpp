// Whatever the game writes, it can load: for any state of any valid mod, however large.

#include "codec/json.hpp"
#include "game/situations.hpp"
#include "host/memory_storage.hpp"
#include "store/recording/playback.hpp"
#include "store/runs.hpp"

namespace emberdeep {
namespace {

constexpr int kRandomMods = 12;

void expect_loads_the_same(World& world, Rng& rng) {
  for (int round = 0; round < 2; ++round) {
    const Encoding encoding = rng.percent(50) ? Encoding::Json : Encoding::Cbor;
    World loaded = reloaded(new_save({.id = 1}, world), encoding, {world.content}).world;
    ASSERT_EQ(hash_of(loaded), hash_of(world));
    ASSERT_TRUE(view_of(loaded) == view_of(world));
    // What is rebuilt and not stored would show only as play goes on.
    for (int i = 0; i < 15; ++i) {
      const Command command = random_command(world, rng);
      ASSERT_EQ(step(loaded, command).has_value(), step(world, command).has_value());
      ASSERT_EQ(hash_of(loaded), hash_of(world));
    }
  }
}

TEST(AnyState, OfTheGameLoadsToTheSameHashAndPlaysOnTheSame) {
  for (int number = 0; number < 24 && !HasFatalFailure(); ++number) {
    SCOPED_TRACE(number);
    Rng rng(number, "saved situation");
    World world = random_situation(rng);
    expect_loads_the_same(world, rng);
  }
}

TEST(AnyState, OfAnyModLoadsToTheSameHashAndPlaysOnTheSame) {
  for_modded_situations(kRandomMods, 3, expect_loads_the_same);
}

TEST(AnyState, OfAnyModIsRecoveredFromItsJournalAndCanBeWatched) {
  for_modded_situations(kRandomMods, 1, [](World& world, Rng& rng) {
    MemoryStorage storage;
    const RunFiles files{"run", "film"};
    const ModdedContent modded{world.content};
    {
      ActiveRun run = must(ActiveRun::open(storage, modded, files, new_save({.id = 1}, world)));
      for (int i = 0; i < 25; ++i) static_cast<void>(run.play(random_command(run.world(), rng)));
      ASSERT_EQ(refusal(run.save_error()), "");
      world = run.world();
    }
    ASSERT_EQ(hash_of(must(ActiveRun::resume(storage, modded, files)).world()), hash_of(world));
    const Recording recording = must(read_recording(storage, "film"));
    EXPECT_EQ(refusal(verify(recording, modded)), "");
    EXPECT_TRUE(must(frame_at(recording, count_of(recording.frames) - 1)).view == view_of(world));
  });
}

TEST(AnyState, OfAHeroAsFastAsAModCanMakeOneLoads) {
  const ModdedContent fast = content_with(
      "[class.fighter]\nbonus = { speed = 200 }\n"
      "gear = [{ kind = 'boots' }, { kind = 'wings' }, { kind = 'haste' }]\n"
      "[armour.boots]\nbonus = { speed = 200 }\n[helmet.wings]\nbonus = { speed = 50 }\n");
  const Lexicon& ids = fast.content->lexicon;
  Save save = fresh_run(fast, 1, Mode::Permadeath, ids.find<ClassKind>("fighter").value());
  must(make_move(save, {command::Use{save.world.inventory.pack.back().slot}}));
  ASSERT_TRUE(save.world.hero.has(ids.find<StatusKind>("hasted").value()));
  for (int move = 0; move < 12; ++move) {
    ASSERT_EQ(hash_of(reloaded(save, Encoding::Cbor, fast).world), hash_of(save.world));
    must(make_move(save, {command::Wait{}}));
  }
}

TEST(AnyState, OfACreatureThatGrowsPastTheMostHealthLoads) {
  const ModdedContent modded = content_with(
      "[class.giant]\nhd = 10\ngear = [{ kind = 'tonic' }]\n[look.tonic]\nfor = 'potion'\n"
      "[potion.tonic]\neffects = [{ do = 'raise', stat = 'hd' }]\n");
  Save save = fresh_run(modded, 1, Mode::Permadeath,
                        modded.content->lexicon.find<ClassKind>("giant").value());
  save.world.hero.hp = save.world.hero.max_hp = kMostHitPoints;
  must(make_move(save, {command::Use{0}}));
  ASSERT_EQ(save.world.hero.stats[Stat::Hd], 11);
  EXPECT_EQ(hash_of(reloaded(save, Encoding::Cbor, modded).world), hash_of(save.world));
}

TEST(AnyState, ThatIsOverTheLimitsOnAFileStillLoads) {
  const Node many(Node::List(kMostValues, Node(true)));
  const Node long_text(std::string(limits::kSaveBytes, 'x'));
  for (const Node* bulk : {&many, &long_text}) {
    Node save = Node::table();
    save.set("world", *bulk);
    MemoryStorage storage;
    ASSERT_EQ(refusal(storage.replace("run", to_save_file(save, Encoding::Cbor))), "");
    EXPECT_TRUE(must(read_save_file(storage, "run")).save == save);
  }
}

TEST(AnyState, ThatWouldNotLoadNeverReplacesOneThatDoes) {
  MemoryStorage storage;
  SaveSlot slot(storage, "run");
  Save save = fresh_run(plain_content(), 1);
  ASSERT_EQ(refusal(slot.write_all(save)), "");
  save.world.hero.hp = save.world.hero.max_hp + 1;
  EXPECT_THAT(refusal(slot.write_snapshot(save)), HasSubstr("would not load again"));
  EXPECT_THAT(refusal(slot.write_all(save)), HasSubstr("would not load again"));
  EXPECT_EQ(refusal(must(load_save(storage, "run", plain_content())).damage), "");
}

}  // namespace
}  // namespace emberdeep
