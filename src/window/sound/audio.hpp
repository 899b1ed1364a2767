#pragma once

// All the window's sound: music that follows the model's atmosphere, and effects for its events.
//
// An open device is fed by a thread for as long as it is open, even with silence. So it is closed
// whenever there is nothing more to hear, and opened again for the next sound.

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>

#include "music/score/library.hpp"
#include "ui/model/screen_model.hpp"
#include "window/sound/speaker.hpp"

namespace emberdeep::window {

enum class Click : std::uint8_t { Move, Accept, Back, Refuse, Open };

// The sound of a move through the menus, if that is what led from one model to the next.
std::optional<Click> click_between(const ui::ScreenModel& before, const ui::ScreenModel& next);

// A change of loudness is answered with a sound to judge it by.
bool wants_sample(const ui::Ambience& before, const ui::Ambience& now);

// With no sound device, it does nothing.
class Audio {
 public:
  // It is silent until this is called, which a browser allows only once the player has acted.
  void open();
  bool works() const;

  // Replaces the game's own music.
  void set_music(music::Library library);

  // Call it with every model.
  void follow(const ui::ScreenModel& model);
  void click(Click click);
  // Music fades while another window has the focus.
  void set_focused(bool focused);

  // When to call `wake`, which closes the device if all has fallen silent.
  std::optional<std::chrono::steady_clock::time_point> next_wake() const;
  void wake();

 private:
  void update(std::span<const music::Cue> cues);

  // The speaker plays from this, so it is declared first and destroyed last.
  music::Library library_;
  Speaker speaker_;
  ui::Atmosphere atmosphere_;
  ui::Ambience ambience_;
  std::optional<int> serial_;  // Of the last step heard.
  std::optional<std::chrono::steady_clock::time_point> wake_at_;
  bool works_ = false;
  bool has_worked_ = false;
  bool focused_ = true;
};

}  // namespace emberdeep::window
