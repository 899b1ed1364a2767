#include "terminal/key_decoder.hpp"

#include <gmock/gmock.h>

#include "base/rng.hpp"
#include "base/unicode.hpp"
#include "terminal/decoding.hpp"

namespace emberdeep::terminal {
namespace {

using namespace std::chrono_literals;

std::string with_pauses(const std::vector<std::string_view>& pieces, std::chrono::milliseconds gap,
                        const ListedKeys& listed = {}) {
  KeyDecoder decoder(listed);
  return decoded_in_pieces(decoder, pieces, gap);
}

std::string decoded(std::string_view bytes, const ListedKeys& listed = {}) {
  return with_pauses(each_byte_of(bytes), 0ms, listed);
}

ListedKeys keys_of(const char* kind) {
  return listed_keys(Terminfo::load(kind).value());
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
  EXPECT_EQ(decoded("\x1b\x1b\x1b"), "Esc Esc Esc ");
  EXPECT_EQ(decoded("\x1b\x1b[<35;4;5M"), "Esc hover@3,4 ");
  EXPECT_EQ(with_pauses({"\x1b", "\x1b[A", "\x1b", "i", "\x1b", "\x1b"}, 60ms),
            "Esc Up Esc i Esc Esc ");
  EXPECT_EQ(with_pauses({"\x1b", "O"}, 60ms), "Esc O ");
  EXPECT_EQ(with_pauses({"\x1b", "O", "t"}, 600ms), "Esc O t ");
}

TEST(KeyDecoder, AltWithACharacterIsNeitherTheMenuNorAMove) {
  EXPECT_EQ(decoded("\033b\033L\033é\033\rk"), "k ");
}

TEST(KeyDecoder, ReadsModifiersAsEachTerminalSendsThem) {
  EXPECT_EQ(decoded("\033Oa\033\033[C\033[5^\033[7@", keys_of("rxvt")),
            "Ctrl-Up Alt-Right Ctrl-PgUp Ctrl-Shift-Home ");
  EXPECT_EQ(decoded("\033b\033f", keys_of("nsterm")), "Alt-Left Alt-Right ");
  EXPECT_EQ(decoded("\033[1;3A\033\033[A\033b\033[1;9A\033[1;2P", keys_of("xterm")),
            "Alt-Up Shift-F1 ");
}

TEST(KeyDecoder, OnlyALoneEscapeHasTheShortWait) {
  EXPECT_EQ(with_pauses({"\x1b[", "D"}, 60ms), "Left ");
  EXPECT_EQ(with_pauses({"\x1b[1", ";", "5", "D"}, 200ms), "Ctrl-Left ");
  EXPECT_EQ(with_pauses({"\xc3", "\xa9"}, 60ms), "é ");
}

TEST(KeyDecoder, ATailThatComesLateIsDropped) {
  EXPECT_EQ(with_pauses({"\x1b", "[Dk"}, 200ms), "Esc k ");
  EXPECT_EQ(with_pauses({"\x1b[", "Dk"}, 2s), "k ");
  EXPECT_EQ(with_pauses({"\x1b[<35;1", "2;4Mk"}, 2s), "k ");
  EXPECT_EQ(with_pauses({"\x1b[", "k"}, 4s), "k ") << "Alt-[ must not hold the keyboard";
}

TEST(KeyDecoder, APasteIsOneInputHoweverItIsCutUp) {
  const std::string_view bytes = "\x1b[200~hello\r\x1b[Aé\x1b[201~k";
  const std::string whole = "paste(hello\r\x1b[Aé) k ";
  EXPECT_EQ(decoded(bytes), whole);
  for (std::size_t cut = 1; cut < bytes.size(); ++cut) {
    EXPECT_EQ(with_pauses({bytes.substr(0, cut), bytes.substr(cut)}, 300ms),
              (cut == 1 ? "Esc " : "") + whole);
  }
}

TEST(KeyDecoder, APasteThatIsHugeOrNeverEndsPlaysNothing) {
  EXPECT_EQ(with_pauses({"\x1b[200~", std::string(1 << 20, 'l'), "\x1b[201~k"}, 1s),
            "paste(" + std::string(4096, 'l') + ") k ");
  EXPECT_THAT(with_pauses({"\x1b[200~hello there", "k"}, 6s),
              testing::MatchesRegex(R"(paste\(hello.*\) k )"));
}

TEST(KeyDecoder, AnUnknownSequenceTypesNothing) {
  EXPECT_EQ(decoded("\x1b[27;5;104~\x1b[?1;2y\x1b[?62;4c\x1b[12;40R\x1b[99999999999999999999999~"
                    "\xffk\x1b[1;"),
            "k ");
}

TEST(KeyDecoder, AnAnswerInWordsTypesNothing) {
  EXPECT_EQ(decoded("\033]11;rgb:1c1c/1b1b/1a1a\aj\033P>|tmux 3.3a\033\\k"), "j k ");
  EXPECT_EQ(with_pauses({"\033]", "k"}, 4s), "k ") << "Alt-] must not hold the keyboard";
}

TEST(KeyDecoder, NoiseReadsTheSameHoweverItIsCutUp) {
  Rng rng(1);
  const std::string alphabet = "\x1b\x1b[[O<;~M15Aa\xc3\xa9\xff\xe2";
  for (int trial = 0; trial < 500; ++trial) {
    std::string bytes;
    for (int i = 0; i < 30; ++i) bytes += rng.pick(alphabet);
    ASSERT_EQ(decoded(bytes), with_pauses({bytes}, 0ms)) << printable(bytes);
  }
}

}  // namespace
}  // namespace emberdeep::terminal
