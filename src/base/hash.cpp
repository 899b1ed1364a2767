#include "base/hash.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>

#include "base/text.hpp"

namespace emberdeep {

void Hasher::add(std::span<const std::byte> bytes) {
  static_assert(std::endian::native == std::endian::little, "words are read as little-endian");
  add(bytes.size());
  std::uint64_t word = 0;
  for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    add(word);
  }
  for (const std::byte byte : bytes) add(std::to_integer<std::uint64_t>(byte));
}

std::uint64_t hash_text(std::string_view text) {
  Hasher hasher;
  hasher.add(text);
  return hasher.value();
}

std::uint64_t seed_from(std::string_view text) {
  return parse_unsigned(trimmed(text)).value_or(hash_text(trimmed(text)));
}

std::string to_hex(std::uint64_t value) {
  return fmt::format("{:016x}", value);
}

}  // namespace emberdeep
