#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/input/key_names.hpp"
#include "ui/screens/settings/screens.hpp"

namespace emberdeep::ui {
namespace {

Response back_to_keys(Action action) {
  return {.leave = Leave::This, .open_after = [action](const Context& now) {
            return keys_screen(now, static_cast<int>(action));
          }};
}

Response rebind(Settings settings, Action action, const std::vector<Binding>& bindings) {
  settings.keys = KeyMap(bindings);
  Response response = back_to_keys(action);
  response.change = std::move(settings);
  return response;
}

// Gives `key` to `action`. Another action that thereby loses its only key gets this one's first key
// in exchange.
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

Response ask_to_rebind(const Knowledge& known, Action action, const std::string& text,
                       const std::vector<Binding>& bindings) {
  const Handler no = [action](const Context& /*now*/) { return back_to_keys(action); };
  const Handler yes = [action, bindings](const Context& now) {
    return rebind(now.settings, action, bindings);
  };
  return {Leave::This, settings_menu(known, {.title = "Are you sure?",
                                             .preface = {{plain(text)}},
                                             .items = {{typed('n'), {plain("No")}, no},
                                                       {typed('y'), {plain("Yes")}, yes}}})};
}

// What would be lost if the key went to `action`.
std::optional<std::string> conflict(const KeyMap& keys, Action action, Key key) {
  const std::string label = key_label(key);
  if (const std::optional<Direction> way = keys.shifted_direction(key))
    return fmt::format("{} now runs {}. Take it?", label, keys[step_action(*way)].meaning);
  const std::optional<Action> owner = keys.action(key);
  if (!owner) return std::nullopt;
  const bool swaps = keys[*owner].keys == std::vector{key} && !keys[action].keys.empty();
  return fmt::format("{} is the key for \"{}\". Take it{}?", label, keys[*owner].meaning,
                     swaps ? ", and give that " + keys.label(action) : "");
}

class CaptureScreen : public Screen {
 public:
  explicit CaptureScreen(Action action) : action_(action) {}

  void describe(const Context& context, ScreenModel& model) const override {
    const Binding& binding = context.settings.keys[action_];
    model.panel = KeyPanel{{capitalised(binding.meaning),
                            {{plain("Its keys: "), strong(key_labels(binding.keys))},
                             {},
                             {plain("Press a key to add it, or one of these to remove it.")},
                             {toned(refusal_, Tone::Warning)}}}};
    model.buttons = {button(kBack, kEscape, "cancel")};
  }

  bool shows_run() const override { return false; }

  Controls controls(const Context& /*context*/) const override { return {{kBack, {kEscape}}}; }

  Response activate(const Context& /*context*/, ActionId /*id*/) override {
    return back_to_keys(action_);
  }

  bool captures_keys() const override { return true; }

  Response capture(const Context& context, Key key) override {
    const KeyMap& keys = context.settings.keys;
    if (contains(keys[action_].keys, key)) return remove(context.settings, key);
    if (const std::optional<std::string> reason = why_reserved(key)) {
      refusal_ = *reason + ".";
      return {};
    }
    const std::vector<Binding> bindings = with_key(keys, action_, key);
    const std::optional<std::string> loss = conflict(keys, action_, key);
    return loss ? ask_to_rebind(context.known, action_, *loss, bindings)
                : rebind(context.settings, action_, bindings);
  }

 private:
  Response remove(const Settings& settings, Key key) {
    std::vector<Binding> bindings = settings.keys.bindings();
    std::vector<Key>& keys = bindings[static_cast<int>(action_)].keys;
    std::erase(keys, key);
    if (!keys.empty()) return rebind(settings, action_, bindings);
    refusal_ = "That is its only key. Add another first.";
    return {};
  }

  Action action_;
  std::string refusal_;
};

}  // namespace

ScreenPtr keys_screen(const Context& context, int selected) {
  Menu menu{.title = "Change the keys for what?", .selected = selected};
  for (const Binding& binding : context.settings.keys.bindings()) {
    const Handler capture = [action = binding.action](const Context& /*now*/) {
      return Response{Leave::This, std::make_unique<CaptureScreen>(action)};
    };
    menu.items.push_back(
        {letter_key(count_of(menu.items)),
         {plain(fmt::format("{:<32}", capitalised(binding.meaning))),
          toned(binding.keys.empty() ? "no key" : key_labels(binding.keys), Tone::Notable)},
         capture});
    menu.items.back().face = {.name = capitalised(binding.meaning),
                              .note = {menu.items.back().label.back()}};
  }
  menu.items.push_back({typed('!'), {plain("Restore the default keys")}, [](const Context& now) {
                          return ask_to_rebind(now.known, Action{},
                                               "Forget every key that you have changed?",
                                               default_bindings());
                        }});
  return settings_menu(context.known, std::move(menu));
}

}  // namespace emberdeep::ui
