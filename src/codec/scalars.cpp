#include "codec/scalars.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep {

Node Codec<bool>::write(bool value, const Lexicon& /*lexicon*/) {
  return Node(value);
}

void Codec<bool>::read(const Node& node, bool& value, Decoder& decoder) {
  if (const auto* flag = decoder.expect<bool>(node, "true or false")) value = *flag;
}

Node Codec<int>::write(int value, const Lexicon& /*lexicon*/) {
  return Node(std::int64_t{value});
}

void Codec<int>::read(const Node& node, int& value, Decoder& decoder) {
  value = decoder.number(node).value_or(value);
}

Node Codec<std::uint64_t>::write(std::uint64_t value, const Lexicon& /*lexicon*/) {
  return Node(std::to_string(value));
}

void Codec<std::uint64_t>::read(const Node& node, std::uint64_t& value, Decoder& decoder) {
  const auto* text = decoder.expect<std::string>(node, "a number in quotes");
  if (!text) return;
  const std::optional<std::uint64_t> number = parse_unsigned(*text);
  if (!number) decoder.fail(node, in_quotes(*text) + " is not a 64-bit number");
  value = number.value_or(value);
}

Node Codec<std::string>::write(const std::string& value, const Lexicon& /*lexicon*/) {
  return Node(value);
}

void Codec<std::string>::read(const Node& node, std::string& value, Decoder& decoder) {
  const auto* text = decoder.expect<std::string>(node, "text in quotes");
  if (!text) return;
  if (printable(*text) == *text) {
    value = *text;
  } else {
    decoder.fail(node, "text must be one line, with no control characters");
  }
}

Node Codec<char>::write(char value, const Lexicon& /*lexicon*/) {
  return Node(std::string(1, value));
}

void Codec<char>::read(const Node& node, char& value, Decoder& decoder) {
  const auto* text = decoder.expect<std::string>(node, "one character in quotes");
  if (!text) return;
  if (text->size() == 1 && text->front() > ' ' && text->front() <= '~') {
    value = text->front();
  } else {
    decoder.fail(node, in_quotes(*text) + " is not one visible ASCII character");
  }
}

Node Codec<Dice>::write(const Dice& value, const Lexicon& /*lexicon*/) {
  return Node(value.text());
}

void Codec<Dice>::read(const Node& node, Dice& value, Decoder& decoder) {
  const auto* number = node.as<std::int64_t>();
  if (!number && !decoder.expect<std::string>(node, "dice such as \"2d6+1\"")) return;
  const std::string text = number ? std::to_string(*number) : *node.as<std::string>();
  const std::optional<Dice> dice = Dice::parse(text, decoder.largest_dice_bonus());
  if (!dice) {
    decoder.fail(
        node, "bad dice " + in_quotes(text) +
                  ": write them as \"2d6+1\" (at most 100 dice), or as a number from 0 to 10000");
  }
  value = dice.value_or(value);
}

Node Codec<Point>::write(Point value, const Lexicon& /*lexicon*/) {
  return Node(Node::List{Node(std::int64_t{value.x}), Node(std::int64_t{value.y})});
}

void Codec<Point>::read(const Node& node, Point& value, Decoder& decoder) {
  constexpr int kFarthest = 10'000;  // Keeps squared distances clear of overflow.
  const auto* pair = decoder.expect<Node::List>(node, "[x, y]");
  if (!pair) return;
  if (pair->size() != 2) {
    decoder.fail(node, "expected two numbers, as [x, y]");
    return;
  }
  const Point read{decoder.number(pair->front()).value_or(0),
                   decoder.number(pair->back()).value_or(0)};
  if (distance(read, {}) > kFarthest) {
    decoder.fail(node, "that cell is off the map");
  } else {
    value = read;
  }
}

}  // namespace emberdeep
