#include "ui/ui.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/brief.hpp"
#include "narration/narration.hpp"
#include "pilot/caution.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/describe/remarks.hpp"
#include "ui/describe/warnings.hpp"
#include "ui/input/shortcuts.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/interacting.hpp"
#include "ui/screens/play/pack.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/settings/screens.hpp"
#include "ui/state/alarm.hpp"

namespace emberdeep::ui {

namespace {

using Level = RepeatGuard::Level;

// Whether doing it over and over is an ordinary way to play.
bool bears_repeating(const Request& request) {
  const auto* play = std::get_if<request::Play>(&request);
  return play != nullptr &&
         std::visit(
             []<class T>(const T& /*command*/) {
               return std::is_same_v<T, command::Move> || std::is_same_v<T, command::Wait> ||
                      std::is_same_v<T, command::Attack> || std::is_same_v<T, command::Fire> ||
                      std::is_same_v<T, command::UseAbility> || std::is_same_v<T, command::Guard> ||
                      std::is_same_v<T, command::Heave>;
             },
             play->command);
}

}  // namespace

Ui::Ui(UiSetup setup)
    : catalogue_(std::move(setup.catalogue)),
      queries_(std::move(setup.queries)),
      settings_(std::move(setup.settings)),
      themes_(std::move(setup.themes)),
      lobby_(std::move(setup.lobby)),
      run_{std::move(setup.hero_name)} {
  screens_.push_back(title_screen());
}

Knowledge Ui::known() const {
  const bool in_lobby = !screens_.empty() && !shows_run();
  return {.catalogue = own_catalogue_ && !in_lobby ? *own_catalogue_ : catalogue_,
          .view = view_,
          .queries = queries_,
          .labels = &roster_.labels(),
          .recalled = run_.still.all()};
}

Context Ui::context() const {
  return {
      .known = known(),
      .wording = {settings_.keys, typing_, typing_ && settings_.manner == Manner::Brief, device_},
      .settings = settings_,
      .themes = themes_,
      .lobby = lobby_,
      .run = run_,
      .log = log_,
      .auto_play = auto_play_,
      .tutor = tutor_ ? &*tutor_ : nullptr};
}

ScreenModel Ui::model() const {
  const Context now = context();
  ScreenModel model{.banner = banner_,
                    .controls = top().controls(now),
                    .takes_text = top().text().has_value(),
                    .step = step_,
                    .theme = chosen_theme(settings_, themes_),
                    .ambience = settings_.ambience,
                    .text_size = settings_.text_size,
                    .own_letters = settings_.keys.letters_beyond_ascii()};
  if (top().shows_run()) {
    model.map = map_of(now.known, top().overlay(now));
    model.map->visit = {visits_};
    model.hud = hud_of(now.known, run_.hero_name, log_);
    if (device_) model.hud->dashboard = dashboard_of(now.known);
    if (tutor_) model.lesson = lesson_card(*tutor_, now.wording);
  }
  for (const Direction way : kAll<Direction>)
    append(model.move_keys, settings_.keys[step_action(way)].keys);
  if (device_ && shows_run()) model.atmosphere = atmosphere_of(now.known, run_.boss);
  top().describe(now, model);
  // A window has room to show the floor behind a page.
  if (device_ && shows_run() && !model.map && !std::holds_alternative<ReplayPanel>(model.panel)) {
    model.map = map_of(now.known, {});
    model.map->visit = {visits_};
  }
  return model;
}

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
  return repeat_guard_.delays(press) ? std::nullopt : on_raw_key(press);
}

Ui::MaybeRequest Ui::on_raw_key(Press press) {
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
  // The key that began a fight, or roaming, asks only for more of it.
  const std::optional<Action> action = settings_.keys.action(key);
  if (auto_play_.fighting() && action == Action::Fight) return play_on();
  if (auto_play_.roaming() && action == Action::Roam) return play_on();
  if (interrupt() || !move_guard_.admits(key, settings_.keys)) return std::nullopt;
  const Context now = context();
  top().highlight({});
  const std::optional<std::string> field = top().text();
  if (const std::optional<std::string> text = field ? edited(*field, key) : std::nullopt) {
    top().set_text(now, *text);
    return std::nullopt;
  }
  const std::optional<ActionId> id = action_for(key, top().controls(now), settings_.keys);
  return follow(id ? top().activate(now, *id) : top().capture(now, key));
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
  const Controls controls = top().controls(now);
  if (find_by(controls, &Control::id, id) == nullptr) return std::nullopt;
  top().highlight({});
  return follow(top().activate(now, id));
}

