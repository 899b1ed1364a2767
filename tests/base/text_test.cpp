#include "base/text.hpp"

#include <gmock/gmock.h>

#include "base/enums.hpp"
#include "base/suggestion.hpp"
#include "base/unicode.hpp"

namespace emberdeep {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;

TEST(Text, ChangesTheCaseOfAsciiOnly) {
  EXPECT_EQ(lowercase("@AZ[ É"), "@az[ É");
  EXPECT_EQ(uppercase("`az{ é"), "`AZ{ é");
  EXPECT_EQ(capitalised("an orc"), "An orc");
  EXPECT_EQ(capitalised(""), "");
}

TEST(Text, SplitsAndTrims) {
  EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
  EXPECT_THAT(split("", ','), ElementsAre(""));
  EXPECT_EQ(trimmed(" \t a b\r\n"), "a b");
  EXPECT_EQ(trimmed("  "), "");
}

TEST(Text, WritesEnglish) {
  const std::vector<std::string> parts{"a", "b", "c"};
  EXPECT_EQ(listed(parts), "a, b and c");
  EXPECT_EQ(listed(std::span(parts).first(2), "or"), "a or b");
  EXPECT_EQ(listed(std::span(parts).first(1)), "a");
  EXPECT_EQ(listed({}), "");
  EXPECT_EQ(with_article("orc"), "an orc");
  EXPECT_EQ(with_article("troll"), "a troll");
  EXPECT_EQ(counted(1, "turn"), "1 turn");
  EXPECT_EQ(counted(0, "turn"), "0 turns");
  EXPECT_EQ(spaced("night_eyes"), "night eyes");
}

TEST(Text, ParsesAllOf64BitsAndNothingElse) {
  EXPECT_EQ(parse_unsigned("18446744073709551615"), UINT64_MAX);
  for (const auto* text : {"18446744073709551616", "", "-1", "+1", " 1", "1x", "0x10"}) {
    EXPECT_EQ(parse_unsigned(text), std::nullopt) << text;
  }
}

TEST(Suggestion, IsTheWordThatWasMostLikelyMeant) {
  constexpr auto kKnown = words("colour", "count", "glyph", "levitating", "hp", "web");
  for (const auto& [slip, meant] : {std::pair("color", "colour"),
                                    {"gylph", "glyph"},
                                    {"WBE", "web"},
                                    {"levit", "levitating"},
                                    {"hps", "hp"},
                                    {"counts", "count"}}) {
    EXPECT_EQ(nearest_word(slip, kKnown), meant);
  }
  EXPECT_EQ(suggestion("color", kKnown), "the nearest is 'colour'");
}

TEST(Suggestion, ListsTheValidWordsWhenNoneIsNear) {
  constexpr auto kKnown = words("fire", "web", "x");
  for (const auto* word : {"ice", "", "y", "lightning", "火"})
    EXPECT_EQ(suggestion(word, kKnown), "it can be 'fire', 'web' or 'x'") << word;
  EXPECT_EQ(suggestion("ice", {}), "there are none to choose from");
  EXPECT_TRUE(suggestion("ice", std::vector(150, "web"sv)).ends_with("'web' or 50 more"));
}

TEST(Unicode, SurvivesARoundTripAtEachLength) {
  const std::u32string edges = U"\x7F\x80\x7FF\x800\xFFFF\x10000\x10FFFF";
  EXPECT_EQ(to_utf8(edges).size(), 19);
  EXPECT_EQ(from_utf8(to_utf8(edges)), edges);
  EXPECT_EQ(to_utf8(U"é火🔥"), "é火🔥");
}

TEST(Unicode, ReplacesEachInvalidByte) {
  // A stray tail, an overlong slash, a surrogate, past the last character, and cut short.
  for (const std::string_view bytes :
       {"\x80", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE7\x81"}) {
    EXPECT_EQ(from_utf8(bytes), std::u32string(bytes.size(), kReplacementCharacter));
    EXPECT_EQ(valid_utf8_length("aé" + std::string(bytes)), 3U);
  }
  EXPECT_EQ(valid_utf8_length("a\uFFFD"), 4U);
}

TEST(Unicode, MeasuresTextInCells) {
  EXPECT_EQ(display_width("Åsa"), 3);
  EXPECT_EQ(display_width("A\u030Asa"), 3);
  EXPECT_EQ(display_width("火🔥"), 4);
  EXPECT_EQ(display_width("a\xFF"), 2);
  EXPECT_EQ(display_width(U'─'), 1);
  EXPECT_EQ(display_width("राम"), 3);
  EXPECT_EQ(display_width("\u1112\u1161\u11AB"), 2);
}

TEST(Unicode, FindsThePlainLetterUnderAnAccent) {
  EXPECT_EQ(plain_letter(U'é'), 'e');
  EXPECT_EQ(plain_letter(U'Ａ'), 'A');
  EXPECT_EQ(plain_letter(U'火'), std::nullopt);
  EXPECT_EQ(plain_letter(U'½'), std::nullopt);
}

TEST(Unicode, ReadsUtf16ThatIsDamaged) {
  // A low surrogate alone, a high one before a letter, a high one at the end, and half a unit.
  EXPECT_EQ(normalise_text("\xFF\xFE\x25\xDD\x3D\xD8z\0\x3D\xD8z"sv), "\uFFFD\uFFFDz\uFFFD");
}

TEST(Unicode, DisarmsTerminalEscapes) {
  EXPECT_EQ(printable("a\x1B[2J\u009B\n火"), "a?[2J??火");
  EXPECT_EQ(printable(to_utf8(char32_t{0x202E})), "?");
  EXPECT_EQ(in_quotes("\a"), "'?'");
  EXPECT_EQ(in_quotes(std::string(1000, 'x')), "'" + std::string(48, 'x') + "...'");
}

TEST(Unicode, ReadsTextAsEditorsSaveIt) {
  for (const std::string_view bytes : {
           "a\n🔥"sv,
           "a\r\n🔥"sv,
           "a\r🔥"sv,
           "\xEF\xBB\xBF\x61\r\n🔥"sv,
           "\xFF\xFE\x61\0\r\0\n\0\x3D\xD8\x25\xDD"sv,
           "\xFE\xFF\0a\0\n\xD8\x3D\xDD\x25"sv,
           "a\0\n\0\x3D\xD8\x25\xDD"sv,
           "\0a\0\n\xD8\x3D\xDD\x25"sv,
       }) {
    EXPECT_EQ(normalise_text(bytes), "a\n🔥") << testing::PrintToString(bytes);
    EXPECT_EQ(encoded_like("a\n🔥", bytes), bytes);
  }
  EXPECT_EQ(normalise_text("\r\n\r\n\n"), "\n\n\n");
}

}  // namespace
}  // namespace emberdeep
