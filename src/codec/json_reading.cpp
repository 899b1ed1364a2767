#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "codec/json.hpp"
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

}  // namespace emberdeep
