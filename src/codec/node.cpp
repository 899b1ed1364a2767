#include "codec/node.hpp"

#include <cassert>
#include <cmath>

#include "base/algorithms.hpp"
#include "base/enums.hpp"

namespace emberdeep {

// Out of line, so that each user of Node does not compile the variant's machinery again.
Node::Node() = default;
Node::Node(Value value, Origin origin) : value_(std::move(value)), origin_(std::move(origin)) {}
Node::Node(const Node& other) = default;
Node::Node(Node&& other) noexcept = default;
Node& Node::operator=(const Node& other) = default;
Node& Node::operator=(Node&& other) noexcept = default;
Node::~Node() = default;

Node Node::table() {
  constexpr std::size_t kUsualSize = 8;
  Members members;
  members.reserve(kUsualSize);
  return Node(std::move(members));
}

const Node* Node::find(std::string_view key) const {
  const auto* members = as<Members>();
  const Member* member = members ? find_by(*members, &Member::key, key) : nullptr;
  return member ? &member->value : nullptr;
}

Node* Node::find(std::string_view key) {
  auto* members = as<Members>();
  Member* member = members ? find_by(*members, &Member::key, key) : nullptr;
  return member ? &member->value : nullptr;
}

void Node::set(std::string_view key, Node value) {
  if (Node* existing = find(key)) {
    *existing = std::move(value);
  } else {
    add(key, std::move(value));
  }
}

void Node::add(std::string_view key, Node value) {
  assert(!find(key));
  Member& member = std::get<Members>(value_).emplace_back();
  member.key = key;
  member.value = std::move(value);
}

void Node::erase(std::string_view key) {
  std::erase_if(std::get<Members>(value_), [&](const Member& member) { return member.key == key; });
}

std::string_view Node::type_name() const {
  constexpr auto kTypeNames =
      words("nothing", "true or false", "a whole number", "a decimal or oversized number", "text",
            "a list", "a table", "a date or time");
  return kTypeNames[value_.index()];
}

bool Node::operator==(const Node& other) const {
  const auto is_nan = [](const double* number) { return number != nullptr && std::isnan(*number); };
  return value_ == other.value_ || (is_nan(as<double>()) && is_nan(other.as<double>()));
}

}  // namespace emberdeep
