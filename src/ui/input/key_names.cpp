#include "ui/input/key_names.hpp"

#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/input/key_map.hpp"

namespace emberdeep::ui {
namespace {

bool take_modifier(std::string_view& label, std::string_view modifier) {
  const std::size_t length = modifier.size();
  if (label.size() < length + 2 || lowercase(label.substr(0, length)) != modifier) return false;
  if (label[length] != '-' && label[length] != '+') return false;
  label.remove_prefix(length + 1);
  return true;
}

std::optional<KeyName> named_key(const std::string& word) {
  using enum KeyName;
  constexpr std::array<std::pair<std::string_view, KeyName>, 6> kAliases{{{"pageup", PageUp},
                                                                          {"pagedown", PageDown},
                                                                          {"escape", Escape},
                                                                          {"return", Enter},
                                                                          {"center", Centre},
                                                                          {"del", Delete}}};
  for (const auto& [alias, name] : kAliases) {
    if (word == alias) return name;
  }
  for (const KeyName name : kAll<KeyName>) {
    if (name != Text && word == lowercase(name_of(name))) return name;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Key> parse_key(std::string_view label) {
  label = label == " " ? "space" : trimmed(label);
  Key key;
  for (std::size_t before = 0; std::exchange(before, label.size()) != label.size();) {
    key.ctrl = take_modifier(label, "ctrl") || key.ctrl;
    key.alt = take_modifier(label, "alt") || key.alt;
    key.shift = take_modifier(label, "shift") || key.shift;
  }
  if (const std::optional<KeyName> name = named_key(lowercase(label))) {
    key.name = *name;
    return key;
  }
  std::string text(lowercase(label) == "space" ? " " : label);
  if (key.ctrl) text = lowercase(text);
  if (std::exchange(key.shift, false)) {
    // What Shift makes of anything but a letter depends on the keyboard.
    if (key.ctrl || uppercase(text) == lowercase(text)) return std::nullopt;
    text = uppercase(text);
  }
  const std::u32string characters = composed(from_utf8(text));
  if (characters.size() != 1 || is_control(characters[0])) return std::nullopt;
  key.text = characters[0];
  return key;
}

std::string key_labels(std::span<const Key> keys) {
  std::vector<std::string> labels;
  for (const Key key : keys) labels.push_back(key_label(key));
  return joined(labels, " ");
}

std::optional<std::string> why_reserved(Key key) {
  const bool letter = key.text >= U'a' && key.text <= U'z';
  if (key.name == KeyName::Text && (key.alt || (key.ctrl && !letter))) {
    return key_label(key) + " cannot be told from other keys";
  }
  const auto among = [&](std::u32string_view characters) {
    return characters.find(key.text) != std::u32string_view::npos;
  };
  if (key.ctrl && among(U"chijlmz")) return key_label(key) + " belongs to the terminal";
  if ((!key.ctrl && among(U"+-=")) || key == Key{KeyName::F2} || key == Key{KeyName::F11}) {
    return key_label(key) + " belongs to the window";
  }
  return std::nullopt;
}

std::string key_labels_for_help(std::vector<Key> keys) {
  std::erase(keys, Key{KeyName::Centre});
  return key_labels(keys);
}

}  // namespace emberdeep::ui
