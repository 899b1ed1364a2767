#include "ui/input/chord.hpp"

namespace emberdeep::ui {
namespace {

std::optional<Point> arrow_step(Key key, const KeyMap& keys) {
  const std::optional<Direction> way = keys.direction(key);
  if (!way || !is_arrow(key.name) || key != Key{key.name}) return std::nullopt;
  return offset(*way);
}

}  // namespace

std::optional<Key> Chord::press(Key key, const KeyMap& keys) {
  const std::optional<Point> second = arrow_step(key, keys);
  if (!held_ && !second) return key;
  const std::optional<Point> first = held_ ? arrow_step(*held_, keys) : std::nullopt;
  const Point sum = first && second ? *first + *second : Point{};
  if (magnitude(sum.x) != 1 || magnitude(sum.y) != 1) return std::exchange(held_, key);
  held_.reset();
  return keys.key_for(step_action(direction_to({}, sum)));
}

}  // namespace emberdeep::ui
