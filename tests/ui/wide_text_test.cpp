#include "base/rng.hpp"
#include "cells/canvas.hpp"
#include "ui/harness.hpp"

namespace emberdeep::ui {
namespace {

cells::Frame blank_row(int width) {
  return {.cells = Grid<cells::Cell>({width, 1})};
}

TEST(WideText, IsCutWholeAndNeverLeftInHalves) {
  cells::Frame frame = blank_row(8);
  cells::Canvas canvas(frame);
  EXPECT_EQ(canvas.write({}, {plain("王小明王")}, 6), 5);
  EXPECT_EQ(text_of(frame), "王小…   \n");
  canvas.write({1, 0}, {plain("ab")}, 2);
  EXPECT_EQ(text_of(frame), " ab …   \n");
}

TEST(WideText, AccentsShareTheirLettersCell) {
  cells::Frame frame = blank_row(4);
  EXPECT_EQ(cells::Canvas(frame).write({}, {plain("e\u0301น้ำ\u200d\ufe0fé")}, 4), 4);
  EXPECT_EQ(text_of(frame), "e\u0301น้ำé\n");
  EXPECT_EQ((frame.cells[{3, 0}].glyph.ascii), 'e');
}

TEST(WideText, WrapsWithinItsWidthAndLosesNothing) {
  Rng rng(3);
  for (int trial = 0; trial < 300; ++trial) {
    std::string text;
    for (int i = 0; i < 20; ++i) text += rng.pick(words("a", " ", "火", "🔥", "e\u0301"));
    const int width = 2 + (trial % 9);
    std::string shown;
    for (const Line& row : cells::wrap(Line{plain(text)}, width)) {
      cells::Frame frame = blank_row(width);
      cells::Canvas(frame).write({}, row, width);
      ASSERT_EQ(display_width(text_of(frame)), width) << text;
      shown += text_of(frame);
    }
    for (std::string* words : {&text, &shown})
      std::erase_if(*words, [](char byte) { return byte == ' ' || byte == '\n'; });
    ASSERT_EQ(shown, text);
  }
}

}  // namespace

}  // namespace emberdeep::ui
