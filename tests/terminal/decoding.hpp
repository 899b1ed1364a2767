#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "base/algorithms.hpp"
#include "base/enums.hpp"
#include "terminal/key_decoder.hpp"
#include "ui/input/key_map.hpp"

namespace emberdeep::terminal {

inline std::string spelled(const cells::DeviceEvent& input) {
  if (const auto* key = std::get_if<ui::Key>(&input)) return ui::key_label(*key) + " ";
  if (const auto* paste = std::get_if<ui::Paste>(&input)) return "paste(" + paste->text + ") ";
  const auto& mouse = std::get<cells::Mouse>(input);
  constexpr auto kGestures = words("hover", "click", "right", "wheel-up", "wheel-down");
  return fmt::format("{}@{},{} ", kGestures[static_cast<int>(mouse.gesture)], mouse.at.x,
                     mouse.at.y);
}

// The pieces arrive `gap` apart on a clock of the test's own, and then fall silent.
inline std::string decoded_in_pieces(KeyDecoder& decoder,
                                     const std::vector<std::string_view>& pieces,
                                     std::chrono::milliseconds gap) {
  std::string text;
  const auto wait_until = [&](KeyDecoder::Time time) {
    while (true) {
      while (const auto input = decoder.next()) text += spelled(*input);
      if (decoder.deadline().value_or(time) >= time) return;
      if (const auto input = decoder.time_out()) text += spelled(*input);
    }
  };
  KeyDecoder::Time now;
  for (const std::string_view piece : pieces) {
    decoder.feed(piece, now);
    wait_until(now += gap);
  }
  wait_until(KeyDecoder::Time::max());
  return text;
}

inline std::vector<std::string_view> each_byte_of(std::string_view bytes) {
  std::vector<std::string_view> pieces(bytes.size());
  for (std::size_t i = 0; i < bytes.size(); ++i) pieces[i] = bytes.substr(i, 1);
  return pieces;
}

}  // namespace emberdeep::terminal
