#include "reader/speech.hpp"

#include <fmt/format.h>

#include <optional>
#include <span>

#include "base/algorithms.hpp"
#include "base/dice.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/roster.hpp"

namespace emberdeep::reader {
namespace {

using Rewritten = std::optional<std::string>;
using Words = std::span<const std::string_view>;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Splits a word such as "3/24" at `sign`. It gives nothing unless there are exactly `count`
// numbers.
std::vector<std::string_view> numbers_round(std::string_view word, char sign, int count) {
  std::vector<std::string_view> parts = split(word, sign);
  if (count_of(parts) != count || !std::ranges::all_of(parts, is_digits)) parts.clear();
  return parts;
}

Rewritten abbreviation(std::string_view word) {
  for (const Stat stat : kAll<Stat>) {
    if (word == uppercase(name_of(stat))) return std::string(stat_name(stat));
  }
  constexpr std::array<std::array<std::string_view, 2>, 4> kInFull{
      {{"UTC", "universal time"}, {"Ctrl", "Control"}, {"Esc", "Escape"}, {"_", ""}}};
  for (const auto& [written, said] : kInFull) {
    if (word == written) return std::string(said);
  }
  if (word.starts_with("Ctrl-")) return "Control " + std::string(word.substr(word.find('-') + 1));
  return std::nullopt;
}

// "+2", "-10%" and "32.5%".
Rewritten amount(std::string_view word) {
  std::string sign;
  if (word.starts_with('+') || word.starts_with('-')) {
    sign = word.front() == '+' ? "plus " : "minus ";
    word.remove_prefix(1);
  }
  const bool percent = word.ends_with('%');
  if (percent) word.remove_suffix(1);
  if (!is_digits(word) && numbers_round(word, '.', 2).empty()) return std::nullopt;
  return sign + std::string(word) + (percent ? " percent" : "");
}

// "+1 spell damage" is said as "1 more spell damage". An item keeps its sign, as in "plus 2 sword".
Rewritten damage_bonus(std::string_view word, Words after) {
  const bool is_signed = word.starts_with('+') || word.starts_with('-');
  if (!is_signed || !is_digits(word.substr(1)) || after.size() < 2) return std::nullopt;
  if ((after[0] != "spell" && after[0] != "shot") || !after[1].starts_with("damage"))
    return std::nullopt;
  return std::string(word.substr(1)) + (word.front() == '+' ? " more" : " less");
}

Rewritten span(std::string_view word) {
  if (const auto ends = numbers_round(word, '-', 2); !ends.empty())
    return fmt::format("{} to {}", ends[0], ends[1]);
  const std::optional<Dice> dice = contains(word, 'd') ? Dice::parse(word) : std::nullopt;
  if (!dice || !is_digits(word.substr(0, 1))) return std::nullopt;
  if (dice->lowest() == dice->highest()) return std::to_string(dice->lowest());
  return fmt::format("{} to {}", dice->lowest(), dice->highest());
}

// "3/24" is a meter, but "1/3 of" is a fraction.
Rewritten ratio(std::string_view word, Words after) {
  const auto parts = numbers_round(word, '/', 2);
  if (parts.empty()) return std::nullopt;
  if (after.empty() || after.front() != "of" || parts[0] != "1" || parts[1].size() > 4)
    return fmt::format("{} of {}", parts[0], parts[1]);
  const int share = static_cast<int>(parse_unsigned(parts[1]).value_or(0));
  if (share <= 2) return share == 2 ? "half" : "all";
  return "one " + ordinal(share);
}

Rewritten date(std::string_view word) {
  constexpr auto kMonths = words("January", "February", "March", "April", "May", "June", "July",
                                 "August", "September", "October", "November", "December");
  const auto parts = numbers_round(word, '-', 3);
  const std::uint64_t month = parts.empty() ? 0 : parse_unsigned(parts[1]).value_or(0);
  if (month < 1 || month > kMonths.size()) return std::nullopt;
  return fmt::format("{} {} {},", kMonths[static_cast<std::size_t>(month - 1)],
                     parse_unsigned(parts[2]).value_or(0), parts[0]);
}

std::string said_word(std::string_view word, Words after) {
  if (word.starts_with('x') && is_digits(word.substr(1)))
    return std::string(word.substr(1)) + " times";
  for (const Rewritten& said : {abbreviation(word), damage_bonus(word, after), amount(word),
                                span(word), ratio(word, after), date(word)}) {
    if (said) return *said;
  }
  return std::string(word);
}

// A screen explains "ST" as "Strength: ...", which would now say the name twice.
std::string without_echo(std::string line) {
  for (const Stat stat : kAll<Stat>) {
    const std::string name(stat_name(stat));
    const std::size_t echo = line.find(" " + name + ":");
    if (!line.starts_with(name) || echo == std::string::npos) continue;
    const std::size_t end = line.find_last_not_of(". ", echo) + 1;
    line.erase(end, echo + 1 + name.size() - end);
  }
  return line;
}

}  // namespace

std::string spoken(std::string_view line) {
  const std::vector<std::string_view> pieces = split(line, ' ');
  std::string said;
  bool quoted = false;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const std::string_view piece = pieces[index];
    const std::size_t start = std::min(piece.find_first_not_of('('), piece.size());
    const std::size_t end = std::max(start, piece.find_last_not_of(".,;:!?)") + 1);
    const std::string_view word = piece.substr(start, end - start);
    const Words after = Words(pieces).subspan(index + 1);
    quoted = quoted || word.starts_with('\'');
    said.append(piece.substr(0, start));
    said.append(quoted ? std::string(word) : said_word(word, after));
    said.append(piece.substr(end)) += ' ';
    quoted = quoted && !word.ends_with('\'');
  }
  return without_echo(std::string(trimmed(said)));
}

}  // namespace emberdeep::reader
