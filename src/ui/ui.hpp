#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "narration/roster.hpp"
#include "protocol/replay.hpp"
#include "ui/coaching/tips.hpp"
#include "ui/input/chord.hpp"
#include "ui/input/move_guard.hpp"
#include "ui/input/repeat_guard.hpp"
#include "ui/screens/lobby/screens.hpp"
#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// What an interface starts with.
struct UiSetup {
  Catalogue catalogue;
  Queries queries;
  Settings settings;
  std::vector<Theme> themes = built_in_themes();
  Lobby lobby;
  std::string hero_name;
};

// The whole interface, with no device and no rules of its own. It opens on the title. Its owner
// shows `model()`, waits for input no longer than `timeout()`, passes that to `update`, and answers
// any request that comes back.
class Ui {
 public:
  explicit Ui(UiSetup setup);

  std::optional<Request> update(const Input& input);
  ScreenModel model() const;
  Timeout timeout() const;

  // Takes a run's name, mode and ranking. Call it before `begin`.
  void introduce(const RunInfo& run);
  // A run starts, or resumes with the messages that it had.
  void begin(View view, const std::vector<Message>& messages = {});
  // A floor of the tutorial starts.
  void begin_lessons(View view, Tutor tutor);
  // A command was carried out, and `said` is the run's account of it.
  void advance(View view, Events events, const std::vector<Message>& said);
  void refuse(const Error& reason);

  void tell(std::string text, Tone tone) { say({{std::move(text), tone}}); }
  // Shows a banner, for news that is no part of the run.
  void announce(std::string text) { banner_ = std::move(text); }
  void alert(std::string title, const Error& error);
  void watch(Replay replay, Showing showing);

  // Other mods are in play. Whatever was on screen spoke of the old content, so the title returns.
  void change_content(Catalogue catalogue, RunChoices choices, std::vector<std::string> mods);
  // Opens the list of mods afresh, over the title.
  void show_mods(std::string_view selected);

  void set_unsaved(bool unsaved) { run_.unsaved = unsaved; }
  void set_runs(RunList runs) { lobby_.runs = std::move(runs); }
  void allow_tips(std::optional<EnumSet<Tip>> given) { tips_given_ = given; }
  void expect_typing() { typing_ = true; }
  void welcome_newcomer() { lobby_.newcomer = true; }

  // The Context refers into the interface, so it is valid only until that next changes.
  Context context() const;
  // Absent where no tips are wanted.
  const std::optional<EnumSet<Tip>>& tips_given() const { return tips_given_; }
  // Whether a run lies under the screens that are open.
  bool shows_run() const { return screens_.front()->shows_run(); }
  // Whether moves that were given ahead are being dropped. See MoveGuard.
  bool is_dropping_moves() const { return move_guard_.raised(); }
  // Grows whenever a run starts, resumes or is wound back.
  int beginnings() const { return beginnings_; }
  int refusals() const { return refusals_; }
  // Grows with each command that is carried out.
  int steps() const { return step_.serial; }
  // Empty unless commands are typed.
  const Roster& roster() const { return roster_; }

 private:
  using MaybeRequest = std::optional<Request>;

  Screen& top() const { return *screens_.back(); }
  Knowledge known() const;
  void say(std::vector<Message> messages);

  // These are in ui_input.cpp.
  MaybeRequest on_press(Press press);
  MaybeRequest on_undelayed_press(Press press);
  MaybeRequest on_key(Key key);
  MaybeRequest on_paste(const std::string& text);
  MaybeRequest on_action(Activate action);
  MaybeRequest on_point(PointAt at);
  MaybeRequest on_drag(Drag dragged);
  MaybeRequest on_idle();
  bool admits(Repeat repeat);
  MaybeRequest obey(Response response);
  bool refuses_repeat(const Response& response);
  void remember_shot(const Response& response);
  void apply(StateChange change);

  // These are in ui_run.cpp.
  void start(View view, const std::vector<Message>& messages);
  void react_to_step(const View& before, const Events& events);
  MaybeRequest continue_auto_play();
  void end_auto_play(const pilot::Halt& halt);
  // Stops auto-play, and returns whether it was going on.
  bool interrupt();
  void refill_slots();
  std::vector<Message> narrate_for_listener(const Events& events) const;
  void offer_tip();
  ScreenPtr bottom_screen() const;

  // A Context refers to these.
  Catalogue catalogue_;
  std::optional<Catalogue> own_catalogue_;  // The same, but with the costs that this hero pays.
  View view_;
  Queries queries_;
  Settings settings_;
  std::vector<Theme> themes_;
  Lobby lobby_;
  RunStatus run_;
  MessageLog log_;
  AutoPlay auto_play_;
  std::optional<Tutor> tutor_;
  bool typing_ = false;
  std::optional<Device> device_;
  Roster roster_;

  std::vector<ScreenPtr> screens_;
  std::optional<EnumSet<Tip>> tips_given_;
  Chord chord_;
  MoveGuard move_guard_;
  RepeatGuard repeat_guard_;
  Repeat repeat_ = Repeat::No;  // Of the last input that was let through.
  std::string banner_;
  LastStep step_;
  int visits_ = 0;
  int beginnings_ = 0;
  int refusals_ = 0;
};

}  // namespace emberdeep::ui
