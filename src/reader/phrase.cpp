#include "reader/phrase.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "narration/roster.hpp"

namespace emberdeep::reader {
namespace {

// More than any list or map holds.
constexpr std::uint64_t kLargestNumber = 9999;

// More than any command takes.
constexpr std::size_t kMostWords = 64;

bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

// Punctuation separates words, unless it is the whole line: "." and ">" are commands. A number
// keeps its sign and its point, so that "-3" and "1.5" are never taken for 3 and 1.
bool is_gap(std::string_view text, std::size_t at) {
  if (text.size() == 1 || !contains(std::string_view("\t,.:-_()"), text[at])) return false;
  if (at + 1 == text.size() || !is_digit(text[at + 1]) || (text[at] != '-' && text[at] != '.'))
    return true;
  return at > 0 && text[at - 1] != ' ' && !is_digit(text[at - 1]);
}

std::deque<std::string> words_in(std::string_view line) {
  const std::string typed = lowercase(trimmed(line));
  std::string text = typed;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_gap(typed, at)) text[at] = ' ';
  }
  std::deque<std::string> found;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty() || found.size() == kMostWords) continue;
    // A "+2 sword" is heard as a "plus 2 sword", and may be typed so.
    if (is_digit(word.front()) && !found.empty() &&
        (found.back() == "plus" || found.back() == "minus")) {
      found.back() = (found.back() == "plus" ? "+" : "-") + std::string(word);
    } else {
      found.emplace_back(word);
    }
  }
  return found;
}

bool is_ordinal(const std::string& word) {
  constexpr int kLastInWords = 12;
  for (int number = 1; number <= kLastInWords; ++number) {
    if (word == ordinal(number)) return true;
  }
  const auto number = parse_unsigned(word.substr(0, word.find_first_not_of("0123456789")));
  return number && *number <= kLargestNumber && word == ordinal(static_cast<int>(*number));
}

// How many of the first `typed` words each begin some word of the label.
int words_matched(const std::deque<std::string>& typed, const std::string& label) {
  const std::deque<std::string> own = words_in(label);
  const auto is_stranger = [&](const std::string& word) {
    return parse_unsigned(word) ||
           std::ranges::none_of(own, [&](const std::string& it) { return it.starts_with(word); });
  };
  return static_cast<int>(std::ranges::find_if(typed, is_stranger) - typed.begin());
}

}  // namespace

std::string_view direction_name(Direction direction) {
  constexpr EnumMap<Direction, std::string_view> kCompass{words(
      "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")};
  return kCompass[direction];
}

Phrase::Phrase(std::string_view line) : words_(words_in(line)) {}

std::string Phrase::text() const {
  return joined(std::vector(words_.begin(), words_.end()), " ");
}

bool Phrase::take(std::string_view words) {
  const std::deque<std::string> wanted = words_in(words);
  if (wanted.empty() || std::ranges::mismatch(wanted, words_).in1 != wanted.end()) return false;
  words_.erase(words_.begin(), words_.begin() + count_of(wanted));
  return true;
}

std::optional<int> Phrase::take_number() {
  const std::optional<std::uint64_t> number = empty() ? std::nullopt : parse_unsigned(front());
  if (!number || *number > kLargestNumber) return std::nullopt;
  words_.pop_front();
  return static_cast<int>(*number);
}

Result<int> Phrase::take_count(int if_none) {
  const std::string typed = text();
  const int count = take_number().value_or(if_none);
  // A warning is never answered ahead, but trying to is no mistake.
  for (const char* idle : {"steps", "step", "turns", "turn", "times", "yes", "y", "no"}) take(idle);
  if (count > 0 && empty()) return count;
  return Error{
      fmt::format("{} is not a count. Give a whole number from 1, or none.", in_quotes(typed))};
}

std::optional<Direction> Phrase::take_direction() {
  using enum Direction;
  // Diagonals first, or "north east" would stop at "north".
  for (const Direction way : {NE, SE, SW, NW, N, E, S, W}) {
    std::string run_together(direction_name(way));
    std::erase(run_together, '-');
    if (take(direction_name(way)) || take(run_together) || take(name_of(way))) return way;
  }
  return std::nullopt;
}

std::optional<Point> Phrase::take_offset() {
  std::optional<Point> total;
  while (true) {
    Phrase rest = *this;
    const int steps = rest.take_number().value_or(1);
    const std::optional<Direction> way = rest.take_direction();
    if (!way) return total;
    total = total.value_or(Point{}) + offset(*way) * steps;
    *this = std::move(rest);
  }
}

Result<int> Phrase::take_pick(const std::vector<std::string>& labels) {
  if (const std::optional<int> number = take_number()) {
    if (*number >= 1 && *number <= count_of(labels)) return *number - 1;
    return Error{fmt::format("There is no number {}: the list has {}.", *number, labels.size())};
  }
  const auto score = [&](const std::string& label) { return words_matched(words_, label); };
  const auto best = std::ranges::max_element(labels, {}, score);
  const int matched = best == labels.end() ? 0 : score(*best);
  // The "second rat" is never the second goblin.
  if (matched == 0 || (matched == 1 && words_.size() > 1 && is_ordinal(front())))
    return Error{fmt::format("Nothing here is called {}.", in_quotes(text()))};

  Phrase rest = *this;
  rest.words_.erase(rest.words_.begin(), rest.words_.begin() + matched);
  const bool numbered = rest.words_.size() == 1 && !is_ordinal(front()) &&
                        std::ranges::any_of(words_in(*best), is_ordinal);
  if (const std::optional<int> number = numbered ? rest.take_number() : std::nullopt) {
    words_.pop_back();
    words_.push_front(ordinal(*number));
    return take_pick(labels);
  }
  *this = std::move(rest);
  return static_cast<int>(best - labels.begin());
}

}  // namespace emberdeep::reader
