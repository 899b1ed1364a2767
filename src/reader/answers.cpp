#include "reader/answers.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"

namespace emberdeep::reader {
namespace {

Result<int> pick_answer(const Prompt& prompt, Phrase& phrase) {
  std::vector<std::string> labels;
  labels.reserve(prompt.answers.size());
  for (const Answer& one : prompt.answers) labels.push_back(one.label);
  return phrase.take_pick(labels);
}

Reply describe_answer(const Prompt& prompt, Phrase& phrase) {
  const Result<int> index = pick_answer(prompt, phrase);
  if (!index) return objection(index.error().message);
  const Lines& lines = prompt.answers[*index].about;
  return {lines.empty() ? Lines{"There is no more to say of it."} : lines};
}

bool has_more_to_say(const Prompt& prompt) {
  return !prompt.in_full &&
         std::ranges::any_of(prompt.answers, [](const Answer& one) { return !one.about.empty(); });
}

// A lone ability goes straight to aiming, but the player may still have typed its name.
void skip_title(const Prompt& prompt, Phrase& phrase) {
  const std::string title = lowercase(prompt.title);
  for (const std::string_view word : split(title, ' ')) {
    if (word.empty() || !phrase.take(word)) return;
  }
}

}  // namespace

std::string how_to_answer(const Prompt& prompt) {
  if (prompt.wanted == Wanted::YesOrNo) return "Type yes or no.";
  if (prompt.wanted == Wanted::Text) return "Type it, or an empty line to go back.";
  std::vector<std::string> ways;
  if (!prompt.answers.empty()) ways.emplace_back("a number");
  if (prompt.wanted == Wanted::Target) ways.emplace_back("a place such as 2 north 1 east");
  if (has_more_to_say(prompt)) ways.emplace_back("examine and a number");
  if (!prompt.insistent) ways.emplace_back("back");
  return "Type " + joined(ways, ", or ") + ".";
}

Lines prompt_lines(const Prompt& prompt, ui::Manner manner) {
  Lines lines;
  if (prompt.wanted == Wanted::Command) return lines;
  if (!prompt.title.empty()) lines.push_back(prompt.title);
  append(lines, prompt.text);
  const bool reading = prompt.wanted == Wanted::Nothing;
  for (int index = 0; index < count_of(prompt.answers); ++index) {
    const Answer& one = prompt.answers[index];
    lines.push_back(reading ? one.label : numbered(index, one.label));
    if (reading || prompt.in_full) append(lines, one.about);
  }
  const bool evident = manner == ui::Manner::Brief && !prompt.answers.empty();
  if (!reading && !evident) lines.push_back(how_to_answer(prompt));
  return lines;
}

Reply choose(const Prompt& prompt, Phrase& phrase) {
  const Result<int> index = pick_answer(prompt, phrase);
  if (!index) return objection(index.error().message + " " + how_to_answer(prompt));
  return {.inputs = prompt.answers[*index].inputs};
}

std::optional<Reply> answer(const View& view, const Prompt& prompt, Phrase& phrase) {
  if (prompt.wanted == Wanted::Command) return std::nullopt;
  if (Phrase rest = phrase; (rest.take("back") || rest.take("cancel")) && rest.empty()) {
    phrase = rest;
    if (prompt.insistent) return objection("There is no going back. " + how_to_answer(prompt));
    // A menu such as the mods or the settings keeps what was changed in it, so nothing is
    // cancelled.
    const char* said = prompt.wanted == Wanted::Choice ? "Closed." : "Cancelled.";
    return Reply{{said}, {ui::Activate{ui::kBack}}, true, prompt.wanted == Wanted::YesOrNo};
  }
  if (prompt.wanted == Wanted::YesOrNo) {
    if (phrase.take("yes") || phrase.take("y")) return activating(ui::kAccept);
    if (phrase.take("no") || phrase.take("n"))
      return Reply{.lines = {"Cancelled."}, .unwinds = true};
    return std::nullopt;
  }
  if (prompt.wanted == Wanted::Target) {
    skip_title(prompt, phrase);
    phrase.take("at");
    if (const std::optional<Point> way = phrase.take_offset())
      return acting_on(view, view.hero.at + *way);
  }
  if (phrase.empty()) return Reply{};
  if (parse_unsigned(phrase.front())) return choose(prompt, phrase);
  if (Phrase rest = phrase; (rest.take("examine") || rest.take("x")) && !rest.empty()) {
    phrase = rest;
    return describe_answer(prompt, phrase);
  }
  return std::nullopt;
}

}  // namespace emberdeep::reader
