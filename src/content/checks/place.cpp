#include "content/checks/place.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"

namespace emberdeep::checks {

Place::Place(const Draft& draft, const Decoder& decoder, Problems& problems)
    : draft_(&draft),
      decoder_(&decoder),
      problems_(&problems),
      path_(draft.label()),
      node_(&draft.body) {}

Place Place::operator[](std::string_view key) const {
  Place inner = *this;
  inner.path_.append(".").append(key);
  if (absent_) return inner;

  const auto* members = node_->as<Node::Members>();
  const auto has_key = [&](const Node::Member& member) { return spells(member.key, key); };
  if (const Node::Member* member = members ? find_by(*members, has_key, true) : nullptr) {
    inner.node_ = &member->value;
  } else {
    inner.absent_ = true;
    inner.missed_ = !members || decoder_->doubts(*node_, key);
  }
  return inner;
}

Place Place::operator[](int index) const {
  Place inner = *this;
  const auto* list = node_->as<Node::List>();
  if (list && index < count_of(*list)) inner.node_ = &(*list)[index];
  return inner;
}

bool Place::has_doubts(const Node& node) const {
  if (node.is_null() || decoder_->doubts(node)) return true;
  const auto* list = node.as<Node::List>();
  const auto* members = node.as<Node::Members>();
  const auto doubted = [this](const Node& part) { return has_doubts(part); };
  return (list && std::ranges::any_of(*list, doubted)) ||
         (members && std::ranges::any_of(*members, doubted, &Node::Member::value));
}

bool Place::sound() const {
  return absent_ ? !missed_ : !has_doubts(*node_);
}

void Place::require(bool holds, std::string_view cause) const {
  if (!holds && sound()) fail(cause);
}

void Place::require_between(Dice dice, int lowest, int highest) const {
  if (dice.lowest() >= lowest && dice.highest() <= highest) return;
  require(false, fmt::format("{} is out of range: every roll must be from {} to {}", dice.text(),
                             lowest, highest));
}

void Place::fail(std::string_view cause) const {
  // A key that an override left alone was fine until the override came.
  const Origin& last_touched = draft_->body.origin();
  const bool inherited = last_touched.file && *node_->origin().file != *last_touched.file;
  fail_at(inherited ? last_touched : node_->origin(), cause);
}

void Place::fail_at(const Origin& origin, std::string_view cause) const {
  problems_->add(origin, fmt::format("{}: {}", path_, cause));
}

}  // namespace emberdeep::checks
