#pragma once

#include <cstdint>
#include <string>

#include "base/enums.hpp"

namespace emberdeep {

enum class RunState : std::uint8_t { Playing, Won, Dead };
constexpr auto names(RunState /*tag*/) {
  return words("playing", "won", "dead");
}

enum class Mode : std::uint8_t { Permadeath, Explorer };
constexpr auto names(Mode /*tag*/) {
  return words("permadeath", "explorer");
}

// Out means doused or snuffed. An open lantern with no oil left still glimmers.
enum class Lantern : std::uint8_t { Open, Shuttered, Out };
constexpr auto names(Lantern /*tag*/) {
  return words("open", "shuttered", "out");
}

// How far the lantern is turned up, from least to most. One that is out counts as shuttered.
enum class Flame : std::uint8_t { Shuttered, Low, Open, High };
constexpr auto names(Flame /*tag*/) {
  return words("shuttered", "low", "open", "high");
}

enum class Question : std::uint8_t { Boon, Identify, Enchant, Inscribe, Shrine };
constexpr auto names(Question /*tag*/) {
  return words("boon", "identify", "enchant", "inscribe", "shrine");
}

// What did some harm.
struct Cause {
  std::string id;      // "troll", "poison"
  std::string phrase;  // "a troll", "poison": it follows "killed by".

  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("phrase", self.phrase);
  }
  bool operator==(const Cause&) const = default;
};

}  // namespace emberdeep
