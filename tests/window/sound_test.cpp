#include <cmath>
#include <cstring>

#include "window/desk.hpp"
#include "window/sound/audio.hpp"
#include "window/sound/cues.hpp"

namespace emberdeep {
namespace {

using music::Cue;
using music::Frame;
using music::Sound;
using testing::ElementsAre;

// What SDL's disk driver has written down, from the first sound on.
std::vector<Frame> frames_in(const std::string& bytes) {
  std::vector<Frame> frames(bytes.size() / sizeof(Frame));
  if (!frames.empty()) std::memcpy(frames.data(), bytes.data(), frames.size() * sizeof(Frame));
  frames.erase(frames.begin(),
               std::ranges::find_if(frames, [](Frame one) { return std::abs(one.left) > 1e-6; }));
  return frames;
}

Who rat_at(int x) {
  return {.id = CreatureId{7}, .kind = MonsterKind{}, .at = {x, 3}};
}

ui::ScreenModel model_after(Events events) {
  ui::ScreenModel model;
  model.map = {.hero = {10, 3}};
  model.step = {1, std::move(events)};
  model.ambience = {.volume = 100, .music = 0};
  return model;
}

std::vector<Cue> cues_after(Events events, Flame flame = Flame::Open) {
  return window::cues_of(model_after(std::move(events)), flame);
}

TEST(Cues, FollowTheEvents) {
  using enum event::Notice;
  const Who hero{kHeroId};
  ui::ScreenModel model = model_after({event::Noted{DoorOpened}, event::Noted{DoorClosed}});
  model.step.alarming = true;
  EXPECT_THAT(window::cues_of(model, {}), ElementsAre(Cue{Sound::Door}, Cue{Sound::LowHealth}));
  EXPECT_THAT(
      cues_after({event::Moved{hero}, event::Moved{rat_at(3)}, event::BoonTaken{},
                  event::Noted{EmberTaken}, event::AbilityUsed{rat_at(10), {}, true}}),
      ElementsAre(Cue{Sound::Step}, Cue{Sound::Boon}, Cue{Sound::Ember}, Cue{Sound::WindUp}));
  EXPECT_THAT(cues_after({event::Noted{LanternOpened}}, Flame::Low),
              ElementsAre(Cue{Sound::FlameUp}));
  EXPECT_THAT(cues_after({event::Noted{LanternOpened}}, Flame::High),
              ElementsAre(Cue{Sound::FlameDown}));
}

TEST(Cues, ComeFromWhereThingsHappen) {
  const auto pan = [](const Who& who) { return cues_after({event::Hurt{who}}).at(0).pan; };
  EXPECT_LT(pan(rat_at(9)), -0.3);
  EXPECT_LT(pan(rat_at(2)), pan(rat_at(9)));
  EXPECT_EQ(pan(rat_at(11)), -pan(rat_at(9)));
  EXPECT_EQ(pan(rat_at(10)), 0);
  EXPECT_EQ(pan(Who{}), 0) << "what is unseen has no place";
  EXPECT_GT(cues_after({event::Attacked{rat_at(11), {kHeroId}}}).at(0).pan, 0.3);
  ui::ScreenModel model = model_after({event::Hurt{rat_at(2)}});
  model.map.reset();
  EXPECT_THAT(window::cues_of(model, {}), ElementsAre(Cue{Sound::Hit}));
}

// An Audio in this process, playing into a file.
struct Hearing : testing::Test {
  Hearing() {
    use_driver("disk");
    SDL_SetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, (dir / "sound.raw").c_str());
    SDL_SetHint(SDL_HINT_AUDIO_DISK_TIMESCALE, "0.2");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The disk driver announces itself each time that it opens.
    SDL_SetLogOutputFunction(nullptr, nullptr);
  }

