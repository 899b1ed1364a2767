#include "terminal/key_decoder.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/rng.hpp"
#include "base/unicode.hpp"
#include "ui/input/key_map.hpp"

namespace emberdeep::terminal {
namespace {

std::string spelled(const cells::DeviceEvent& input) {
  if (const auto* key = std::get_if<ui::Key>(&input)) return ui::key_label(*key) + " ";
  const auto& mouse = std::get<cells::Mouse>(input);
  constexpr auto kGestures = words("hover", "click", "right", "wheel-up", "wheel-down");
  return fmt::format("{}@{},{} ", kGestures[static_cast<int>(mouse.gesture)], mouse.at.x,
                     mouse.at.y);
}

// The bytes arrive `piece` at a time, and then fall silent.
std::string decoded(std::string_view bytes, std::size_t piece = 1) {
  KeyDecoder decoder;
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += piece) {
    decoder.feed(bytes.substr(start, piece));
    while (const auto input = decoder.next()) text += spelled(*input);
  }
  if (const auto input = decoder.give_up()) text += spelled(*input);
  return text;
}

TEST(KeyDecoder, ReadsTextAndControlKeys) {
  EXPECT_EQ(decoded("aé\r\t\x7f\x18"), "a é Enter Tab Backspace Ctrl-x ");
}

TEST(KeyDecoder, ReadsTheNumpad) {
  EXPECT_EQ(decoded("\x1bOq\x1bOr\x1bOs\x1bOt\x1bOu\x1bOv\x1bOw\x1bOx\x1bOy\x1bOM\x1bOn"),
            "End Down PgDn Left Centre Right Home Up PgUp Enter . ");
}

TEST(KeyDecoder, ReadsEachTerminalsDialect) {
  EXPECT_EQ(decoded("\x1b[H\x1bOH\x1b[1~\x1b[7~"), "Home Home Home Home ");
  EXPECT_EQ(decoded("\x1b[E\x1b[G"), "Centre Centre ");
  EXPECT_EQ(decoded("\x1b[1;2A\x1b[a\x1b[5;2~\x1b[7$\x1b[Z"),
            "Shift-Up Shift-Up Shift-PgUp Shift-Home Shift-Tab ");
  EXPECT_EQ(decoded("\x1bOP\x1b[15~\x1b[[E\x1b[20~"), "F1 F5 F5 F9 ");
}

TEST(KeyDecoder, ReadsTheMouseAndIgnoresReleases) {
  EXPECT_EQ(decoded("\x1b[<0;300;2M\x1b[<0;300;2m\x1b[<2;1;1M\x1b[<35;4;5M\x1b[<65;1;1M\x1b[M #$"),
            "click@299,1 right@0,0 hover@3,4 wheel-down@0,0 click@2,3 ");
}

TEST(KeyDecoder, TellsEscFromTheStartOfASequence) {
  EXPECT_EQ(decoded("\x1b"), "Esc ");
  EXPECT_EQ(decoded("\x1b\x1b[A\x1bi"), "Esc Up Esc i ");
}

TEST(KeyDecoder, AnUnknownSequenceTypesNothing) {
  EXPECT_EQ(decoded("\x1b[27;5;104~\x1b[?1;2y\x1b[99999999999999999999999~\xffk\x1b[1;"), "k ");
}

TEST(KeyDecoder, NoiseReadsTheSameHoweverItIsCutUp) {
  Rng rng(1);
  const std::string alphabet = "\x1b\x1b[[O<;~M15Aa\xc3\xa9\xff\xe2";
  for (int trial = 0; trial < 500; ++trial) {
    std::string bytes;
    for (int i = 0; i < 30; ++i) bytes += rng.pick(alphabet);
    ASSERT_EQ(decoded(bytes), decoded(bytes, bytes.size())) << printable(bytes);
  }
}

}  // namespace
}  // namespace emberdeep::terminal
