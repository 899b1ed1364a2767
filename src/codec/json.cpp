#include "codec/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "codec/parser_guards.hpp"

namespace emberdeep {
namespace {

using Json = nlohmann::ordered_json;

// Builds a Node from the parser's events, so that limits apply before memory is spent.
class NodeBuilder final : public Json::json_sax_t {
 public:
  // `end` is the number of bytes that the input has.
  NodeBuilder(std::size_t end, std::size_t most_values) : end_(end), most_values_(most_values) {}

  bool null() override { return add(Node()); }
  bool boolean(bool value) override { return add(Node(value)); }
  bool number_integer(std::int64_t value) override { return add(Node(value)); }
  bool number_unsigned(std::uint64_t value) override {
    return add(std::in_range<std::int64_t>(value) ? Node(static_cast<std::int64_t>(value))
                                                  : Node(static_cast<double>(value)));
  }
  bool number_float(double value, const std::string& /*text*/) override { return add(Node(value)); }
  bool string(std::string& value) override { return add(Node(std::move(value))); }
  bool binary(Json::binary_t& /*value*/) override {
    return stop(ParseError::Malformed, "it holds raw bytes");
  }
  bool start_object(std::size_t /*size*/) override { return open(Node(Node::Members{})); }
  bool start_array(std::size_t /*size*/) override { return open(Node(Node::List{})); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& key) override {
    open_.back().as<Node::Members>()->push_back({std::move(key), Node()});
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& error) override {
    // Drop the library's error code at the front, and its echo of the input at the back.
    std::string_view text = error.what();
    text.remove_prefix(text.find("] ") + 2);
    // The parser counts its attempt to read past the end.
    return stop(bytes_read > end_ ? ParseError::Truncated : ParseError::Malformed,
                printable(text.substr(0, std::min<std::size_t>(text.find("; last read"), 200))));
  }

  Result<Node> finish() {
    if (error_) return *error_;
    return std::move(root_);
  }

 private:
  bool add(Node node) {
    if (++values_ > most_values_)
      return stop(ParseError::TooLarge,
                  fmt::format("it is over the limit of {} values", most_values_));
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (auto* list = open_.back().as<Node::List>()) {
      list->push_back(std::move(node));
    } else {
      open_.back().as<Node::Members>()->back().value = std::move(node);
    }
    return true;
  }

  bool open(Node node) {
    open_.push_back(std::move(node));
    return count_of(open_) <= limits::kNesting || stop(ParseError::TooDeep, too_deep());
  }

  bool close() {
    Node done = std::move(open_.back());
    open_.pop_back();
    return add(std::move(done));
  }

  bool stop(ParseError code, std::string cause) {
    error_ = coded_error(code, std::move(cause));
    return false;
  }

