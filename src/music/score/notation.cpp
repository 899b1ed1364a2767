#include "music/score/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/algorithms.hpp"
#include "base/result.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::music {
namespace {

using Words = std::vector<std::string_view>;

std::optional<int> number_up_to(int most, std::string_view digits) {
  const std::optional<std::uint64_t> number = parse_unsigned(digits);
  if (!number || *number > static_cast<std::uint64_t>(most)) return std::nullopt;
  return static_cast<int>(*number);
}

// Takes a letter and its sharp or flat off the front, and gives the semitones above C.
std::optional<int> take_letter(std::string_view& word) {
  const std::size_t letter = std::string_view("C D EF G A B").find(word.substr(0, 1));
  if (word.empty() || word.front() == ' ' || letter == std::string_view::npos) return std::nullopt;
  word.remove_prefix(1);
  const int shift = (word.starts_with('#') ? 1 : 0) - (word.starts_with('b') ? 1 : 0);
  if (shift != 0) word.remove_prefix(1);
  return static_cast<int>(letter) + shift;
}

std::optional<int> degree_named(std::string_view word) {
  constexpr std::array kDegrees{1, 3, 5, 8, 10, 12, 15};
  const std::optional<int> degree = number_up_to(kDegrees.back(), word);
  return degree && contains(kDegrees, *degree) ? degree : std::nullopt;
}

Result<Step> note_step(std::string_view word) {
  const bool degrees = word.front() >= '0' && word.front() <= '9';
  Step step{degrees ? Step::Kind::Degrees : Step::Kind::Pitches};
  for (const std::string_view name : split(word, '+')) {
    const std::optional<int> value = degrees ? degree_named(name) : pitch_named(name);
    if (!value) {
      return Error{in_quotes(name) +
                   (degrees ? " is not in a chord: it can be 1, 3, 5, 8, 10, 12 or 15"
                            : " is not a note from C1 to B7, such as 'F#4' or 'Bb2'")};
    }
    step.values.push_back(*value);
  }
  if (count_of(step.values) <= kMostTogether) return step;
  return Error{fmt::format("a step may have at most {} notes", kMostTogether)};
}

Result<Step> chord_step(std::string_view word) {
  std::string_view rest = word;
  const std::optional<int> root = take_letter(rest);
  if (!root || (!rest.empty() && rest != "m")) {
    return Error{in_quotes(word) + " is not a chord, such as 'Bb' or 'F#m'"};
  }
  return Step{rest.empty() ? Step::Kind::Major : Step::Kind::Minor, {*root}};
}

// The words of each bar of a line, up to any comment.
std::vector<Words> bars_on(std::string_view line) {
  std::vector<Words> bars(1);
  while (!line.empty() && line.front() != '#') {
    const std::size_t length = std::min(line.find_first_of(" \t|"), line.size());
    if (length > 0) bars.back().push_back(line.substr(0, length));
    if (line.front() == '|') bars.emplace_back();
    line.remove_prefix(std::max<std::size_t>(length, 1));
  }
  std::erase_if(bars, [](const Words& bar) { return bar.empty(); });
  return bars;
}

int cost_of(const Bars& bars) {
  int cost = 0;
  for (const Bar& bar : bars) {
    for (const Step& step : bar.steps) cost += std::max(1, count_of(step.values));
  }
  return cost;
}

class BarReader {
 public:
  using ReadStep = Result<Step> (*)(std::string_view);

  BarReader(ReadStep read_step, const Phrases& phrases)
      : read_step_(read_step), phrases_(phrases) {}

  std::optional<Bars> read(const Node& node, NoteBudget& budget, Decoder& decoder) const {
    const auto* text = decoder.expect<std::string>(node, "music in quotes");
    if (!text || budget.is_spent()) return std::nullopt;
    Bars all;
    int line = 0;
    for (const std::string_view written : split(*text, '\n')) {
      const Origin here = node.origin().lines_later(line++);
      for (const Words& bar : bars_on(written)) {
        const Result<Bars> more = repeated(bar, kMostBars - count_of(all));
        if (!more) {
          decoder.fail_at(node, here, more.error().message);
          return std::nullopt;
        }
        if (!budget.spend(cost_of(*more), node, decoder)) return std::nullopt;
        for (const Bar& made : *more) all.push_back({made.steps, here});
      }
    }
    if (!all.empty()) return all;
    decoder.fail(node, "there are no bars");
    return std::nullopt;
  }

