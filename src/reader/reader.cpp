#include "reader/reader.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reader/answers.hpp"
#include "reader/danger.hpp"
#include "reader/help.hpp"
#include "reader/orders.hpp"
#include "reader/speech.hpp"

namespace emberdeep::reader {
namespace {

// Only a menu or a target can be answered ahead. A warning has to be heard first.
bool can_be_answered_ahead(const Prompt& prompt) {
  return (prompt.wanted == Wanted::Choice || prompt.wanted == Wanted::Target) && !prompt.insistent;
}

std::optional<Reply> change_of_manner(Phrase& phrase) {
  for (const Manner manner : kAll<Manner>) {
    if (phrase.text() != name_of(manner)) continue;
    return Reply{
        {fmt::format("The manner is now {}.", name_of(manner))}, {ui::SetManner{manner}}, true};
  }
  return std::nullopt;
}

}  // namespace

Reader::Reader(ui::Ui& ui, Typist typist, Speak speak)
    : ui_(&ui), typist_(typist), speak_(std::move(speak)) {
  ui.expect_typing();
}

std::optional<ui::Input> Reader::next() {
  catch_up();
  if (ui_->is_dropping_moves() || ui_->context().auto_play.active()) return ui::Idle{};
  while (inputs_.empty()) {
    const ui::ScreenModel model = ui_->model();
    const Prompt prompt = prompt_for(model);
    if (unwinding_ && !prompt.insistent) return ui::Activate{ui::kBack};
    unwinding_ = false;
    if (!phrase_is_fresh_ && !can_be_answered_ahead(prompt)) phrase_ = {};
    if (phrase_.empty()) {
      announce(model, prompt);
      if (prompt.wanted == Wanted::Nothing) return ui::Activate{ui::kBack};
      wanted_ = prompt.wanted;
      if (!can_be_answered_ahead(prompt)) last_order_.close();
      return std::nullopt;
    }
    take_words(prompt);
  }
  ui::Input input = std::move(inputs_.front());
  inputs_.pop_front();
  return input;
}

void Reader::hear(const Result<std::string>& line) {
  const bool repeats =
      typist_ == Typist::Person && wanted_ == Wanted::Command && line && trimmed(*line).empty();
  // An empty line that does nothing leaves the last reply to be asked for again.
  if (!reply_.empty() && !(repeats && last_order_.words().empty()))
    last_reply_ = std::exchange(reply_, {});
  repeating_ = repeats;
  if (!line) {
    say({line.error().message});
  } else if (repeats) {
    repeat_order();
  } else if (wanted_ == Wanted::Text) {
    inputs_ = {ui::EnterText{*line}, ui::Activate{ui::kAccept}};
  } else {
    phrase_ = Phrase(*line);
    phrase_is_fresh_ = true;
  }
}

void Reader::repeat_order() {
  phrase_ = Phrase(last_order_.words());
  phrase_is_fresh_ = true;
  if (!phrase_.empty()) return;
  if (const std::optional<std::string> reason = last_order_.take_reason())
    speak_(ui_->context().wording.brief ? "Not repeated." : *reason);
}

// Acts on as much of the phrase as this prompt takes.
void Reader::take_words(const Prompt& prompt) {
  const std::string before = phrase_.text();
  const Reply reply = interpret(prompt);
  say(reply.lines);
  const std::string left = phrase_.text();
  const std::string taken = before.substr(0, before.size() - std::min(left.size(), before.size()));
  const bool acts =
      !reply.inputs.empty() && !std::holds_alternative<ui::SetManner>(reply.inputs[0]);
  if (acts && reply.repeatable) {
    last_order_.begin(taken);
  } else if (acts && can_be_answered_ahead(prompt) && !reply.ends_line) {
    last_order_.extend(taken);
  } else if (acts || reply.unwinds) {
    last_order_.forget("That is not repeated. Type an order.");
  }

  counting_ = reply.repeatable;
  if (reply.ends_line) phrase_ = {};
  // A repeat whose target has gone must not leave its menu open.
  unwinding_ = reply.unwinds || (repeating_ && reply.ends_line);
  if (unwinding_ || !reply.inputs.empty()) prompt_.clear();
  for (const ui::Input& input : reply.inputs)
    inputs_.push_back(repeating_ ? ui::repeated(input, ui::Repeat::Asked) : input);
}

void Reader::catch_up() {
  const int depth = ui_->context().known.view.depth;
  bool changed = std::exchange(depth_, depth) != depth || ui_->is_dropping_moves();
  if (std::exchange(beginnings_, ui_->beginnings()) != ui_->beginnings()) {
    announcer_.start_afresh();
    questions_.forget();
    chapter_ = lesson_ = "";
    changed = true;
  }
  // The rest of a counted order is dropped when danger grows, or when a step achieves nothing.
  const bool refused = std::exchange(refusals_, ui_->refusals()) != ui_->refusals();
  const bool stalled = std::exchange(steps_, ui_->steps()) == ui_->steps();
  const bool in_harm = stands_in_harm(ui_->context().known);
  if (ui_->is_dropping_moves() || refused || (counting_ && (stalled || in_harm))) inputs_.clear();
  if (refused && repeating_) {
    phrase_ = {};
    unwinding_ = true;
  }
  if (refused) last_order_.forget("That was refused. Type an order.");
  if (last_order_.words().empty()) return;
  if (in_harm) {
    last_order_.forget("You are in harm's way. Type an order.");
  } else if (changed) {
    last_order_.forget("Things have changed. Type an order.");
  }
}

void Reader::announce(const ui::ScreenModel& model, const Prompt& prompt) {
  const ui::Context context = ui_->context();
  const Manner manner = context.settings.manner;
  const News news = announcer_.news(context, ui_->roster(), prompt.wanted == Wanted::Command);
  say(news.urgent);
  if (model.lesson && std::exchange(chapter_, model.lesson->title) != model.lesson->title)
    say({chapter_ + "."});
  if (std::exchange(banner_, model.banner) != model.banner && !banner_.empty()) say({banner_});
  say(news.other);
  if (typist_ == Typist::Person && prompt.wanted == Wanted::Command &&
      !std::exchange(introduced_, true) && manner == Manner::Full)
    say({"An empty line repeats your last order. Type brief to hear less."});
  if (model.lesson) {
    const std::string lesson = joined(read_out(model.lesson->text), " ");
    if (std::exchange(lesson_, lesson) != lesson && !lesson.empty()) say({"Lesson: " + lesson});
  }
  Lines lines = prompt_lines(prompt, manner);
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
  const std::string nearest = nearest_command(context.settings.keys, phrase_.front());
  return objection(fmt::format("{} is not a command{}; help lists them all.",
                               in_quotes(phrase_.front()),
                               nearest.empty() ? "" : ". The nearest is " + nearest));
}

std::optional<Reply> Reader::command(const Prompt& prompt) {
  const ui::Context context = ui_->context();
  const bool in_tutorial = context.tutor != nullptr;
  if (phrase_.take("again")) return Reply{last_reply_, {}, true};
  if (std::optional<Reply> reply = change_of_manner(phrase_)) return reply;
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
    if (phrase_.take("codex")) return activating(id_of(ui::Action::Codex));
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
  for (const std::string& line : lines) speak_(spoken(printable(line)));
  append(reply_, lines);
}

}  // namespace emberdeep::reader
