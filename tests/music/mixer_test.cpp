#include <array>
#include <set>

#include "music/listening.hpp"

namespace emberdeep::music {
namespace {

constexpr int kEffectsRate = 12'000;

// One low tone in each layer, so that any click or sudden change stands out.
const Library& tones() {
  static const Library library = loaded({{{"tones.toml", R"(
[act.a]
part = [{ instrument = "pad", notes = "A2 x8", volume = 25 },
        { instrument = "pad", notes = "E3 x8", layer = "open", volume = 100 }]
[act.b]
part = [{ instrument = "pad", notes = "D3 x8" }]
[act.late]
part = [{ instrument = "pad", notes = ". x2 | D3 x6" }])"}}});
  return library;
}

Programme tone(std::string_view act, Flame flame = Flame::Open) {
  return programme_for({.occasion = Occasion::Floor, .act_id = act, .mood = {flame}}, tones());
}

Frames hear_effect(Mixer& mixer, Cue cue) {
  mixer.play(cue);
  Frames frames;
  while (!mixer.is_silent()) {
    const Frames more = hear(mixer, 0.05, kEffectsRate);
    frames.insert(frames.end(), more.begin(), more.end());
  }
  return frames;
}

TEST(Sounds, AreShortDistinctAndUnclipped) {
  std::set<double> all;
  for (const Sound sound : kAll<Sound>) {
    SCOPED_TRACE(name_of(sound));
    Mixer mixer(kEffectsRate);
    const Frames frames = hear_effect(mixer, {sound});
    const Levels levels = levels_of(frames);
    EXPECT_LT(frames.size(), 2U * kEffectsRate);
    EXPECT_THAT(levels.peak, within(-32, -6));
    EXPECT_TRUE(all.insert(levels.rms).second);
  }
}

TEST(Sounds, OfStepsAreQuietVariedAndNoFasterThanFeet) {
  Mixer mixer(kEffectsRate);
  const double hit = levels_of(hear_effect(mixer, {Sound::Hit})).peak;
  std::set<double> peaks;
  for (int i = 0; i < 8; ++i) peaks.insert(levels_of(hear_effect(mixer, {Sound::Step})).peak);
  EXPECT_EQ(peaks.size(), 8U);
  EXPECT_LT(*peaks.rbegin(), hit - 8);

  mixer.play({Sound::Step});
  hear(mixer, 0.1, kEffectsRate);
  mixer.play({Sound::Step});
  EXPECT_LT(levels_of(hear(mixer, 0.1, kEffectsRate)).peak, -100);
}

TEST(Sounds, ArePlacedLeftAndRightAtOneLoudness) {
  Mixer mixer(kEffectsRate);
  const Levels middle = levels_of(hear_effect(mixer, {Sound::Spell}));
  const Levels left = levels_of(hear_effect(mixer, {Sound::Spell, -0.8F}));
  const Levels right = levels_of(hear_effect(mixer, {Sound::Spell, 0.8F}));
  EXPECT_EQ(middle.left, middle.right);
  EXPECT_GT(left.left, left.right + 9);
  EXPECT_GT(right.right, right.left + 9);
  EXPECT_NEAR(left.rms, middle.rms, 0.1);
}

TEST(Mixer, NeverClipsWithEverySoundOverEveryLayer) {
  for (const Played& played : every_piece()) {
    Mixer mixer(kQuickRate);
    mixer.follow(played.in(kFullest));
    hear(mixer, 1);
    for (const Sound sound : kAll<Sound>) mixer.play({sound, -0.9F});
    EXPECT_THAT(levels_of(hear(mixer, 0.5)).peak, within(-3, -1)) << played.name;
  }
}

TEST(Mixer, GivesTheSameFramesHoweverTheyAreAskedFor) {
  const Frames whole = hear(tone("a"), 0.5);
  Mixer mixer(kQuickRate);
  mixer.follow(tone("a"));
  Frames pieces(whole.size());
  for (Block rest(pieces); !rest.empty();) {
    const std::size_t count = std::min<std::size_t>(rest.size(), 33);
    mixer.render(rest.first(count));
    rest = rest.subspan(count);
  }
  EXPECT_TRUE(std::ranges::equal(whole, pieces, {}, &Frame::left, &Frame::left));
}

// Hears a steady tone, and then what follows a change.
struct Fading : testing::Test {
  Fading() {
    mixer.follow(tone("a"));
    steady = levels_of(between(hear(mixer, 4), 2, 4));
  }

  Levels expect_smooth_fade() {
    const Frames frames = hear(mixer, 6);
    EXPECT_LT(levels_of(frames).jolt, 1.5 * steady.jolt);
    EXPECT_NEAR(levels_of(between(frames, 0, 0.1)).rms, steady.rms, 5);
    return levels_of(between(frames, 5, 6));
  }

  Mixer mixer{kQuickRate};
  Levels steady;
};

TEST_F(Fading, ALayerLeavesAndReturnsInTheMiddleOfANote) {
  mixer.follow(tone("a", Flame::Low));
  EXPECT_LT(expect_smooth_fade().rms, steady.rms - 4);
  mixer.follow(tone("a"));
  EXPECT_NEAR(levels_of(between(hear(mixer, 4), 2, 4)).rms, steady.rms, 3);
}

TEST_F(Fading, PiecesCrossWithNoGap) {
  mixer.follow(tone("b"));
  Mixer twin = mixer;
  EXPECT_GT(expect_smooth_fade().rms, -45);
  const Frames frames = hear(twin, 4);
  for (int i = 0; i < 15; ++i) {
    EXPECT_GT(levels_of(between(frames, i / 4.0, (i + 1) / 4.0)).rms, -45);
  }
}

TEST_F(Fading, AFlurryOfChangesDoesNotClick) {
  for (int i = 0; i < 12; ++i) {
    mixer.follow(tone(std::array{"b", "late", "a"}.at(i % 3)));
    EXPECT_LT(levels_of(hear(mixer, 0.2)).jolt, 2 * steady.jolt);
  }
}

TEST_F(Fading, OutOfFocusItEndsInSilence) {
  mixer.set_focused(false);
  EXPECT_FALSE(mixer.is_silent());
  EXPECT_LT(expect_smooth_fade().peak, -150);
  EXPECT_TRUE(mixer.is_silent());
  mixer.set_focused(true);
  EXPECT_TRUE(mixer.is_endless());
  EXPECT_NEAR(levels_of(between(hear(mixer, 3), 1, 3)).rms, steady.rms, 3);
}

TEST_F(Fading, EachVolumeIsItsOwn) {
  mixer.set_volumes({.effects = 0, .music = 50});
  mixer.play({Sound::Boss});
  EXPECT_NEAR(levels_of(between(hear(mixer, 2.5), 0.5, 2.5)).rms, steady.rms - 12, 3);
  mixer.set_volumes({.effects = 100, .music = 0});
  hear(mixer, 0.3);
  EXPECT_TRUE(mixer.is_silent());
  mixer.play({Sound::Hit});
  EXPECT_GT(levels_of(hear(mixer, 0.3)).peak, -20);
}

TEST(Mixer, TakesAnActUpWhereItWasLeft) {
  Mixer mixer(kQuickRate);
  mixer.follow(tone("late"));
  EXPECT_LT(levels_of(between(hear(mixer, 10), 0, 7)).peak, -100);
  mixer.follow({});
  hear(mixer, 6);
  ASSERT_TRUE(mixer.is_silent());
  mixer.follow(tone("late"));
  EXPECT_GT(levels_of(hear(mixer, 2)).rms, -45);
}

TEST(Mixer, FallsSilentAfterADeath) {
  const Programme death = programme_for({Occasion::Death}, built_in());
  Mixer mixer(kQuickRate);
  mixer.follow(death);
  EXPECT_FALSE(mixer.is_endless());
  hear(mixer, seconds_of(*death.piece) + 6);
  mixer.follow(death);
  EXPECT_TRUE(mixer.is_silent());
}

TEST(Mixer, WithstandsTheDensestPiece) {
  std::string text = "[act.a]\ntempo = 240\nbeats = 2\n";
  for (const Instrument instrument : kAll<Instrument>) {
    text += "[[act.a.part]]\nvolume = 100\ninstrument = '" + std::string(name_of(instrument)) +
            "'\nnotes = '";
    for (int step = 0; step < 32; ++step) text += "C1+C2+C4+C5+C6+B7 ";
    text += "'\n";
  }
  const Library library = loaded({{{"a.toml", text}}});
  const Levels levels = levels_of(hear(programme_for({Occasion::Floor, "a"}, library), 3));
  EXPECT_THAT(levels.peak, within(-12, -1));
  EXPECT_TRUE(std::isfinite(levels.rms));
}

}  // namespace
}  // namespace emberdeep::music
