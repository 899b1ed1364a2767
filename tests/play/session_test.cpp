// Whole sittings through the play library alone. This program links no terminal, window or disk.

#include "play/session.hpp"

#include "play/in_memory.hpp"
#include "run/run_setup.hpp"
#include "store/recording/playback.hpp"

namespace emberdeep::play {
namespace {

using testing::Contains;
using testing::Field;
using testing::Not;

auto mentions(const std::string& words) {
  return Contains(Field(&Message::text, HasSubstr(words)));
}

struct Sittings : InMemory {
  // The first number drawn is the first run's id.
  static constexpr const char* kSave = "data/saves/1.json";
  static constexpr const char* kJournal = "data/saves/1.json.journal";

  std::unique_ptr<Session> launch(Opening opening) const {
    // With nothing to meet, exploring takes the same few turns whatever the seed.
    write("hall.toml", "map = '@" + std::string(30, '.') + "'");
    const RunSetup setup =
        run_setup(host, *built_in().content, {.seed = "7", .scenario = "hall.toml"}).value();
    auto session = std::make_unique<Session>(host, built_in(), Launch{std::move(opening), setup});
    session->begin();
    return session;
  }

  // Presses a key, and lets time pass until the interface has no more to do.
  static void press(Session& session, ui::Key key) {
    session.update(key);
    for (int left = 1000; left > 0 && session.user_interface().timeout(); --left)
      session.update(ui::Idle{});
  }

  static View explore(Session& session) {
    const int before = view(session).turn;
    for (const char key : std::string_view("oo..o")) press(session, ui::typed(key));
    EXPECT_GT(view(session).turn, before);
    return view(session);
  }

  static const View& view(Session& session) {
    return session.user_interface().context().known.view;
  }
  static const std::vector<Message>& log(Session& session) {
    return session.user_interface().context().log.messages();
  }
  LoadedSave stored() const { return load_save(*host.storage, kSave, built_in()).value(); }
};

TEST_F(Sittings, PlaySaveAndResume) {
  auto first = launch(opening::NewRun{});
  const View left = explore(*first);
  first->update(ui::Close{});
  EXPECT_TRUE(first->is_over());
  EXPECT_EQ(first->outcome(), Failure());
  EXPECT_FALSE(host.storage->has(kJournal));
  EXPECT_EQ(stored().save.info.started, "2026-03-14 09:26");

  auto second = launch(opening::LatestRun{});
  EXPECT_TRUE(view(*second) == left);
  EXPECT_THAT(log(*second), mentions("Welcome back"));
  EXPECT_THAT(log(*second), Not(mentions("recovered")));
  explore(*second);
  second->update(ui::Close{});
  const Recording recording = read_recording(*host.storage, "data/recordings/1.rec").value();
  EXPECT_EQ(recording.frames.back().stamp.turn, view(*second).turn);
  EXPECT_EQ(verify(recording, built_in()), Failure());
}

TEST_F(Sittings, AKillLosesNoMove) {
  const View left = explore(*launch(opening::NewRun{}));
  ASSERT_EQ(stored().save.moves, 0) << "the moves must be in the journal alone";

  auto second = launch(opening::LatestRun{});
  EXPECT_TRUE(view(*second) == left);
  EXPECT_THAT(log(*second), mentions("recovered, at turn " + std::to_string(left.turn)));
}

TEST_F(Sittings, TheFirstScreenDoesNotWaitForTheDisk) {
  auto session = launch(opening::NewRun{});
  EXPECT_FALSE(host.storage->has(kSave));
  EXPECT_EQ(session->timeout(), std::chrono::milliseconds(0));
  session->update(ui::Idle{});
  EXPECT_TRUE(host.storage->has(kSave));
  EXPECT_EQ(session->timeout(), std::nullopt);
}

TEST_F(Sittings, APauseInPlayWritesOneSnapshot) {
  auto session = launch(opening::NewRun{});
  const View left = explore(*session);
  ASSERT_EQ(session->timeout(), kPauseInPlay);
  session->update(ui::Idle{});
  EXPECT_TRUE(view_of(stored().save.world) == left);
  EXPECT_TRUE(view(*session) == left);
  EXPECT_EQ(session->timeout(), std::nullopt);
}

TEST_F(Sittings, ARunIsLockedWhileItIsPlayed) {
  auto first = launch(opening::NewRun{});
  explore(*first);
  auto second = launch(opening::LatestRun{});
  ASSERT_TRUE(second->is_over());
  EXPECT_THAT(second->outcome().value().message, HasSubstr("locked"));
}

TEST_F(Sittings, WithNoFolderARunIsPlayedAndItsLossIsReported) {
  host.data_folder = tl::unexpected(Error{"no home"});
  auto session = launch(opening::NewRun{});
  EXPECT_THAT(log(*session), mentions("cannot be saved! no home"));
  explore(*session);
  session->update(ui::Close{});
  EXPECT_EQ(session->outcome(), Error{"the run was not saved: no home"});
}

TEST_F(Sittings, WhatIsShownOfAMoveIsWhatIsSaved) {
  auto session = launch(opening::NewRun{});
  press(*session, ui::typed('e'));
  session->update(ui::Close{});
  const std::vector<Message> saved = stored().save.messages;
  ASSERT_THAT(saved, mentions("lantern"));
  for (const Message& message : saved) EXPECT_THAT(log(*session), Contains(message));
}

TEST_F(Sittings, AReplayIsWatchedThroughASessionToo) {
  auto played = launch(opening::NewRun{});
  explore(*played);
  played->update(ui::Close{});
  const std::string save = read(kSave);

  Replay replay = replay_of(read_recording(*host.storage, "data/recordings/1.rec").value());
  const int last = static_cast<int>(replay.stamps.size()) - 1;
  int shown = -1;
  replay.frame = [&shown, frame = replay.frame](int index) { return frame(shown = index); };
  auto viewer = launch(replay);
  viewer->update(ui::Key{ui::KeyName::End});
  EXPECT_EQ(shown, last);
  viewer->update(ui::typed('q'));
  EXPECT_TRUE(viewer->is_over());
  EXPECT_EQ(read(kSave), save);
}

TEST_F(Sittings, TheDailySeedIsTheHostsDate) {
  EXPECT_EQ(daily_seed(host), 20260314);
}

}  // namespace
}  // namespace emberdeep::play
