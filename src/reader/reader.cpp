#include "reader/reader.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reader/answers.hpp"
#include "reader/orders.hpp"

namespace emberdeep::reader {
namespace {

// Only a menu or a target can be answered ahead. A warning has to be heard first.
bool can_be_answered_ahead(const Prompt& prompt) {
  return (prompt.wanted == Wanted::Choice || prompt.wanted == Wanted::Target) && !prompt.insistent;
}

}  // namespace

std::optional<ui::Input> Reader::next() {
  catch_up();
  if (ui_->is_wary() || ui_->context().auto_play.active()) return ui::Idle{};
  while (inputs_.empty()) {
    const ui::ScreenModel model = ui_->model();
    const Prompt prompt = prompt_for(model);
    if (unwinding_ && !prompt.insistent) return ui::Activate{ui::kBack};
    unwinding_ = false;
    if (!phrase_is_fresh_ && !can_be_answered_ahead(prompt)) phrase_ = {};
    if (phrase_.empty()) {
      announce(model, prompt);
      if (prompt.wanted == Wanted::Nothing) return ui::Activate{ui::kBack};
      wants_text_ = prompt.wanted == Wanted::Text;
      return std::nullopt;
    }
    const Reply reply = interpret(prompt);
    say(reply.lines);
    if (reply.ends_line) phrase_ = {};
    unwinding_ = reply.unwinds;
    if (unwinding_ || !reply.inputs.empty()) prompt_.clear();
    append(inputs_, reply.inputs);
  }
  ui::Input input = std::move(inputs_.front());
  inputs_.pop_front();
  return input;
}

void Reader::hear(const Result<std::string>& line) {
  if (!reply_.empty()) last_reply_ = std::exchange(reply_, {});
  if (!line) {
    say({line.error().message});
  } else if (wants_text_) {
    inputs_ = {ui::EnterText{*line}, ui::Activate{ui::kAccept}};
  } else {
    phrase_ = Phrase(*line);
    phrase_is_fresh_ = true;
  }
}

void Reader::catch_up() {
  if (std::exchange(beginnings_, ui_->beginnings()) != ui_->beginnings()) {
    announcer_.start_afresh();
    questions_.forget();
    chapter_ = lesson_ = "";
  }
  // Steps that were typed ahead go the way of a held key when danger grows, or one is refused.
  const bool refused = std::exchange(refusals_, ui_->refusals()) != ui_->refusals();
  if (ui_->is_wary() || refused) inputs_.clear();
}

void Reader::announce(const ui::ScreenModel& model, const Prompt& prompt) {
  const ui::Context context = ui_->context();
  if (model.lesson && std::exchange(chapter_, model.lesson->title) != model.lesson->title)
    say({chapter_ + "."});
  if (std::exchange(banner_, model.banner) != model.banner && !banner_.empty()) say({banner_});
  say(announcer_.news(context.known, context.log, prompt.wanted == Wanted::Command));
  if (model.lesson) {
    const std::string lesson = joined(read_out(model.lesson->text), " ");
    if (std::exchange(lesson_, lesson) != lesson && !lesson.empty()) say({"Lesson: " + lesson});
  }
  Lines lines = put(prompt);
  if (lines != prompt_) say(lines);
  prompt_ = std::move(lines);
}

Reply Reader::interpret(const Prompt& prompt) {
  const ui::Context context = ui_->context();
  const bool fresh = std::exchange(phrase_is_fresh_, false);
  if (std::optional<Reply> reply = answer(context.known.view, prompt, phrase_)) return *reply;
  if (std::optional<Reply> reply = fresh ? command(prompt) : std::nullopt) return *reply;
  if (prompt.wanted == Wanted::YesOrNo) return objection(how_to_answer(prompt));
  if (prompt.wanted != Wanted::Command) return choose(prompt, phrase_);
  if (parse_unsigned(phrase_.front())) return questions_.examine(context.known, phrase_);
  return objection(fmt::format("{} is not a command. The nearest is {}; help lists them all.",
                               in_quotes(phrase_.front()),
                               nearest_command(context.settings.keys, phrase_.front())));
}

std::optional<Reply> Reader::command(const Prompt& prompt) {
  const ui::Context context = ui_->context();
  const bool in_tutorial = context.tutor != nullptr;
  if (phrase_.take("again")) return Reply{last_reply_, {}, true};
  if (in_tutorial && phrase_.take("lesson")) return Reply{{lesson_}, {}, true};
  if (phrase_.take("help") || phrase_.take("?")) return help(context, phrase_);
  if (std::optional<Reply> reply =
          ui_->shows_run() ? questions_.ask(context, phrase_) : std::nullopt) {
    reply->ends_line = true;  // Stray words after a question must not answer an open menu.
    return reply;
  }
  if (prompt.wanted == Wanted::Command) return order(context, questions_, phrase_);
  if (prompt.insistent) {
    if (phrase_.take("load")) return activating(id_of(ui::Action::Load));
    if (!phrase_.take("quit") && !phrase_.take("q")) return std::nullopt;
    return in_tutorial ? activating(id_of(ui::Action::Quit)) : Reply{.inputs = {ui::Close{}}};
  }
  // Any other command closes what is open and is then heard again, unless it names an answer.
  Phrase trial = phrase_;
  const bool names_answer = phrase_.front().size() > 2 && !choose(prompt, trial).ends_line;
  trial = phrase_;
  if (names_answer || prompt.wanted == Wanted::YesOrNo || !order(context, questions_, trial))
    return std::nullopt;
  phrase_is_fresh_ = true;
  return activating(ui::kBack);
}

void Reader::say(const Lines& lines) {
  for (const std::string& line : lines) speak_(printable(line));
  append(reply_, lines);
}

}  // namespace emberdeep::reader
