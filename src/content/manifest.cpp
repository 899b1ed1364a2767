#include "content/manifest.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "content/loading/excerpts.hpp"

namespace emberdeep {
namespace {

std::optional<Manifest> manifest_in_file(const SourceFile& file) {
  Problems ignored;
  const std::optional<Node> document = parse_toml(file, ignored);
  if (!document) return std::nullopt;
  for (const auto& [key, table] : *document->as<Node::Members>()) {
    if (spells(key, kModSection)) return read_manifest(table, ignored);
  }
  return std::nullopt;
}

}  // namespace

Manifest read_manifest(const Node& table, Problems& problems) {
  constexpr std::size_t kLongestDescription = 400;
  const Lexicon no_ids;
  Decoder decoder(no_ids, problems);
  const Decoder::Scope scope(decoder, kModSection);
  Manifest manifest;
  decode(table, manifest, decoder);

  const auto limit = [&](std::string_view key, const std::string& text, std::size_t longest) {
    if (from_utf8(text).size() <= longest) return;
    decoder.fail(table, fmt::format("its {} is over the limit of {} characters", key, longest));
  };
  limit("name", manifest.name, limits::kNameLength);
  limit("version", manifest.version, limits::kNameLength);
  limit("description", manifest.description, kLongestDescription);
  // What could not be read as text was left empty, and has been reported.
  std::erase_if(manifest.needs, [](const std::string& name) { return trimmed(name).empty(); });
  return manifest;
}

std::optional<Manifest> manifest_in(const ContentPack& pack) {
  for (const SourceFile& file : pack) {
    if (std::optional<Manifest> manifest = manifest_in_file(file)) return manifest;
  }
  // A slip elsewhere in its file must not hide what the mod needs, or every use would be blamed.
  for (const SourceFile& file : pack) {
    for (const Excerpt& excerpt : excerpts_of(file.bytes)) {
      if (excerpt.section == kModSection)
        return manifest_in_file({file.name, excerpt.text}).value_or(Manifest());
    }
  }
  return std::nullopt;
}

}  // namespace emberdeep
