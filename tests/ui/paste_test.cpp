#include "ui/harness.hpp"

namespace emberdeep::ui {
namespace {

TEST(Pasting, PlaysNoMoveAndAnswersNoQuestion) {
  Harness harness(drawn_view({"#####", "#@.>#", "#####"}));
  for (const char* opening : {"", "i", "x", "?"}) {
    harness.type(opening);
    const Controls before = harness.ui.model().controls;
    harness.send(Paste{"hello\ry"});
    EXPECT_FALSE(harness.request) << opening;
    EXPECT_EQ(harness.ui.model().controls.size(), before.size());
    EXPECT_THAT(harness.text(), HasSubstr("Pasted text is ignored here."));
    if (*opening != 0) harness.press(KeyName::Escape);
  }
}

TEST(Pasting, AddsToATextFieldAndNeverSubmitsIt) {
  Harness harness(drawn_view({"#####", "#@.>#", "#####"}));
  EXPECT_FALSE(harness.ui.model().takes_text);
  harness.type("/s");
  EXPECT_TRUE(harness.ui.model().takes_text);
  harness.send(Paste{"tai\033rs\r"});
  EXPECT_THAT(harness.text(), HasSubstr("Search: stairs_"));
}

}  // namespace

}  // namespace emberdeep::ui
