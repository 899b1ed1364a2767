#include "codec/decoder.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/suggestion.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep {

Decoder::Scope::Scope(Decoder& decoder, std::string_view key, std::optional<Between> range)
    : decoder_(decoder), outer_range_(decoder.range_) {
  decoder_.path_.push_back(key);
  if (range) decoder_.range_ = *range;
}

Decoder::Scope::~Scope() {
  decoder_.path_.pop_back();
  decoder_.range_ = outer_range_;
}

void Decoder::fail_at(const Node& node, const Origin& origin, std::string_view cause) {
  doubt(node);
  const std::vector<std::string> keys(path_.begin(), path_.end());
  problems_.add(
      origin, keys.empty() ? std::string(cause) : fmt::format("{}: {}", joined(keys, "."), cause));
}

void Decoder::fail_type(const Node& node, std::string_view wanted) {
  fail(node, fmt::format("expected {}, but found {}", wanted, node.type_name()));
}

std::string_view Decoder::fail_unknown(const Node& node, std::string_view what,
                                       std::string_view word,
                                       std::span<const std::string_view> known) {
  if (problems_.full()) {
    doubt(node);
    return {};
  }
  fail(node, fmt::format("unknown {} {}; {}", what, in_quotes(word), suggestion(word, known)));
  return nearest_word(word, known);
}

std::optional<int> Decoder::number(const Node& node) {
  const auto* value = expect<std::int64_t>(node, "a whole number");
  if (!value) return std::nullopt;
  if (*value < range_.low || *value > range_.high) {
    fail(node, fmt::format("{} is out of range: it must be from {} to {}", *value, range_.low,
                           range_.high));
    return std::nullopt;
  }
  return static_cast<int>(*value);
}

std::optional<int> Decoder::word(const Node& node, std::span<const std::string_view> choices) {
  const auto* text = expect<std::string>(node, "a word in quotes");
  if (!text) return std::nullopt;
  const auto found = std::ranges::find(choices, lowercase(trimmed(*text)));
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  fail_unknown(node, "value", *text, choices);
  return std::nullopt;
}

std::optional<int> Decoder::content_id(const Node& node, std::string_view noun) {
  const auto* text = expect<std::string>(node, "an id in quotes");
  if (!text) return std::nullopt;
  const std::optional<int> index = index_meant(node, noun, lowercase(trimmed(*text)));
  if (!index) {
    const std::span<const std::string> ids = lexicon_.ids(noun);
    fail_unknown(node, noun, *text, std::vector<std::string_view>(ids.begin(), ids.end()));
  }
  return index;
}

std::optional<int> Decoder::index_meant(const Node& written, std::string_view noun,
                                        std::string id) const {
  if (id_meant_) id = id_meant_(written, noun, std::move(id));
  return lexicon_.index_of(noun, id);
}

TableKeys::TableKeys(const Node& table, Decoder& decoder)
    : table_(table), members_(decoder.expect<Node::Members>(table, "a table")), decoder_(decoder) {}

const Node* TableKeys::take(std::string_view key, bool required) {
  if (!members_) return nullptr;
  known_.push_back(key);
  const Node* found = nullptr;
  for (const auto& [written, value] : *members_) {
    if (!spells(written, key)) continue;
    if (found) decoder_.fail(value, fmt::format("the key '{}' is given twice", key));
    found = &value;
    ++taken_;
  }
  if (found && !found->is_null()) return found;
  if (required) {
    decoder_.fail(table_, fmt::format("the key '{}' is missing", key));
    decoder_.doubt(table_, key);
  }
  return nullptr;
}

void TableKeys::finish() {
  if (!members_ || taken_ == members_->size()) return;
  for (const auto& [written, value] : *members_) {
    if (contains(known_, lowercase(written))) continue;
    const std::string_view meant = decoder_.fail_unknown(value, "key", written, known_);
    if (!meant.empty()) decoder_.doubt(table_, meant);
  }
}

}  // namespace emberdeep
