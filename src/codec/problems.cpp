#include "codec/problems.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep {
namespace {

constexpr std::size_t kMostProblemsKept = 1000;

}  // namespace

void Problems::add(const Origin& origin, std::string cause) {
  if (full()) return;
  found_.push_back({origin.file ? *origin.file : "", origin.line, std::move(cause)});
}

void Problems::add_all(const Problems& others) {
  for (const Problem& problem : others.found_) {
    if (!full()) found_.push_back(problem);
  }
}

bool Problems::full() const {
  return found_.size() == kMostProblemsKept;
}

Error Problems::error() const {
  std::vector<Problem> sorted = found_;
  std::ranges::sort(sorted);
  sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());

  std::vector<std::string> lines;
  for (const auto& [file, line, cause] : sorted) {
    const std::string place = line > 0 ? fmt::format("{}:{}", file, line) : file;
    lines.push_back(printable(place.empty() ? cause : fmt::format("{}: {}", place, cause)));
  }
  if (full()) lines.emplace_back("(there may be more)");
  return {joined(lines, "\n")};
}

}  // namespace emberdeep