  std::size_t end_;
  std::size_t most_values_;
  std::vector<Node> open_;  // The lists and tables that have begun, outermost first.
  Node root_;
  Failure error_;
  std::size_t values_ = 0;
};

// Some writers open with the tag that says no more than "this is CBOR" (RFC 8949, 3.4.6).
std::string_view without_self_description(std::string_view cbor) {
  constexpr std::string_view kTag = "\xd9\xd9\xf7";
  return cbor.substr(cbor.starts_with(kTag) ? kTag.size() : 0);
}

Result<Node> parse_as(std::string_view bytes, Json::input_format_t format,
                      std::size_t most_values) {
  NodeBuilder builder(bytes.size(), most_values);
  Json::sax_parse(bytes, &builder, format);
  return builder.finish();
}

Json to_library_value(const Node& node) {
  return match(
      node.value(), [](std::monostate) { return Json(); },
      [](const Node::List& list) {
        Json array = Json::array();
        for (const Node& element : list) array.push_back(to_library_value(element));
        return array;
      },
      [](const Node::Members& members) {
        Json::object_t object;
        object.reserve(members.size());
        for (const auto& [key, value] : members) object.emplace_back(key, to_library_value(value));
        return Json(std::move(object));
      },
      [](const Node::Date& date) { return Json(date.written); },
      [](const auto& scalar) { return Json(scalar); });
}

std::string library_json(const Json& scalar) {
  return scalar.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Plain ASCII needs no escapes, and is nearly all that the game writes.
void append_text(const std::string& text, std::string& out) {
  unsigned needs_escapes = 0;
  for (const unsigned char byte : text)
    needs_escapes |= static_cast<unsigned>(byte < ' ' || byte > '~' || byte == '"' || byte == '\\');
  if (needs_escapes != 0) {
    out += library_json(text);
  } else {
    out += '"';
    out += text;
    out += '"';
  }
}

// The library can only write a tree of its own, and building one for every reply doubles the time
// of an agent's request. So this writes the punctuation, and leaves escapes and decimals to it.
void append_json(const Node& node, std::string& out) {
  const auto append_all = [&](const auto& entries, char open, char close, const auto& append_one) {
    out += open;
    for (const auto& entry : entries) {
      if (&entry != entries.data()) out += ',';
      append_one(entry);
    }
    out += close;
  };
  match(
      node.value(), [&](std::monostate) { out += "null"; },
      [&](bool flag) { out += flag ? "true" : "false"; },
      [&](std::int64_t number) {
        const fmt::format_int digits(number);
        out.append(digits.data(), digits.size());
      },
      [&](double number) { out += library_json(number); },
      [&](const std::string& text) { append_text(text, out); },
      [&](const Node::Date& date) { append_text(date.written, out); },
      [&](const Node::List& list) {
        append_all(list, '[', ']', [&](const Node& element) { append_json(element, out); });
      },
      [&](const Node::Members& members) {
        append_all(members, '{', '}', [&](const Node::Member& member) {
          append_text(member.key, out);
          append_json(member.value, out += ':');
        });
      });
}

// Breaks a list or table that is too long for its line into a line for each entry.
void lay_out(const Node& node, std::size_t indent, std::string& out) {
  constexpr std::size_t kLineWidth = 100;
  const std::string line = to_json(node);
  const auto* list = node.as<Node::List>();
  const auto* members = node.as<Node::Members>();
  const bool has_entries = (list && !list->empty()) || (members && !members->empty());
  if (!has_entries || indent + line.size() <= kLineWidth) {
    out += line;
    return;
  }
  char separator = line.front();
  const auto begin_entry = [&] {
    out.append(1, std::exchange(separator, ',')).append("\n").append(indent + 1, ' ');
  };
  if (list) {
    for (const Node& element : *list) {
      begin_entry();
      lay_out(element, indent + 1, out);
    }
  } else {
    for (const auto& [key, value] : *members) {
      begin_entry();
      append_text(key, out);
      lay_out(value, indent + 1, out += ": ");
    }
  }
  out.append("\n").append(indent, ' ').append(1, line.back());
}

}  // namespace

Result<Node> parse_json(std::string_view text, std::size_t most_values) {
  // The parser takes a zero byte as the end, and a crash can leave a file with a tail of them.
  return parse_as(text.substr(0, text.find('\0')), Json::input_format_t::json, most_values);
}

Result<Node> parse_cbor(std::string_view bytes, std::size_t most_values) {
  if (Failure failure = guard_cbor(bytes)) return *failure;
  return parse_as(without_self_description(bytes), Json::input_format_t::cbor, most_values);
}

bool is_cbor_table(std::string_view bytes) {
  constexpr int kTableType = 5;
  bytes = without_self_description(bytes);
  return !bytes.empty() && static_cast<unsigned char>(bytes.front()) >> 5 == kTableType;
}

std::size_t count_values(const Node& node) {
  std::size_t count = 1;
  if (const auto* list = node.as<Node::List>()) {
    for (const Node& element : *list) count += count_values(element);
  } else if (const auto* members = node.as<Node::Members>()) {
    for (const Node::Member& member : *members) count += count_values(member.value);
  }
  return count;
}

std::string to_json(const Node& node) {
  constexpr std::size_t kUsualLine = 512;
  std::string text;
  text.reserve(kUsualLine);
  append_json(node, text);
  return text;
}

std::string to_readable_json(const Node& node) {
  std::string text;
  lay_out(node, 0, text);
  return text + "\n";
}

std::string to_cbor(const Node& node) {
  std::string bytes;
  Json::to_cbor(to_library_value(node), bytes);
  return bytes;
}

}  // namespace emberdeep
