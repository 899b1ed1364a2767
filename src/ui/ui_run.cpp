// How the Ui follows a run. After each step it takes in the new view, logs what happened, decides
// whether auto-play goes on, and puts up the screen that the run now calls for.

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/brief.hpp"
#include "narration/narration.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/describe/remarks.hpp"
#include "ui/describe/warnings.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/pack.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/state/alarm.hpp"
#include "ui/ui.hpp"

namespace emberdeep::ui {
namespace {

bool found_ending_site(const Knowledge& known, const View& before) {
  const std::size_t sites = ending_sites(known).size();
  return sites > 0 && sites > ending_sites({known.catalogue, before, known.queries}).size();
}

}  // namespace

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
  run_.forget_play();
  run_.observe(known(), {});
  refill_slots();
  repeat_guard_.raise(RepeatGuard::Level::Strict);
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
  run_.observe(known(), events);
  refill_slots();
  const Context now = context();
  if (typing_) roster_.observe(view_, events);
  say(typing_ ? narrate_for_listener(events) : said);
  auto_play_.observe(before, view_);
  react_to_step(before, events);
  if (!auto_play_.active()) offer_tip();

  const bool stopped = !now.known.free_to_act();
  if (stopped) auto_play_.stop();
  const bool alarming = danger_grew(before, view_);
  if (alarming || (stopped && move_guard_.last_input_moved())) move_guard_.raise();
  if (alarming || before.depth != view_.depth) repeat_guard_.raise(RepeatGuard::Level::Wary);
  if (before.depth != view_.depth) ++visits_;
  step_ = {step_.serial + 1, std::move(events), health_fell_low(before, view_)};

  screens_.clear();
  screens_.push_back(bottom_screen());
  repeat_ = Repeat::No;
  for (const Event& happened : step_.events) {
    if (const auto* wanted = std::get_if<event::AimWanted>(&happened))
      obey(use_item(now.known, wanted->slot));
  }
  const bool graduated = tutor_ && tutor_->lesson() == nullptr;
  if (stopped || graduated || screens_.size() > 1) repeat_guard_.raise(RepeatGuard::Level::Strict);
}

void Ui::refuse(const Error& reason) {
  auto_play_.stop();
  ++refusals_;
  tell(as_sentence(reason), Tone::Plain);
}

// Remarks on the step, and stops auto-play if it should not go on. A fight is asked for its next
// move now: if it lingered only to halt, it would swallow the player's next key.
void Ui::react_to_step(const View& before, const Events& events) {
  const Context now = context();
  const bool has_new_lesson = tutor_ && tutor_->observe(view_, events);
  std::optional<pilot::Halt> halt;
  if (auto_play_.fighting()) {
    if (const auto* found = std::get_if<pilot::Halt>(&auto_play_.peek(now.known))) halt = *found;
    if (has_new_lesson) halt = {pilot::Reason::Interrupted};
  }
  // Auto-play stops in a new vault, or exploring would leave before its riddle was read.
  const bool entered_vault =
      before.depth == view_.depth && view_.vaults.size() > before.vaults.size();
  if (auto_play_.active() && (entered_vault || found_ending_site(now.known, before)))
    halt = {pilot::Reason::Interrupted};
  say(remark_on_changes(now.known, now.wording, before, auto_play_.active() && !halt));
  if (halt) end_auto_play(*halt);
}

Ui::MaybeRequest Ui::continue_auto_play() {
  const pilot::Advice advice = auto_play_.next(known());
  if (const auto* command = std::get_if<Command>(&advice)) {
    if (!is_irrevocable(known(), *command)) return request::Play{*command};
    say(remark_on_rest(auto_play_.stop()));
    return obey(attempt(known(), *command));
  }
  const auto& halt = std::get<pilot::Halt>(advice);
  const std::optional<Point> end = auto_play_.journeys_end();
  end_auto_play(halt);
  offer_tip();
  // Hearing a shrine's offers costs nothing, so a journey to one ends by opening it.
  if (halt.reason == pilot::Reason::Arrived && end && shrine_at(view_, *end) != nullptr)
    return request::Play{command::Interact{*end}};
  return std::nullopt;
}

void Ui::end_auto_play(const pilot::Halt& halt) {
  // A hard fight stops after every blow. That is expected, so no reason is given.
  const bool one_blow = auto_play_.fighting() && auto_play_.steps() <= 1;
  if (auto_play_.fighting() && !one_blow) repeat_guard_.raise(RepeatGuard::Level::Wary);
  say(remark_on_rest(auto_play_.stop()));
  using enum pilot::Reason;
  if (one_blow && !contains(std::array{MonsterInView, ShortOfOil, PackFull}, halt.reason)) return;
  const Context now = context();
  say(explain_halt(now.known, now.wording, halt));
}

bool Ui::interrupt() {
  if (!auto_play_.active()) return false;
  tell("You stop.", Tone::Quiet);
  repeat_guard_.raise(RepeatGuard::Level::Wary);
  say(remark_on_rest(auto_play_.stop()));
  return true;
}

void Ui::refill_slots() {
  run_.slots = refilled(run_.slots, known(), settings_.quick_slots);
}

// Reader mode narrates the step again, since it numbers creatures ("the second rat") and may be
// brief.
std::vector<Message> Ui::narrate_for_listener(const Events& events) const {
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
