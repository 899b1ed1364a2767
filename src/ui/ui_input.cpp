// How the Ui turns an input into a request. A key passes through each of these in turn, and any of
// them may drop it or keep it back:
//
//   RepeatGuard -> Chord -> MoveGuard -> shortcuts -> the top screen -> Response -> obey
//
// A click or a typed word already names its action, so it meets only the RepeatGuard on its way to
// the screen.

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/caution.hpp"
#include "ui/input/shortcuts.hpp"
#include "ui/screens/settings/screens.hpp"
#include "ui/ui.hpp"

namespace emberdeep::ui {
namespace {

// Whether giving this command over and over is an ordinary way to play. It may be null.
bool is_routine(const Command* played) {
  return played != nullptr &&
         std::visit(
             []<class T>(const T& /*played*/) {
               return OneOf<T, command::Move, command::Wait, command::Attack, command::Fire,
                            command::UseAbility, command::Guard, command::Heave>;
             },
             *played);
}

bool takes_action(const Screen& screen, const Context& context, ActionId id) {
  const Controls controls = screen.controls(context);
  return find_by(controls, &Control::id, id) != nullptr;
}

}  // namespace

Timeout Ui::timeout() const {
  if (chord_.waiting()) return Chord::kWindow;
  if (const Timeout delay = repeat_guard_.delay()) return delay;
  if (auto_play_.active()) return auto_play_.pace();
  return move_guard_.raised() ? kRepeatGap : top().pace();
}

std::optional<Request> Ui::update(const Input& input) {
  return match(
      input, [&](Idle /*idle*/) { return on_idle(); }, [&](Key key) { return on_press({key}); },
      [&](Press press) { return on_press(press); },
      [&](Activate action) { return on_action(action); },
      [&](Highlight action) {
        if (auto_play_.active()) return on_idle();
        top().highlight(action.id);
        return MaybeRequest();
      },
      [&](PointAt at) { return on_point(at); },
      [&](const EnterText& entered) {
        top().set_text(context(), entered.text);
        return MaybeRequest();
      },
      [&](const Paste& paste) { return on_paste(paste.text); },
      [&](Drag dragged) { return on_drag(dragged); },
      [&](UseDevice used) {
        device_ = used.device;
        return MaybeRequest();
      },
      [&](SetManner chosen) {
        settings_.manner = chosen.manner;
        return MaybeRequest(request::SaveSettings{});
      },
      [&](Interrupt /*interrupt*/) {
        interrupt();
        return MaybeRequest();
      },
      [](Redraw /*redraw*/) { return MaybeRequest(); },
      [](Close /*close*/) { return MaybeRequest(request::Quit{}); });
}

Ui::MaybeRequest Ui::on_press(Press press) {
  return repeat_guard_.delays(press) ? std::nullopt : on_undelayed_press(press);
}

Ui::MaybeRequest Ui::on_undelayed_press(Press press) {
  if (!admits(press.repeat)) return std::nullopt;
  const Key key = press.key;
  banner_ = top().captures_keys() ? "" : adjust_ambience(settings_, key).value_or("");
  if (!banner_.empty()) return request::SaveSettings{};
  const bool chords =
      chord_.waiting() || (settings_.arrow_chords && top().steers() && !auto_play_.active());
  const std::optional<Key> meant = chords ? chord_.press(key, settings_.keys) : key;
  return meant ? on_key(*meant) : std::nullopt;
}

Ui::MaybeRequest Ui::on_key(Key key) {
  // Pressing the key that began a fight, or roaming, continues it and does not interrupt it.
  const std::optional<Action> action = settings_.keys.action(key);
  if (auto_play_.fighting() && action == Action::Fight) return continue_auto_play();
  if (auto_play_.roaming() && action == Action::Roam) return continue_auto_play();
  if (interrupt() || !move_guard_.admits(key, settings_.keys)) return std::nullopt;
  const Context now = context();
  top().highlight({});
  const std::optional<std::string> field = top().text();
  if (const std::optional<std::string> text = field ? edited(*field, key) : std::nullopt) {
    top().set_text(now, *text);
    return std::nullopt;
  }
  const std::optional<ActionId> id = action_for(key, top().controls(now), settings_.keys);
  return obey(id ? top().activate(now, *id) : top().capture(now, key));
}

Ui::MaybeRequest Ui::on_paste(const std::string& text) {
  interrupt();
  const std::optional<std::string> field = top().text();
  if (field) top().set_text(context(), *field + text);
  banner_ = field ? "" : "Pasted text is ignored here.";
  return std::nullopt;
}

Ui::MaybeRequest Ui::on_action(Activate action) {
  if (!admits(action.repeat)) return std::nullopt;
  const ActionId id = action.id;
  banner_.clear();
  if (interrupt()) return std::nullopt;
  move_guard_.note(id);
  const Context now = context();
  // The id may come from a model that is out of date.
  if (!takes_action(top(), now, id)) return std::nullopt;
  top().highlight({});
  return obey(top().activate(now, id));
}

Ui::MaybeRequest Ui::on_point(PointAt at) {
  const bool hovers = at.intent == PointAt::Intent::Hover;
  // Moving the pointer resets the wait for Idle, so it must advance auto-play as Idle would.
  if (hovers && auto_play_.active()) return on_idle();
  if (!hovers && !admits(at.repeat)) return std::nullopt;
  if (!hovers) banner_.clear();
  if (interrupt()) return std::nullopt;
  move_guard_.note({});
  if (at.cell && top().shows_run() && !view_.map.contains(*at.cell)) at.cell.reset();
  return obey(top().point(context(), at));
}

Ui::MaybeRequest Ui::on_drag(Drag dragged) {
  const Context now = context();
  if (!takes_action(top(), now, dragged.id)) return std::nullopt;
  return obey(top().drag(now, dragged));
}

Ui::MaybeRequest Ui::on_idle() {
  if (const std::optional<Key> held = chord_.release()) return on_key(*held);
  if (const std::optional<Press> delayed = repeat_guard_.release())
    return on_undelayed_press(*delayed);
  if (!auto_play_.active()) {
    move_guard_.lower();
    top().tick();
    return std::nullopt;
  }
  return continue_auto_play();
}

bool Ui::admits(Repeat repeat) {
  if (!repeat_guard_.admits(repeat)) return false;
  repeat_ = repeat;
  return true;
}

Ui::MaybeRequest Ui::obey(Response response) {
  if (refuses_repeat(response)) return std::nullopt;
  remember_shot(response);
  const bool leaves = response.leave != Leave::None && screens_.size() > 1;
  if (!response.open_after &&
      (leaves || response.open || (response.request && !is_routine(response.command()))))
    repeat_guard_.raise(RepeatGuard::Level::Wary);

  if (std::holds_alternative<Settings>(response.change)) response.request = request::SaveSettings{};
  if (response.leave == Leave::This && screens_.size() > 1) screens_.pop_back();
  if (response.leave == Leave::ToBottom) screens_.resize(1);
  if (response.leave == Leave::All) screens_.clear();
  apply(std::move(response.change));
  if (response.open_after) response.open = response.open_after(context());
  if (response.open) screens_.push_back(std::move(response.open));
  if (response.request) log_.mark_read();
  return response.request;
}

bool Ui::refuses_repeat(const Response& response) {
  const Command* played = response.command();
  // Two quick taps may open a screen and then answer it, so a key counts as repeated only when no
  // screen is open.
  const bool habitual = repeat_ == Repeat::Asked || (repeat_ != Repeat::No && screens_.size() == 1);
  if (!habitual || played == nullptr || !known().free_to_act()) return false;
  const pilot::Stakes stakes = pilot::stakes_of(known(), *played);
  if (stakes == pilot::Stakes::Ordinary) return false;
  log_.mark_read();
  ++refusals_;
  const std::string why = stakes == pilot::Stakes::NearDeath
                              ? "You could die this turn"
                              : "This turn could take half your health";
  tell(why + (repeat_ == Repeat::Asked ? ", so nothing is repeated. Give each order afresh."
                                       : ", so a repeated key is ignored. Pause before each move."),
       Tone::Warning);
  if (repeat_ != Repeat::Asked) repeat_guard_.raise(RepeatGuard::Level::Strict);
  return true;
}

void Ui::remember_shot(const Response& response) {
  const Command* played = response.command();
  if (played == nullptr || std::holds_alternative<change::FightOn>(response.change)) return;
  if (const std::optional<LastShot> shot = shot_in(*played, view_)) run_.last_shot = shot;
}

void Ui::apply(StateChange change) {
  match(
      change, [](std::monostate /*none*/) {},
      [&](change::Say& remark) {
        log_.mark_read();
        say(std::move(remark.messages));
      },
      [&](change::StartAutoPlay& start) {
        log_.mark_read();
        auto_play_.start(std::move(start.job));
        repeat_guard_.raise(RepeatGuard::Level::Wary);
        if (start.remember) auto_play_.remember_destination();
      },
      [&](change::FightOn& fight) { auto_play_.start(std::move(fight.job)); },
      [&](change::RaiseGuard /*raise*/) {
        move_guard_.raise();
        repeat_guard_.raise(RepeatGuard::Level::Strict);
      },
      [&](change::EndTutorial /*end*/) {
        tutor_.reset();
        view_ = {};
      },
      [&](Settings& settings) {
        settings_ = std::move(settings);
        if (!shows_run()) return;
        refill_slots();
        // A menu keeps the keys that it was made with, so the one at the bottom is made again.
        screens_.front() = bottom_screen();
      },
      [&](RunChoices choices) { lobby_.choices = choices; });
}

}  // namespace emberdeep::ui
