#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "ui/settings/screens.hpp"

namespace emberdeep::ui {
namespace {

constexpr int kVolumeStep = 10;

// Takes a setting one step up or down.
using Turn = std::function<void(State&, int step)>;

std::string on_or_off(bool on) {
  return on ? "on" : "off";
}

void turn_theme(State& state, int step) {
  const int count = count_of(state.themes);
  const auto index =
      std::ranges::find(state.themes, state.theme.id, &Theme::id) - state.themes.begin();
  state.theme = state.themes[(index + step + count) % count];
}

void turn_volume(State& state, int step) {
  const auto [low, high] = Ambience::kVolumes;
  state.ambience.volume = std::clamp(state.ambience.volume + (step * kVolumeStep), low, high);
  state.ambience.mute = false;
}

// Enter has only one way to go, so it goes round.
void cycle_volume(State& state) {
  const bool loudest = state.ambience.volume == Ambience::kVolumes.high;
  turn_volume(state, loudest ? -Ambience::kVolumes.high : 1);
}

void flip(bool& setting) {
  setting = !setting;
}

}  // namespace

ScreenPtr settings_menu(const State& state, Menu menu) {
  menu.apart = state.view.map.size().width == 0 || state.view.state != RunState::Playing;
  return menu_screen(std::move(menu));
}

Reaction keep_and_show(ScreenPtr next) {
  return {Leave::This, std::move(next), request::SaveSettings{}};
}

ScreenPtr settings_screen(const State& state, int selected) {
  const Theme& theme = state.theme;
  const Ambience& ambience = state.ambience;
  Menu menu{.title = "Settings", .selected = selected};
  const auto add = [&](char key, std::string_view name, const std::string& value,
                       const std::string& about, const Turn& turn) {
    const auto slide = [turn, row = count_of(menu.rows)](State& now, int step) {
      turn(now, step);
      return keep_and_show(settings_screen(now, row));
    };
    menu.rows.push_back({typed(key),
                         {theme.plain(fmt::format("{:<14}", name)),
                          theme.toned(fmt::format("{:<17}", value), Tone::Notable)},
                         [slide](State& now) { return slide(now, 0); },
                         {{theme.plain(about)}},
                         slide});
  };
  add('t', "Theme", theme.name, theme.about,
      [](State& now, int step) { turn_theme(now, step == 0 ? 1 : step); });
  add('a', "Arrow chords", on_or_off(state.arrow_chords),
      "Two arrows pressed together step diagonally. On or off, Ctrl or Alt turns an arrow "
      "clockwise: Ctrl-Up is north-east.",
      [](State& now, int /*step*/) { flip(now.arrow_chords); });
  add('m', "Motion", on_or_off(ambience.motion),
      "In the window, creatures glide and missiles fly. F3 switches it at any time.",
      [](State& now, int /*step*/) { flip(now.ambience.motion); });
  add('s', "Sound", on_or_off(!ambience.mute), "In the window. F4 switches it at any time.",
      [](State& now, int /*step*/) { flip(now.ambience.mute); });
  add('v', "Volume", fmt::format("{}%", ambience.volume),
      "In the window. F7 and F8 turn it down and up at any time.",
      [](State& now, int step) { step == 0 ? cycle_volume(now) : turn_volume(now, step); });
  menu.rows.push_back({typed('k'),
                       {theme.plain("Keys")},
                       [](State& now) { return show(keys_screen(now)); },
                       {{theme.plain("Give any action other keys.")}}});
  return settings_menu(state, std::move(menu));
}

bool adjust_ambience(State& state, Key key) {
  if (key != Key{key.name} || state.keys.action(key)) return false;
  Ambience& ambience = state.ambience;
  switch (key.name) {
    case KeyName::F3:
      flip(ambience.motion);
      state.banner = "Motion " + on_or_off(ambience.motion);
      return true;
    case KeyName::F4:
      flip(ambience.mute);
      state.banner = "Sound " + on_or_off(!ambience.mute);
      return true;
    case KeyName::F7:
    case KeyName::F8:
      turn_volume(state, key.name == KeyName::F7 ? -1 : 1);
      state.banner = fmt::format("Volume {}%", ambience.volume);
      return true;
    default:
      return false;
  }
}

}  // namespace emberdeep::ui
