#include "window/paint/line_art.hpp"

#include <string_view>

#include "ui/model/map.hpp"

namespace emberdeep::window {

std::vector<Rect> line_art(char32_t code, Rect cell) {
  if (code < U'─') return {};

  // Indexed by the sides that each joins.
  constexpr std::u32string_view kPieces = U" ╵╶└╷│┌├╴┘─┴┐┤┬┼";
  const std::size_t joins = kPieces.find(code);
  if (joins == std::u32string_view::npos) return {};
  const int pen = std::max(1, cell.width / 8);
  const Rect hub{cell.x + ((cell.width - pen) / 2), cell.y + ((cell.height - pen) / 2), pen, pen};
  const int top = (joins & ui::kJoinsNorth) != 0 ? cell.y : hub.y;
  const int right = (joins & ui::kJoinsEast) != 0 ? cell.right() : hub.right();
  const int bottom = (joins & ui::kJoinsSouth) != 0 ? cell.bottom() : hub.bottom();
  const int left = (joins & ui::kJoinsWest) != 0 ? cell.x : hub.x;
  return {{hub.x, top, pen, bottom - top}, {left, hub.y, right - left, pen}};
}

}  // namespace emberdeep::window
