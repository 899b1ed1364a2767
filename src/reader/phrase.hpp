#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"

namespace emberdeep::reader {

// A typed line, as words in lower case that are taken from the front.
class Phrase {
 public:
  Phrase() = default;
  explicit Phrase(std::string_view line);

  bool empty() const { return words_.empty(); }
  const std::string& front() const { return words_.front(); }
  std::string text() const;

  // Each takes nothing unless the phrase starts with what it looks for.
  bool take(std::string_view words);
  std::optional<int> take_number();
  std::optional<Direction> take_direction();
  // "3 north 2 east", or "north" for one step.
  std::optional<Point> take_offset();

  // All that is left, as how many times to do something.
  Result<int> take_count(int if_none);

  // The index of one of `labels`: by its number from 1, or the first that has the next words in it.
  // "rat 2" is another way to say "second rat".
  Result<int> take_pick(const std::vector<std::string>& labels);

 private:
  std::deque<std::string> words_;
};

// "north-east".
std::string_view direction_name(Direction direction);

}  // namespace emberdeep::reader
