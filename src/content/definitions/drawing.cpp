#include "content/definitions/drawing.hpp"

#include <fmt/format.h>

#include <map>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace emberdeep {
namespace {

Drawing trimmed_drawing(std::string_view text, const Origin& origin) {
  const std::string_view body = trimmed(text);
  if (body.empty()) return {{}, origin};
  const auto blank_lines = std::ranges::count(text.substr(0, text.find(body.front())), '\n');
  Drawing drawing{{}, origin.lines_later(static_cast<int>(blank_lines))};
  for (const std::string_view row : split(body, '\n')) drawing.rows.emplace_back(trimmed(row));
  return drawing;
}

bool is_plain_ascii(std::string_view row) {
  return std::ranges::all_of(row, [](char mark) { return mark >= ' ' && mark <= '~'; });
}

// The width that most rows have, so that the blame falls on the odd one out.
std::size_t usual_width(const std::vector<std::string>& rows) {
  std::map<std::size_t, int> rows_of_width;
  std::size_t usual = rows.front().size();
  for (const std::string& row : rows) {
    const int count = ++rows_of_width[row.size()];
    if (count > rows_of_width[usual]) usual = row.size();
  }
  return usual;
}

}  // namespace

Node Codec<Drawing>::write(const Drawing& drawing, const Lexicon& /*lexicon*/) {
  return Node(joined(drawing.rows, "\n"));
}

void Codec<Drawing>::read(const Node& node, Drawing& drawing, Decoder& decoder) {
  const auto* text = decoder.expect<std::string>(node, "a drawing in triple quotes");
  if (!text) return;
  Drawing read = trimmed_drawing(*text, node.origin());
  if (read.rows.empty()) {
    decoder.fail(node, "the drawing is empty");
    return;
  }
  const std::size_t width = usual_width(read.rows);
  if (std::cmp_greater(std::max(width, read.rows.size()), limits::kMapSide)) {
    decoder.fail(node, fmt::format("the drawing is {0}x{1}, over the limit of {2}x{2}", width,
                                   read.rows.size(), limits::kMapSide));
    return;
  }
  for (int y = 0; y < count_of(read.rows); ++y) {
    const std::string& row = read.rows[y];
    if (!is_plain_ascii(row)) {
      decoder.fail_at(node, read.origin_of({0, y}), "a drawing takes plain ASCII only, no tabs");
    } else if (row.size() != width) {
      decoder.fail_at(
          node, read.origin_of({0, y}),
          fmt::format("the drawing is ragged: this row is {} wide, not {}", row.size(), width));
    }
  }
  if (!decoder.doubts(node)) drawing = std::move(read);
}

}  // namespace emberdeep
