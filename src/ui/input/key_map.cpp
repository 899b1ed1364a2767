#include "ui/input/key_map.hpp"

#include "base/algorithms.hpp"
#include "base/unicode.hpp"

namespace emberdeep::ui {
namespace {

std::vector<Key> keys_of(std::string_view letters, std::optional<KeyName> named = {}) {
  std::vector<Key> keys;
  if (named) keys.push_back({*named});
  for (const char letter : letters) keys.push_back(typed(letter));
  return keys;
}

}  // namespace

std::vector<Binding> default_bindings() {
  using enum Action;
  return {
      {North, "north", "north", keys_of("8kw", KeyName::Up)},
      {NorthEast, "north_east", "north-east", keys_of("9u", KeyName::PageUp)},
      {East, "east", "east", keys_of("6ld", KeyName::Right)},
      {SouthEast, "south_east", "south-east", keys_of("3n", KeyName::PageDown)},
      {South, "south", "south", keys_of("2js", KeyName::Down)},
      {SouthWest, "south_west", "south-west", keys_of("1b", KeyName::End)},
      {West, "west", "west", keys_of("4ha", KeyName::Left)},
      {NorthWest, "north_west", "north-west", keys_of("7y", KeyName::Home)},
      {Wait, "wait", "wait and recover", {typed('.'), typed('5'), {KeyName::Centre}}},
      {Rest, "rest", "rest until well", keys_of("r")},
      {Explore, "explore", "explore", keys_of("o")},
      {Fight, "fight", "fight the nearest enemy", keys_of("", KeyName::Tab)},
      {Descend, "descend", "go down, or to the stairs", keys_of(">")},
      {Ascend, "ascend", "go up, or to the way out", keys_of("<")},
      {PickUp, "pick_up", "pick up", keys_of("g,")},
      {Pack, "pack", "pack: use, equip, drop", keys_of("i")},
      {Throw, "throw", "throw", keys_of("t")},
      {Fire, "fire", "fire, or strike at reach", keys_of("f")},
      {Ability, "ability", "use an ability", keys_of("z")},
      {Lantern, "lantern", "shutter or light the lantern", keys_of("e")},
      {CloseDoor, "close_door", "close a door", keys_of("c")},
      {Guard, "guard", "guard", keys_of("p")},
      {Heave, "heave", "heave", keys_of("v")},
      {Repeat, "repeat", "the last ability, zap or throw", keys_of(";")},
      {Interact, "interact", "use a shrine, brazier or prize", keys_of(" ")},
      {FlameDown, "flame_down", "turn the flame down", keys_of("[")},
      {FlameUp, "flame_up", "turn the flame up", keys_of("]")},
      {Flare, "flare", "high flame, or back to open", keys_of("F")},
      {PickFlame, "flame", "choose a flame", keys_of("E")},
      {SetDown, "set_down", "set the lantern down", keys_of("P")},
      {Vault, "vault", "what the vault asks", keys_of("V")},
      {Roam, "roam", "explore, fight what is easy", keys_of("R")},
      {ThrowEmber, "throw_ember", "throw the Ember", keys_of("T")},
      {Heal, "heal", "drink a healing potion", keys_of("Q")},
      {Codex, "codex", "codex of all you have met", keys_of("C")},
      {Examine, "examine", "examine", keys_of("x")},
      {Find, "find", "find something seen", keys_of("/")},
      {Overview, "overview", "map of the floor", keys_of("M")},
      {Messages, "messages", "messages", keys_of("m")},
      {Character, "character", "character", keys_of("@")},
      {Discoveries, "discoveries", "discoveries", keys_of("\\")},
      {Help, "help", "help", {typed('?'), {KeyName::F1}}},
      {Settings, "settings", "settings and keys", keys_of("O")},
      {Menu, "menu", "menu", keys_of("", KeyName::Escape)},
      {Save, "save", "save now", keys_of("", KeyName::F5)},
      {Load, "load", "back to the checkpoint", keys_of("", KeyName::F9)},
      {Quit, "quit", "save and quit", keys_of("q")},
  };
}

std::optional<Key> KeyMap::key_for(Action action) const {
  const std::vector<Key>& keys = (*this)[action].keys;
  return keys.empty() ? std::nullopt : std::optional(keys.front());
}

std::string KeyMap::label(Action action) const {
  const std::optional<Key> key = key_for(action);
  return key ? key_label(*key) : "";
}

std::optional<Action> KeyMap::action(Key key) const {
  for (const Binding& binding : bindings_) {
    if (contains(binding.keys, key)) return binding.action;
  }
  if (!is_arrow(key.name) || key.shift || !(key.ctrl || key.alt)) return std::nullopt;
  const std::optional<Direction> way = direction({key.name});
  if (!way) return std::nullopt;
  return static_cast<Action>((static_cast<std::size_t>(*way) + 1) % kCount<Direction>);
}

std::optional<Direction> KeyMap::direction(Key key) const {
  const std::optional<Action> bound = action(key);
  return bound ? direction_of(*bound) : std::nullopt;
}

std::optional<Direction> KeyMap::shifted_direction(Key key) const {
  if (action(key)) return std::nullopt;
  if (key.text >= U'A' && key.text <= U'Z') key.text += U'a' - U'A';
  key.shift = false;
  return direction(key);
}

std::u32string KeyMap::letters_beyond_ascii() const {
  std::u32string letters;
  for (const Binding& binding : bindings_) {
    for (const Key key : binding.keys) {
      if (key.text >= 0x80) letters += key.text;
    }
  }
  return letters;
}

std::string key_label(Key key) {
  std::string label = key.ctrl ? "Ctrl-" : "";
  if (key.alt) label += "Alt-";
  if (key.shift) label += "Shift-";
  if (key.name != KeyName::Text) return label.append(name_of(key.name));
  return label + (key.text == U' ' ? "Space" : to_utf8(key.text));
}

}  // namespace emberdeep::ui
