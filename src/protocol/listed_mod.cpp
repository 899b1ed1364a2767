#include "protocol/listed_mod.hpp"

#include "base/text.hpp"

namespace emberdeep {

std::string mod_key(std::string_view name) {
  std::string key;
  for (const char byte : lowercase(name)) {
    const bool beyond_ascii = static_cast<unsigned char>(byte) > 0x7F;
    if (beyond_ascii || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
      key += byte;
    } else if (!key.empty() && key.back() != '-') {
      key += '-';
    }
  }
  if (key.ends_with('-')) key.pop_back();
  return key.empty() ? "unnamed" : key;
}

}  // namespace emberdeep