 private:
  Result<Bars> repeated(std::span<const std::string_view> bar, int room) const {
    int times = 1;
    if (bar.size() > 1 && bar.back().starts_with('x')) {
      times = number_up_to(kMostBars, bar.back().substr(1)).value_or(0);
      if (times == 0) {
        return Error{
            fmt::format("{} is not a repeat from x1 to x{}", in_quotes(bar.back()), kMostBars)};
      }
      bar = bar.first(bar.size() - 1);
    }
    const Result<Bars> once = bar.front().starts_with('@') ? quoted(bar) : spelled(bar);
    if (!once) return once.error();
    if (times * count_of(*once) > room) {
      return Error{fmt::format("there may be at most {} bars", kMostBars)};
    }
    Bars bars;
    for (int i = 0; i < times; ++i) append(bars, *once);
    return bars;
  }

  Result<Bars> spelled(std::span<const std::string_view> bar) const {
    if (count_of(bar) > kMostSteps) {
      return Error{fmt::format("a bar may have at most {} steps", kMostSteps)};
    }
    Bars bars(1);
    for (const std::string_view word : bar) {
      Result<Step> step = Step{word == "-" ? Step::Kind::Hold : Step::Kind::Rest};
      if (word != "-" && word != ".") step = read_step_(word);
      if (!step) return step.error();
      bars.back().steps.push_back(std::move(*step));
    }
    return bars;
  }

  Result<Bars> quoted(std::span<const std::string_view> bar) const {
    if (bar.size() > 1) return Error{"a phrase must stand alone between bar lines"};
    const std::string_view word = bar.front().substr(1);
    const std::size_t sign = std::min(word.find_first_of("+-"), word.size());
    const auto phrase = phrases_.find(lowercase(word.substr(0, sign)));
    if (phrase == phrases_.end()) return Error{"unknown phrase " + in_quotes(word.substr(0, sign))};
    if (sign == word.size()) return phrase->second;
    const std::optional<int> semitones = number_up_to(48, word.substr(sign + 1));
    if (!semitones) return Error{"a phrase may be moved by at most 48 semitones, as in '@ember+7'"};
    Bars bars = phrase->second;
    for (Bar& moved : bars) {
      for (Step& step : moved.steps) {
        if (step.kind != Step::Kind::Pitches) continue;
        for (int& pitch : step.values) pitch += word[sign] == '+' ? *semitones : -*semitones;
      }
    }
    return bars;
  }

  ReadStep read_step_;
  const Phrases& phrases_;
};

}  // namespace

bool NoteBudget::spend(int notes, const Node& where, Decoder& decoder) {
  if (is_spent()) return false;
  left_ -= notes;
  if (is_spent()) decoder.fail(where, fmt::format("a pack may make at most {} notes", kNotes));
  return !is_spent();
}

std::optional<int> pitch_named(std::string_view name) {
  const std::optional<int> letter = take_letter(name);
  const std::optional<int> octave = number_up_to(9, name);
  if (!letter || !octave) return std::nullopt;
  const int pitch = (12 * (*octave + 1)) + *letter;
  return pitch >= kLowestPitch && pitch <= kHighestPitch ? std::optional(pitch) : std::nullopt;
}

std::optional<Bars> read_notes(const Node& text, const Phrases& phrases, NoteBudget& budget,
                               Decoder& decoder) {
  return BarReader(note_step, phrases).read(text, budget, decoder);
}

std::optional<Bars> read_chords(const Node& text, NoteBudget& budget, Decoder& decoder) {
  const Phrases none;
  return BarReader(chord_step, none).read(text, budget, decoder);
}

}  // namespace emberdeep::music
