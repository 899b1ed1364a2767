#include "content/loading/excerpts.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/loading/sections.hpp"

namespace emberdeep {
namespace {

// An empty excerpt, if the line is a definition's header. The closing bracket may be missing.
std::optional<Excerpt> excerpt_opened_by(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[')) return std::nullopt;
  std::string header = lowercase(line.substr(1, line.find_first_of("]#") - 1));
  std::erase_if(header, [](char letter) { return contains(" \t\"'", letter); });

  const std::vector<std::string_view> parts = split(header, '.');
  const std::size_t expected = has_ids(parts.front()) ? 2 : 1;
  if (parts.size() != expected || !contains(content_sections(), parts.front())) return std::nullopt;
  return Excerpt{std::string(parts.front()), std::string(expected == 1 ? "" : parts.back())};
}

}  // namespace

std::vector<Excerpt> excerpts_of(std::string_view bytes) {
  const std::string text = normalise_text(bytes);
  std::vector<Excerpt> excerpts(1);
  int lines_before = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (std::optional<Excerpt> opened = excerpt_opened_by(line)) {
      opened->lines_before = lines_before;
      excerpts.push_back(std::move(*opened));
    }
    excerpts.back().text.append(line).append("\n");
    ++lines_before;
  }
  return excerpts;
}

}  // namespace emberdeep
