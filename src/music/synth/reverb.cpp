#include "music/synth/reverb.hpp"

#include <algorithm>
#include <cmath>

namespace emberdeep::music {

Reverb::Reverb(int rate)
    : input_(static_cast<std::size_t>(rate / kTicksPerSecond)),
      brightness_(static_cast<float>(1 - std::exp(-kTwoPi * 3500 / rate))) {
  const auto delay_of = [&](float seconds) {
    return Delay{.samples = std::vector<float>(
                     static_cast<std::size_t>(std::lround(seconds * static_cast<float>(rate)))),
                 .kept = std::pow(0.001F, seconds / kSeconds),
                 .heard = input_};
  };
  std::ranges::transform(std::array{0.00575F, 0.00925F, 0.01475F}, smears_.begin(), delay_of);
  std::ranges::transform(std::array{0.04775F, 0.06025F, 0.07325F, 0.08975F, 0.10775F, 0.13075F},
                         echoes_.begin(), delay_of);
}

void Reverb::Delay::read() {
  const std::size_t first = std::min(heard.size(), samples.size() - at);
  std::copy_n(samples.data() + at, first, heard.data());
  std::copy_n(samples.data(), heard.size() - first, heard.data() + first);
}

void Reverb::Delay::write(const std::vector<float>& block) {
  const std::size_t first = std::min(block.size(), samples.size() - at);
  std::copy_n(block.data(), first, samples.data() + at);
  std::copy_n(block.data() + first, block.size() - first, samples.data());
  at = (at + block.size()) % samples.size();
}

// An all-pass filter, which spreads a sound in time and leaves its colour alone.
void Reverb::smear(Delay& delay) {
  constexpr float kFeedback = 0.6F;
  delay.read();
  float* stored = delay.heard.data();
  for (float& sample : input_) {
    const float late = *stored;
    *stored = sample + (kFeedback * late);
    sample = late - (kFeedback * *stored++);
  }
  delay.write(delay.heard);
}

void Reverb::apply(Block block) {
  constexpr float kWet = 0.2F;
  // This keeps a dying echo from reaching denormal numbers, which are slow to multiply.
  constexpr float kFloor = 1e-12F;
  float* input = input_.data();
  for (const Frame& frame : block) *input++ = ((frame.left + frame.right) / 2) + kFloor;
  for (Delay& delay : smears_) smear(delay);

  // Taking twice the mean from every echo shares them out, and neither adds power nor loses any.
  const float share = 2.0F / static_cast<float>(echoes_.size());
  const float brightness = brightness_;
  for (std::size_t i = 0; i < echoes_.size(); ++i) {
    Delay& echo = echoes_.at(i);
    echo.read();
    const float wet = i % 4 < 2 ? kWet : -kWet;
    const Frame gains = i % 2 == 0 ? Frame{wet, 0} : Frame{0, wet};
    const float kept = echo.kept * brightness;
    float dulled = echo.dulled;
    float* heard = echo.heard.data();
    input = input_.data();
    for (Frame& frame : block) {
      dulled = (dulled * (1 - brightness)) + (kept * *heard);
      *heard++ = dulled;
      *input++ -= share * dulled;
      frame.add(dulled, gains);
    }
    echo.dulled = dulled;
  }
  for (Delay& echo : echoes_) {
    input = input_.data();
    for (float& sample : echo.heard) sample += *input++;
    echo.write(echo.heard);
  }
}

}  // namespace emberdeep::music
