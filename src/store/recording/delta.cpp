#include "store/recording/delta.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace emberdeep {
namespace {

Node table_delta(const Node& before, const Node& after) {
  Node delta = Node::table();
  for (const auto& [key, value] : *after.as<Node::Members>()) {
    const Node* old = before.find(key);
    if (!old || *old != value) delta.set(key, old ? delta_between(*old, value) : value);
  }
  for (const auto& [key, value] : *before.as<Node::Members>()) {
    if (!after.find(key)) delta.set(key, Node());
  }
  return delta;
}

Node list_delta(const Node::List& before, const Node::List& after) {
  Node::Members changes;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (before[i] != after[i])
      changes.push_back({std::to_string(i), delta_between(before[i], after[i])});
  }
  return Node(std::move(changes));
}

Node text_delta(const std::string& before, const std::string& after) {
  const auto first = std::ranges::mismatch(before, after).in2;
  const auto last =
      std::max(first, std::mismatch(after.rbegin(), after.rend(), before.rbegin()).first.base());
  return Node(
      Node::List{Node(std::int64_t{first - after.begin()}), Node(std::string(first, last))});
}

// Only ASCII is spliced, since other text could be cut in the middle of a character.
bool is_long_ascii(const std::string& text) {
  constexpr std::size_t kLong = 24;
  return text.size() >= kLong &&
         std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool apply_to_table(Node& table, const Node::Members& changes) {
  // No real table is near this size, and each key is looked for among all the others.
  constexpr std::size_t kMostKeys = 256;
  for (const auto& [key, change] : changes) {
    Node* old = table.find(key);
    if (change.is_null()) {
      table.erase(key);
    } else if (!old) {
      table.set(key, change);
    } else if (!apply_delta(*old, change)) {
      return false;
    }
    if (table.as<Node::Members>()->size() > kMostKeys) return false;
  }
  return true;
}

bool apply_to_list(Node::List& list, const Node::Members& changes) {
  for (const auto& [key, change] : changes) {
    const std::optional<std::uint64_t> index = parse_unsigned(key);
    if (!index || *index >= list.size() ||
        !apply_delta(list[static_cast<std::size_t>(*index)], change))
      return false;
  }
  return true;
}

bool apply_to_text(std::string& text, const Node::List& splice) {
  if (splice.size() != 2) return false;
  const auto* offset = splice.front().as<std::int64_t>();
  const auto* part = splice.back().as<std::string>();
  if (!offset || !part || *offset < 0 || *offset > std::ssize(text) - std::ssize(*part))
    return false;
  text.replace(static_cast<std::size_t>(*offset), part->size(), *part);
  return true;
}

}  // namespace

Node delta_between(const Node& before, const Node& after) {
  if (before.value().index() != after.value().index()) return after;
  if (after.as<Node::Members>()) return table_delta(before, after);
  if (const auto* list = after.as<Node::List>()) {
    const Node::List& old = *before.as<Node::List>();
    if (old.size() == list->size()) return list_delta(old, *list);
  }
  if (const auto* text = after.as<std::string>(); text && is_long_ascii(*text)) {
    const std::string& old = *before.as<std::string>();
    if (old.size() == text->size()) return text_delta(old, *text);
  }
  return after;
}

bool apply_delta(Node& document, const Node& delta) {
  if (const auto* changes = delta.as<Node::Members>()) {
    if (document.as<Node::Members>()) return apply_to_table(document, *changes);
    if (auto* list = document.as<Node::List>()) return apply_to_list(*list, *changes);
  }
  if (document.as<std::string>() && delta.as<Node::List>()) {
    return apply_to_text(*document.as<std::string>(), *delta.as<Node::List>());
  }
  document = delta;
  return true;
}

}  // namespace emberdeep