  static void use_driver(const char* name) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, name, SDL_HINT_OVERRIDE);
  }
  static bool device_is_open() { return SDL_WasInit(SDL_INIT_AUDIO) != 0; }

  std::vector<Frame> heard() const { return frames_in(dir.read("sound.raw")); }
  bool hears_something() const {
    return eventually([&] { return !heard().empty(); });
  }

  // Does not wait for `next_wake`, which would only make the test slow.
  bool comes_to_rest() {
    return eventually([&] {
      audio.wake();
      return !audio.next_wake() && !device_is_open();
    });
  }

  TempDir dir;
  window::Audio audio;

 protected:
  void TearDown() override {
    SDL_ResetHints();
    SDL_SetLogOutputFunction(SDL_GetDefaultLogOutputFunction(), nullptr);
  }
};

TEST_F(Hearing, AnEffectOpensTheDeviceAndSilenceClosesIt) {
  audio.follow(model_after({}));
  audio.open();
  ASSERT_TRUE(audio.next_wake());
  ASSERT_TRUE(comes_to_rest());
  EXPECT_TRUE(audio.works());
  EXPECT_TRUE(heard().empty());

  ui::ScreenModel model = model_after({event::Hurt{rat_at(2)}});
  model.step.serial = 2;
  audio.follow(model);
  ASSERT_TRUE(comes_to_rest());
  ASSERT_FALSE(heard().empty());
  const Frame loudest = std::ranges::max(heard(), {}, &Frame::left);
  EXPECT_GT(loudest.left, 2 * loudest.right);

  audio.follow(model);
  EXPECT_FALSE(device_is_open()) << "a step sounds only once";
  model.atmosphere.stage = ui::Atmosphere::Stage::Boss;
  audio.follow(model);
  EXPECT_TRUE(device_is_open());
}

TEST_F(Hearing, MusicStartsOnOpeningAndRestsWhenMutedOrOutOfFocus) {
  ui::ScreenModel model;
  audio.follow(model);
  audio.click(window::Click::Accept);
  EXPECT_FALSE(device_is_open());
  audio.open();
  ASSERT_TRUE(hears_something());
  EXPECT_FALSE(audio.next_wake());

  audio.set_focused(false);
  ASSERT_TRUE(comes_to_rest());
  audio.set_focused(true);
  ASSERT_TRUE(hears_something());

  model.ambience.mute = true;
  audio.follow(model);
  ASSERT_TRUE(comes_to_rest());
  audio.click(window::Click::Accept);
  EXPECT_FALSE(device_is_open());
}

TEST_F(Hearing, WithNoDeviceNothingHappens) {
  use_driver("no_such_driver");
  audio.open();
  audio.follow(model_after({event::Hurt{rat_at(2)}}));
  audio.click(window::Click::Refuse);
  audio.set_focused(false);
  audio.wake();
  EXPECT_FALSE(audio.works());
  EXPECT_FALSE(audio.next_wake());
}

TEST_F(Hearing, ADeviceThatWentAwayIsFoundAgain) {
  ui::ScreenModel model = model_after({});
  audio.follow(model);
  audio.open();
  ASSERT_TRUE(comes_to_rest());
  use_driver("no_such_driver");
  audio.click(window::Click::Move);
  EXPECT_FALSE(audio.works());
  use_driver("disk");
  model.ambience.volume = 90;
  audio.follow(model);
  EXPECT_TRUE(audio.works());
  EXPECT_TRUE(hears_something());
}

using Listening = Desk;

TEST_F(Listening, NothingIsHeardUntilMuteIsLifted) {
  dir.write("home/settings.toml", "motion = false\nvolume = 100\nmute = true\n");
  environment["SDL_AUDIO_DRIVER"] = "disk";
  environment["SDL_AUDIO_DISK_OUTPUT_FILE"] = dir / "sound.raw";
  ASSERT_NO_FATAL_FAILURE(launch("[[monster]]\nmark = 'g'\nkind = 'rat'\nhp = 1\n"));
  xdotool({"key", "l", "l"});
  ASSERT_TRUE(stands_at({4, 0})) << "the rat is still in the way";
  EXPECT_TRUE(frames_in(dir.read("sound.raw")).empty());
  press("F4");
  EXPECT_TRUE(eventually([&] { return !frames_in(dir.read("sound.raw")).empty(); }));
  EXPECT_EQ(close_by(SIGINT).status, 0);
}

}  // namespace
}  // namespace emberdeep