Ui::MaybeRequest Ui::on_point(PointAt at) {
  const bool hovers = at.intent == PointAt::Intent::Hover;
  // A restless pointer must not hold up a journey.
  if (hovers && auto_play_.active()) return on_idle();
  if (!hovers && !admits(at.repeat)) return std::nullopt;
  if (!hovers) banner_.clear();
  if (interrupt()) return std::nullopt;
  move_guard_.note({});
  if (at.cell && top().shows_run() && !view_.map.contains(*at.cell)) at.cell.reset();
  return follow(top().point(context(), at));
}

Ui::MaybeRequest Ui::on_drag(Drag dragged) {
  const Context now = context();
  const Controls controls = top().controls(now);
  if (find_by(controls, &Control::id, dragged.id) == nullptr) return std::nullopt;
  return follow(top().drag(now, dragged));
}

Ui::MaybeRequest Ui::on_idle() {
  if (const std::optional<Key> held = chord_.release()) return on_key(*held);
  if (const std::optional<Press> delayed = repeat_guard_.release()) return on_raw_key(*delayed);
  if (!auto_play_.active()) {
    move_guard_.lower();
    top().tick();
    return std::nullopt;
  }
  return play_on();
}

Ui::MaybeRequest Ui::play_on() {
  const pilot::Advice advice = auto_play_.next(known());
  if (const auto* command = std::get_if<Command>(&advice)) {
    if (!is_irrevocable(known(), *command)) return request::Play{*command};
    say(remark_on_rest(auto_play_.stop()));
    return follow(attempt(known(), *command));
  }
  const auto& halt = std::get<pilot::Halt>(advice);
  const std::optional<Point> end = auto_play_.journeys_end();
  end_errand(halt);
  offer_tip();
  // Nobody walks to a shrine but to hear its offers, which costs nothing.
  if (halt.reason == pilot::Reason::Arrived && end && shrine_at(view_, *end) != nullptr)
    return request::Play{command::Interact{*end}};
  return std::nullopt;
}

void Ui::end_errand(const pilot::Halt& halt) {
  // One blow for one key is what a hard fight is like, and needs no excuse.
  const bool one_blow = auto_play_.fighting() && auto_play_.steps() <= 1;
  if (auto_play_.fighting() && !one_blow) repeat_guard_.raise(Level::Wary);
  say(remark_on_rest(auto_play_.stop()));
  if (one_blow && halt.reason != pilot::Reason::MonsterInView) return;
  const Context now = context();
  say(explain_halt(now.known, now.wording, halt));
}

// A fight that will not go on ends at once, or it would swallow the player's next key.
void Ui::take_stock(const View& before, const Events& events) {
  const Context now = context();
  const bool has_new_lesson = tutor_ && tutor_->observe(view_, events);
  std::optional<pilot::Halt> halt;
  if (auto_play_.fighting()) {
    if (const auto* found = std::get_if<pilot::Halt>(&auto_play_.peek(now.known))) halt = *found;
    if (has_new_lesson) halt = {pilot::Reason::Interrupted};
  }
  // A vault's riddle wants reading, and exploring would walk straight out again.
  const bool entered_vault =
      before.depth == view_.depth && view_.vaults.size() > before.vaults.size();
  const bool found_site =
      ending_sites(now.known).size() > ending_sites({now.known.catalogue, before, queries_}).size();
  if (auto_play_.active() && (entered_vault || found_site)) halt = {pilot::Reason::Interrupted};
  say(remark_on_changes(now.known, now.wording, before, auto_play_.active() && !halt));
  if (halt) end_errand(*halt);
}

void Ui::note_what_is_met() {
  run_.still.note(known());
  run_.slots = refilled(run_.slots, known(), settings_.quick_slots);
  if (const FixtureView* shrine = shrine_in(view_)) {
    for (const OfferView& offer : shrine->offers) {
      if (!contains(run_.offers_listed, offer.kind)) run_.offers_listed.push_back(offer.kind);
    }
  }
  for (const MonsterView& monster : view_.monsters) {
    if (!contains(run_.met, monster.kind)) run_.met.push_back(monster.kind);
  }
}

