#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/settings/key_names.hpp"
#include "ui/settings/screens.hpp"

namespace emberdeep::ui {
namespace {

Reaction back_to_keys(const State& state, Action action) {
  return {Leave::This, keys_screen(state, static_cast<int>(action))};
}

Reaction rebind(State& state, Action action, const std::vector<Binding>& bindings) {
  state.keys = KeyMap(bindings);
  return keep_and_show(keys_screen(state, static_cast<int>(action)));
}

// An action that loses its only key gets the taker's first in exchange.
std::vector<Binding> with_key(const KeyMap& keys, Action action, Key key) {
  std::vector<Binding> bindings = keys.bindings();
  std::vector<Key>& own = bindings[static_cast<int>(action)].keys;
  for (Binding& other : bindings) {
    if (std::erase(other.keys, key) == 0 || !other.keys.empty() || own.empty()) continue;
    other.keys = {own.front()};
    own.erase(own.begin());
  }
  own.insert(own.begin(), key);
  return bindings;
}

Reaction question(const State& state, Action action, const std::string& text,
                  const std::vector<Binding>& bindings) {
  const Theme& theme = state.theme;
  const Deed keep = [action](State& now) { return back_to_keys(now, action); };
  const Deed change = [action, bindings](State& now) { return rebind(now, action, bindings); };
  return {Leave::This,
          settings_menu(state, {.title = "Are you sure?",
                                .preface = {{theme.plain(text)}},
                                .rows = {{typed('n'), {theme.plain("No")}, keep},
                                         {typed('y'), {theme.plain("Yes")}, change}}})};
}

// What would be lost if the key went to `action`.
std::optional<std::string> conflict(const KeyMap& keys, Action action, Key key) {
  const std::string label = key_label(key);
  if (const std::optional<Direction> way = keys.shifted_direction(key)) {
    return fmt::format("{} now runs {}. Take it?", label, keys[static_cast<Action>(*way)].meaning);
  }
  const std::optional<Action> owner = keys.action(key);
  if (!owner) return std::nullopt;
  const bool swaps = keys[*owner].keys == std::vector{key} && !keys[action].keys.empty();
  return fmt::format("{} is the key for \"{}\". Take it{}?", label, keys[*owner].meaning,
                     swaps ? ", and give that " + key_label(keys.key_for(action)) : "");
}

class CaptureScreen : public Screen {
 public:
  explicit CaptureScreen(Action action) : action_(action) {}

  Reaction press(State& state, Key key) override {
    if (key == kEscape) return back_to_keys(state, action_);
    if (contains(state.keys[action_].keys, key)) return remove(state, key);
    if (const std::optional<std::string> reason = why_reserved(key)) {
      refusal_ = *reason + ".";
      return {};
    }
    const std::vector<Binding> bindings = with_key(state.keys, action_, key);
    const std::optional<std::string> loss = conflict(state.keys, action_, key);
    return loss ? question(state, action_, *loss, bindings) : rebind(state, action_, bindings);
  }

  // The wheel must not pass for an arrow key.
  Reaction point(State& state, Gesture gesture, std::optional<Point> /*map_cell*/) override {
    return gesture == Gesture::RightClick ? back_to_keys(state, action_) : Reaction{};
  }

  bool shows_scene() const override { return false; }
  bool takes_any_key() const override { return true; }

  void draw(Canvas& canvas, const State& state) const override {
    constexpr int kWidth = 58;
    const Theme& theme = state.theme;
    const Binding& binding = state.keys[action_];
    const Prose rows =
        wrap(Prose{{theme.plain("Its keys: "), theme.strong(key_labels(binding.keys))},
                   {},
                   {theme.plain("Press a key to add it, or one of these to remove it.")},
                   {theme.toned(refusal_, Tone::Warning)}},
             kWidth);
    const Rect box = centred_panel(canvas.size(), {kWidth, count_of(rows)});
    canvas.write_rows(canvas.panel(box, capitalised(binding.meaning), theme.border), rows);
  }

  Hints hints(const State& /*state*/) const override { return {{kEscape, "cancel"}}; }

  Outline outline(const State& /*state*/) const override {
    return {Stance::Reading, "Typed commands need no keys. To change keys, edit settings.toml."};
  }

 private:
  Reaction remove(State& state, Key key) {
    std::vector<Binding> bindings = state.keys.bindings();
    std::vector<Key>& keys = bindings[static_cast<int>(action_)].keys;
    std::erase(keys, key);
    if (!keys.empty()) return rebind(state, action_, bindings);
    refusal_ = "That is its only key. Add another first.";
    return {};
  }

  Action action_;
  std::string refusal_;
};

}  // namespace

ScreenPtr keys_screen(const State& state, int selected) {
  const Theme& theme = state.theme;
  Menu menu{.title = "Change the keys for what?", .selected = selected};
  for (const Binding& binding : state.keys.bindings()) {
    const Deed capture = [action = binding.action](State& /*now*/) {
      return Reaction{Leave::This, std::make_unique<CaptureScreen>(action)};
    };
    menu.rows.push_back(
        {row_key(count_of(menu.rows)),
         {theme.plain(fmt::format("{:<32}", capitalised(binding.meaning))),
          theme.toned(binding.keys.empty() ? "no key" : key_labels(binding.keys), Tone::Notable)},
         capture});
  }
  menu.rows.push_back({typed('!'), {theme.plain("Restore the default keys")}, [](State& now) {
                         return question(now, Action{}, "Forget every key that you have changed?",
                                         default_bindings());
                       }});
  return settings_menu(state, std::move(menu));
}

}  // namespace emberdeep::ui
