#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "ui/front_end.hpp"
#include "ui/screen.hpp"
#include "ui/settings/chord.hpp"

namespace emberdeep::ui {

// The whole interface, as a value that input changes and that draws itself. It opens on the title.
// Its owner loops: present `draw()`, wait with `patience()`, `update`, and answer any request.
class Ui {
 public:
  explicit Ui(State state);

  std::optional<Request> update(const Input& input);
  Frame draw() const;
  Patience patience() const;

  // A run starts, or resumes with the messages that it had.
  void begin(View view, const std::vector<Message>& messages = {});
  // A command was carried out, and `messages` tell of its events.
  void advance(View view, Events events, const std::vector<Message>& messages);
  void refuse(const Error& reason);
  // News that is no part of the run.
  void announce(std::string text) { state_.banner = std::move(text); }

  // Comes before `begin`.
  void introduce(const RunInfo& run);
  void tell(std::string text, Tone tone) { state_.say(std::move(text), tone); }
  void set_unsaved(bool unsaved) { state_.unsaved = unsaved; }
  void restock(Shelf shelf) { state_.shelf = std::move(shelf); }
  void open(ScreenPtr screen) { screens_.push_back(std::move(screen)); }

  // A floor of the tutorial starts.
  void begin_lessons(View view, Tutor tutor);
  void allow_tips(std::optional<EnumSet<Tip>> given) { state_.tips_given = given; }
  void expect_typing() { state_.typing = true; }
  void welcome_newcomer() { state_.newcomer = true; }

  const State& state() const { return state_; }
  Outline outline() const { return screens_.back()->outline(state_); }
  bool shows_run() const { return screens_.front()->shows_scene(); }
  // Grows whenever a run starts, resumes or is wound back.
  int beginnings() const { return beginnings_; }
  int refusals() const { return refusals_; }

 private:
  std::optional<Request> on_raw_key(Key key);
  std::optional<Request> on_key(Key key);
  std::optional<Request> on_mouse(const Mouse& mouse);
  std::optional<Request> on_idle();
  std::optional<Request> follow(Reaction reaction);
  bool interrupt();
  void reopen();
  void restyle();
  void aim_camera();
  bool cramped() const;
  Canvas paint() const;

  State state_;
  std::vector<ScreenPtr> screens_;
  LastStep step_;
  int beginnings_ = 0;
  int refusals_ = 0;
  Chord chord_;
  Key last_key_;
  bool last_key_moved_ = false;
};

}  // namespace emberdeep::ui
