#include "codec/toml_edit.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/toml.hpp"

namespace emberdeep {
namespace {

std::string toml_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char32_t code : from_utf8(text)) {
    if (code == U'"' || code == U'\\') quoted += '\\';
    quoted += is_control(code) ? fmt::format("\\u{:04x}", static_cast<int>(code)) : to_utf8(code);
  }
  return quoted + '"';
}

std::optional<Node> parse_quietly(std::string text) {
  Problems ignored;
  return parse_toml({"", std::move(text)}, ignored);
}

// A key in the letter case that the file gives it.
std::string as_written(const Node* table, std::string_view key) {
  if (const auto* members = table != nullptr ? table->as<Node::Members>() : nullptr) {
    for (const Node::Member& member : *members) {
      if (lowercase(member.key) == key) return member.key;
    }
  }
  return std::string(key);
}

// The parser forgets comments and layout, so the text is edited by trial. This tries each place
// where the key could stand, and keeps the first edit that changes that key and nothing else.
class TomlEdit {
 public:
  TomlEdit(std::string_view text, Node document, std::string_view table, std::string_view key,
           Node value)
      : document_(std::move(document)),
        table_(as_written(&document_, table)),
        key_(as_written(table_in(document_), key)),
        value_(std::move(value)) {
    for (const std::string_view line : split(text, '\n')) lines_.emplace_back(line);
    if (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
  }

  std::optional<std::string> result() {
    const std::string entry = key_ + " = " + toml_value(value_);
    Node* table = table_in(document_);
    if (table == nullptr) {
      return attempt(count_of(lines_), 0, fmt::format("\n[{}]\n{}", table_, entry));
    }
    if (!table->as<Node::Members>()) return std::nullopt;
    const Node* old = table->find(key_);
    for (const std::string& line : {entry, table_ + "." + entry}) {
      if (auto text = old != nullptr ? replace(*old, line) : insert(*table, line)) return text;
    }
    Node whole = *table;
    whole.set(key_, value_);
    return replace(*table, table_ + " = " + toml_value(whole));
  }

 private:
  Node* table_in(Node& document) const {
    return table_.empty() ? &document : document.find(table_);
  }

  std::optional<std::string> insert(const Node& table, const std::string& line) const {
    if (!table_.empty()) return attempt(table.origin().line, 0, line);
    // Below the comments that head the file.
    const auto first =
        std::ranges::find_if(lines_, [](const auto& one) { return !one.starts_with('#'); });
    return attempt(static_cast<int>(first - lines_.begin()), 0, line);
  }

  std::optional<std::string> replace(const Node& old, const std::string& line) const {
    constexpr int kLongestValue = 64;
    const int first = old.origin().line - 1;
    for (int count = 1; count <= std::min(kLongestValue, count_of(lines_) - first); ++count) {
      if (auto text = attempt(first, count, line + comment_on(lines_[first]))) return text;
    }
    return std::nullopt;
  }

  static std::string comment_on(const std::string& line) {
    for (std::size_t at = line.find('#'); at != std::string::npos; at = line.find('#', at + 1)) {
      if (parse_quietly(line.substr(0, at))) return "  " + line.substr(at);
    }
    return "";
  }

  std::optional<std::string> attempt(int first, int count, const std::string& line) const {
    if (first < 0 || first + count > count_of(lines_)) return std::nullopt;
    std::vector<std::string> lines = lines_;
    lines.insert(lines.erase(lines.begin() + first, lines.begin() + first + count), line);
    const std::string text = joined(lines, "\n") + "\n";
    std::optional<Node> edited = parse_quietly(text);
    const Node* table = edited ? table_in(*edited) : nullptr;
    const Node* value = table != nullptr ? table->find(key_) : nullptr;
    if (value == nullptr || *value != value_) return std::nullopt;
    return without_key(*edited) == without_key(document_) ? std::optional(text) : std::nullopt;
  }

  Node without_key(Node document) const {
    if (Node* table = table_in(document)) {
      table->erase(key_);
      if (!table_.empty() && *table == Node::table()) document.erase(table_);
    }
    return document;
  }

  Node document_;
  std::string table_;
  std::string key_;
  Node value_;
  std::vector<std::string> lines_;
};

}  // namespace

std::string toml_value(const Node& value) {
  std::vector<std::string> parts;
  return match(
      value.value(), [](std::monostate /*null*/) { return std::string(); },
      [](const std::string& text) { return toml_string(text); },
      [](double number) { return fmt::format("{:.16e}", number); },
      [](const Node::Date& date) { return date.written; },
      [&](const Node::List& list) {
        for (const Node& element : list) parts.push_back(toml_value(element));
        return "[" + joined(parts, ", ") + "]";
      },
      [&](const Node::Members& members) {
        for (const auto& [key, held] : members) {
          parts.push_back(toml_string(key) + " = " + toml_value(held));
        }
        return "{" + joined(parts, ", ") + "}";
      },
      [](auto plain) { return fmt::format("{}", plain); });
}

std::optional<std::string> with_toml_value(std::string_view text, std::string_view table,
                                           std::string_view key, const Node& value) {
  const std::string clean = normalise_text(text);
  std::optional<Node> document = parse_quietly(clean);
  if (!document) return std::nullopt;
  return TomlEdit(clean, std::move(*document), table, key, value).result();
}

}  // namespace emberdeep
