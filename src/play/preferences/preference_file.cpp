#include "play/preferences/preference_file.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/toml.hpp"
#include "codec/toml_edit.hpp"
#include "host/file_errors.hpp"

namespace emberdeep::play {
namespace {

// How a file's text is read, and how one value in it is set. Each gives nothing if it cannot.
struct Syntax {
  std::optional<Node> (*parse)(const SourceFile& file, Problems& problems);
  std::optional<std::string> (*with_value)(std::string_view text, std::string_view table,
                                           std::string_view key, const Node& value);
};

std::optional<Node> parse_key_list(const SourceFile& file, Problems& /*problems*/) {
  const std::string text = normalise_text(file.bytes);
  Node::Members keys;
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).empty()) keys.push_back({lowercase(trimmed(line)), Node(true)});
  }
  return Node(std::move(keys));
}

// Keys can be added to a list, but never taken out.
std::optional<std::string> with_listed_key(std::string_view text, std::string_view table,
                                           std::string_view key, const Node& value) {
  if (!table.empty() || value != Node(true)) return std::nullopt;
  std::string list(text);
  Problems none;
  if (parse_key_list({"", list}, none)->find(key)) return list;
  if (!list.empty() && !list.ends_with('\n')) list += '\n';
  return list.append(key).append("\n");
}

Syntax syntax_of(const Path& path) {
  if (path.extension() != ".toml") return {parse_key_list, with_listed_key};
  return {[](const SourceFile& file, Problems& problems) { return parse_toml(file, problems); },
          with_toml_value};
}

struct ParsedFile {
  std::string text;
  Node document;
};

Result<ParsedFile> read_and_parse(const Storage& storage, const Path& path) {
  const Result<std::string> text =
      storage.has(path) ? storage.read(path, limits::kTextFileBytes) : std::string();
  if (!text) return text.error();
  Problems problems;
  std::optional<Node> document = syntax_of(path).parse({path.generic_string(), *text}, problems);
  if (!document) return problems.error();
  return ParsedFile{*text, std::move(*document)};
}

bool apply_changes(const Syntax& syntax, std::string& text, std::string_view table,
                   const Node& before, const Node& after) {
  for (const auto& [key, value] : *after.as<Node::Members>()) {
    const Node old = before.find(key) ? *before.find(key) : Node();
    if (value == old) continue;
    if (value.as<Node::Members>()) {
      if (!apply_changes(syntax, text, key, old, value)) return false;
    } else if (std::optional<std::string> edited = syntax.with_value(text, table, key, value)) {
      text = std::move(*edited);
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace

PreferenceFile::PreferenceFile(std::shared_ptr<Storage> storage, const Result<Path>& folder,
                               std::string_view name)
    : storage_(std::move(storage)),
      path_(folder.map([&](const Path& path) { return path / name; })) {}

bool PreferenceFile::is_missing() const {
  return path_ && !storage_->has(*path_);
}

Node PreferenceFile::read(Problems& problems) const {
  if (!path_) return Node::table();
  Result<ParsedFile> file = read_and_parse(*storage_, *path_);
  if (file) return std::move(file->document);
  problems.add({}, file.error().message);
  return Node::table();
}

Failure PreferenceFile::write_changes(const Node& before, const Node& after) const {
  if (!path_) return path_.error();
  Result<ParsedFile> file = read_and_parse(*storage_, *path_);
  if (!file) return file.error();
  std::string text = normalise_text(file->text);
  if (!apply_changes(syntax_of(*path_), text, "", before, after))
    return about_file(*path_, "the change does not fit what is written there");
  return storage_->replace(*path_, encoded_like(text, file->text));
}

std::string first_mistake(const Problems& problems) {
  if (problems.empty()) return "";
  return first_line(problems.error().message) +
         (problems.count() > 1 ? " (`emberdeep settings` lists the rest)" : "");
}

std::string not_saved(const Error& cause) {
  return "Changed for now, but not saved: " + cause.message;
}

}  // namespace emberdeep::play
