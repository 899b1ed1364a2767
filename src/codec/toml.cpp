#include "codec/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "codec/parser_guards.hpp"

namespace emberdeep {
namespace {

class TomlConverter {
 public:
  TomlConverter(Origin file, Problems& problems) : file_(std::move(file)), problems_(problems) {}

  Node convert(const toml::node& node, int depth) {
    Origin origin = file_.lines_later(static_cast<int>(node.source().begin.line));
    if (depth > limits::kNesting) {
      problems_.add(origin, too_deep());
      return {};
    }
    if (const auto* table = node.as_table()) {
      Node::Members members;
      for (const auto& [key, value] : *table) {
        members.push_back({std::string(key.str()), convert(value, depth + 1)});
      }
      return Node(std::move(members), origin);
    }
    if (const auto* array = node.as_array()) {
      Node::List list;
      for (const toml::node& element : *array) list.push_back(convert(element, depth + 1));
      return Node(std::move(list), origin);
    }
    if (const auto* text = node.as_string()) {
      // TOML drops a newline that follows the opening quotes, so count back from the closing ones.
      const auto newlines = static_cast<int>(std::ranges::count(text->get(), '\n'));
      const int last_line = file_.line + static_cast<int>(node.source().end.line);
      origin.line = std::max(origin.line, last_line - newlines);
      return Node(text->get(), origin);
    }
    if (const auto* number = node.as_integer()) return Node(number->get(), origin);
    if (const auto* number = node.as_floating_point()) return Node(number->get(), origin);
    if (const auto* flag = node.as_boolean()) return Node(flag->get(), origin);
    std::ostringstream written;
    written << toml::toml_formatter(node);
    return Node(Node::Date{written.str()}, origin);
  }

 private:
  Origin file_;
  Problems& problems_;
};

}  // namespace

std::optional<Node> parse_toml(const SourceFile& file, Problems& problems, int lines_before) {
  const Origin start{std::make_shared<const std::string>(file.name), lines_before};
  const std::string text = normalise_text(file.bytes);
  if (const std::optional<UnsafeLine> unsafe = guard_toml(text)) {
    problems.add(start.lines_later(unsafe->line), unsafe->cause);
    return std::nullopt;
  }
  try {
    Problems found;
    Node document = TomlConverter(start, found).convert(toml::parse(text), 0);
    if (found.empty()) return document;
    problems.add_all(found);
  } catch (const toml::parse_error& error) {
    problems.add(start.lines_later(static_cast<int>(error.source().begin.line)),
                 fmt::format("not valid TOML: {}", error.description()));
  }
  return std::nullopt;
}

}  // namespace emberdeep
