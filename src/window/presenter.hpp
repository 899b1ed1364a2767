#pragma once

// What is on show: the model, its layout, the camera and all that is moving.
//
// Things move for three reasons, and each has an end, so that the window can sleep. A step's
// animation runs its course. A fade finishes. And flames, water and breath go on only while the
// player is there: they run on a clock of their own, which stops 20 seconds after the last input.

#include <optional>
#include <string>

#include "window/input/attention.hpp"
#include "window/input/grace.hpp"
#include "window/paint/painter.hpp"
#include "window/preferences.hpp"

namespace emberdeep::window {

// The least time between two pictures.
inline constexpr milliseconds kFrameGap{15};
inline constexpr milliseconds kTimeToRest{20'000};

class Presenter {
 public:
  Presenter(Font font, const Preferences& preferences)
      : font_(std::move(font)), preferences_(preferences) {}

  const ui::ScreenModel& model() const { return model_; }
  const Layout& layout() const { return layout_; }
  Shown shown(Time now) const;
  Attention& attention() { return attention_; }
  Grace& grace() { return grace_; }
  Preferences& preferences() { return preferences_; }
  ui::Device device() const { return device_; }

  void present(ui::ScreenModel model, Time now);
  void resize(Size pixels, double density, Time now);
  // Call it after changing the attention or the preferences.
  void arrange(Time now);
  void use(ui::Device device) { device_ = device; }
  void zoom_by(int step);
  void announce(std::string notice, Time now);

  // Call it when the player acts, to keep the flames and water moving.
  void stir(Time now) { rests_at_ = now + kTimeToRest; }
  void set_focused(bool focused) { focused_ = focused; }
  bool is_resting(Time now) const { return !focused_ || now >= rests_at_; }

  // When the picture next changes by itself, given when the last was drawn.
  Time next_change(Time drawn_at) const;
  Sketch sketch(Time now);

 private:
  LayoutContext context() const;
  void open_screen(const ui::ScreenModel& next, Time now);
  void follow_pages();
  bool reveal_selection();
  void aim_camera(Time now);
  std::optional<Box> tooltip_now(const std::optional<Viewport>& view) const;

  Font font_;
  Preferences preferences_;
  ui::ScreenModel model_;
  Metrics metrics_;
  Layout layout_;
  ui::Device device_ = ui::Device::Keyboard;
  Attention attention_;
  Attention attention_in_play_;  // What play gets back when another screen closes.
  ui::ActionId revealed_;
  ui::Scroll pages_scrolled_;
  int overview_zoom_ = 0;
  int visit_ = 0;
  Rect play_stage_;

  Camera camera_;
  Animator animator_;
  Moments moments_;
  std::optional<Moment> moment_;
  Grace grace_;
  Interval entrance_;
  std::string notice_;
  Time notice_ends_;
  Time rests_at_;
  bool focused_ = true;
  Time ambient_ticked_;
  double ambient_time_ = 0;
};

}  // namespace emberdeep::window
