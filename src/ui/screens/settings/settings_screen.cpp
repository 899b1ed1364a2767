#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/settings/screens.hpp"

namespace emberdeep::ui {
namespace {

// Takes a setting one step up or down. A step of 0 comes from Enter, and goes up but wraps round.
using Adjuster = std::function<void(Settings&, int step)>;

std::string on_or_off(bool on) {
  return on ? "on" : "off";
}

void turn_theme(Settings& settings, std::span<const Theme> themes, int step) {
  const int count = count_of(themes);
  const auto index = std::ranges::find(themes, settings.theme, &Theme::id) - themes.begin();
  settings.theme = themes[(index + (step == 0 ? 1 : step) + count) % count].id;
}

void turn_dial(int& value, Between range, int step) {
  constexpr int kNotch = 10;
  const auto [low, high] = range;
  if (step == 0) step = value == high ? -high : 1;
  value = std::clamp(value + (step * kNotch), low, high);
}

void turn_volume(Settings& settings, int step) {
  turn_dial(settings.ambience.volume, Ambience::kVolumes, step);
  settings.ambience.mute = false;
}

void flip(bool& setting) {
  setting = !setting;
}

ScreenPtr pickup_screen(const Context& context, int selected) {
  const pilot::PickupRules& rules = context.settings.explore.pickup;
  Menu menu{.title = "Exploring picks up", .selected = selected};
  const auto add = [&](std::string_view name, bool taken, const pilot::PickupRules& flipped) {
    const int row = count_of(menu.items);
    const auto toggle = [flipped, row](const Context& now) {
      Settings settings = now.settings;
      settings.explore.pickup = flipped;
      return Response{
          .leave = Leave::This,
          .change = std::move(settings),
          .open_after = [row](const Context& then) { return pickup_screen(then, row); }};
    };
    menu.items.push_back({letter_key(row),
                          {plain(fmt::format("{:<14}", capitalised(name))),
                           toned(taken ? "yes" : "no", Tone::Notable)},
                          toggle});
    menu.items.back().face = {.name = capitalised(name), .note = {menu.items.back().label.back()}};
  };
  for (const Category category : kAll<Category>) {
    pilot::PickupRules flipped = rules;
    const bool taken = !rules.skipped.has(category);
    flipped.skipped.remove(category);
    if (taken) flipped.skipped.add(category);
    add(name_of(category), taken, flipped);
  }
  add("spare gear", rules.spares, {rules.skipped, !rules.spares});
  return settings_menu(context.known, std::move(menu));
}

}  // namespace

ScreenPtr settings_menu(const Knowledge& known, Menu menu) {
  menu.apart = !known.in_play();
  return menu_screen(std::move(menu));
}

ScreenPtr settings_screen(const Context& context, int selected) {
  const Theme& theme = chosen_theme(context.settings, context.themes);
  const Ambience& ambience = context.settings.ambience;
  Menu menu{.title = "Settings", .selected = selected};
  const auto add = [&](char key, std::string_view picture, std::string_view name,
                       const std::string& value, const std::string& about, const Adjuster& adjust) {
    const auto slide = [adjust, row = count_of(menu.items)](const Context& now, int step) {
      Settings settings = now.settings;
      adjust(settings, step);
      return Response{
          .leave = Leave::This,
          .change = std::move(settings),
          .open_after = [row](const Context& then) { return settings_screen(then, row); }};
    };
    menu.items.push_back(
        {typed(key),
         {plain(fmt::format("{:<14}", name)), toned(fmt::format("{:<17}", value), Tone::Notable)},
         [slide](const Context& now) { return slide(now, 0); },
         {{plain(about)}},
         slide});
    menu.items.back().face = {emblem(picture), std::string(name), {toned(value, Tone::Notable)}};
  };
  add('t', "theme", "Theme", theme.name, theme.about,
      [themes = context.themes](Settings& settings, int step) {
        turn_theme(settings, themes, step);
      });
  add('a', "roam", "Arrow chords", on_or_off(context.settings.arrow_chords),
      "Two arrows pressed together step diagonally. On or off, Ctrl or Alt turns an arrow "
      "clockwise: Ctrl-Up is north-east.",
      [](Settings& settings, int /*step*/) { flip(settings.arrow_chords); });
  add('m', "motion", "Motion", on_or_off(ambience.motion),
      "In the window, creatures move and flames flicker. F3 switches it at any time.",
      [](Settings& settings, int /*step*/) { flip(settings.ambience.motion); });
  add('s', "sound", "Sound", on_or_off(!ambience.mute),
      "In the window. F4 switches it at any time.",
      [](Settings& settings, int /*step*/) { flip(settings.ambience.mute); });
  add('v', "sound", "Volume", fmt::format("{}%", ambience.volume),
      "Of the window's sound effects. F7 and F8 turn it down and up at any time.", turn_volume);
  add('u', "music", "Music", fmt::format("{}%", ambience.music),
      "The volume of the window's music, and of the dungeon's own sounds.",
      [](Settings& settings, int step) {
        turn_dial(settings.ambience.music, Ambience::kVolumes, step);
      });
  add('z', "text_size", "Text size", fmt::format("{}%", context.settings.text_size),
      "Of the window's text. Panels grow to hold it, and the map keeps its size.",
      [](Settings& settings, int step) {
        turn_dial(settings.text_size, Settings::kTextSizes, step);
      });
  add('r', "rest", "Rest first", on_or_off(context.settings.explore.rests_first),
      "Exploring begins with a rest, if you are hurt or tired. Healing burns oil.",
      [](Settings& settings, int /*step*/) { flip(settings.explore.rests_first); });
  menu.items.push_back({typed('p'),
                        {plain("Picking up")},
                        [](const Context& now) { return show(pickup_screen(now, 0)); },
                        {{plain("What exploring picks up, and what it leaves.")}}});
  menu.items.back().face.icon = emblem("pick_up");
  menu.items.push_back({typed('k'),
                        {plain("Keys")},
                        [](const Context& now) { return show(keys_screen(now)); },
                        {{plain("Give any action other keys.")}}});
  menu.items.back().face.icon = emblem("keys");
  return settings_menu(context.known, std::move(menu));
}

std::optional<std::string> adjust_ambience(Settings& settings, Key key) {
  if (key != Key{key.name} || settings.keys.action(key)) return std::nullopt;
  Ambience& ambience = settings.ambience;
  switch (key.name) {
    case KeyName::F3:
      flip(ambience.motion);
      return "Motion " + on_or_off(ambience.motion);
    case KeyName::F4:
      flip(ambience.mute);
      return "Sound " + on_or_off(!ambience.mute);
    case KeyName::F7:
    case KeyName::F8:
      turn_volume(settings, key.name == KeyName::F7 ? -1 : 1);
      return fmt::format("Volume {}%", ambience.volume);
    default:
      return std::nullopt;
  }
}

}  // namespace emberdeep::ui
