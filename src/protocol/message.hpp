#pragma once

#include <cstdint>
#include <string>

#include "base/enums.hpp"
#include "base/fields.hpp"

namespace emberdeep {

// What a message means for the hero. The theme gives each tone a colour.
enum class Tone : std::uint8_t { Quiet, Plain, Good, Notable, Warning, Bad };
constexpr auto names(Tone /*tag*/) {
  return words("quiet", "plain", "good", "notable", "warning", "bad");
}

struct Message {
  std::string text;  // Whole sentences.
  Tone tone = Tone::Plain;
  int count = 1;  // How many times in a row it was said.
  int turn = 0;   // When it was last said.

  static void fields(auto& self, auto& field) {
    field("text", self.text, Required{});
    field("tone", self.tone);
    field("count", self.count, Between{.low = 1});
    field("turn", self.turn, Between{.low = 0});
  }
  bool operator==(const Message&) const = default;
};

}  // namespace emberdeep
