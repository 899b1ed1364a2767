#include "content/loading/mod_table.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"

namespace emberdeep {

void check_mod_table(const Node& table, Problems& problems) {
  constexpr std::size_t kLongestDescription = 400;
  const Lexicon no_ids;
  Decoder decoder(no_ids, problems);
  const Decoder::Scope scope(decoder, kModSection);
  ModTable mod;
  decode(table, mod, decoder);

  const auto limit = [&](std::string_view key, const std::string& text, std::size_t longest) {
    if (from_utf8(text).size() <= longest) return;
    decoder.fail(table, fmt::format("its {} is over the limit of {} characters", key, longest));
  };
  limit("name", mod.name, limits::kNameLength);
  limit("version", mod.version, limits::kNameLength);
  limit("description", mod.description, kLongestDescription);
}

}  // namespace emberdeep
