#include "terminal/repeat_detector.hpp"

#include <gtest/gtest.h>

#include "terminal/scenes.hpp"

namespace emberdeep::terminal {
namespace {

// A letter for the verdict on each event, which comes so many milliseconds after the last.
std::string verdicts(const cells::DeviceEvent& event, const std::vector<int>& gaps) {
  constexpr std::string_view kLetters = "-apH";  // No, Asked, Perhaps, Held.
  RepeatDetector detector;
  RepeatDetector::Time now;
  std::string letters;
  for (const int gap : gaps) {
    now += std::chrono::milliseconds(gap);
    const ui::Repeat repeat = detector.judge(event, now);
    letters += kLetters.at(static_cast<std::size_t>(repeat));
  }
  return letters;
}

TEST(RepeatDetector, KnowsAHeldKeyByItsRhythm) {
  for (const int pause : {200, 500, 660})
    EXPECT_EQ(verdicts(ui::typed('l'), {0, pause, 33, 33, 90, 33, 800}), "-pHHHH-") << pause;
}

TEST(RepeatDetector, NeverTakesTapsForAHeldKey) {
  EXPECT_EQ(verdicts(ui::typed('l'), {0, 150, 150, 300, 200, 900}), "-pppp-");
  EXPECT_EQ(verdicts(ui::typed('l'), {0, 0, 0, 900}), "-pp-") << "a slow link bunches them";
}

TEST(RepeatDetector, KnowsADoubleClick) {
  EXPECT_EQ(verdicts(cells::Mouse{cells::Gesture::Click, {3, 3}}, {0, 200, 900}), "-H-");
}

TEST(HeldKeys, NeitherKillNorPassForAChoiceInARealTerminal) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, kHopelessFight));
  tmux.type(std::string(200, '.'));
  EXPECT_TRUE(tmux.shows("a repeated key is ignored"));
  EXPECT_TRUE(tmux.lacks("You have died"));
}

}  // namespace
}  // namespace emberdeep::terminal
