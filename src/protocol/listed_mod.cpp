#include "protocol/listed_mod.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep {

std::string with_version(const std::string& name, const std::string& version) {
  return std::string(trimmed(name + ' ' + version));
}

std::string mod_key(std::string_view name) {
  std::string key;
  for (const char byte : folded(name)) {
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
