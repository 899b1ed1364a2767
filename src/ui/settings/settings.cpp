#include "ui/settings/settings.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "ui/settings/key_table.hpp"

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
    settings.keys = read_key_table(*keys, decoder);
  entries.finish();
  return settings;
}

Node write_settings(const Settings& settings) {
  const Lexicon no_content;
  FieldWriter writer(no_content);
  writer("theme", settings.theme);
  plain_settings(settings, writer);
  writer.put("keys", write_key_table(settings.keys));
  return writer.finish();
}

}  // namespace emberdeep::ui
