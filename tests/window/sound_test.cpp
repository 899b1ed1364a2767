#include <cstring>

#include "window/desk.hpp"
#include "window/sound/synth.hpp"

namespace emberdeep {
namespace {

using window::Sound;

// The hero stands beside a sleeping rat, and SDL's disk driver writes down all that is played.
struct Listening : Desk {
  void launch_beside_rat() {
    environment["SDL_AUDIO_DRIVER"] = "disk";
    environment["SDL_AUDIO_DISK_OUTPUT_FILE"] = dir / "sound.raw";
    launch("[[monster]]\nmark = 'g'\nkind = 'rat'\nhp = 1\n");
  }

  // The left channel of stereo floats, from the first sound on. Every sound starts from nothing.
  std::vector<float> heard() const {
    const std::string bytes = dir.read("sound.raw");
    std::vector<float> samples{0};
    for (std::size_t at = 0; at + 8 <= bytes.size(); at += 8) {
      float sample = 0;
      std::memcpy(&sample, &bytes[at], sizeof sample);
      if (sample != 0 || samples.size() > 1) samples.push_back(sample);
    }
    return samples;
  }

  void expect_first(const std::vector<float>& expected) const {
    ASSERT_TRUE(eventually([&] { return heard().size() >= expected.size(); }));
    const std::vector<float> samples = heard();
    for (std::size_t i = 0; i < expected.size(); ++i)
      ASSERT_NEAR(samples[i], expected[i], 0.001) << "sample " << i;
  }
};

TEST_F(Listening, SoundsReachTheDeviceMixed) {
  ASSERT_NO_FATAL_FAILURE(launch_beside_rat());
  press("l");
  const std::vector<float> hit = window::synthesise(Sound::Hit);
  std::vector<float> mixed = window::synthesise(Sound::Kill);
  mixed.resize(std::max(mixed.size(), hit.size()));
  for (std::size_t i = 0; i < hit.size(); ++i) mixed[i] += hit[i];
  expect_first(mixed);
  EXPECT_EQ(close_by(SIGINT).status, 0);
}

TEST_F(Listening, NothingIsHeardUntilMuteIsLifted) {
  dir.write("home/settings.toml", "motion = false\nvolume = 100\nmute = true\n");
  ASSERT_NO_FATAL_FAILURE(launch_beside_rat());
  xdotool({"key", "l", "l"});
  ASSERT_TRUE(stands_at({4, 0})) << "the rat is still in the way";
  press("F4");
  expect_first(window::synthesise(Sound::Pickup));
}

}  // namespace
}  // namespace emberdeep
