// The key decoder, checked against the terminfo entries of common terminals.
#include <gmock/gmock.h>

#include <map>

#include "base/text.hpp"
#include "support/process.hpp"
#include "terminal/decoding.hpp"

namespace emberdeep::terminal {
namespace {

using namespace std::chrono_literals;

// The bytes of each key capability, standard or extended, as ncurses's own tool lists them.
std::map<std::string, std::string> key_bytes(const std::string& kind, const Terminfo& info) {
  const std::string listing = run_program({"infocmp", "-1", "-x", kind}).out;
  std::map<std::string, std::string> keys;
  for (const std::string_view line : split(listing, '\n')) {
    if (!line.starts_with("\tk") || line.find('=') == std::string_view::npos) continue;
    const std::string name(line.substr(1, line.find('=') - 1));
    if (name != "kmous" && !info.code(name.c_str()).empty()) keys[name] = info.code(name.c_str());
  }
  return keys;
}

// What terminfo(5) and user_caps(5) say that a capability is. Empty if the game has no such key.
std::string meaning_of(const std::string& name) {
  static const std::map<std::string, std::string> plain{
      {"kcuu1", "Up"},        {"kcud1", "Down"},   {"kcub1", "Left"},      {"kcuf1", "Right"},
      {"khome", "Home"},      {"kend", "End"},     {"kpp", "PgUp"},        {"knp", "PgDn"},
      {"kbs", "Backspace"},   {"kdch1", "Delete"}, {"kent", "Enter"},      {"kcbt", "Shift-Tab"},
      {"kcbt2", "Shift-Tab"}, {"kri", "Shift-Up"}, {"kind", "Shift-Down"}, {"ka1", "Home"},
      {"ka2", "Up"},          {"ka3", "PgUp"},     {"kb1", "Left"},        {"kb2", "Centre"},
      {"kb3", "Right"},       {"kc1", "End"},      {"kc2", "Down"},        {"kc3", "PgDn"},
      {"kp1", "End"},         {"kp2", "Down"},     {"kp3", "PgDn"},        {"kp4", "Left"},
      {"kp5", "Centre"},      {"kp6", "Right"},    {"kp7", "Home"},        {"kp8", "Up"},
      {"kp9", "PgUp"},        {"kpADD", "+"},      {"kpSUB", "-"},         {"kpMUL", "*"},
      {"kpDIV", "/"},         {"kpDOT", "."},      {"kpCMA", ","},         {"kpZRO", "0"}};
  static const std::map<std::string, std::string> modified{
      {"kUP", "Up"},   {"kDN", "Down"},  {"kLFT", "Left"}, {"kRIT", "Right"}, {"kHOM", "Home"},
      {"kEND", "End"}, {"kPRV", "PgUp"}, {"kNXT", "PgDn"}, {"kDC", "Delete"}};
  constexpr auto kModifiers =
      words("Alt-", "Alt-Shift-", "Ctrl-", "Ctrl-Shift-", "Ctrl-Alt-", "Ctrl-Alt-Shift-");
  if (plain.contains(name)) return plain.at(name);
  if (modified.contains(name)) return "Shift-" + modified.at(name);
  if (const std::string stem = name.substr(0, name.size() - 1); modified.contains(stem))
    return std::string(kModifiers.at(name.back() - '3')) + modified.at(stem);
  const std::uint64_t number =
      name.starts_with("kf") ? parse_unsigned(name.substr(2)).value_or(0) : 0;
  return number >= 1 && number <= 12 ? "F" + std::to_string(number) : "";
}

// All that the bytes may decode to. An entry can give the same bytes several names.
std::vector<std::string> fair_readings(const std::map<std::string, std::string>& keys,
                                       const std::string& bytes) {
  std::vector<std::string> readings{""};
  for (const auto& [name, listed] : keys) {
    if (listed == bytes && !meaning_of(name).empty()) readings.push_back(meaning_of(name) + " ");
  }
  return readings;
}

// Past F12, terminfo has only numbers for the function keys with modifiers.
bool is_high_function_key(const std::string& name, std::string_view reading) {
  return name.starts_with("kf") && meaning_of(name).empty() &&
         reading.find("-F") != std::string_view::npos && std::ranges::count(reading, ' ') == 1;
}

class Terminfos : public testing::TestWithParam<const char*> {
 protected:
  Terminfo info_ = Terminfo::load(GetParam()).value();
  std::map<std::string, std::string> keys_ = key_bytes(GetParam(), info_);
  KeyDecoder decoder_{listed_keys(info_)};

  void expect_same_when_split(std::string_view bytes, const std::string& whole) {
    EXPECT_EQ(decoded_in_pieces(decoder_, each_byte_of(bytes), 0ms), whole);
    for (std::size_t cut = 1; cut < bytes.size(); ++cut) {
      const std::vector pieces{bytes.substr(0, cut), bytes.substr(cut)};
      const std::string slow = decoded_in_pieces(decoder_, pieces, 200ms);
      if (pieces[0].find_first_not_of(kEsc) != std::string_view::npos) {
        EXPECT_EQ(slow, whole);
        EXPECT_EQ(decoded_in_pieces(decoder_, pieces, 2s), "");
      } else if (!pieces[1].starts_with(kEsc)) {  // Or else it is exactly Esc and another key.
        EXPECT_EQ(slow, cut == 1 ? "Esc " : "Esc Esc ");
      }
    }
  }
};

TEST_P(Terminfos, EveryKeyIsWhatTheEntrySaysOrNothing) {
  for (const char* needed : {"kcuu1", "kcud1", "kcub1", "kcuf1"})
    EXPECT_EQ(decoded_in_pieces(decoder_, {keys_.at(needed)}, 0ms), meaning_of(needed) + " ");
  for (const auto& [name, bytes] : keys_) {
    SCOPED_TRACE(name);
    const std::string whole = decoded_in_pieces(decoder_, {bytes}, 0ms);
    // Ctrl-Z never arrives. And outside keypad mode, PuTTY's scrolling keys are the plain arrows.
    const bool plain_arrow = bytes == "\x1b[A" || bytes == "\x1b[B";
    if (name == "kspd" || (plain_arrow && (name == "kri" || name == "kind"))) continue;
    if (!is_high_function_key(name, whole)) {
      EXPECT_THAT(fair_readings(keys_, bytes), testing::Contains(whole));
    }
    expect_same_when_split(bytes, whole);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Common, Terminfos,
    testing::Values("xterm", "xterm-256color", "xterm-direct", "xterm-color", "xterm-r6",
                    "xterm-xfree86", "tmux-256color", "screen", "screen.xterm-256color", "linux",
                    "rxvt", "rxvt-unicode-256color", "Eterm", "alacritty", "kitty", "st-256color",
                    "vte-256color", "gnome-256color", "konsole-256color", "mlterm", "terminology",
                    "nsterm", "iTerm2.app", "putty-256color", "mintty", "ms-terminal", "vscode",
                    "teraterm", "cygwin", "cons25", "teken", "wsvt25", "sun", "hurd", "ansi",
                    "vt52", "vt100", "vt220"));

}  // namespace

}  // namespace emberdeep::terminal
