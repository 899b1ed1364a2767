#pragma once

#include <gmock/gmock.h>

#include "codec/codec.hpp"
#include "codec/json.hpp"

namespace emberdeep {

struct BeastTag {
  static constexpr std::string_view kNoun = "beast";
};

struct Rest : NoFields {
  static constexpr std::string_view kName = "rest";
};

struct Walk {
  static constexpr std::string_view kName = "walk";
  Direction way{};
  static void fields(auto& self, auto& field) { field("way", self.way, Required{}); }
  bool operator==(const Walk&) const = default;
};

// One field of each sort that the codec knows.
struct Sample {
  int hp = 1;
  bool awake = false;
  std::uint64_t seed = 0;
  std::string name;
  char glyph = '?';
  Dice damage;
  std::optional<Point> at;
  Kind<BeastTag> beast;
  EnumSet<Direction> exits;
  EnumMap<Direction, int> tolls;
  std::vector<std::variant<Rest, Walk>> plan;

  static void fields(auto& self, auto& field) {
    field("hp", self.hp, Required{}, Between{1, 99});
    field("awake", self.awake);
    field("seed", self.seed);
    field("name", self.name);
    field("glyph", self.glyph);
    field("damage", self.damage);
    field("at", self.at);
    field("beast", self.beast);
    field("exits", self.exits);
    field("tolls", self.tolls, Between{0, 9});
    field("plan", self.plan);
  }
  bool operator==(const Sample&) const = default;
};

inline Lexicon beasts() {
  Lexicon lexicon;
  lexicon.define(BeastTag::kNoun, {"wolf", "adder", "troll"});
  return lexicon;
}

template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

}  // namespace emberdeep