void Ui::note_shot(const Response& response) {
  const auto* play = response.request ? std::get_if<request::Play>(&*response.request) : nullptr;
  if (play == nullptr || std::holds_alternative<change::FightOn>(response.change)) return;
  if (const std::optional<LastShot> shot = shot_in(play->command, view_)) run_.last_shot = shot;
}

bool Ui::admits(Repeat repeat) {
  if (!repeat_guard_.admits(repeat)) return false;
  repeat_ = repeat;
  return true;
}

bool Ui::refuses_repeat(const Response& response) {
  const auto* play = response.request ? std::get_if<request::Play>(&*response.request) : nullptr;
  // A key that is tapped twice may open a screen and then answer it, and that is no habit.
  const bool habitual = repeat_ == Repeat::Asked || (repeat_ != Repeat::No && screens_.size() == 1);
  if (!habitual || play == nullptr || !known().free_to_act()) return false;
  const pilot::Stakes stakes = pilot::stakes_of(known(), play->command);
  if (stakes == pilot::Stakes::Ordinary) return false;
  log_.mark_read();
  ++refusals_;
  const std::string why = stakes == pilot::Stakes::NearDeath
                              ? "You could die this turn"
                              : "This turn could take half your health";
  tell(why + (repeat_ == Repeat::Asked ? ", so nothing is repeated. Give each order afresh."
                                       : ", so a repeated key is ignored. Pause before each move."),
       Tone::Warning);
  if (repeat_ != Repeat::Asked) repeat_guard_.raise(Level::Strict);
  return true;
}

Ui::MaybeRequest Ui::follow(Response response) {
  if (refuses_repeat(response)) return std::nullopt;
  note_shot(response);
  const bool leaves = response.leave != Leave::None && screens_.size() > 1;
  if (!response.open_after &&
      (leaves || response.open || (response.request && !bears_repeating(*response.request))))
    repeat_guard_.raise(Level::Wary);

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
        repeat_guard_.raise(Level::Wary);
        if (start.remember) auto_play_.remember_destination();
      },
      [&](change::FightOn& fight) { auto_play_.start(std::move(fight.job)); },
      [&](change::RaiseGuard /*raise*/) {
        move_guard_.raise();
        repeat_guard_.raise(Level::Strict);
      },
      [&](change::EndTutorial /*end*/) {
        tutor_.reset();
        view_ = {};
      },
      [&](Settings& settings) {
        settings_ = std::move(settings);
        if (shows_run()) run_.slots = refilled(run_.slots, known(), settings_.quick_slots);
        // A menu keeps the keys that it was made with.
        if (shows_run()) screens_.front() = bottom_screen();
      },
      [&](RunChoices choices) { lobby_.choices = choices; });
}

bool Ui::interrupt() {
  if (!auto_play_.active()) return false;
  tell("You stop.", Tone::Quiet);
  repeat_guard_.raise(Level::Wary);
  say(remark_on_rest(auto_play_.stop()));
  return true;
}

void Ui::introduce(const RunInfo& run) {
  run_.hero_name = run.name;
  run_.why_unranked = why_unranked(run);
  lobby_.choices.mode = run.mode;
}

void Ui::begin(View view, const std::vector<Message>& messages) {
  tutor_.reset();
  start(std::move(view), messages);
  if (messages.empty()) say(greeting(catalogue_, context().wording));
}

// The lesson takes the place of the greeting.
void Ui::begin_lessons(View view, Tutor tutor) {
  tutor_ = std::move(tutor);
  tips_given_.reset();
  start(std::move(view), {});
}

void Ui::start(View view, const std::vector<Message>& messages) {
  view_ = std::move(view);
  own_catalogue_ = queries_.own_catalogue();
  lobby_.choices.hero_class = view_.hero.hero_class;
  lobby_.choices.kit = view_.hero.kit;
  lobby_.choices.rules = view_.rules;
  if (!tutor_) lobby_.choices.vow = view_.vow;
  lobby_.newcomer = false;
  auto_play_ = {};
  run_.last_shot.reset();
  run_.met.clear();
  run_.still = {};
  run_.slots = {};
  run_.boss = boss_being_fought(known(), {}, {});
  run_.offers_listed.clear();
  note_what_is_met();
  repeat_guard_.raise(Level::Strict);
  move_guard_.lower();
  log_.restore(messages);
  roster_ = {};
  if (typing_) roster_.observe(view_, {});
  step_ = {.serial = step_.serial + 1};
  ++beginnings_;
  ++visits_;
  screens_.clear();
  screens_.push_back(bottom_screen());
}

