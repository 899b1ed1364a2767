#include "reader/prompts.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/screen.hpp"

namespace emberdeep::reader {
namespace {

using ui::Stance;

Result<int> pick_offer(const ui::Outline& outline, Phrase& phrase) {
  std::vector<std::string> labels;
  labels.reserve(outline.offers.size());
  for (const ui::Offer& offer : outline.offers) labels.push_back(offer.label);
  return phrase.take_pick(labels);
}

Reply describe_offer(const ui::Outline& outline, Phrase& phrase) {
  const Result<int> index = pick_offer(outline, phrase);
  if (!index) return objection(index.error().message);
  const Lines lines = read_out(outline.offers[*index].about);
  return {lines.empty() ? Lines{"There is no more to say of it."} : lines};
}

bool has_more_to_say(const ui::Outline& outline) {
  return !outline.spread && std::ranges::any_of(outline.offers, [](const ui::Offer& offer) {
    return !offer.about.empty();
  });
}

// A lone ability needs no naming, but may get it.
void skip_title(const ui::Outline& outline, Phrase& phrase) {
  const std::string title = lowercase(outline.title);
  for (const std::string_view word : split(title, ' ')) {
    if (word.empty() || !phrase.take(word)) return;
  }
}

}  // namespace

std::string how_to_answer(const ui::Outline& outline) {
  if (outline.stance == Stance::Confirming) return "Type yes or no.";
  if (outline.stance == Stance::Writing) return "Type it, or an empty line to go back.";
  std::vector<std::string> ways;
  if (!outline.offers.empty()) ways.emplace_back("a number");
  if (outline.stance == Stance::Aiming) ways.emplace_back("a place such as 2 north 1 east");
  if (has_more_to_say(outline)) ways.emplace_back("examine and a number");
  if (!outline.insistent) ways.emplace_back("back");
  return "Type " + joined(ways, ", or ") + ".";
}

Lines put(const ui::Outline& outline) {
  Lines lines;
  if (outline.stance == Stance::Playing) return lines;
  if (!outline.title.empty()) lines.push_back(outline.title);
  append(lines, read_out(outline.text));
  const bool reading = outline.stance == Stance::Reading;
  for (int index = 0; index < count_of(outline.offers); ++index) {
    const ui::Offer& offer = outline.offers[index];
    lines.push_back(reading ? offer.label : numbered(index, offer.label));
    if (reading || outline.spread) append(lines, read_out(offer.about));
  }
  if (!reading) lines.push_back(how_to_answer(outline));
  return lines;
}

Reply choose(const ui::State& state, const ui::Outline& outline, Phrase& phrase) {
  const Result<int> index = pick_offer(outline, phrase);
  if (!index) return objection(index.error().message + " " + how_to_answer(outline));
  const ui::Offer& offer = outline.offers[*index];
  return offer.cell ? clicking(state.view, *offer.cell) : pressing(offer.keys);
}

std::optional<Reply> answer(const ui::State& state, const ui::Outline& outline, Phrase& phrase) {
  if (outline.stance == Stance::Playing) return std::nullopt;
  if (Phrase rest = phrase; (rest.take("back") || rest.take("cancel")) && rest.empty()) {
    phrase = rest;
    if (outline.insistent) return objection("There is no going back. " + how_to_answer(outline));
    return Reply{{"Cancelled."}, {ui::kEscape}, true, outline.stance == Stance::Confirming};
  }
  if (outline.stance == Stance::Confirming) {
    if (phrase.take("yes") || phrase.take("y")) return pressing({ui::typed('y')});
    if (phrase.take("no") || phrase.take("n"))
      return Reply{.lines = {"Cancelled."}, .unwinds = true};
    return std::nullopt;
  }
  if (outline.stance == Stance::Aiming) {
    skip_title(outline, phrase);
    phrase.take("at");
    if (const std::optional<Point> way = phrase.take_offset())
      return clicking(state.view, state.view.hero.at + *way);
  }
  if (phrase.empty()) return Reply{};
  if (parse_unsigned(phrase.front())) return choose(state, outline, phrase);
  if (Phrase rest = phrase; (rest.take("examine") || rest.take("x")) && !rest.empty()) {
    phrase = rest;
    return describe_offer(outline, phrase);
  }
  return std::nullopt;
}

}  // namespace emberdeep::reader
