#include "reader/reader.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/unicode.hpp"
#include "reader/orders.hpp"
#include "reader/prompts.hpp"
#include "ui/coaching/coaching.hpp"

namespace emberdeep::reader {

using ui::Stance;

namespace {
constexpr std::size_t kLongestText = 200;

// Only a menu or a target can be answered ahead. A warning has to be heard first.
bool can_be_answered_ahead(const ui::Outline& outline) {
  return (outline.stance == Stance::Choosing || outline.stance == Stance::Aiming) &&
         !outline.insistent;
}
}  // namespace

void Reader::present(const ui::Frame& /*frame*/) {
  if (std::exchange(beginnings_, ui_->beginnings()) == ui_->beginnings()) return;
  announcer_.start_afresh();
  questions_.forget();
  chapter_ = lesson_ = "";
}

ui::Input Reader::wait(ui::Patience /*patience*/) {
  // Steps that were typed ahead go the way of a held key when danger grows, or one is refused.
  const bool refused = std::exchange(refusals_, ui_->refusals()) != ui_->refusals();
  if (ui_->state().wary || refused) inputs_.clear();
  if (ui_->state().wary || ui_->state().errand) return ui::Idle{};

  while (inputs_.empty()) {
    const ui::Outline outline = ui_->outline();
    if (unwinding_ && outline.stance != Stance::Playing && !outline.insistent) return ui::kEscape;
    unwinding_ = false;
    if (!phrase_is_fresh_ && !can_be_answered_ahead(outline)) phrase_ = {};
    if (phrase_.empty()) {
      announce(outline);
      if (outline.stance == Stance::Reading) return ui::kEscape;
      if (!read_command(outline)) return ui::Close{};
      continue;
    }
    Reply reply = interpret(outline);
    say(reply.lines);
    if (reply.ends_line) phrase_ = {};
    unwinding_ = reply.unwinds;
    if (unwinding_ || !reply.inputs.empty()) prompt_.clear();
    inputs_ = std::move(reply.inputs);
  }
  const ui::Input input = inputs_.front();
  inputs_.pop_front();
  return input;
}

void Reader::announce(const ui::Outline& outline) {
  const ui::State& state = ui_->state();
  if (state.tutor && std::exchange(chapter_, state.tutor->title()) != state.tutor->title())
    say({chapter_ + "."});
  if (std::exchange(banner_, state.banner) != state.banner && !banner_.empty()) say({banner_});
  say(announcer_.news(state, outline.stance == Stance::Playing));
  teach();
  Lines prompt = put(outline);
  if (prompt != prompt_) say(prompt);
  prompt_ = std::move(prompt);
}

void Reader::teach() {
  const std::string lesson = ui::words_of(ui::lesson_text(ui_->state()));
  if (std::exchange(lesson_, lesson) != lesson && !lesson.empty()) say({"Lesson: " + lesson});
}

bool Reader::read_command(const ui::Outline& outline) {
  if (!reply_.empty()) last_reply_ = std::exchange(reply_, {});
  const std::optional<Result<std::string>> line = console_->listen();
  if (!line) return false;
  if (*line && outline.stance == Stance::Writing) {
    for (const char32_t letter : from_utf8(**line).substr(0, kLongestText))
      inputs_.emplace_back(ui::typed(letter));
    inputs_.emplace_back(ui::kEnter);
  } else if (*line) {
    phrase_ = Phrase(**line);
    phrase_is_fresh_ = true;
  } else {
    say({line->error().message});
  }
  return true;
}

Reply Reader::interpret(const ui::Outline& outline) {
  const ui::State& state = ui_->state();
  const bool fresh = std::exchange(phrase_is_fresh_, false);
  if (std::optional<Reply> reply = answer(state, outline, phrase_)) return *reply;
  if (fresh) {
    if (std::optional<Reply> reply = command(outline)) return *reply;
  }
  if (outline.stance == Stance::Confirming) return objection(how_to_answer(outline));
  if (outline.stance != Stance::Playing) return choose(state, outline, phrase_);
  if (parse_unsigned(phrase_.front())) return questions_.examine(state, phrase_);
  return objection(fmt::format("{} is not a command. The nearest is {}; help lists them all.",
                               in_quotes(phrase_.front()),
                               nearest_command(state, phrase_.front())));
}

std::optional<Reply> Reader::command(const ui::Outline& outline) {
  const ui::State& state = ui_->state();
  if (phrase_.take("again")) return Reply{last_reply_, {}, true};
  if (state.tutor && phrase_.take("lesson")) return Reply{{lesson_}, {}, true};
  if (phrase_.take("help") || phrase_.take("?")) return help(state, phrase_);
  if (std::optional<Reply> reply =
          ui_->shows_run() ? questions_.ask(state, phrase_) : std::nullopt) {
    reply->ends_line = true;  // Stray words after a question must not answer an open menu.
    return reply;
  }
  if (outline.stance == Stance::Playing) return order(state, questions_, phrase_);
  if (outline.insistent) {
    if (phrase_.take("load")) return pressing({state.keys.key_for(ui::Action::Load)});
    if (!phrase_.take("quit") && !phrase_.take("q")) return std::nullopt;
    // The key for quitting may be the letter of an item on offer.
    return state.tutor ? pressing({state.keys.key_for(ui::Action::Quit)})
                       : Reply{.inputs = {ui::Close{}}};
  }
  // Any other command closes what is open and is then heard again, unless it names an offer.
  Phrase trial = phrase_;
  const bool names_offer = phrase_.front().size() > 2 && !choose(state, outline, trial).ends_line;
  trial = phrase_;
  if (names_offer || outline.stance == Stance::Confirming || !order(state, questions_, trial))
    return std::nullopt;
  phrase_is_fresh_ = true;
  return pressing({ui::kEscape});
}

void Reader::say(const Lines& lines) {
  for (const std::string& line : lines) console_->say(printable(line));
  append(reply_, lines);
}

}  // namespace emberdeep::reader
