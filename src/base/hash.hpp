#pragma once

// A hash boils any amount of data down to one number, so that data which differ almost surely give
// different numbers. The game uses one to ask "is this the same?" cheaply: whether a replayed move
// led to the same world, or a save is as it was written. It also turns a word into a seed.
//
// A Hasher folds in 64 bits at a time. Multiplying by a large odd number carries each bit's
// influence upwards, and the shift brings the high bits back down, so order matters and no bit is
// forgotten. Bytes go in after their length, so "ab", "c" differs from "a", "bc".
//
// std::hash would not do, since its values differ between libraries and these are kept in files.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace emberdeep {

// The SplitMix64 finaliser: every bit of the input affects every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

// A 64-bit digest that is the same on every machine. It detects accidents, not forgery.
// Seeds typed as words and the checksums in stored files depend on it, so it must not change.
class Hasher {
 public:
  void add(std::uint64_t value) {
    state_ = (state_ ^ value) * 0x9e3779b97f4a7c15;
    state_ ^= state_ >> 29;
  }
  void add(std::span<const std::byte> bytes);
  void add(std::string_view text) { add(std::as_bytes(std::span(text))); }
  std::uint64_t value() const { return scramble(state_); }

 private:
  std::uint64_t state_ = 0x456d626572646565;
};

std::uint64_t hash_text(std::string_view text);

// A number is itself; any other text is hashed.
std::uint64_t seed_from(std::string_view text);

// Sixteen hexadecimal digits.
std::string to_hex(std::uint64_t value);

}  // namespace emberdeep
