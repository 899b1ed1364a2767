#include "ui/ui.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/remarks.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/screens.hpp"
#include "ui/settings/screens.hpp"
#include "ui/warnings.hpp"

namespace emberdeep::ui {
namespace {

using std::chrono::milliseconds;

// Longer than the gap between the repeats of a held key.
constexpr milliseconds kKeysAtRest{100};
// Longer than the wait before a held key first repeats.
constexpr milliseconds kFirstRepeat{700};
// Slow enough for the eye to follow a journey.
constexpr milliseconds kStride{6};

bool passes_time_blindly(const KeyMap& keys, Key key) {
  return keys.direction(key) || keys.shifted_direction(key) || keys.action(key) == Action::Wait;
}

void draw_banner(Canvas& canvas, const std::string& text) {
  constexpr int kMostRows = 4;
  const int width = std::min(width_of(text) + 2, canvas.size().width);
  const Prose rows = wrap(Line{canvas.theme().plain(text)}, width - 2);
  const Rect area{0, 0, width, std::min(count_of(rows), kMostRows)};
  area.for_each([&](Point at) { canvas.put(at, {}); });
  canvas.write_rows({1, 0, width - 2, area.height}, rows);
  canvas.highlight(area, canvas.theme().selection);
}

void ask_for_room(Canvas& canvas) {
  const Size size = canvas.size();
  const std::string text =
      fmt::format("Emberdeep needs {}x{}. This is {}x{}: please make it larger.",
                  kSmallestScreen.width, kSmallestScreen.height, size.width, size.height);
  const Prose rows = wrap(Line{canvas.theme().plain(text)}, size.width);
  int y = std::max(0, (size.height - count_of(rows)) / 2);
  for (const Line& row : rows) canvas.write_centred(y++, row);
}

}  // namespace

Ui::Ui(State state) : state_(std::move(state)) {
  screens_.push_back(title_screen());
}

std::optional<Request> Ui::update(const Input& input) {
  using Answer = std::optional<Request>;
  const Answer answer = match(
      input, [&](Idle /*idle*/) { return on_idle(); },
      [&](Key key) { return cramped() ? Answer() : on_raw_key(key); },
      [&](const Mouse& mouse) { return cramped() ? Answer() : on_mouse(mouse); },
      [&](Resize resize) {
        state_.screen = resize.size;
        if (cramped()) interrupt();
        return Answer();
      },
      [](Close /*close*/) { return Answer(request::Quit{}); });
  aim_camera();
  return answer;
}

Patience Ui::patience() const {
  if (chord_.waiting()) return Chord::kWindow;
  if (state_.errand) {
    const bool resting = std::holds_alternative<pilot::goal::Rest>(state_.errand->goal());
    return resting ? milliseconds(0) : kStride;
  }
  if (!state_.wary) return screens_.back()->pace();
  // The step that raised a question may have been y, which is also its answer.
  return screens_.size() > 1 && last_key_ == typed('y') ? kFirstRepeat : kKeysAtRest;
}

Frame Ui::draw() const {
  Frame frame = std::move(paint().frame());
  frame.step = step_;
  frame.ambience = state_.ambience;
  frame.takes_signs = screens_.back()->takes_signs();
  return frame;
}

void Ui::introduce(const RunInfo& run) {
  state_.hero_name = run.name;
  state_.mode = run.mode;
}

void Ui::begin(View view, const std::vector<Message>& messages) {
  state_.view = std::move(view);
  state_.hero_class = state_.view.hero.hero_class;
  state_.rules = state_.view.rules;
  state_.errand.reset();
  state_.tutor.reset();
  state_.destination.reset();
  state_.newcomer = false;
  state_.wary = false;
  ++beginnings_;
  state_.log = {};
  for (const Message& message : messages) state_.log.add(message);
  state_.log.mark_read();
  if (messages.empty()) greet(state_);
  step_ = {.serial = step_.serial + 1};
  state_.camera = centred_camera(state_);
  reopen();
}

void Ui::begin_lessons(View view, Tutor tutor) {
  // The lesson takes the place of the greeting.
  const int said = state_.said;
  begin(std::move(view));
  state_.log = {};
  state_.said = said;
  state_.tutor = std::move(tutor);
  state_.tips_given.reset();
}

void Ui::advance(View view, Events events, const std::vector<Message>& messages) {
  const View before = std::exchange(state_.view, std::move(view));
  for (const Message& message : messages) state_.say(message.text, message.tone);
  remark_on_changes(state_, before);
  if (state_.tutor) state_.tutor->observe(state_.view, events);
  if (!state_.errand) offer_tip(state_);

  const bool stopped = state_.view.choice || state_.view.state != RunState::Playing;
  if (stopped) state_.errand.reset();
  if (danger_grew(before, state_.view) || (stopped && last_key_moved_)) state_.wary = true;
  if (before.depth != state_.view.depth) state_.camera = centred_camera(state_);
  step_ = {step_.serial + 1, std::move(events), health_fell_low(before, state_.view)};

  reopen();
  for (const Event& happened : step_.events) {
    if (const auto* wanted = std::get_if<event::AimWanted>(&happened)) {
      follow(use_item(state_, wanted->slot));
    }
  }
}

void Ui::refuse(const Error& reason) {
  state_.errand.reset();
  ++refusals_;
  const bool whole = reason.message.ends_with('.') || reason.message.ends_with('!');
  state_.say(capitalised(reason.message) + (whole ? "" : "."));
}

std::optional<Request> Ui::on_raw_key(Key key) {
  state_.banner.clear();
  const Screen& top = *screens_.back();
  if (!top.takes_any_key() && adjust_ambience(state_, key)) return request::SaveSettings{};
  const bool chords =
      chord_.waiting() || (state_.arrow_chords && !state_.typing && top.steers() && !state_.errand);
  const std::optional<Key> meant = chords ? chord_.press(key, state_.keys) : key;
  return meant ? on_key(*meant) : std::nullopt;
}

std::optional<Request> Ui::on_key(Key key) {
  if (interrupt()) return std::nullopt;
  last_key_ = key;
  last_key_moved_ = passes_time_blindly(state_.keys, key);
  if (state_.wary && last_key_moved_) return std::nullopt;
  state_.wary = false;
  return follow(screens_.back()->press(state_, key));
}

std::optional<Request> Ui::on_mouse(const Mouse& mouse) {
  if (mouse.gesture != Gesture::Hover) state_.banner.clear();
  if (state_.errand) {
    // A restless pointer must not hold up the journey.
    if (mouse.gesture != Gesture::Click && mouse.gesture != Gesture::RightClick) return on_idle();
    interrupt();
    return std::nullopt;
  }
  last_key_moved_ = false;
  Screen& top = *screens_.back();
  if (mouse.map_cell) {
    const bool on_map = state_.view.map.contains(*mouse.map_cell);
    return follow(top.point(state_, mouse.gesture, on_map ? mouse.map_cell : std::nullopt));
  }
  const Hotspot spot = paint().hotspot_at(mouse.at).value_or(Hotspot{});
  if (spot.key && mouse.gesture == Gesture::Click) return follow(top.press(state_, *spot.key));
  if (spot.key && mouse.gesture == Gesture::Hover) top.hover(*spot.key);
  return follow(top.point(state_, mouse.gesture, spot.map_cell));
}

std::optional<Request> Ui::on_idle() {
  if (const std::optional<Key> held = chord_.release()) return on_key(*held);
  if (!state_.errand) {
    state_.wary = false;
    screens_.back()->tick();
    return std::nullopt;
  }
  const pilot::Advice advice = state_.errand->next(state_.view, state_.catalogue);
  if (const auto* command = std::get_if<Command>(&advice)) return request::Play{*command};
  explain_halt(state_, std::get<pilot::Halt>(advice));
  offer_tip(state_);
  state_.errand.reset();
  return std::nullopt;
}

std::optional<Request> Ui::follow(Reaction reaction) {
  if (reaction.leave == Leave::This && screens_.size() > 1) screens_.pop_back();
  if (reaction.leave == Leave::ToBottom) screens_.resize(1);
  if (reaction.leave == Leave::All) screens_.clear();
  if (reaction.open) screens_.push_back(std::move(reaction.open));
  if (reaction.request) state_.log.mark_read();
  if (reaction.request && std::holds_alternative<request::SaveSettings>(*reaction.request))
    restyle();
  return reaction.request;
}

bool Ui::interrupt() {
  if (!state_.errand) return false;
  state_.errand.reset();
  state_.say("You stop.", Tone::Quiet);
  remark_on_rest(state_);
  return true;
}

// Leaves only the screen that the state of the run calls for.
void Ui::reopen() {
  screens_.clear();
  if (state_.view.state != RunState::Playing) {
    screens_.push_back(ending_screen(state_));
  } else if (state_.tutor && state_.tutor->lesson() == nullptr) {
    screens_.push_back(graduation_screen(state_));
  } else if (state_.view.choice) {
    screens_.push_back(choice_screen(state_, *state_.view.choice));
  } else {
    screens_.push_back(play_screen());
  }
  aim_camera();
}

// A menu keeps the colours that it was made with, so the one beneath the settings is made anew.
void Ui::restyle() {
  if (!screens_.front()->shows_scene()) return;
  std::vector<ScreenPtr> stack = std::exchange(screens_, {});
  reopen();
  std::move(stack.begin() + 1, stack.end(), std::back_inserter(screens_));
}

void Ui::aim_camera() {
  if (cramped() || !screens_.back()->shows_scene()) return;
  state_.camera = following_camera(state_, screens_.back()->overlay(state_).cursor);
}

bool Ui::cramped() const {
  return state_.screen.width < kSmallestScreen.width ||
         state_.screen.height < kSmallestScreen.height;
}

Canvas Ui::paint() const {
  Canvas canvas(state_.screen, state_.theme);
  if (cramped()) {
    ask_for_room(canvas);
    return canvas;
  }
  const Screen& top = *screens_.back();
  if (top.shows_scene()) draw_scene(canvas, state_, top.overlay(state_));
  if (top.shows_scene()) draw_lesson(canvas, state_);
  top.draw(canvas, state_);
  draw_hints(canvas, top.hints(state_));
  if (!state_.banner.empty()) draw_banner(canvas, state_.banner);
  return canvas;
}

}  // namespace emberdeep::ui
