#include "run/transfer.hpp"

#include "play/address.hpp"
#include "play/in_memory.hpp"
#include "run/run_setup.hpp"

namespace emberdeep {
namespace {

// Two devices, which share a storage but not a data folder.
struct Transfer : InMemory {
  Transfer() { phone.data_folder = Path("phone"); }

  static SavedRuns runs_on(const Host& device) { return {device, built_in()}; }
  static RunSummary latest_on(const Host& device) {
    return runs_on(device).in_progress().at(0).run.value();
  }

  ActiveRun start(const RunOptions& options = {.seed = "1"}) const {
    Failure ignored;
    const RunSetup setup = run_setup(host, *built_in().content, options).value();
    ActiveRun run = runs_on(host).start(fresh_save(host, built_in().content, setup, {}), ignored);
    run.start_saving();
    runs_on(host).note_played(run);
    return run;
  }

  // It ends as a crash would, with the moves only in the journal.
  static void wait(ActiveRun run, int turns) {
    for (int turn = 0; turn < turns; ++turn) ASSERT_TRUE(run.play(command::Wait{}));
  }

  void take_out(const Host& device, const std::string& name) const {
    const ListedRun run = runs_on(device).in_progress().at(0);
    ASSERT_EQ(runs_on(device).settle(run.path), Failure());
    write(name + ".json", export_save(device, run.path).value().bytes);
    write(name + ".rec", export_recording(device, run.run->id).value().bytes);
  }

  std::string bring_in(const Host& device, const std::vector<Path>& files) const {
    const Result<Arrival> arrival =
        read_arrival(*host.storage, files, ModLibrary(device), built_in());
    const auto outcome = arrival ? import_arrival(device, *arrival) : arrival.error();
    return outcome ? *outcome : "Refused: " + outcome.error().message;
  }

  Host phone = host;
};

TEST_F(Transfer, ARunGoesAwayAndComesBackWithItsRecording) {
  wait(start(), 3);
  take_out(host, "out");
  EXPECT_THAT(bring_in(phone, {"out.rec", "out.json"}), HasSubstr("Added: Fighter"));
  wait(runs_on(phone).resume_latest().value(), 2);
  take_out(phone, "back");

  EXPECT_THAT(bring_in(host, {"back.json", "back.rec"}), HasSubstr("turn 5"));
  EXPECT_EQ(runs_on(host).in_progress().size(), 1);
  EXPECT_EQ(latest_on(host).turn, 5);
  EXPECT_EQ(runs_on(host).recording_of(latest_on(host).id).value().frames.size(), 6);
  const Path replaced = with_suffix(runs_on(host).in_progress().at(0).path, ".replaced");
  EXPECT_EQ(read(replaced), read("out.json"));
}

TEST_F(Transfer, AnOlderFileNeverWindsARunBack) {
  wait(start(), 1);
  take_out(host, "old");
  wait(runs_on(host).resume_latest().value(), 2);
  EXPECT_THAT(bring_in(host, {"old.json", "old.rec"}), HasSubstr("further on here, at turn 3"));
  EXPECT_EQ(runs_on(host).resume_latest().value().world().turn, 3);
}

TEST_F(Transfer, NorDoesItUndoADeath) {
  wait(start(), 1);
  take_out(host, "old");
  ASSERT_EQ(DataFolder(*host.storage, "phone").add_to_history(latest_on(host), ""), Failure());
  EXPECT_THAT(bring_in(phone, {"old.json"}), HasSubstr("Refused: this run has already ended"));
}

TEST_F(Transfer, RefusesWhatIsWrongAndWritesNothing) {
  wait(start(), 1);
  take_out(host, "one");
  wait(start(), 1);
  take_out(host, "two");
  write("cut.json", read("one.json").substr(0, 500));
  EXPECT_THAT(bring_in(phone, {"cut.json"}), HasSubstr("cut.json: the save is damaged"));
  EXPECT_THAT(bring_in(phone, {"one.json", "two.rec"}), HasSubstr("of different runs"));
  EXPECT_THAT(bring_in(phone, {"one.json", "two.json"}), HasSubstr("a second save"));
  EXPECT_FALSE(host.storage->has("phone"));

  const ActiveRun open = runs_on(host).resume_latest().value();
  EXPECT_THAT(bring_in(host, {"two.json"}), HasSubstr("it is locked"));
}

struct Address : Transfer {
  template <class Opening>
  bool opens(const play::Query& query) const {
    return std::holds_alternative<Opening>(
        play::launch_for(host, built_in(), query).value().opening);
  }
  std::string fault(const play::Query& query) const {
    const Result<play::Launch> launch = play::launch_for(host, built_in(), query);
    return launch ? "" : launch.error().message;
  }
};

TEST_F(Address, GoesOnWithTheRunThatItNames) {
  const play::Query link{{"seed", "7"}, {"class", "rogue"}, {"utm_source", "x"}};
  EXPECT_TRUE(opens<play::opening::Title>({}));
  EXPECT_TRUE(opens<play::opening::NewRun>(link));
  wait(start({.seed = "7", .hero_class = "rogue"}), 1);
  EXPECT_TRUE(opens<play::opening::SavedRun>(link));
  EXPECT_TRUE(opens<play::opening::SavedRun>({}));
  EXPECT_TRUE(opens<play::opening::NewRun>({{"seed", "8"}, {"class", "rogue"}}));
  EXPECT_TRUE(opens<play::opening::NewRun>({{"seed", "7"}, {"class", "rogue"}, {"vow", "1"}}));
  EXPECT_TRUE(opens<play::opening::Title>({{"seed", "7"}}));
}

TEST_F(Address, NamesWhatIsWrongWithIt) {
  EXPECT_THAT(fault({{"class", "rouge"}}), HasSubstr("rogue"));
  EXPECT_THAT(fault({{"mode", "easy"}}), HasSubstr("easy"));
  EXPECT_THAT(fault({{"vow", "4294967297"}}), HasSubstr("no vow"));
  EXPECT_THAT(fault({{"name", std::string(33, 'a')}}), HasSubstr("32 characters"));
}

}  // namespace
}  // namespace emberdeep
