#include "reader/phrase.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::reader {
namespace {

// More than any list or map holds.
constexpr std::uint64_t kLargestNumber = 9999;

// More than any command takes.
constexpr std::size_t kMostWords = 64;

// Punctuation parts words, unless it is all there is: "." and ">" are commands.
std::deque<std::string> words_in(std::string_view line) {
  std::string text = lowercase(trimmed(line));
  const auto is_gap = [](char byte) { return contains(std::string_view("\t,.:-_()"), byte); };
  if (text.size() > 1) std::ranges::replace_if(text, is_gap, ' ');
  std::deque<std::string> found;
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty() && found.size() < kMostWords) found.emplace_back(word);
  }
  return found;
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
  if (best == labels.end() || score(*best) == 0) {
    return Error{fmt::format("Nothing here is called {}.", in_quotes(text()))};
  }
  words_.erase(words_.begin(), words_.begin() + score(*best));
  return static_cast<int>(best - labels.begin());
}

}  // namespace emberdeep::reader
