#include "content/loading/draft_reader.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/suggestion.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/loading/excerpts.hpp"
#include "content/loading/sections.hpp"

namespace emberdeep {
namespace {

bool is_valid_id(std::string_view id) {
  return !id.empty() && id.size() <= limits::kNameLength &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

}  // namespace

std::vector<Draft> DraftReader::read(ContentPack pack) {
  // Sorting makes the result, and the wording of mistakes, the same in whatever order files come.
  std::ranges::sort(pack, {}, &SourceFile::name);
  for (const SourceFile& file : pack) read_file(file);
  ++pack_;
  return std::exchange(drafts_, {});
}

void DraftReader::read_file(const SourceFile& file) {
  ++files_;
  Problems syntax;
  if (std::optional<Node> document = parse_toml(file, syntax)) {
    read_document(std::move(*document));
    return;
  }
  // The parser stops at its first error. Reading each definition by itself finds the rest, and
  // keeps the ids known, so that their users are not blamed.
  bool explained = false;
  for (const Excerpt& excerpt : excerpts_of(file.bytes)) {
    if (auto document = parse_toml({file.name, excerpt.text}, problems_, excerpt.lines_before)) {
      read_document(std::move(*document));
      continue;
    }
    explained = true;
    if (!excerpt.section.empty()) add_draft(excerpt.section, excerpt.id, Node());
  }
  if (!explained) problems_.add_all(syntax);
}

void DraftReader::read_document(Node document) {
  for (auto& [key, body] : *document.as<Node::Members>()) {
    const std::string section = lowercase(key);
    if (!contains(content_sections(), section)) {
      problems_.add(body.origin(), fmt::format("unknown table {}; {}", in_quotes(key),
                                               suggestion(section, content_sections())));
    } else if (!body.as<Node::Members>()) {
      problems_.add(body.origin(), fmt::format("expected a table such as [{}], but found {}",
                                               has_ids(section) ? section + ".some_id" : section,
                                               body.type_name()));
    } else {
      read_section(section, std::move(body));
    }
  }
}

void DraftReader::read_section(const std::string& section, Node body) {
  if (!has_ids(section)) {
    add_draft(section, "", std::move(body));
    return;
  }
  for (auto& [key, definition] : *body.as<Node::Members>()) {
    const std::string id = lowercase(key);
    if (!definition.as<Node::Members>()) {
      problems_.add(definition.origin(),
                    fmt::format("the key {} needs a header with an id above it: [{}.some_id]",
                                in_quotes(key), section));
      continue;
    }
    if (!is_valid_id(id)) {
      problems_.add(definition.origin(),
                    fmt::format("bad id {}: use 1 to {} letters a-z, digits and underscores",
                                in_quotes(key), limits::kNameLength));
    }
    add_draft(section, id, std::move(definition));
  }
}

void DraftReader::add_draft(std::string section, std::string id, Node body) {
  const int line = body.origin().line;
  drafts_.push_back({.section = std::move(section),
                     .id = std::move(id),
                     .body = std::move(body),
                     .pack = pack_,
                     .written_at = {files_, line},
                     .built_in = pack_ == 0});
}

}  // namespace emberdeep
