#include "ui/settings/settings.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "ui/input/key_names.hpp"

namespace emberdeep::ui {
namespace {

void plain_settings(auto& settings, auto& field) {
  field("arrow_chords", settings.arrow_chords);
  field("motion", settings.ambience.motion);
  field("volume", settings.ambience.volume, Ambience::kVolumes);
  field("music", settings.ambience.music, Ambience::kVolumes);
  field("mute", settings.ambience.mute);
  field("text_size", settings.text_size, Settings::kTextSizes);
  field("quick_slots", settings.quick_slots);
  field("manner", settings.manner);
  field("rest_first", settings.explore.rests_first);
  field("pick_up_spares", settings.explore.pickup.spares);
  field("never_pick_up", settings.explore.pickup.skipped);
}

// "High contrast" and "high-contrast" both mean high_contrast.
void read_theme_id(const Node& node, std::span<const Theme> themes, std::string& id,
                   Decoder& decoder) {
  const Decoder::Scope scope(decoder, "theme");
  const auto* text = decoder.expect<std::string>(node, "a name in quotes");
  if (text == nullptr) return;
  const auto loosely = [](std::string_view name) {
    std::string plain = lowercase(spaced(trimmed(name)));
    std::ranges::replace(plain, '-', ' ');
    return plain;
  };
  std::vector<std::string_view> ids;
  for (const Theme& theme : themes) {
    if (loosely(*text) == loosely(theme.id) || loosely(*text) == loosely(theme.name)) {
      id = theme.id;
      return;
    }
    ids.emplace_back(theme.id);
  }
  decoder.fail_unknown(node, "theme", *text, ids);
}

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
    for (Binding& binding : bindings_) give_way(binding);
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

  // By the file: for an action, or with Shift to run.
  bool is_in_use(Key key) const {
    const bool is_capital = key.text >= U'A' && key.text <= U'Z';
    return std::ranges::any_of(claims_, [&](const Claim& claim) {
      const bool steps =
          direction_of(find_by(bindings_, &Binding::id, claim.id)->action).has_value();
      return claim.key == key ||
             (steps && is_capital && claim.key == typed(key.text - U'A' + U'a'));
    });
  }

  // A file that was right before an action was added is no mistake now.
  void give_spare_key(Binding& binding) {
    for (const char32_t spare : std::u32string_view(U"'*#!$%&()_{}~^|")) {
      if (binding.keys.empty() && !KeyMap(bindings_).action(typed(spare)))
        binding.keys = {typed(spare)};
    }
  }

  // A default key goes to whatever the file gives it to.
  void give_way(Binding& binding) {
    if (is_late_comer(binding.action) && find_by(claims_, &Claim::id, binding.id) == nullptr) {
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

const Theme& chosen_theme(const Settings& settings, std::span<const Theme> themes) {
  const Theme* theme = find_by(themes, &Theme::id, settings.theme);
  return theme != nullptr ? *theme : themes.front();
}

Settings read_settings(const Node& document, std::span<const Theme> themes, Problems& problems) {
  const Lexicon no_content;
  Decoder decoder(no_content, problems);
  TableKeys entries(document, decoder);
  Settings settings;
  const auto field = [&](std::string_view key, auto& value, Between range = {}) {
    const Decoder::Scope scope(decoder, key, range);
    if (const Node* node = entries.take(key, false)) decode(*node, value, decoder);
  };
  plain_settings(settings, field);
  if (const Node* id = entries.take("theme", false))
    read_theme_id(*id, themes, settings.theme, decoder);
  if (const Node* keys = entries.take("keys", false))
    settings.keys = KeyReader(decoder).read(*keys);
  entries.finish();
  return settings;
}

Node write_settings(const Settings& settings) {
  Node keys = Node::table();
  for (const Binding& binding : settings.keys.bindings()) {
    Node::List labels;
    for (const Key key : binding.keys) labels.emplace_back(key_label(key));
    keys.set(binding.id, Node(std::move(labels)));
  }
  const Lexicon no_content;
  FieldWriter writer(no_content);
  writer("theme", settings.theme);
  plain_settings(settings, writer);
  writer.put("keys", std::move(keys));
  return writer.finish();
}

}  // namespace emberdeep::ui