void Ui::advance(View view, Events events, const std::vector<Message>& said) {
  const View before = std::exchange(view_, std::move(view));
  if (!std::ranges::equal(before.hero.abilities, view_.hero.abilities, {}, &AbilityView::cost,
                          &AbilityView::cost))
    own_catalogue_ = queries_.own_catalogue();
  if (before.depth != view_.depth) run_.offers_listed.clear();
  run_.boss = boss_being_fought(known(), run_.boss, events);
  note_what_is_met();
  const Context now = context();
  if (typing_) roster_.observe(view_, events);
  say(typing_ ? retold(events) : said);
  auto_play_.observe(before, view_);
  take_stock(before, events);
  if (!auto_play_.active()) offer_tip();

  const bool stopped = !now.known.free_to_act();
  if (stopped) auto_play_.stop();
  const bool alarming = danger_grew(before, view_);
  if (alarming || (stopped && move_guard_.last_input_moved())) move_guard_.raise();
  if (alarming || before.depth != view_.depth) repeat_guard_.raise(Level::Wary);
  if (before.depth != view_.depth) ++visits_;
  step_ = {step_.serial + 1, std::move(events), health_fell_low(before, view_)};

  screens_.clear();
  screens_.push_back(bottom_screen());
  repeat_ = Repeat::No;
  for (const Event& happened : step_.events) {
    if (const auto* wanted = std::get_if<event::AimWanted>(&happened))
      follow(use_item(now.known, wanted->slot));
  }
  const bool graduated = tutor_ && tutor_->lesson() == nullptr;
  if (stopped || graduated || screens_.size() > 1) repeat_guard_.raise(Level::Strict);
}

void Ui::refuse(const Error& reason) {
  auto_play_.stop();
  ++refusals_;
  tell(as_sentence(reason), Tone::Plain);
}

void Ui::alert(std::string title, const Error& error) {
  screens_.push_back(alert_screen(std::move(title), error));
  repeat_guard_.raise(Level::Strict);
}

void Ui::watch(Replay replay, Showing showing) {
  screens_.push_back(replay_screen(std::move(replay), showing));
}

void Ui::change_content(Catalogue catalogue, RunChoices choices, std::vector<std::string> mods) {
  screens_.clear();
  catalogue_ = std::move(catalogue);
  own_catalogue_.reset();
  view_ = {};
  lobby_.choices = choices;
  lobby_.mods = std::move(mods);
  run_ = {std::move(run_.hero_name)};
  auto_play_ = {};
  tutor_.reset();
  roster_ = {};
  step_ = {.serial = step_.serial};
  screens_.push_back(title_screen());
}

void Ui::show_mods(std::string_view selected) {
  screens_.resize(1);
  screens_.push_back(mods_screen(context(), selected));
}

void Ui::say(std::vector<Message> messages) {
  for (Message& message : messages) {
    message.turn = view_.turn;
    log_.add(std::move(message));
  }
}

// The run's own account suits any front end. A listener's has labels, and may be brief.
std::vector<Message> Ui::retold(const Events& events) const {
  if (settings_.manner == Manner::Brief) return narrate_briefly(events, context().known);
  return narrate(events, catalogue_, PackLetters::Hidden, &roster_.labels());
}

// One at most, so that advice never buries the news.
void Ui::offer_tip() {
  const Context now = context();
  const std::optional<Tip> tip = tips_given_ ? next_tip(now.known, *tips_given_) : std::nullopt;
  if (!tip) return;
  tips_given_->add(*tip);
  tell(tip_text(*tip, now.wording), Tone::Notable);
}

// The screen that the state of the run calls for.
ScreenPtr Ui::bottom_screen() const {
  const Context now = context();
  if (view_.state != RunState::Playing) return ending_screen(now);
  if (tutor_ && tutor_->lesson() == nullptr) return graduation_screen(now.wording);
  if (view_.choice) return choice_screen(now, *view_.choice);
  return play_screen();
}

}  // namespace emberdeep::ui
