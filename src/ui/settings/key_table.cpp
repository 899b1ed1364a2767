#include "ui/settings/key_table.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "ui/input/key_names.hpp"

namespace emberdeep::ui {
namespace {

std::optional<Key> read_key(const Node& node, Decoder& decoder) {
  const auto* digit = node.as<std::int64_t>();
  if (digit == nullptr && !decoder.expect<std::string>(node, "a key in quotes")) return {};
  const std::string label = digit != nullptr ? std::to_string(*digit) : *node.as<std::string>();
  const std::optional<Key> key = parse_key(label);
  const std::optional<std::string> fault =
      key ? why_reserved(*key) : in_quotes(label) + " is not a key such as 'g', 'Tab' or 'Ctrl-x'";
  if (!fault) return key;
  decoder.fail(node, *fault);
  return std::nullopt;
}

// Keys that the file names, gathered so that it cannot give one to two actions.
class KeyReader {
 public:
  explicit KeyReader(Decoder& decoder) : decoder_(decoder) {}

  KeyMap read(const Node& table) {
    const Decoder::Scope scope(decoder_, "keys");
    TableKeys entries(table, decoder_);
    for (Binding& binding : bindings_) {
      if (const Node* entry = entries.take(binding.id, false)) read_binding(*entry, binding);
    }
    entries.finish();
    for (Binding& binding : bindings_) yield_default_keys(binding);
    for (Binding& binding : bindings_) {
      if (contains(displaced_, binding.action)) give_spare_key(binding);
    }
    return KeyMap(bindings_);
  }

 private:
  struct Claim {
    Key key;
    std::string_view id;
    Origin origin;
  };

  void read_binding(const Node& entry, Binding& binding) {
    const Decoder::Scope scope(decoder_, binding.id);
    const auto* list = entry.as<Node::List>();
    const std::span<const Node> labels = list != nullptr ? *list : std::span(&entry, 1);
    std::vector<Key> keys;
    for (const Node& label : labels) {
      const std::optional<Key> key = read_key(label, decoder_);
      if (!key || contains(keys, *key)) continue;
      if (const Claim* claim = find_by(claims_, &Claim::key, *key)) {
        decoder_.fail(label, fmt::format("{} is given to {} too", key_label(*key), claim->id));
        continue;
      }
      claims_.push_back({*key, binding.id, label.origin()});
      keys.push_back(*key);
    }
    if (!keys.empty() || labels.empty()) binding.keys = keys;
  }

  // Whether the file uses the key, either for an action or as the capital that runs in a direction.
  bool is_in_use(Key key) const {
    const bool is_capital = key.text >= U'A' && key.text <= U'Z';
    return std::ranges::any_of(claims_, [&](const Claim& claim) {
      const bool steps =
          direction_of(find_by(bindings_, &Binding::id, claim.id)->action).has_value();
      return claim.key == key ||
             (steps && is_capital && claim.key == typed(key.text - U'A' + U'a'));
    });
  }

  // An older file may have taken a newer action's default key. That is no mistake, so the action
  // quietly gets a spare one.
  void give_spare_key(Binding& binding) {
    for (const char32_t spare : std::u32string_view(U"'*#!$%&()_{}~^|")) {
      if (binding.keys.empty() && !KeyMap(bindings_).action(typed(spare)))
        binding.keys = {typed(spare)};
    }
  }

  // A default key goes to whatever the file gives it to.
  void yield_default_keys(Binding& binding) {
    if (was_added_after_first_release(binding.action) &&
        find_by(claims_, &Claim::id, binding.id) == nullptr) {
      if (std::erase_if(binding.keys, [&](Key key) { return is_in_use(key); }) > 0)
        displaced_.push_back(binding.action);
      return;
    }
    for (const Claim& claim : claims_) {
      if (claim.id == binding.id || std::erase(binding.keys, claim.key) == 0) continue;
      if (!binding.keys.empty()) continue;
      decoder_.fail_at(Node(), claim.origin,
                       fmt::format("{} takes {}, which leaves {} with no key", claim.id,
                                   key_label(claim.key), binding.id));
    }
  }

  Decoder& decoder_;
  std::vector<Binding> bindings_ = default_bindings();
  std::vector<Claim> claims_;
  std::vector<Action> displaced_;
};

}  // namespace

KeyMap read_key_table(const Node& table, Decoder& decoder) {
  return KeyReader(decoder).read(table);
}

Node write_key_table(const KeyMap& keys) {
  Node table = Node::table();
  for (const Binding& binding : keys.bindings()) {
    Node::List labels;
    for (const Key key : binding.keys) labels.emplace_back(key_label(key));
    table.set(binding.id, Node(std::move(labels)));
  }
  return table;
}

}  // namespace emberdeep::ui
