#pragma once

#include <cstdint>
#include <string>

#include "base/dice.hpp"
#include "base/geometry.hpp"
#include "codec/decoder.hpp"

namespace emberdeep {

// How a type is written to a Node and read back. `read` leaves the value alone on a mistake.
// codec.hpp covers enums, containers and structs with `fields`; other types specialise this.
template <class T>
struct Codec;

template <>
struct Codec<bool> {
  static Node write(bool value, const Lexicon& lexicon);
  static void read(const Node& node, bool& value, Decoder& decoder);
};

template <>
struct Codec<int> {
  static Node write(int value, const Lexicon& lexicon);
  static void read(const Node& node, int& value, Decoder& decoder);
};

// As text, since many JSON readers keep only 53 bits of a number.
template <>
struct Codec<std::uint64_t> {
  static Node write(std::uint64_t value, const Lexicon& lexicon);
  static void read(const Node& node, std::uint64_t& value, Decoder& decoder);
};

// One line of printable text.
template <>
struct Codec<std::string> {
  static Node write(const std::string& value, const Lexicon& lexicon);
  static void read(const Node& node, std::string& value, Decoder& decoder);
};

// One printable ASCII character.
template <>
struct Codec<char> {
  static Node write(char value, const Lexicon& lexicon);
  static void read(const Node& node, char& value, Decoder& decoder);
};

template <>
struct Codec<Dice> {
  static Node write(const Dice& value, const Lexicon& lexicon);
  static void read(const Node& node, Dice& value, Decoder& decoder);
};

// As [x, y].
template <>
struct Codec<Point> {
  static Node write(Point value, const Lexicon& lexicon);
  static void read(const Node& node, Point& value, Decoder& decoder);
};

}  // namespace emberdeep
